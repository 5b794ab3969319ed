"""The levels: eight rungs, three of which also have names, and `random` beneath them all."""

from tavolino.core.errors import OptionError, quoted

RANDOM, EASY, MEDIUM, HARD, TOP = 0, 1, 5, 7, 8

LADDER = tuple(f"level{rung}" for rung in range(1, TOP + 1))
_RUNGS = {"random": RANDOM, "easy": EASY, "medium": MEDIUM, "hard": HARD}
NAMED = tuple(_RUNGS)
_RUNGS |= {level: rung for rung, level in enumerate(LADDER, 1)}
LEVELS = tuple(_RUNGS)


def rung_of(level: str) -> int:
    if level not in LEVELS:
        raise OptionError("level_unknown", {"value": quoted(level), "known": list(LEVELS)})
    return _RUNGS[level]
