import asyncio

import pytest
import sqlalchemy as sa

from tavolino.core.errors import TavolinoError
from tavolino.runtime.cached_table import Watcher
from tavolino.runtime.rows import Unavailable
from tavolino.storage.address import locate
from tavolino.storage.database import connect
from tavolino.tables import lobby, play, rematch
from tests.support.tables import (
    ADA,
    BO,
    act,
    battle,
    document,
    finished,
    refused,
    seated,
    started,
    texts,
    until,
)

pytestmark = pytest.mark.anyio

DAY = 86_400


@pytest.fixture
async def pair(new_node):
    return new_node(), new_node()


def tamper(db, table, *statements):
    engine = connect(locate(db))
    with engine.begin() as connection:
        for statement in statements:
            connection.execute(sa.text(statement), {"id": table.id})
    engine.dispose()


async def on_both(pair, table, *commands):
    """Run a command on each node at one moment, both knowing the same version."""
    await pair[0].lay(table)
    await pair[1].look(table.id)
    races = [node.change(table.id, each) for node, each in zip(pair, commands, strict=True)]
    return await asyncio.gather(*races, return_exceptions=True)


async def test_bids_sent_to_two_nodes_at_once_both_count(pair):
    table = battle()
    await on_both(pair, table, lambda old: act(old, "bid 1", 0), lambda old: act(old, "bid 0", 1))
    events = document(await pair[0].look(table.id), None)["events"]
    assert [event["bids"] for event in events if event["type"] == "battle"] == [[1, 0]]


async def test_of_two_who_race_for_the_last_seat_one_gets_it(pair):
    joins = [lambda old, name=name: lobby.join(old, name, name) for name in ("Bo", "Cy")]
    results = await on_both(pair, seated(people=1), *joins)
    assert [each.code for each in results if isinstance(each, TavolinoError)] == ["table_full"]


async def test_two_who_ask_for_a_rematch_at_once_get_one_table(pair):
    asks = [lambda old, key=key: rematch.rematch(old, key, True, 0) for key in (ADA, BO)]
    one, other = await on_both(pair, finished(started()), *asks)
    assert one.room.next == other.room.next
    assert sum(node.counts["tables"] for node in pair) == 2
    assert (await pair[1].look(one.room.next)).status == "playing"


async def test_a_node_that_is_behind_catches_up_before_it_refuses(pair):
    table = await pair[0].lay(started())
    await pair[1].look(table.id)
    prompt = (await pair[0].change(table.id, lambda old: act(old, "serve safe 1"))).prompt_id(1)
    table = await pair[1].change(table.id, lambda old: play.answer(old, BO, prompt, "peek", 0))
    assert texts(table)[-1] == (1, "peek")


async def test_a_watcher_is_told_of_a_change_whose_news_was_lost(pair):
    table = await pair[0].lay(started())
    await pair[1].look(table.id)
    pair[1].tables[table.id].watchers.add(Watcher(changed=(told := asyncio.Event()).set))
    await pair[0].change(table.id, lambda old: act(old, "serve safe 1"))
    await pair[1].compare_versions()
    await until(told.is_set)
    assert pair[1].table(table).actors == (1,)


async def test_nobody_sees_an_action_that_was_not_stored(node, monkeypatch):
    table = await node.lay(started())
    before = document(table, ADA)
    node.tables[table.id].watchers.add(Watcher(changed=(told := asyncio.Event()).set))

    async def full_disk(_):
        raise Unavailable

    monkeypatch.setattr(node.store, "write", full_disk)
    with pytest.raises(Unavailable):
        await node.change(table.id, lambda old: act(old, "serve safe 1"))
    assert not told.is_set()
    assert document(node.table(table), ADA) == before


