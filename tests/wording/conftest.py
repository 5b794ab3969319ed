from tests.cli.conftest import command  # noqa: F401
from tests.server.conftest import server  # noqa: F401
