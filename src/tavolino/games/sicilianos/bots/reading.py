"""Reading a table as a player can: one's own cards by their values, others' by their backs."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import count, has
from tavolino.games.sicilianos.rules.cards import FAMILIES, size
from tavolino.games.sicilianos.rules.tabletop import Family, Tabletop

SOLD_OUT: Final = -2
SPOILT: Final = -1  # too few businesses of this colour remain
ONE_SHORT: Final = 2


def highest(cards: i64) -> i64:
    return int(cards).bit_length() - 1


def sold(table: Tabletop) -> i64:
    """Everybody's businesses. Only their colours are public, so read it through `street`."""
    businesses: i64 = 0
    for purse in table.purses:
        businesses |= purse.businesses
    return businesses


def street(table: Tabletop, all_sold: i64, seat: i64, colour: i64) -> i64:
    """A seat's way to Godfather in a colour: 0, 1 or ONE_SHORT, or SPOILT or SOLD_OUT."""
    gone = (all_sold >> (3 * colour)) & 7
    if gone == 7:
        return SOLD_OUT
    owned = size(table.purses[seat].kinds(colour))
    missing = table.house.businesses_to_win - owned
    if missing > 3 - size(gone):
        return SPOILT
    return ONE_SHORT if missing == 1 else owned


def longest_suit(table: Tabletop, seat: i64, barred: i64) -> i64:
    """The most backs of one colour that a seat shows, leaving out the barred colours."""
    longest: i64 = 0
    for colour in range(i64(FAMILIES)):
        if not has(barred, colour):
            longest = max(longest, size(table.hand(seat, colour)))
    return longest


def to_come(table: Tabletop, family: Family) -> i64:
    """How many more cards a family may yet lay."""
    return 0 if family.passed else size(table.hand(family.seat, family.colour))


def notes_held(table: Tabletop, seat: i64) -> i64:
    dirty = table.purses[seat].dirty
    return count(dirty & 0x5555) + 2 * count(dirty & 0xAAAA)


def wars_left(table: Tabletop) -> i64:
    """The fewest wars that can bring Payday, by somebody's notes or by the turn limit."""
    fewest = 1 + (table.house.turn_limit - table.turn) // 5
    for seat in range(table.players):
        fewest = min(fewest, notes_held(table, seat))
    return fewest


def money_unit(table: Tabletop) -> float:
    """A sum that matters about equally under any notes; 100,000 under the usual ones."""
    notes: i64 = 0
    for note in table.house.notes:
        notes += note
    return float(2 * notes + table.house.variety_bonus + table.house.majority_bonus) / 4.0
