"""Random numbers that come out alike compiled, interpreted and on any machine."""

import hashlib
import operator
import secrets
from typing import Any, Final, SupportsIndex, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

_WORD: Final = 0xFFFFFFFF


class Rng:
    """The xoshiro128** algorithm. Its 32-bit words never overflow an i64."""

    def __init__(self, seed: SupportsIndex | str | None = None) -> None:
        if seed is None:
            seed = secrets.randbits(128)
        name = seed if isinstance(seed, str) else hex(operator.index(seed))
        words = hashlib.blake2b(name.encode(), digest_size=16).digest()
        self.a: i64 = int.from_bytes(words[0:4], "little") | 1
        self.b: i64 = int.from_bytes(words[4:8], "little")
        self.c: i64 = int.from_bytes(words[8:12], "little")
        self.d: i64 = int.from_bytes(words[12:16], "little")

    def word(self) -> i64:
        """32 random bits."""
        b = self.b
        mixed = (b * 5) & _WORD
        c = self.c ^ self.a
        d = self.d ^ b
        self.b = b ^ c
        self.a ^= d
        self.c = c ^ ((b << 9) & _WORD)
        self.d = (d << 11 | d >> 21) & _WORD
        return ((mixed << 7 | mixed >> 25) * 9) & _WORD

    def below(self, bound: i64) -> i64:
        """One of 0 … bound-1, for a bound under 2**31."""
        return (self.word() * bound) >> 32

    def random(self) -> float:
        return float(self.word()) / 4294967296.0

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def __reduce__(self) -> tuple[Any, ...]:
        return _resume, (self.a, self.b, self.c, self.d)


def _resume(a: i64, b: i64, c: i64, d: i64) -> Rng:
    rng = Rng(0)
    rng.a, rng.b, rng.c, rng.d = a, b, c, d
    return rng
