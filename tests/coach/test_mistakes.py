"""A mistake says what it allows, truly, and a win that is passed over is always named."""

import random
from pathlib import Path

import pytest

import tavolino
from tavolino.coach import hint, review
from tavolino.coach.steps import review_step
from tavolino.records import Record
from tests.coach.claims import sumo
from tests.coach.games import decisions, played
from tests.coach.sentences import check_wording

MISSED = tavolino.read_record(Path(__file__).parent / "records" / "missed-win.json")


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.slow
def test_a_win_in_one_that_was_passed_over_is_listed_and_the_losing_step_says_why(seat):
    mistakes = {each["step"]: each for each in review(MISSED, seat, effort=30)["mistakes"]}
    assert (mistakes[29]["declined_win"], mistakes[29]["better"]) == (True, "b6-a7")
    assert mistakes[33]["allows"] == {
        "key": "coach.allows.win",
        "params": {"seat": 1, "soon": True},
    }


def test_every_step_that_lets_a_win_in_this_turn_go_is_named():
    named = 0
    for seed in range(12):
        record = played("sumo", "easy", seed)
        state = record.replay(len(record.actions) - 1)
        seat, turn = state.actors()[0], state.observe(None).view["turn"]
        if state.observe(None).view["battle"]:
            continue
        for action in random.Random(seed).sample(state.legal_actions(seat), 2):
            after = sumo.after(state, (seat, action))
            judged = review_step(Record.of(after), state.steps, effort=5)
            assert judged["declined_win"] == judged["mistake"] != sumo.forces(after, seat, turn)
            named += judged["mistake"]
    assert named >= 5


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("wine", {"players": 3}),
        ("sumo", {"max_stones": 4}),
        ("sicilianos", {"notes": [5000, 9000]}),
    ],
)
@pytest.mark.slow
def test_every_mistake_says_what_it_allows(name, options):
    found = []
    for seed in range(12 if name == "wine" else 3):  # few of Wine's steps are mistakes
        record = played(name, "random easy" if name == "sumo" else "random", seed, **options)
        found += [(record, each) for each in review(record, 0, effort=60)["mistakes"]]
    assert found
    for record, each in found:
        allows, after = each["allows"], record.replay(each["step"] + 1)
        check_wording(record.game, allows)
        assert each["reason"]["key"] != "coach.best"
        view = record.replay(each["step"]).observe(0).view
        if allows["key"] == "coach.allows.win" and allows["params"]["soon"]:
            assert sumo.forces(after, 1, view["turn"], 2)
        if allows["key"] == "coach.allows.bid":
            own, theirs = int(each["played"].split()[1]), allows["params"]["bid"]
            assert (allows["params"]["outcome"] == "overpaid") <= (own > theirs)
            assert (allows["params"]["outcome"] in ("beaten", "knocked_out")) <= (own < theirs)


@pytest.mark.slow
def test_a_hint_in_a_lost_game_says_so():
    lost = 0
    for seed in range(6):
        for seen in list(decisions(played("sicilianos", "easy", seed, notes=[5000, 20000])))[-8:]:
            found = hint(seen, 20)
            if len(found["choices"]) > 1 and not any(each["value"] for each in found["choices"]):
                assert found["reason"]["key"] == "coach.hopeless"
                lost += 1
    assert lost >= 3
