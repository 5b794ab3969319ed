"""Fixtures for the storage, table and server tests; each of their conftests imports them."""

from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from tavolino.storage.address import locate
from tavolino.storage.database import connect, transaction
from tavolino.storage.schema import actions, tables
from tests.support.postgres import find_programs, shared_postgres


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


@contextmanager
def undone(db):
    """Whatever is stored inside this block is lost at its end."""
    engine = connect(locate(db))
    with engine.connect() as connection:
        kept = {
            each: connection.execute(sa.select(each)).mappings().all() for each in (tables, actions)
        }
    yield
    with transaction(engine) as connection:
        connection.execute(sa.delete(tables))
        for each, rows in kept.items():
            if rows:
                connection.execute(sa.insert(each), [dict(row) for row in rows])
    engine.dispose()
