"""Why a play is good, as a catalogue's key and its values, so that any theme can word it."""

import importlib.util
from types import ModuleType
from typing import Any, TypedDict

from tavolino.core.game import Game

Mix = dict[int, float]
"""The suggested actions, the one to explain first."""


class Reason(TypedDict):
    key: str
    params: dict[str, Any]


def because(key: str, /, **params: Any) -> Reason:
    return {"key": f"coach.{key}", "params": params}


def tutor_of(game: Game) -> ModuleType | None:
    """The module with this game's own reasons; a game can do without."""
    name = f"{__package__}.{game.name}"
    return importlib.import_module(name) if importlib.util.find_spec(name) else None
