import pytest

from tests.server.conftest import anyio_backend, db, file, postgres  # noqa: F401
from tests.server.conftest import server as sql_server  # noqa: F401
from tests.support.serving import RowServer


@pytest.fixture(scope="session")
def row_server():
    with RowServer("") as server:
        yield server
        assert server.errors == []


@pytest.fixture
def server(request):
    return request.getfixturevalue(f"{getattr(request, 'param', 'sql')}_server")


def pytest_generate_tests(metafunc):
    """A module that sets BOTH_STORES is also run on the static site's."""
    if "server" in metafunc.fixturenames and getattr(metafunc.module, "BOTH_STORES", False):
        metafunc.parametrize("server", ["sql", "row"], indirect=True)
