"""Every sentence that a player reads, as data. docs/internals/wording.md gives the format."""

from tavolino.wording.catalogue import THEMES, add_game_wording, catalogue
from tavolino.wording.language import COMMAND_LANGUAGE, ENGLISH, find_language, languages, negotiate
from tavolino.wording.words import Words

__all__ = [
    "COMMAND_LANGUAGE",
    "ENGLISH",
    "THEMES",
    "Words",
    "add_game_wording",
    "catalogue",
    "find_language",
    "languages",
    "negotiate",
]
