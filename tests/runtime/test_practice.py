import pytest

import tavolino
from tavolino.records import Record, branch
from tavolino.records.outcome import Ending
from tavolino.runtime import practice
from tavolino.tables import keys, lobby, play, recording
from tavolino.tables.room import Settings
from tests.support.tables import ADA, act, battle, texts, until

pytestmark = pytest.mark.anyio


async def lay(record, step, seat):
    began = branch(record, step, seat)
    return await practice.lay(
        keys.table_id(), began, [], "easy", Settings(), ADA, "BBBBBB", ADA, 0.0
    )


async def test_a_rivals_sealed_bid_stands_and_the_table_opens_on_another_node(new_node):
    record = Record.of(act(battle(), "bid 2", seat=0).state, ended={"reason": "abandoned"})
    table = await new_node().add(await lay(record, 5, 1))
    other = new_node()
    found = await other.look(table.id)
    assert (found.room, found.prompt_id(1)) == (table.room, table.prompt_id(1))
    answer = ADA, table.prompt_id(1), "bid 1", 0.0
    for _ in range(2):
        table = await other.change(table.id, lambda old: play.answer(old, *answer))
    assert texts(table)[4:6] == [(0, "bid 2"), (1, "bid 1")]


async def test_bots_begin_when_it_is_not_the_persons_turn(node):
    table = await node.add(await lay(Record.of(battle().state, ended={}), 0, 1))
    await until(lambda: 1 in node.table(table).actors)


async def test_chance_is_drawn_if_the_game_was_given_up_before_it():
    table = await lay(Record(tavolino.load("sicilianos"), ended={}), 0, 2)
    assert table.actors[0] >= 0
    assert table.room.practice.step == 0


async def test_the_bots_of_the_game_keep_their_seats_names_and_levels():
    levels = ["level2", "level4", "open", "level3"]
    old = lobby.create("sicilianos", {}, levels, Settings(), ADA, "BBBBBB", "Ada")
    old = lobby.begin(old, shuffle=True, now=0).with_room(ended=Ending("resigned", 0))
    file = recording.record(old).dumps().encode()
    began, bots = practice.branch_file(file, 0, old.find(ADA), False)
    new = await practice.lay(
        keys.table_id(), began, bots, None, Settings(), ADA, "BBBBBB", "Ada", 0
    )
    assert [(x.name, x.level) for x in new.seats] == [(x.name, x.level) for x in old.seats]
