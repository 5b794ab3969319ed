"""Hints, and the review of a game. docs/reference/coach.md gives their shapes."""

from tavolino.coach.hints import hint
from tavolino.coach.reviews import review

__all__ = ["hint", "review"]
