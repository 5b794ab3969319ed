"""Load the two networks, and start a search with either."""

from functools import cache, lru_cache
from importlib import resources
from typing import Final, cast

from tavolino.bots.search.network import Weights
from tavolino.bots.tuning import tuned
from tavolino.core.game import Game
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.nnue.evaluator import Evaluator, InputWeights, Model
from tavolino.games.sumo.bots.search.best_first import FullSearch, Search
from tavolino.games.sumo.bots.search.pruned import PrunedSearch
from tavolino.games.sumo.bots.small_net import Judge
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.terrain import terrain_of

_PACKAGE: Final = "tavolino.games.sumo.bots"
# The most that the large network met in training.
_MOST_COINS_TO_WIN: Final = 3
_LONGEST_ROAD: Final = 9  # steps from any space to a far row


def fits(game: Game) -> bool:
    """Whether the large network has learned on games like this one."""
    sumo = cast(Sumo, game)
    if sumo.house.coins_to_win > _MOST_COINS_TO_WIN:
        return False
    return terrain_of(sumo.board).longest_road <= _LONGEST_ROAD


def plain_search(position: SumoPosition, rng: Rng) -> Search:
    return FullSearch(position, Judge(terrain_of(position.board), _small()), rng)


def best_search(game: Game, position: SumoPosition, rng: Rng) -> Search:
    if not fits(game):
        return plain_search(position, rng)
    return PrunedSearch(position, Evaluator(_large_for(game)), rng)


@cache
def _small() -> Weights:
    return Weights(tuned(_PACKAGE, "network"))


@cache
def _large() -> Model:
    import numpy as np  # slow to import, and the other levels do without

    with (resources.files(_PACKAGE) / "level8.npz").open("rb") as file:
        return Model(np.load(file))


@lru_cache(maxsize=4)
def _large_for(game: Game) -> list[InputWeights]:
    return [InputWeights(_large(), cast(Sumo, game), mover) for mover in (0, 1)]
