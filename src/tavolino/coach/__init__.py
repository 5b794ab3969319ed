"""Hints, and the review of a game. docs/coach.md gives their shapes.

A game's reasons are in the module of its name, which has `explain(seen, mix)` and, if its players
have habits to read, `habits(players, turns)`.
"""

from tavolino.coach.hints import hint
from tavolino.coach.reviews import review

__all__ = ["hint", "review"]
