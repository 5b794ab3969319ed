"""The levels: eight with numbers, three of which also have names, and `random` beneath them."""

from typing import Literal, get_args

from tavolino.core.errors import OptionError, quoted

Level = Literal[
    "random", "easy", "medium", "hard",
    "level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8",
]  # fmt: skip

RANDOM, EASY, MEDIUM, HARD, TOP = 0, 1, 5, 7, 8

LEVELS: tuple[str, ...] = get_args(Level)
NAMED, LADDER = LEVELS[:-TOP], LEVELS[-TOP:]
_NUMBERS = dict(zip(LEVELS, (RANDOM, EASY, MEDIUM, HARD, *range(1, TOP + 1)), strict=True))


def level_number(level: str) -> int:
    """From 0 for `random` to 8. Raises OptionError."""
    if level not in LEVELS:
        raise OptionError("level_unknown", {"value": quoted(level), "known": list(LEVELS)})
    return _NUMBERS[level]
