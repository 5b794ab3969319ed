"""Where shared code meets the games: each one's `GameSpec`, found by name."""

from tavolino.specs.loading import configure, describe, load
from tavolino.specs.registry import game_names, register, spec_of
from tavolino.specs.spec import GameSpec, Schema

__all__ = [
    "GameSpec",
    "Schema",
    "configure",
    "describe",
    "game_names",
    "load",
    "register",
    "spec_of",
]
