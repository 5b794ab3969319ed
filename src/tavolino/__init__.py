"""Wine of Sicily, Penny Sumo and Sicilianos. docs/reference/python.md lists all that is public."""

from tavolino import games as _games  # noqa: F401  (registers them)
from tavolino.bots import Bot, make_bot
from tavolino.coach import hint, review
from tavolino.coach.puzzles import Puzzle, puzzles
from tavolino.core.build import COMPILED as _COMPILED
from tavolino.core.docstrings import FromSource as _FromSource
from tavolino.core.errors import (
    IllegalAction,
    OptionError,
    RecordError,
    TavolinoError,
    UnreadableAction,
)
from tavolino.core.game import Game, Observation, State
from tavolino.core.position import CHANCE
from tavolino.records import Record, parse_record, read_record
from tavolino.specs import game_names, load
from tavolino.specs.documents import observation_of

__version__ = "0.2.0"

GAMES = game_names()

if _COMPILED:
    for _class in (Game, Observation, State):
        _class.__doc__ = _FromSource()  # type: ignore[assignment]

__all__ = [
    "CHANCE",
    "GAMES",
    "Bot",
    "Game",
    "IllegalAction",
    "Observation",
    "OptionError",
    "Puzzle",
    "Record",
    "RecordError",
    "State",
    "TavolinoError",
    "UnreadableAction",
    "hint",
    "load",
    "make_bot",
    "observation_of",
    "parse_record",
    "puzzles",
    "read_record",
    "review",
]
