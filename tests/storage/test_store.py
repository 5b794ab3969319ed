import asyncio
import itertools

import pytest
import sqlalchemy as sa

from tavolino.runtime.rows import Unavailable, Write
from tavolino.storage import queries
from tavolino.storage.address import is_postgres, locate
from tavolino.storage.database import transaction
from tavolino.storage.store import SqlStore
from tavolino.storage.upgrade import open_database
from tests.support.serving import PATIENCE
from tests.support.tables import until

pytestmark = pytest.mark.anyio


def version(number, table="one", action="drink", setup="{}"):
    """That version of a table, with one action for each version."""
    return Write(table, "BCDFGH", number, "playing", number, 0, 0, None, setup, [(0, action)])


@pytest.fixture
def engine(db):
    return open_database(locate(db))


@pytest.fixture
async def store(engine):
    store = SqlStore(engine)
    yield store
    await store.close()


async def test_a_read_gives_only_what_the_reader_lacks(store):
    await store.write((version(1, setup="Niccolò"),))
    await store.write((version(2, action="peek", setup=None),))
    assert await store.read("one") == ((2, 0, 0), 2, 0, "Niccolò", [(0, "drink"), (0, "peek")])
    assert (await store.read("one", 1)).actions == [(0, "peek")]
    assert (await store.read("one", 2)).actions == []
    assert await store.read("other") is None


async def test_changes_that_arrive_together_share_a_commit(store):
    assert all(await asyncio.gather(*(store.write((version(1, f"t{n}"),)) for n in range(100))))
    assert store.commits == 1


async def test_a_late_change_fails_alone_and_its_group_is_stored(store):
    await asyncio.gather(*(store.write((version(1, name),)) for name in "abc"))
    group = [version(2, "a"), version(1, "b"), version(2, "c"), version(2, "c", "peek")]
    stored = await asyncio.gather(*(store.write((each,)) for each in [*group, version(3, "b")]))
    assert stored == [True, False, True, False, False]
    marks = await store.marks(list("abcd"))
    assert {each: mark.version for each, mark in marks.items()} == {"a": 2, "b": 1, "c": 2}
    assert (await store.read("c")).actions == [(0, "drink")] * 2


async def test_the_writes_of_one_change_are_stored_together_or_not_at_all(store):
    await store.write((version(1),))
    assert not await store.write((version(3), version(1, "rematch")))
    assert await store.read("rematch") is None


@pytest.mark.slow
async def test_a_locked_database_is_unavailable_and_then_works_again(store, engine, monkeypatch):
    monkeypatch.setattr("tavolino.storage.store.PATIENCE_SECONDS", 0.1)
    await store.write((version(1),))
    with transaction(engine) as rival:
        rival.execute(sa.text("UPDATE tables SET code = code"))
        with pytest.raises(Unavailable):
            await store.write((version(2),))
        assert (await store.read("one")).mark.version == 1
    assert await store.write((version(2),))


async def test_a_change_that_cannot_be_stored_fails_no_other_of_its_group(store):
    group = [version(1, "a"), version(1, "b")._replace(code=None), version(1, "c")]
    writes = [store.write((each,)) for each in group]
    stored = await asyncio.gather(*writes, return_exceptions=True)
    assert [stored[0], type(stored[1]), stored[2]] == [True, Unavailable, True]


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
@pytest.mark.parametrize(
    ("held", "blocked"),
    [
        ("UPDATE tables SET code = code WHERE id = 'a'", version(2, "a")),
        (
            "INSERT INTO tables VALUES ('new', '', 1, '', 0, 0, 0, 0, NULL, '', 0, 0)",
            version(1, "new"),
        ),
    ],
)
async def test_only_the_table_whose_row_is_locked_waits(store, engine, held, blocked, monkeypatch):
    monkeypatch.setattr("tavolino.storage.store.PATIENCE_SECONDS", PATIENCE)
    for name in "ab":
        await store.write((version(1, name)._replace(rescue_at=1),))
    with transaction(engine) as rival:
        rival.execute(sa.text(held))
        waiting = store.write((blocked,))
        assert await store.write((version(2, "b")._replace(rescue_at=1),))
        assert "b" in await store.claim_orphans(2, 3)
        await store.renew_claims(["a", "b"], 4)
        await store.ping()
        assert not waiting.done()
        rival.exec_driver_sql("ROLLBACK")
    assert await waiting


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
async def test_a_node_is_never_inside_a_transaction_where_it_could_freeze(store, engine):
    states = []

    @sa.event.listens_for(engine, "reset")
    def note(connection, *_):
        states.append(connection.info.transaction_status.name)

    @sa.event.listens_for(engine, "after_cursor_execute")
    def note_between(_, cursor, *rest):
        note(cursor.connection)

    await store.write((version(1)._replace(rescue_at=1), version(1, "rematch")))
    await store.claim_orphans(2, 3)
    await store.renew_claims(["one"], 4)
    await store.beat("node", 0)
    await store.ping()
    assert sorted(await store.delete_idle(True, 1)) == ["one", "rematch"]
    assert set(states) == {"IDLE"}


