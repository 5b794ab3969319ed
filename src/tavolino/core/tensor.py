"""A seat's observation as a row of small counts, written without building its view."""

import zlib
from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import lowest
from tavolino.core.game import State
from tavolino.core.position import NOBODY, Position

BUCKETS: Final = 512


class Cells:
    """Zeros, filled from left to right. Each method writes a run of `width` cells."""

    def __init__(self, size: i64) -> None:
        self.data = bytearray(size)
        self.at: i64 = 0

    def reserve(self, width: i64) -> i64:
        """Where a run begins that is left for `put` and `put_flags` to fill, in any order."""
        self.at += width
        return self.at - width

    def put(self, at: i64, value: i64) -> None:
        self.data[at] = value

    def put_flags(self, at: i64, bits: i64) -> None:
        while bits:
            self.put(at + lowest(bits), 1)
            bits &= bits - 1

    def count(self, value: i64) -> None:
        if value:
            self.put(self.at, value)
        self.at += 1

    def flag(self, raised: bool) -> None:
        self.count(1 if raised else 0)

    def one_of(self, place: i64, width: i64) -> None:
        """No flag at all for a negative place."""
        start = self.reserve(width)
        if place >= 0:
            self.put(start + place, 1)

    def flags(self, bits: i64, width: i64) -> None:
        self.put_flags(self.reserve(width), bits)

    def copy_in(self, run: bytearray) -> None:
        end = self.at + len(run)
        self.data[self.at : end] = run
        self.at = end


class TensorWriter:
    """Follows one game for some of its seats; a spectator's seat is NOBODY.

    Like a view, a row is built up from what its seat may know.
    """

    def follow(self, position: Position) -> None:
        """Called before the first action, for a writer that remembers what it sees."""

    def observe(self, state: State, seat: i64, cells: Cells) -> None:
        self.write(state.position, seat, cells)

    def write(self, position: Position, seat: i64, cells: Cells) -> None:
        raise NotImplementedError


class HashingWriter(TensorWriter):
    """For any game: the seat, and then its view and its events by feature hashing."""

    def observe(self, state: State, seat: i64, cells: Cells) -> None:
        seen = state.observe(None if seat == NOBODY else int(seat))
        cells.one_of(seat, state.game.players)
        _hash_into(cells, "", seen.view)
        cells.at += BUCKETS
        _hash_into(cells, "", seen.events_since(0))
        cells.at += BUCKETS


def _hash_into(cells: Cells, path: str, value: object) -> None:
    if isinstance(value, dict):
        for name, each in value.items():
            _hash_into(cells, f"{path}/{name}", each)
    elif isinstance(value, list):
        for place, each in enumerate(value):
            _hash_into(cells, f"{path}/{place}", each)
    else:
        cells.data[cells.at + zlib.crc32(f"{path}={value}".encode()) % BUCKETS] = 1
