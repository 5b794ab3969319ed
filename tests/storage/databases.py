"""Fixtures for the storage, table and server tests; each of their conftests imports them."""

import pytest

from tests.storage.postgres import find_programs, shared_postgres


@pytest.fixture
def postgres():
    if find_programs() is None:
        pytest.skip("PostgreSQL is not installed: there is no initdb")
    return shared_postgres()


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    """What to pass as `--db`, for a new database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tavolino.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def anyio_backend():
    return "asyncio"
