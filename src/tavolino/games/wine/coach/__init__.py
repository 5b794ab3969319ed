"""The coach for Wine of Sicily."""

from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.wine.coach.details import insights
from tavolino.games.wine.coach.equilibria import excuses
from tavolino.games.wine.coach.reading import habits
from tavolino.games.wine.coach.reasons import allows, explain
from tavolino.specs.parts import Appraisal

__all__ = ["allows", "correct", "excuses", "explain", "habits", "insights"]


def correct(seen: Observation, appraisal: Appraisal, rng: Rng) -> Appraisal:
    """No choice is a sure win: a rival who guesses right every time can always prevent it."""
    return appraisal
