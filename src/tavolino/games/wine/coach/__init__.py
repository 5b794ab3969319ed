"""The coach for Wine of Sicily."""

from tavolino.games.wine.coach.reading import habits
from tavolino.games.wine.coach.reasons import explain

__all__ = ["explain", "habits"]
