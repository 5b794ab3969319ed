"""The learned weights, and the house rules that they fit."""

from functools import cache
from importlib import resources

import numpy as np

from tavolino.core.game import Game
from tavolino.games.sicilianos.bots.level8.batched_playouts import BatchedPlayouts
from tavolino.games.sicilianos.bots.level8.perceptron import Array
from tavolino.games.sicilianos.bots.rollouts import styles
from tavolino.games.sicilianos.rules.options import OPTIONS

# Training varies the first two, and the inputs read the others off the table.
_FREE = ("players", "turn_limit", "turncoats", "bombs")


def fit(game: Game) -> bool:
    return all(game.options[o.name] == o.default for o in OPTIONS if o.name not in _FREE)


@cache
def batched_playouts() -> BatchedPlayouts:
    return BatchedPlayouts(
        _weights("policy"), _weights("value"), styles.tuned_policy(), styles.beginner()
    )


def _weights(name: str) -> dict[str, Array]:
    with (resources.files("tavolino.games.sicilianos.bots") / f"{name}.npz").open("rb") as file:
        return dict(np.load(file))
