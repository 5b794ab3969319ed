"""No value or chance given to a seat depends on anything that the seat could not know."""

import pytest

from tavolino import CHANCE, Record, hint, review
from tavolino.coach import reviews
from tavolino.coach.steps import review_step
from tests.coach.games import NARROW, played, played_on
from tests.support.twins import twin_of

GAMES = [
    ("wine", {"players": 3}),
    ("sumo", {"board": NARROW, "second_player_stones": 3, "turn_limit": 8}),
    ("sicilianos", {"players": 3, "notes": [5000], "turn_limit": 6}),
]


def twins(name, options, seed):
    """Before each decision at which a secret can be changed: both states, and what was played."""
    record = played(name, "random", seed, **options)
    for step, (seat, action) in enumerate(record.actions):
        state = record.replay(step)
        has_choice = seat != CHANCE and len(state.legal_actions(seat)) > 1
        if has_choice and (twin := twin_of(state, seat, step)):
            yield state, twin, seat, action


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_hint_is_the_same_whatever_the_secrets_are(name, options):
    compared = 0
    for seed in range(3):
        for state, twin, seat, _ in twins(name, options, seed):
            told = hint(twin.observe(seat), 4)
            assert hint(state.observe(seat), 4) == told
            compared += bool(told["insights"])
    assert compared >= 3


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_review_judges_a_step_alike_whatever_was_hidden_and_whatever_came_next(
    monkeypatch, name, options
):
    monkeypatch.setattr(reviews, "MOST_POINTS", 2)
    for seed in range(2):
        *_, (state, twin, seat, action) = twins(name, options, seed)
        step, told = state.steps, []
        for ending, each in enumerate((state, twin)):
            each.apply(seat, action)
            record = Record.of(played_on(each, "random", ending))
            judgements = review(record, seat, effort=8)["judgements"]
            told.append([j for j in judgements if j["step"] == step])
            told.append(review_step(record, step, effort=8))
        assert told[:2] == told[2:]
        assert told[0][0].items() <= told[1].items()
