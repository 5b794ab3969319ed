"""How the game ends, and what each seat is then worth."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import count
from tavolino.core.position import NOBODY
from tavolino.games.sicilianos.rules.cards import FAMILIES
from tavolino.games.sicilianos.rules.tabletop import Purse, Tabletop

NO_COLOUR: Final = -1

_FIRST_KIND: Final = 0b001_001_001_001_001_001  # the restaurant of every colour


def godfather_colour(table: Tabletop, purse: Purse) -> i64:
    """C19: the colour of which this seat owns enough businesses to win, or NO_COLOUR."""
    for colour in range(i64(FAMILIES)):
        if count(purse.kinds(colour)) >= table.house.businesses_to_win:
            return colour
    return NO_COLOUR


def somebody_is_broke(table: Tabletop) -> bool:
    """C20."""
    return any(purse.dirty == 0 for purse in table.purses)


def colours_with(purse: Purse, kind: i64) -> i64:
    """The colours of this seat's businesses of one kind, each as its restaurant's bit."""
    return (purse.businesses >> kind) & _FIRST_KIND


def has_variety(purse: Purse) -> bool:
    """C21. By Hall's theorem, any n kinds must come in at least n colours between them."""
    a, b, c = colours_with(purse, 0), colours_with(purse, 1), colours_with(purse, 2)
    if not (a and b and c):
        return False
    return min(count(a | b), min(count(a | c), count(b | c))) >= 2 and count(a | b | c) >= 3


def majority(table: Tabletop, kind: i64) -> i64:
    """C21: the seat with strictly the most of this kind, or NOBODY."""
    leader: i64 = NOBODY
    most: i64 = 0
    for seat in range(table.players):
        owned = count(colours_with(table.purses[seat], kind))
        if owned >= most:
            leader = seat if owned > most else NOBODY
            most = owned
    return leader


def dirty_total(table: Tabletop, seat: i64) -> i64:
    total: i64 = 0
    for note, amount in enumerate(table.house.notes):
        total += amount * table.purses[seat].holds(note)
    return total


def bonus(table: Tabletop, seat: i64) -> i64:
    total: i64 = table.house.variety_bonus if has_variety(table.purses[seat]) else 0
    for kind in range(i64(3)):
        if majority(table, kind) == seat:
            total += table.house.majority_bonus
    return total


def score(table: Tabletop, seat: i64) -> i64:
    """C21."""
    return table.purses[seat].clean - dirty_total(table, seat) + bonus(table, seat)


def richest(table: Tabletop) -> i64:
    """C22: the seats with the highest score."""
    scores = [int(score(table, seat)) for seat in range(table.players)]
    best = max(scores)
    return sum(1 << seat for seat, total in enumerate(scores) if total == best)
