import pytest

from tavolino.runtime.saving import RESCUE_SECONDS
from tavolino.runtime.turns import RETRY_SECONDS
from tavolino.tables import absence, chat, lobby
from tavolino.tables.clock import deadline
from tests.support.tables import ADA, BO, act, battle, started, texts, until

pytestmark = pytest.mark.anyio

BOT_FIRST = ("hard", "open")


async def test_bots_play_a_whole_game_each_from_its_own_observation(node):
    table = await node.lay(started(plan=("easy", "hard")))
    await until(lambda: node.table(table).status == "over")
    state, choices = table.game.new_state(), []
    for seat, action in node.table(table).state.history():
        if seat >= 0 and len(state.legal_actions(seat)) > 1:
            choices.append((("easy", "hard")[seat], state.observe(seat).key))
        state.apply(seat, action)
    assert [(level, seen.key) for level, seen in node.thinker.jobs] == choices


async def test_a_bot_whose_worker_was_cut_off_thinks_less_the_next_time(node):
    node.thinker.broken, shares, run = True, [], node.thinker.run
    node.thinker.run = lambda job: shares.append(job.work.keywords["most"]) or run(job)
    await node.lay(started(plan=("level8", "open")))
    for tries in range(1, 4):
        await until(lambda tries=tries: len(shares) == tries and node.clock.alarms)
        node.clock.move(RETRY_SECONDS)
    assert shares == [1, 1 / 4, 1 / 16]


async def test_a_bot_keeps_the_tables_pace_and_thinks_meanwhile(node):
    table = await node.lay(started(plan=BOT_FIRST, pace=2))
    await until(lambda: node.clock.alarms)
    assert len(node.thinker.jobs) == 1
    assert [alarm.when for alarm in node.clock.alarms] == [2]
    node.clock.move(2)
    await until(lambda: node.table(table).actors == (1,))
    assert len(node.thinker.jobs) == 1


async def test_when_a_clock_runs_out_a_bot_answers_that_one_prompt(node):
    table = await node.lay(started(clock=30))
    node.clock.move(30)
    await until(lambda: node.table(table).actors == (1,))
    table = node.table(table)
    assert [(notice.kind, notice.seat) for notice in table.room.notices] == [("timeout", 0)]
    assert (table.seats[0].played_by, deadline(table)) == (None, 60)


async def test_one_sealed_bid_does_not_restart_the_others_clock(node):
    table = await node.lay(battle(clock=30))
    assert deadline(await node.change(table.id, lambda old: act(old, "bid 1", 0, now=20))) == 30


async def test_both_bidders_can_run_out_of_time_together(node):
    table = await node.lay(battle(clock=30))
    node.clock.move(30)
    await until(lambda: len(node.table(table).room.notices) == 2)
    assert sorted(seat for seat, text in texts(node.table(table)) if "bid" in text) == [0, 1]


async def test_a_clock_set_in_mid_game_counts_from_then(node):
    table = await node.lay(started())
    table = await node.change(table.id, lambda old: lobby.adjust(old, ADA, {"clock": 30}, 100))
    assert [alarm.when for alarm in node.clock.alarms] == [deadline(table)] == [130]


async def test_a_person_who_answers_while_the_clocks_bot_thinks_is_heard(node):
    table = await node.lay(started(clock=30))
    node.thinker.free.clear()
    node.clock.move(30)
    await until(lambda: node.thinker.jobs)
    answered = await node.change(table.id, lambda old: act(old, "serve safe 1", now=30))
    node.thinker.free.set()
    await until(lambda: node.clock.alarms)
    assert node.table(table) is answered


async def test_a_seat_taken_back_while_its_stand_in_thinks_is_the_persons(node):
    node.thinker.free.clear()
    table = await node.lay(absence.leave(started(clock=30), ADA))
    await until(lambda: node.thinker.jobs)
    back = await node.change(table.id, lambda old: absence.reclaim(old, ADA, 0))
    node.thinker.free.set()
    await until(lambda: node.clock.alarms)
    assert node.table(table) is back


