"""Two nodes on one database, nodes that die half way, and expiry."""

import asyncio
import json
import random
from dataclasses import replace

import pytest
import sqlalchemy as sa
from pydantic_core import to_json

from tavolino.runtime.rows import Unavailable
from tavolino.storage import schema
from tavolino.tournaments import entries, organising
from tests.storage.test_upgrade import answers, holds, restored
from tests.support.tables import refused, started
from tests.tournaments.test_pairing import entered

pytestmark = pytest.mark.anyio

DAY = 86_400


def seat(number):
    return lambda old: organising.seat_round(
        old.tournament, "boss", number, old.finished, 0, random.Random()
    )


def end(old):
    return organising.end_round(old.tournament, "boss", len(old.tournament.rounds))


async def stored_tables(node):
    with node.engine.connect() as connection:
        return set(connection.scalars(sa.select(schema.tables.c.id)))


def fail_writes_after(node, count):
    """As if the node died once it had stored this many changes to tables."""
    write, left = node.store.write, iter(range(count))

    def dying(change):
        if next(left, None) is None:
            raise Unavailable("dead")
        return write(change)

    node.store.write = dying


async def test_two_nodes_at_once_lose_no_player_and_seat_one_round(new_node):
    nodes = [new_node(), new_node()]
    caches = [node.tournaments() for node in nodes]
    cup = (await caches[0].add(entered(0))).tournament.id

    def join(number):
        return lambda old: entries.join(old.tournament, f"key{number}", "Sam", over=False)

    await asyncio.gather(*(caches[n % 2].change(cup, join(n)) for n in range(12)))
    one, other = await asyncio.gather(*(cache.change(cup, seat(1)) for cache in caches))
    assert one.tournament == other.tournament
    assert len({player.name for player in one.tournament.players}) == 12
    assert await stored_tables(nodes[0]) == {at.table for at in one.tournament.seatings}
    assert len(one.tournament.seatings) == 6


@pytest.mark.parametrize("stored", [0, 2])
async def test_the_next_node_to_look_finishes_what_a_dead_one_began(new_node, stored):
    survivor = new_node()
    cache = survivor.tournaments()
    cup = (await cache.add(entered(8))).tournament.id
    for command, finished in ((seat(1), 0), (end, 4)):
        dying = new_node()
        fail_writes_after(dying, stored)
        with pytest.raises(Unavailable):
            await dying.tournaments().change(cup, command)
        seen = await cache.look(cup)
        assert await stored_tables(survivor) == {at.table for at in seen.tournament.seatings}
        assert len(seen.finished) == finished
    assert [(place["games"], place["wins"]) for place in seen.places] == [(1, 0)] * 8


async def test_a_damaged_table_ends_with_its_round(new_node):
    node = new_node()
    cache = node.tournaments()
    cup = (await cache.add(entered(4))).tournament.id
    table = (await cache.change(cup, seat(1))).tournament.seatings[0].table

    with node.engine.connect() as connection:
        connection.execute(
            sa.update(schema.tables).where(schema.tables.c.id == table).values(setup="{")
        )
    cache = new_node().tournaments()
    assert (await cache.change(cup, end)).finished[table].shares == (0.5, 0.5)
    assert len((await cache.change(cup, seat(2))).tournament.rounds) == 2


async def test_a_tournament_and_its_tables_expire_together(new_node):
    node = new_node()
    cache = node.tournaments()

    async def sweep(days):
        node.clock.move(days * DAY)
        await node.clear_storage(7)
        return await stored_tables(node)

    cup = (await cache.add(entered(4))).tournament.id
    await node.add(started())
    await cache.change(cup, seat(1))
    await cache.change(cup, end)
    await sweep(6)
    table = (await cache.change(cup, seat(2))).tournament.seatings[0].table
    assert len(await sweep(6)) == 4
    await node.change(table, lambda old: old.with_notice("hint", 0))
    assert len(await sweep(6)) == 4
    assert await node.find_code("BCDFGH") == cup
    assert await sweep(2) == set()
    assert await node.find_code("BCDFGH") is None
    with refused("no_tournament"):
        await cache.look(cup)


async def test_one_that_has_not_begun_is_kept_as_long_as_games_are(new_node, caplog):
    node = new_node(lobby_days=3)
    cache = node.tournaments()
    cup = (await cache.add(entered(30))).tournament.id
    node.clock.move(40 * DAY)
    for keep_days, kept in ((None, True), (41, True), (39, False)):
        with caplog.at_level("INFO"):
            await node.clear_storage(keep_days)
        assert await cache.exists(cup) == kept
    assert "deleted idle tournaments" in caplog.text


async def test_a_change_that_is_cut_off_still_reaches_the_earlier_tables(new_node):
    survivor, dying = new_node(), new_node()
    cache = survivor.tournaments()
    cup = (await cache.add(entered(4))).tournament.id
    first = (await cache.change(cup, seat(1))).tournament.seatings[0]
    for command in (end, seat(2)):
        await cache.change(cup, command)

    def rename(old):
        return entries.amend(old.tournament, "boss", first.players[0], "Ada")

    fail_writes_after(dying, 1)
    with pytest.raises(Unavailable):
        await dying.tournaments().change(cup, rename)
    assert (await survivor.look(first.table)).seats[0].name != "Ada"
    assert (await cache.look(cup)).tournament.outdated == ()
    assert (await survivor.look(first.table)).seats[0].name == "Ada"


@pytest.mark.parametrize("down", [300, 3 * DAY])
async def test_a_rounds_clock_waits_while_no_node_is_running(new_node, down):
    node = new_node()
    cache = node.tournaments()
    cup = (await cache.add(replace(entered(4), minutes=10))).tournament.id
    await cache.change(cup, seat(1))
    for _ in range(3):
        node.clock.move(2)
        await cache.look(cup)
    for restarted in (new_node(), new_node()):
        restarted.clock.move(6 + down)
        seen = await restarted.tournaments().look(cup)
        left = seen.document(None, "", restarted.clock.now())["seconds_left"]
        assert left == (594 if down < DAY else 600)


async def test_a_released_tournament_keeps_what_it_announced_at_the_bell(db, tmp_path):
    """It has equal shares, a resignation, a bye, a correction, and players who never came."""
    node = restored("0002", db, tmp_path, "bell")
    for _, told in answers("bell-0002.jsonl"):
        seen = await node.tournaments().look(told["id"])
        now = json.loads(to_json(seen.document(None, told["invite_url"], told["now"])))
        assert holds(now, told | {"version": now["version"]})
        for number in (1, 2):
            for listed in seen.round_shown(number)["tables"]:
                assert (await node.look(listed["id"])).returns == list(listed["shares"])
    await node.die()
