"""The actions so far, as a chain that clones share. A step is a seat and its action."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.position import NOBODY

_ACTION_BITS: Final = 16
_STEP_BITS: Final = 21  # so that three steps fit in one number
MOST_ACTIONS: Final = 1 << _ACTION_BITS


class HistoryEntry:
    """Up to three steps, the newest lowest, since an object for each would slow every game."""

    def __init__(self, before: "HistoryEntry | None", packed: i64) -> None:
        self.before = before
        self.packed = packed


def with_step(packed: i64, seat: i64, action: i64) -> i64:
    return packed << _STEP_BITS | (seat - NOBODY) << _ACTION_BITS | action


def is_full(packed: i64) -> bool:
    return packed >> (2 * _STEP_BITS) != 0


def last_steps(newest: HistoryEntry | None, how_many: i64) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    while newest is not None and len(found) < how_many:
        packed = newest.packed
        while packed and len(found) < how_many:
            step = packed & ((1 << _STEP_BITS) - 1)
            found.append((int((step >> _ACTION_BITS) + NOBODY), int(step & (MOST_ACTIONS - 1))))
            packed >>= _STEP_BITS
        newest = newest.before
    found.reverse()
    return found