async def test_talk_does_not_make_a_bot_think_twice(node):
    node.thinker.free.clear()
    table = await node.lay(started(plan=BOT_FIRST))
    await until(lambda: node.thinker.jobs)
    await node.change(table.id, lambda old: chat.say(old, ADA, "Hurry up", 99))
    node.thinker.free.set()
    await until(lambda: node.table(table).actors == (1,))
    assert len(node.thinker.jobs) == 1


async def test_after_a_failed_worker_the_table_is_told_and_the_bot_tries_again(node):
    node.thinker.broken = True
    table = await node.lay(started(plan=BOT_FIRST))
    cached = node.tables[table.id]
    await until(lambda: cached.trouble)
    assert cached.trouble.code == "worker_failed"
    node.thinker.broken = False
    node.clock.move(RETRY_SECONDS)
    await until(lambda: cached.table.actors == (1,))
    assert cached.trouble is None


async def test_a_bot_that_always_fails_does_not_stop_the_game(node):
    node.thinker.broken = True
    table = await node.lay(started(plan=BOT_FIRST))
    for _ in range(3):
        await until(lambda: node.clock.alarms)
        node.clock.move(RETRY_SECONDS)
    await until(lambda: node.table(table).actors == (1,))


async def test_while_no_worker_can_start_a_bot_waits_and_does_not_play_at_random(node):
    node.thinker.broken, node.thinker.workers.trouble = True, "no worker process starts"
    table = await node.lay(started(plan=BOT_FIRST))
    for _ in range(6):
        await until(lambda: node.clock.alarms)
        node.clock.move(RETRY_SECONDS)
    assert node.table(table) is table


@pytest.mark.parametrize("settings", [{"plan": BOT_FIRST, "pace": 5}, {"clock": 5}])
async def test_a_dead_nodes_turn_is_taken_up_once_with_nobody_watching(new_node, settings):
    first, *others = new_node(), new_node(), new_node()
    table = await first.lay(started(**settings))
    await first.die()
    for other in others:
        other.clock.move(5 + RESCUE_SECONDS - 1)
        await other.turns.rescue()
        assert not other.tables
    for other in others:
        other.clock.move(1)
        await other.turns.rescue()
    await until(lambda: others[0].counts["actions"])
    assert [len(other.thinker.jobs) for other in others] == [1, 0]
    assert (await others[1].look(table.id)).answered == (1, 0)


async def test_a_live_node_keeps_a_turn_that_waits_long_for_its_workers(new_node):
    busy, other = new_node(), new_node()
    busy.thinker.free.clear()
    table = await busy.lay(started(plan=BOT_FIRST))
    await until(lambda: busy.thinker.jobs)
    await other.look(table.id)
    for _ in range(3 * int(RESCUE_SECONDS)):
        for each in (other, busy):
            each.clock.move(1)
            await each.turns.rescue()
    assert (len(busy.thinker.jobs), other.thinker.jobs) == (1, [])
    await busy.die()
    other.clock.move(RESCUE_SECONDS)
    await other.turns.rescue()
    await until(lambda: other.counts["actions"])


async def test_two_nodes_that_think_about_one_prompt_store_one_answer(new_node):
    nodes = new_node(), new_node()
    for each in nodes:
        each.thinker.free.clear()
    table = await nodes[0].lay(started(plan=BOT_FIRST))
    await nodes[1].schedule(table.id)
    await until(lambda: all(each.thinker.jobs for each in nodes))
    for each in nodes:
        each.thinker.free.set()
    await until(lambda: all(each.table(table).actors == (1,) for each in nodes))
    assert texts(nodes[0].table(table)) == texts(nodes[1].table(table))
    assert (await new_node().look(table.id)).answered == (1, 0)


async def test_a_clock_still_runs_out_after_its_table_has_left_memory(node):
    table = await node.lay(started(clock=3600))
    node.clock.move(61)
    node.forget_idle(node.clock.now() - node.limits.idle_seconds)
    assert not node.tables
    assert not node.clock.alarms
    node.clock.move(3600)
    await node.turns.rescue()
    await until(lambda: node.counts["actions"])
    assert node.table(table).find(BO) in node.table(table).actors
