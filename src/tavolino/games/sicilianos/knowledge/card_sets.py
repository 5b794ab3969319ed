"""A row of twelve sets of one colour's cards, four to a number.

One operation then acts on many sets, and compiled code keeps the whole row inside its owner.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY

CardSets = tuple[i64, i64, i64]

SET_BITS: Final = DECK_SIZE + 1
SETS_A_WORD: Final = 4

_EACH_SET: Final = 0x001_001_001_001  # times a set, it is that set in all four places
_LAST_SET: Final = 3 * SET_BITS


def set_at(sets: CardSets, place: i64) -> i64:
    word = sets[0] if place < 4 else sets[1] if place < 8 else sets[2]
    return (word >> (SET_BITS * (place & 3))) & WHOLE_FAMILY


def with_set(sets: CardSets, place: i64, cards: i64) -> CardSets:
    low, middle, high = sets
    change = (set_at(sets, place) ^ cards) << (SET_BITS * (place & 3))
    if place < 4:
        return low ^ change, middle, high
    return (low, middle ^ change, high) if place < 8 else (low, middle, high ^ change)


def union(sets: CardSets) -> i64:
    cards = sets[0] | sets[1] | sets[2]
    cards |= cards >> (2 * SET_BITS)
    return (cards | cards >> SET_BITS) & WHOLE_FAMILY


def struck(sets: CardSets, cards: i64) -> CardSets:
    """With these cards taken out of every set."""
    kept = ~(cards * _EACH_SET)
    return sets[0] & kept, sets[1] & kept, sets[2] & kept


def without_first(sets: CardSets) -> CardSets:
    """The others each move up a place."""
    low, middle, high = sets
    return (
        low >> SET_BITS | (middle & WHOLE_FAMILY) << _LAST_SET,
        middle >> SET_BITS | (high & WHOLE_FAMILY) << _LAST_SET,
        high >> SET_BITS,
    )
