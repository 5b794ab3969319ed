from tests.runtime.conftest import anyio_backend, db, new_node, postgres  # noqa: F401
