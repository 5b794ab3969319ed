"""The components. A set of one family's cards has bit V for value V."""

from typing import Final

from mypy_extensions import i64

COLOURS: Final = ["black", "white", "red", "blue", "green", "yellow"]
KINDS: Final = ["restaurant", "antiques", "laundry"]
FACES: Final = ["two", "one", "steal"]

FAMILIES: Final = 6
DECK_SIZE: Final = 11
WHOLE_FAMILY: Final = 0b1111_1111_1110
EVERY_COLOUR: Final = 0b111_111

BODYGUARD: Final = 1
BOMB: Final = 5
TURNCOAT: Final = 8
ALLY_INFLUENCE: Final = 4

_SIZES: Final = bytes([cards.bit_count() for cards in range(WHOLE_FAMILY + 1)])


def _sums() -> bytes:
    sums = [0]
    for value in range(DECK_SIZE + 1):
        sums += [each + value for each in sums]
    return bytes(sums)


_TOTALS: Final = _sums()


def size(cards: i64) -> i64:
    return _SIZES[cards]


def total(cards: i64) -> i64:
    """The sum of the cards' values."""
    return _TOTALS[cards]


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
