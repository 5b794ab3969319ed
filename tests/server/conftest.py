import pytest

from tests.support.databases import anyio_backend, db, postgres  # noqa: F401
from tests.support.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for every test that needs nothing special. None of them may make it log an error."""
    file = tmp_path_factory.mktemp("server") / "tavolino.db"
    with Server(file, "--log-level=debug", away_seconds=1) as server:
        yield server
        assert server.errors == []


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tavolino.db"
