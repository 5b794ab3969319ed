"""Every sentence that a player reads, as data. docs/wording.md gives the format."""

from tavolino.wording.catalogue import THEMES, add_game_wording, catalogue
from tavolino.wording.words import Words

__all__ = ["THEMES", "Words", "add_game_wording", "catalogue"]
