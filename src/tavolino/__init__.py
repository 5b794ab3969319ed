"""Wine of Sicily, Penny Sumo and Sicilianos. docs/python.md lists all that is public."""

from tavolino.bots import Bot, make_bot
from tavolino.core.errors import (
    IllegalAction,
    OptionError,
    RecordError,
    TavolinoError,
    UnreadableAction,
)
from tavolino.core.game import Game
from tavolino.core.observation import Observation
from tavolino.core.state import CHANCE, State
from tavolino.games import NAMES as GAMES
from tavolino.games import load
from tavolino.records import Record, parse_record, read_record

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "GAMES",
    "Bot",
    "Game",
    "IllegalAction",
    "Observation",
    "OptionError",
    "Record",
    "RecordError",
    "State",
    "TavolinoError",
    "UnreadableAction",
    "load",
    "make_bot",
    "parse_record",
    "read_record",
]
