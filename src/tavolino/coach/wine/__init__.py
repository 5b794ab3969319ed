"""The coach for Wine of Sicily."""

from tavolino.coach.wine.reading import habits
from tavolino.coach.wine.reasons import explain

__all__ = ["explain", "habits"]
