import pytest

import tavolino
from tavolino.records import Record, branch
from tavolino.runtime import practice
from tavolino.tables import keys, play
from tavolino.tables.room import Settings
from tests.support.tables import ADA, act, battle, texts, until

pytestmark = pytest.mark.anyio


async def lay(record, step, seat):
    began = branch(record, step, seat)
    return await practice.lay(keys.table_id(), began, "easy", Settings(), ADA, "BBBBBB", ADA, 0.0)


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
