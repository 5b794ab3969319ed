"""The components. A set of one family's cards has bit V for value V."""

from typing import Final

from mypy_extensions import i64

COLOURS: Final = ["black", "white", "red", "blue", "green", "yellow"]
KINDS: Final = ["restaurant", "antiques", "laundry"]
FACES: Final = ["two", "one", "steal"]

FAMILIES: Final = 6
DECK_SIZE: Final = 11
WHOLE_FAMILY: Final = 0b1111_1111_1110

BODYGUARD: Final = 1
BOMB: Final = 5
TURNCOAT: Final = 8
ALLY_INFLUENCE: Final = 4

# A deck is one number: four bits a card, the top card lowest, and 0 when it is empty.


def deck_size(deck: i64) -> i64:
    return (int(deck).bit_length() + 3) >> 2


def put_under(deck: i64, value: i64) -> i64:
    return deck | value << (4 * deck_size(deck))


def without(deck: i64, value: i64) -> i64:
    """The deck with one card taken out and the rest in their order."""
    shift: i64 = 0
    while (deck >> shift) & 15 != value:
        shift += 4
    return deck & ((1 << shift) - 1) | (deck >> (shift + 4)) << shift


def in_deck(deck: i64) -> i64:
    cards: i64 = 0
    while deck:
        cards |= 1 << (deck & 15)
        deck >>= 4
    return cards


def top_down(deck: i64) -> list[int]:
    values: list[int] = []
    while deck:
        values.append(deck & 15)
        deck >>= 4
    return values
