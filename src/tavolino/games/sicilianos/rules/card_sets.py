"""Twelve sets of one colour's cards, four to a number, so that one operation acts on many."""

from typing import Final

from mypy_extensions import i64

from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY

SET_BITS: Final = DECK_SIZE + 1
SETS_A_WORD: Final = 4

_EACH_SET: Final = 0x001_001_001_001  # times a set, it is that set in all four places
_LAST_SET: Final = 3 * SET_BITS


class CardSets:
    def __init__(self) -> None:
        self.low: i64 = 0
        self.middle: i64 = 0
        self.high: i64 = 0

    def get(self, place: i64) -> i64:
        word = self.low if place < 4 else self.middle if place < 8 else self.high
        return (word >> (SET_BITS * (place & 3))) & WHOLE_FAMILY

    def put(self, place: i64, cards: i64) -> None:
        change = (self.get(place) ^ cards) << (SET_BITS * (place & 3))
        if place < 4:
            self.low ^= change
        elif place < 8:
            self.middle ^= change
        else:
            self.high ^= change

    def union(self) -> i64:
        cards = self.low | self.middle | self.high
        cards |= cards >> (2 * SET_BITS)
        return (cards | cards >> SET_BITS) & WHOLE_FAMILY

    def strike(self, cards: i64) -> None:
        """Take these cards out of every set."""
        kept = ~(cards * _EACH_SET)
        self.low &= kept
        self.middle &= kept
        self.high &= kept

    def pop_first(self) -> i64:
        """The others each move up a place."""
        first = self.low & WHOLE_FAMILY
        self.low = self.low >> SET_BITS | (self.middle & WHOLE_FAMILY) << _LAST_SET
        self.middle = self.middle >> SET_BITS | (self.high & WHOLE_FAMILY) << _LAST_SET
        self.high >>= SET_BITS
        return first
