"""The actions so far, as a chain that clones share. A step is a seat and its action."""

from mypy_extensions import i64

from tavolino.core.position import NOBODY


class HistoryEntry:
    """A few steps in one number, since an object for each would slow every game."""

    def __init__(self, before: "HistoryEntry | None", packed: i64) -> None:
        self.before = before
        self.packed = packed


class Packing:
    """Steps as the digits of a number, the newest last. No step is 0."""

    def __init__(self, players: int, num_actions: int) -> None:
        self.actors: i64 = players - NOBODY
        self.base: i64 = (players - NOBODY) * num_actions
        self.full: i64 = 2**62 // int(self.base)  # from here on, one more step might not fit

    def with_step(self, packed: i64, seat: i64, action: i64) -> i64:
        return packed * self.base + action * self.actors + seat - NOBODY

    def last_steps(self, newest: HistoryEntry | None, how_many: i64) -> list[tuple[int, int]]:
        found: list[tuple[int, int]] = []
        while newest is not None and len(found) < how_many:
            packed = newest.packed
            while packed and len(found) < how_many:
                step = packed % self.base
                found.append((int(step % self.actors + NOBODY), int(step // self.actors)))
                packed //= self.base
            newest = newest.before
        found.reverse()
        return found
