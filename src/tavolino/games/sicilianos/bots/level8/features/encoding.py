"""The learned networks' inputs are bytes. These are the parts that both networks share."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import count, has, members
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, TURNCOAT
from tavolino.games.sicilianos.rules.tabletop import Purse, Tabletop

STEP: Final = 5000  # money is counted in these
NOTES: Final = [1, 2, 4, 8, 10]  # the only notes that the networks know, in steps
_LAST_TURNS: Final = 24  # a turn limit that is further off makes no difference


def one_hots(width: int) -> list[bytes]:
    return [bytes([int(at == hot) for at in range(width)]) for hot in range(width)]


def _suit(cards: int) -> bytes:
    values = members(cards)
    specials = [int(has(cards, value)) for value in (BODYGUARD, BOMB, TURNCOAT)]
    return bytes([sum(values), len(values), max(values, default=0), *specials])


def _notes(dirty: int) -> list[int]:
    held = [step for at, step in enumerate(NOTES) for _ in range(dirty >> 2 * at & 3)]
    return held[::-1]


SUITS: Final = [_suit(cards) for cards in range(1 << 12)]
_HELD_NOTES: Final = [_notes(dirty) for dirty in range(1 << 2 * len(NOTES))]
_DEBTS: Final = [[sum(notes[shed:]) for shed in range(11)] for notes in _HELD_NOTES]
_BUSINESSES: Final = [int(count(bits)) for bits in range(1 << 9)]


def notes(purse: Purse) -> list[int]:
    """Its dirty notes in steps, the biggest first."""
    return _HELD_NOTES[purse.dirty]


def debt(purse: Purse, shed: i64 = 0) -> i64:
    """Its dirty money in steps, once it has shed so many of its biggest notes."""
    return _DEBTS[purse.dirty][shed]


def money(purse: Purse) -> i64:
    return purse.clean // STEP - debt(purse)


def businesses(owned: i64) -> i64:
    return i64(_BUSINESSES[owned & 511]) + i64(_BUSINESSES[owned >> 9])


def signed(number: i64, reach: i64) -> i64:
    """Cut off at `reach` either way, and shifted to fit a byte."""
    return max(-reach, min(reach, number)) + reach


def stage(table: Tabletop) -> bytes:
    """How many play, and how near the end is."""
    wars, players = wars_to_payday(table), table.players
    turns = min(table.house.turn_limit - table.turn, i64(_LAST_TURNS))
    return bytes(
        [players, players == 3, players == 4, wars, wars <= 1, wars <= 2, turns, turns < players]
    )


def wars_to_payday(table: Tabletop) -> i64:
    fewest: i64 = 10
    for purse in table.purses:
        fewest = min(fewest, i64(len(notes(purse))))
    return fewest
