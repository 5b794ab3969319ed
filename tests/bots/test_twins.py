"""What a seat is given does not depend on any secret that the rules keep from it."""

import pickle

import pytest

import tavolino
from tests.support.script import walk
from tests.support.twins import twin_of


@pytest.mark.parametrize(
    ("name", "options", "games", "secrets"),
    [
        ("wine", {"players": 4}, 10, {"serve"}),
        ("sumo", {"turn_limit": 60}, 3, {"bid"}),
        (
            "sicilianos",
            {"players": 3, "turn_limit": 14},
            3,
            {"stack", "take", "stolen", "play", "open"},
        ),
    ],
)
def test_a_seat_cannot_tell_twins_apart_and_whoever_knows_the_secret_can(
    name, options, games, secrets
):
    game, varied = tavolino.load(name, **options), set()
    for seed in range(games):
        for state in walk(game, seed, patience=seed % 2 * 0.6):
            if state.actors() == (tavolino.CHANCE,):
                continue
            for seat in (None, *range(game.players)):
                if twin := twin_of(state, seat, state.steps):
                    assert pickle.dumps(twin.observe(seat)) == pickle.dumps(state.observe(seat))
                    for (who, action), (_, other) in zip(
                        state.history(), twin.history(), strict=True
                    ):
                        if action != other:
                            varied.add(game.action_text(action).split()[0])
                            assert (
                                who == tavolino.CHANCE
                                or twin.observe(who).key != state.observe(who).key
                            )
    assert varied == secrets