async def test_an_action_stored_without_an_answer_counts_once_when_sent_again(node, monkeypatch):
    table = await node.lay(started())
    write = node.store.write

    async def answer_lost(change):
        await write(change)
        raise Unavailable

    def serve(old):
        return play.answer(old, ADA, table.prompt_id(0), "serve safe 1", 0)

    with monkeypatch.context() as patch:
        patch.setattr(node.store, "write", answer_lost)
        with pytest.raises(Unavailable):
            await node.change(table.id, serve)
    assert texts(await node.change(table.id, serve))[1:] == [(0, "serve safe 1")]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE actions SET action = 'drink' WHERE table_id = :id AND step = 1",
        "DELETE FROM actions WHERE table_id = :id AND step = 1",
        "UPDATE tables SET setup = substr(setup, 1, 50) WHERE id = :id",
        "UPDATE tables SET setup = replace(setup, 'wine', 'chess') WHERE id = :id",
        "UPDATE tables SET setup = replace(setup, 'easy', 'other.Bot') WHERE id = :id",
    ],
)
async def test_a_damaged_table_says_so_and_stops_no_other(db, pair, damage):
    plan = ("open", "easy")
    pair[0].on_schedule = lambda cached: None  # It dies before its bots move.
    bad, good = [await pair[0].add(act(started(plan=plan), "serve safe 1")) for _ in range(2)]
    tamper(db, bad, damage)
    pair[1].clock.move(60)
    await pair[1].turns.rescue()
    await until(lambda: pair[1].counts["actions"])
    with refused("table_damaged"):
        await pair[1].look(bad.id)
    assert (await pair[1].look(good.id)).answered[1]


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE actions SET action = action || x'ff' WHERE table_id = :id AND step = 1",
        "UPDATE actions SET seat = action WHERE table_id = :id AND step = 1",
        "UPDATE tables SET setup = replace(setup, 'Ada', 'Ad' || x'e0') WHERE id = :id",
        "UPDATE tables SET version = 'x' || x'ff', steps = 'many' WHERE id = :id",
    ],
)
async def test_bytes_that_are_no_text_damage_one_table_and_are_not_logged(db, pair, damage, caplog):
    table = await pair[0].lay(act(started(), "serve poisoned 1"))
    tamper(db, table, damage)
    with refused("table_damaged"):
        await pair[1].look(table.id)
    [record] = caplog.records
    assert record.table == table.id
    assert "poisoned" not in repr(vars(record))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("DELETE FROM tables WHERE id = :id", "no_table"),
        ("INSERT INTO actions VALUES (:id, 1, 0, 'peek')", "table_damaged"),
    ],
)
async def test_rows_changed_under_a_table_in_memory_are_believed(db, node, change, code):
    table = await node.lay(started())
    tamper(db, table, change)
    with refused(code):
        await node.change(table.id, lambda old: act(old, "serve safe 1"))


async def test_idle_tables_leave_memory_unless_someone_holds_them(node):
    idle, held = await node.lay(battle()), await node.lay(started())
    with node.hold(held.id):
        node.clock.move(61)
        node.forget_idle(node.clock.now() - node.limits.idle_seconds)
        assert list(node.tables) == [held.id]
    assert document(await node.look(idle.id), BO) == document(idle, BO)


async def test_a_full_memory_makes_room_if_it_can_and_otherwise_refuses(new_node):
    node = new_node(tables=1)
    first, second = await node.lay(started()), await node.lay(started())
    assert list(node.tables) == [second.id]
    with node.hold(second.id), refused("server_busy"):
        await node.look(first.id)


async def test_a_started_game_is_deleted_only_under_the_hosts_retention(node):
    tables = [await node.lay(each) for each in (seated(), started(), finished(started()))]

    async def kept(days_later, keep_days):
        node.clock.move(days_later * DAY)
        await node.clear_storage(keep_days)
        stored = await node.store.marks([table.id for table in tables])
        return [table.status for table in tables if table.id in stored]

    assert await kept(29, None) == ["waiting", "playing", "over"]
    assert await kept(3650, None) == ["playing", "over"]
    assert await kept(0, 4000) == ["playing", "over"]
    assert await kept(0, 365) == []
    with refused("no_table"):
        await node.look(tables[1].id)


async def test_a_code_follows_the_rematch_and_lapses_a_day_after_the_end(node):
    table, lone = await node.lay(finished(started())), await node.lay(finished(started()))
    node.clock.move(1)
    table = await node.change(table.id, lambda old: rematch.rematch(old, ADA, True, 1))
    assert await node.find_code(table.room.code) == table.room.next
    assert await node.find_code(lone.room.code) == lone.id
    node.clock.move(DAY)
    assert await node.find_code(lone.room.code) is None
