"""A reason has to be true of its position."""

import pytest

from tavolino.coach.hints import explain
from tavolino.wording import Words
from tests.coach.games import decisions, played, scripted

NARROW = "o o o o o\n. . + . .\nx x x x x"
TALL = "o o o o o\n. . . . .\n. . . . .\nx x x x x"


def reason_for(state, text, seat=None):
    seen = state.observe(state.actors()[0] if seat is None else seat)
    return explain(seen, {state.game.parse_action(text): 1.0})


@pytest.mark.parametrize(
    ("board", "script", "action", "key"),
    [
        ("slim", "", "d2-c3", "step.advance"),
        ("slim", "d2-c3", "c3-d4", "step.centre"),
        ("slim", "d2-c3", "a1-b2", "step.advance"),
        ("slim", "d2-c3", "c3-a3", "step.wait"),
        ("slim", "a1-b2", "d2-f2", "step.stones"),
        (NARROW, "a1-a2, a2-c2, a3-a2, a2-a1, c2-a2", "a2-a3", "step.locks"),
        (NARROW, "a1-a2, c1-c2, e3-e2", "e2-e1", "attack.knocks_out"),
        (NARROW, "a1-a2, c1-c2", "e3-e2", "step.sets_up"),
        (TALL, "a1-a2, a2-c2", "a4-a3", "step.threatens"),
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
    ("script", "action", "says"),
    [
        ("first 0, serve safe 1, drink, serve poisoned 0, drink", "mix", "wins for Seat 1"),
        ("first 0, serve poisoned 1, drink", "mix", "puts you out"),
        (
            "first 0, serve safe 1, drink, serve poisoned 0, drink, serve safe 1",
            "mix",
            "wins you the game",
        ),
        ("first 0, serve safe 1, peek", "mix", "must go back to Seat 0"),
    ],
)
def test_a_wine_reason_names_what_is_at_stake(script, action, says):
    state = scripted("wine", script, players=2)
    seen = state.observe(state.actors()[0])
    reason = explain(seen, dict.fromkeys(seen.legal_actions, 1 / len(seen.legal_actions)))
    assert says in Words("wine").say(**reason)


def sicilianos_reasons(key):
    for seed in range(4):
        for seen in decisions(played("sicilianos", "easy", seed, players=3)):
            for action in seen.legal_actions:
                reason = explain(seen, {action: 1.0})
                if reason["key"] == f"coach.{key}":
                    yield seen, action, reason["params"]


def test_a_theft_is_called_a_block_only_against_an_owner_of_two_businesses():
    found = list(sicilianos_reasons("steal.threat"))
    assert found
    for seen, _, params in found:
        owned = [each["colour"] for each in seen.view["seats"][params["seat"]]["businesses"]]
        assert owned.count(params["colour"]) == 2


def test_the_totals_foretold_for_a_bomb_are_those_that_the_engine_then_shows():
    checked = 0
    for seen, action, params in sicilianos_reasons("bomb"):
        state = seen.sample(0)
        state.apply(seen.seat, action)
        if war := state.observe(None).view["war"]:
            influence = {family["seat"]: family["influence"] for family in war["families"]}
            assert (influence[seen.seat], influence[params["seat"]]) == (
                params["own"],
                params["theirs"],
            )
            checked += 1
    assert checked
