"""Sixty-four small whole numbers, packed four to a word so that one addition does the work of four.

Compiled, fields are bare machine words, where a list would box every sum. Whole numbers also add
and subtract exactly, so a sum can be kept up to date without drifting.
"""

from typing import Final

from mypy_extensions import i64

UNITS: Final = 64
LANE_BITS: Final = 16
ONE: Final = 512  # what 1.0 is stored as
_LANE: Final = (1 << LANE_BITS) - 1
_ZERO: Final = 1 << 14  # added before a lane is read, so that none borrows from the next
_ZEROS: Final = 0x4000_4000_4000_4000
_ONE_CUBED: Final = float(ONE**3)
_NO_WORDS: Final = [0] * 16


class Accumulator:
    def __init__(self, words: list[int]) -> None:
        """Each word is the sum of four numbers, shifted by 0, 16, 32 and 48 bits."""
        self.a: i64 = words[0]
        self.b: i64 = words[1]
        self.c: i64 = words[2]
        self.d: i64 = words[3]
        self.e: i64 = words[4]
        self.f: i64 = words[5]
        self.g: i64 = words[6]
        self.h: i64 = words[7]
        self.i: i64 = words[8]
        self.j: i64 = words[9]
        self.k: i64 = words[10]
        self.l: i64 = words[11]
        self.m: i64 = words[12]
        self.n: i64 = words[13]
        self.o: i64 = words[14]
        self.p: i64 = words[15]

    def copy_from(self, other: "Accumulator") -> None:
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h
        self.i, self.j, self.k, self.l = other.i, other.j, other.k, other.l
        self.m, self.n, self.o, self.p = other.m, other.n, other.o, other.p

    def add(self, other: "Accumulator") -> None:
        self.a += other.a
        self.b += other.b
        self.c += other.c
        self.d += other.d
        self.e += other.e
        self.f += other.f
        self.g += other.g
        self.h += other.h
        self.i += other.i
        self.j += other.j
        self.k += other.k
        self.l += other.l
        self.m += other.m
        self.n += other.n
        self.o += other.o
        self.p += other.p

    def subtract(self, other: "Accumulator") -> None:
        self.a -= other.a
        self.b -= other.b
        self.c -= other.c
        self.d -= other.d
        self.e -= other.e
        self.f -= other.f
        self.g -= other.g
        self.h -= other.h
        self.i -= other.i
        self.j -= other.j
        self.k -= other.k
        self.l -= other.l
        self.m -= other.m
        self.n -= other.n
        self.o -= other.o
        self.p -= other.p

    def fire(self, weights: "Accumulator") -> float:
        """The weighted sum of the units' squares, each first clipped to between 0 and 1."""
        total = _fire(self.a, weights.a) + _fire(self.b, weights.b)
        total += _fire(self.c, weights.c) + _fire(self.d, weights.d)
        total += _fire(self.e, weights.e) + _fire(self.f, weights.f)
        total += _fire(self.g, weights.g) + _fire(self.h, weights.h)
        total += _fire(self.i, weights.i) + _fire(self.j, weights.j)
        total += _fire(self.k, weights.k) + _fire(self.l, weights.l)
        total += _fire(self.m, weights.m) + _fire(self.n, weights.n)
        total += _fire(self.o, weights.o) + _fire(self.p, weights.p)
        return float(total) / _ONE_CUBED


def zeros() -> Accumulator:
    return Accumulator(_NO_WORDS)


def _fire(units: i64, weights: i64) -> i64:
    units += _ZEROS
    weights += _ZEROS
    low = _unit(units, weights) + _unit(units >> 16, weights >> 16)
    return low + _unit(units >> 32, weights >> 32) + _unit(units >> 48, weights >> 48)


def _unit(units: i64, weights: i64) -> i64:
    """Of the lowest lane."""
    unit = min(max((units & _LANE) - _ZERO, i64(0)), i64(ONE))
    return unit * unit * ((weights & _LANE) - _ZERO)
