"""With three or more living, a round has many equilibria, and a play from any is no mistake."""

from functools import lru_cache

from tavolino.core.game import Observation
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.bots.values import appraise_under
from tavolino.games.wine.solver.anneal import several_equilibria
from tavolino.games.wine.solver.search import STEPS, TOLERANCE, Advice, advice_at
from tavolino.games.wine.solver.standings import Standing

TRIES = {2: 1, 3: 32, 4: 32, 5: 16, 6: 6}  # by the number living; a larger round is far dearer
AS_GOOD = 0.005


def excuses(seen: Observation, action: int) -> bool:
    standing = Spot.of(seen.view).standing
    each_values = (appraise_under(seen, each).values for each in others(standing))
    return any(max(values.values()) - values[action] <= AS_GOOD for values in each_values)


@lru_cache(maxsize=64)
def others(standing: Standing) -> list[Advice]:
    """Equilibria of this round, with later rounds worth what they are to `hard`."""
    payoffs = advice_at(standing).payoffs
    found = several_equilibria(payoffs, TRIES[len(standing)], STEPS, TOLERANCE)
    return [Advice(found[..., at : at + 1], payoffs) for at in range(found.shape[-1])]
