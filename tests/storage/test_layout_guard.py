"""A node that is running when another migrates can no longer write."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command

from tavolino.runtime.rows import Write
from tavolino.storage import queries, tournament_queries, upgrade
from tavolino.storage.address import is_postgres, locate
from tavolino.storage.database import cause
from tavolino.storage.schema import metadata
from tavolino.storage.upgrade import open_database

TABLE = Write("one", "BCDFGH", 1, "waiting", 1, 0, 0, 0, "{}", [(0, "drink")])
TOURNAMENT = tournament_queries.TournamentRow("cup", "CDFGHJ", 1, False, 0, "{}")
REASON = "another layout; stop this node"


def fill(engine):
    assert queries.write(engine, [(TABLE,)]) == [True]
    tournament_queries.insert(engine, TOURNAMENT)


def rows(engine):
    with engine.connect() as connection:
        return [connection.execute(sa.select(each)).all() for each in metadata.sorted_tables]


def older_node(url):
    """Its connections are as those of layouts 1 and 2, which declare nothing."""
    if is_postgres(url):
        settings = {"connect_args": dict(url.query), "isolation_level": "AUTOCOMMIT"}
        return sa.create_engine(url.set(query={}), **settings)
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT")
    sa.event.listen(engine, "connect", lambda it, _: it.execute("PRAGMA foreign_keys = ON"))
    return engine


def test_every_write_of_an_older_node_is_refused_with_the_reason(db, monkeypatch):
    with monkeypatch.context() as patch:
        real = command.upgrade
        patch.setattr(command, "upgrade", lambda config, _: real(config, "0002"))
        patch.setattr(upgrade, "install_guard", lambda _: None)
        open_database(locate(db)).dispose()
    old = older_node(locate(db))
    old.connect().close()  # It is connected before the migration.
    new = open_database(locate(db))
    fill(new)
    before = rows(new)
    for change in (TABLE._replace(version=2, steps=2), TABLE._replace(id="two")):
        assert REASON in cause(queries.write(old, [(change,)])[0])
    for write, *arguments in [
        (queries.probe,),
        (queries.claim_orphans, 1, 2),
        (queries.delete_idle, ["one"], False, 1),
        (tournament_queries.insert, TOURNAMENT._replace(id="plate")),
        (tournament_queries.replace, TOURNAMENT._replace(stamp=2), 1),
    ]:
        with pytest.raises(Exception, match=REASON):
            write(old, *arguments)
    with old.connect() as connection, pytest.raises(sa.exc.OperationalError, match=REASON):
        connection.exec_driver_sql("DELETE FROM tournaments")
    assert rows(new) == before
    assert queries.write(new, [(TABLE._replace(version=2, steps=2),)]) == [True]
    old.dispose()
    new.dispose()


def test_a_node_of_this_layout_stops_writing_once_the_next_has_migrated(db):
    engine = open_database(locate(db))
    fill(engine)
    with engine.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert REASON in cause(queries.write(engine, [(TABLE._replace(version=2, steps=2),)])[0])
    engine.dispose()


def test_a_host_can_still_mend_and_delete_rows_in_sqlite(tmp_path):
    engine = open_database(locate(file := str(tmp_path / "tavolino.db")))
    fill(engine)
    with closing(sqlite3.connect(file)) as shell, shell:
        shell.execute("UPDATE tables SET setup = '[]', steps = 0")
        for table in ("actions", "tables", "tournaments"):
            shell.execute(f"DELETE FROM {table}")
    assert [row[0] for found in rows(engine) for row in found] == ["id"]  # the site's
    engine.dispose()
