from tests.server.conftest import file  # noqa: F401
from tests.tables.conftest import anyio_backend, db, new_node, postgres  # noqa: F401
