"""With a clock in days, nobody need keep a page open."""

import random

import pytest

import tavolino
from tavolino.players import games
from tavolino.tables import absence, clock, hosting, play, recording
from tavolino.tables.room import DAY
from tests.support.http_players import positions
from tests.support.tables import ADA, BO, act, document, refused, started, texts


def deserted(*arguments, **settings):
    table = started(*arguments, clock=3 * DAY, **settings)
    for seat in table.seats:
        table = absence.connect(table, seat.key, (), 1) if seat.key else table
    return table


def test_nobody_is_away_replaced_or_made_deputy_and_the_clock_runs():
    table = hosting.watch_host(hosting.watch_host(deserted(), 1, 60), DAY, 60)
    told = document(table, BO)
    assert [seat["away"] for seat in told["seats"]] == [False, False]
    assert (told["may_stand_in"], told["host"], told["deserted"]) == ([], False, False)
    assert told["deadline"] == 3 * DAY
    with refused("not_away"):
        absence.stand_in(table, BO, 0, "easy", 2 * DAY, 60)
    assert clock.deadline(absence.connect(table, BO, ("node",), 3 * DAY - 1)) == 3 * DAY


@pytest.mark.parametrize("seconds", [300, DAY])
def test_only_over_days_does_a_step_with_one_answer_play_itself(seconds):
    table = act(act(started(clock=seconds), "serve safe 1"), "peek", now=5)
    [only] = table.state.legal_actions(1)
    assert clock.next_due(table) == (5 if seconds == DAY else 5 + seconds, 1)
    assert games.awaited(table) == (0 if seconds == DAY else 2)
    after = play.answer_by_bot(table, 1, table.prompt_id(1), play.Choice(only), 5)
    assert (after is table) == (seconds < DAY)


def test_a_forced_step_is_the_players_own_and_is_news_to_them():
    table = act(act(started(clock=DAY), "serve safe 1"), "peek")
    chose_at = document(table, BO)["chose_at"]
    table = play.answer_by_bot(
        table, 1, table.prompt_id(1), play.Choice(*table.state.legal_actions(1)), 0
    )
    told = document(table, BO)
    assert (texts(table)[-1], told["notices"][-1]["kind"]) == ((1, "pass 0"), "forced")
    assert told["chose_at"] == chose_at == len(told["events"]) - 1
    record = recording.record(absence.resign(table, ADA))
    assert record.chooser(len(record.actions) - 1) == "player"


@pytest.mark.parametrize(("name", "seeds"), [("wine", 6), ("sumo", 8), ("sicilianos", 2)])
def test_everyone_can_tell_that_a_step_is_forced_so_its_speed_tells_no_secret(name, seeds):
    forced, rng = 0, random.Random(0)
    for seed in range(seeds):
        for state in positions(tavolino.load(name), seed):
            for seat in (each for each in state.actors() if len(state.legal_actions(each)) == 1):
                others = [state.observe(None).sample(rng.getrandbits(32)) for _ in range(3)]
                assert [len(each.legal_actions(seat)) for each in others] == [1] * 3
                forced += 1
    assert forced