async def test_a_ping_fails_when_a_write_would_and_leaves_nothing(store, engine):
    with engine.connect() as connection:
        connection.exec_driver_sql("ALTER TABLE actions RENAME TO elsewhere")
        with pytest.raises(Unavailable, match="actions"):
            await store.ping()
        connection.exec_driver_sql("ALTER TABLE elsewhere RENAME TO actions")
        await asyncio.gather(store.ping(), store.ping())
        assert connection.exec_driver_sql("SELECT count(*) FROM tables").scalar() == 0


async def test_a_commit_that_waits_for_a_missing_standby_is_neither_acknowledged_nor_waited_for(
    postgres, monkeypatch
):
    url = locate(postgres.new_database())
    store, other = SqlStore(open_database(url)), SqlStore(open_database(url))
    postgres.configure("synchronous_standby_names", "missing")
    try:
        # The setting reaches the checkpointer, which makes commits wait, a moment later.
        stuck = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        for number in itertools.count():
            writing = store.write((version(1, f"t{number}"),))
            await until(lambda writing=writing: writing.done() or postgres.ask(stuck))
            if not writing.done():
                break
        with monkeypatch.context() as patch:
            patch.setattr("tavolino.storage.store._GIVE_UP_SECONDS", 0.2)
            patch.setattr("tavolino.storage.store._CLOSE_SECONDS", 0.1)
            with pytest.raises(Unavailable, match="no answer"):
                await other.ping()
            await store.close()
        with pytest.raises(Unavailable):
            await writing
    finally:
        postgres.configure("synchronous_standby_names", "")
    await other.ping()
    await other.close()


async def test_nodes_learn_of_each_other_and_forget_those_long_gone(store):
    await store.beat("old", 0)
    await store.beat("a", 100)
    assert await store.beat("a", 102) == {"old": 0, "a": 102}
    assert await store.beat("b", 86_450) == {"a": 102, "b": 86_450}


def test_commits_wait_for_the_disk_even_if_the_database_was_told_not_to(db, engine):
    with engine.begin() as connection:
        if is_postgres(engine.url):
            name = connection.exec_driver_sql("SELECT current_database()").scalar()
            connection.exec_driver_sql(f"ALTER DATABASE {name} SET synchronous_commit = off")
    engine.dispose()
    with engine.connect() as connection:
        ask = connection.exec_driver_sql
        if is_postgres(engine.url):
            assert ask("SHOW synchronous_commit").scalar() == "on"
        else:
            assert ask("PRAGMA journal_mode").scalar() == "wal"
            assert ask("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()


async def test_a_node_hears_of_commits_again_after_postgresql_restarts(postgres):
    url = locate(postgres.new_database())
    speaker, listener, heard = SqlStore(open_database(url)), SqlStore(open_database(url)), []
    listener.listen(lambda *news: heard.append(news))
    for table in ("before", "after"):
        # News of the first commits may come before the listener is connected.
        for number in range(1, 2000):
            await speaker.write((version(number, table),))
            await asyncio.sleep(0.05)
            if any(name == table for name, _ in heard):
                break
        await until(lambda last=(table, number): last in heard)
        if table == "before":
            postgres.crash()
            try:
                with pytest.raises(Unavailable):
                    await speaker.ping()
            finally:
                postgres.start()
    await speaker.close()
    await listener.close()


async def test_what_a_sweep_has_deleted_is_logged_though_the_rest_fails(store, monkeypatch, caplog):
    for name in "ab":
        await store.write((version(1, name),))
    delete, calls = queries.delete_idle, itertools.count()

    def only_once(*arguments):
        if next(calls):
            raise TimeoutError
        return delete(*arguments)

    monkeypatch.setattr(queries, "delete_idle", only_once)
    monkeypatch.setattr("tavolino.storage.store._DELETE_AT_ONCE", 1)
    with caplog.at_level("INFO", "tavolino"), pytest.raises(Unavailable):
        await store.delete_idle(True, 1)
    [logged] = [record.table for record in caplog.records if record.msg == "deleted"]
    assert {logged, *await store.marks(["a", "b"])} == {"a", "b"}
