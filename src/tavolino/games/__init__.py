"""The registry: one line a game, in the order that players see them."""

# ruff: noqa: F401, I001

from tavolino.games import wine
from tavolino.games import sumo
from tavolino.games import sicilianos
