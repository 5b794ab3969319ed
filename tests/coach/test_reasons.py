"""Of all that is true of a play, the reason tells what matters most."""

import pytest

from tavolino.coach.hints import explain, hint
from tavolino.wording import Words
from tests.coach.games import NARROW, SQUARE, scripted


def reason_for(state, text, seat=None):
    seen = state.observe(state.actors()[0] if seat is None else seat)
    return explain(seen, {state.game.parse_action(text): 1.0})


@pytest.mark.parametrize(
    ("board", "script", "action", "key"),
    [
        ("slim", "", "d2-c3", "step.advance"),
        ("slim", "d2-c3", "c3-d4", "step.centre"),
        ("slim", "d2-c3", "a1-b2", "step.advance"),
        ("slim", "d2-c3", "c3-a3", "best"),
        ("slim", "a1-b2", "d2-f2", "step.stones"),
        (NARROW, "a1-a2, a2-c2, a3-a2, a2-a1, c2-a2", "a2-a3", "step.doomed"),
        (NARROW, "a1-a2, c1-c2, e3-e2", "e2-e1", "attack.knocks_out"),
        (NARROW, "a1-a2, c1-c2", "e3-e2", "step.sets_up"),
        (SQUARE, "a1-a2, a2-c2", "a4-a3", "step.threatens"),
    ],
)
def test_a_sumo_reason_names_what_the_play_does(board, script, action, key):
    state = scripted("sumo", script, board=board, second_player_stones=5)
    assert reason_for(state, action)["key"] == f"coach.{key}"


def test_only_bids_that_beat_every_answer_are_called_sure():
    state = scripted("sumo", "a1-a2, c1-c2, e3-e2, e2-e1", board=NARROW, second_player_stones=3)
    assert state.observe(None).view["stones"] == [2, 4]
    keys = [reason_for(state, f"bid {stones}", seat=1)["key"] for stones in range(5)]
    assert keys == ["coach.bid.save", *["coach.bid.holds"] * 2, *["coach.bid.knocks_out"] * 2]


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("first 0, serve safe 1, drink, serve poisoned 0, drink", "wins the game for Seat 1"),
        ("first 0, serve poisoned 1, drink", "puts you out"),
        (
            "first 0, serve safe 1, drink, serve poisoned 0, drink, serve safe 1",
            "wins you the game",
        ),
        ("first 0, serve safe 1, peek", "must go back to Seat 0"),
    ],
)
def test_a_wine_reason_names_what_is_at_stake(script, says):
    state = scripted("wine", script, players=2)
    seen = state.observe(state.actors()[0])
    assert says in Words("wine").say(**hint(seen)["reason"])
