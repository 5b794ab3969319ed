"""The database goes back in time under running nodes, as after a failover or a restore."""

from contextlib import nullcontext

import pytest

from tavolino.runtime.cached_table import Watcher
from tavolino.tables import play
from tests.support.databases import undone
from tests.support.tables import BO, act, battle, refused, started, texts, until

pytestmark = pytest.mark.anyio

THREE = ("open", "open", "open")


async def take(node, table, *moves):
    for text in moves:
        table = await node.change(table.id, lambda old, text=text: act(old, text))
    return table


@pytest.mark.parametrize(
    "instead", [[], ["serve safe 2"], ["serve safe 2", "peek"]], ids=["behind", "level", "ahead"]
)
async def test_an_action_for_a_lost_history_is_refused_and_play_goes_on(db, new_node, instead):
    stale, other = new_node(), new_node()
    table = await stale.lay(started(plan=THREE))
    with undone(db):
        prompt = (await take(stale, table, "serve poisoned 1")).prompt_id(1)
    real = await take(other, table, *instead)
    with refused("unknown_prompt"):
        await stale.change(table.id, lambda old: play.answer(old, BO, prompt, "drink", 0))
    assert texts(stale.table(table)) == texts(real)
    text = real.game.action_text(real.state.legal_actions(real.actors[0])[0])
    assert texts(await take(stale, table, text)) == texts(await new_node().look(table.id))


async def test_other_actions_that_happen_to_fit_are_not_grafted_on(db, new_node):
    stale, other = new_node(), new_node()
    table = await stale.lay(started(plan=THREE))
    with undone(db):
        await take(stale, table, "serve poisoned 1")
    real = await take(other, table, "serve safe 1", "peek")
    assert texts(await stale.look(table.id)) == texts(real)


async def test_histories_that_differ_only_in_their_setup_are_told_apart(db, new_node):
    stale, other = new_node(), new_node()
    table = await stale.lay(started())
    with undone(db):
        await stale.change(table.id, lambda old: old.with_room(earlier_games=1))
    await other.change(table.id, lambda old: old.with_room(earlier_games=2))
    assert (await take(stale, table, "serve safe 1")).room.earlier_games == 2


async def test_watchers_are_told_to_begin_again_though_nobody_acts(db, node):
    kept, untouched = await node.lay(started()), await node.lay(started())
    with undone(db):
        await take(node, kept, "serve safe 1")
        lost = await node.lay(started())
    watchers = [Watcher() for _ in range(3)]
    for table, watcher in zip((kept, lost, untouched), watchers, strict=True):
        node.tables[table.id].watchers.add(watcher)
    await node.compare_versions()
    await until(lambda: watchers[0].ended and watchers[1].ended)
    codes = [watcher.ended and watcher.ended.code for watcher in watchers]
    assert codes == ["history_replaced", "no_table", None]
    assert texts(await node.look(kept.id)) == texts(kept)


async def test_a_bot_forgets_what_it_saw_in_a_lost_history(db, new_node):
    stale, other = new_node(), new_node()
    other.on_schedule = lambda cached: None
    table = await stale.lay(started(plan=("open", "easy"), pace=5))
    with undone(db):
        await take(stale, table, "serve poisoned 1")
        await until(lambda: stale.clock.alarms and stale.thinker.jobs)
    await take(other, table, "serve safe 1")
    await stale.schedule(table.id)
    await until(lambda: len(stale.thinker.jobs) == 2)


@pytest.mark.parametrize(("instead", "counts"), [("serve safe 1", True), ("serve safe 2", False)])
async def test_a_late_answer_counts_only_if_its_seat_has_seen_the_same(
    db, new_node, instead, counts
):
    """Either way it is the seat's first prompt, and the action is legal."""
    stale, other = new_node(), new_node()
    table = await stale.lay(started(plan=THREE))
    with undone(db):
        prompt = (await take(stale, table, "serve poisoned 1")).prompt_id(1)
    real = await take(other, table, instead, *([] if counts else ["peek", "pass 1"]))
    assert real.actors == (1,)
    with nullcontext() if counts else refused("unknown_prompt"):
        await stale.change(table.id, lambda old: play.answer(old, BO, prompt, "drink", 0))
    assert (stale.table(table).state.steps > real.state.steps) == counts


async def test_a_prompt_keeps_its_id_on_a_node_that_reads_a_rivals_sealed_bid(new_node):
    one, behind = new_node(), new_node()
    table = await one.lay(battle())
    await behind.look(table.id)
    await one.change(table.id, lambda old: act(old, "bid 1", 0))
    for node in (one, behind, new_node()):
        assert (await node.look(table.id)).prompt_id(1) == table.prompt_id(1)
