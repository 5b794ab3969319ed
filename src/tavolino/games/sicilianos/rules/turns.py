"""The set-up, and the passing of turns."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import members, place_in
from tavolino.core.position import CHANCE
from tavolino.games.sicilianos.rules import events, payday
from tavolino.games.sicilianos.rules.actions import STACK, card_action
from tavolino.games.sicilianos.rules.cards import FAMILIES, WHOLE_FAMILY, put_under
from tavolino.games.sicilianos.rules.tabletop import (
    DEALING,
    NO_DICE,
    OVER,
    STACKING,
    TURN,
    Tabletop,
)

_STARTING_HAND: Final = 4
_STACKS: Final = [members(WHOLE_FAMILY, card_action(STACK, each, 0)) for each in range(FAMILIES)]


def name_first(table: Tabletop, seat: i64) -> None:
    """C1."""
    table.player = seat
    table.ask(CHANCE, STACKING)
    _begin_deck(table, 0)
    events.did(table, "first", seat)


def _begin_deck(table: Tabletop, colour: i64) -> None:
    table.colour = colour
    table.unstacked = _STACKS[colour].copy()


def stack(table: Tabletop, value: i64) -> None:
    """C2."""
    table.decks[table.colour] = put_under(table.decks[table.colour], value)
    table.unstacked.pop(place_in(table.unstacked, card_action(STACK, table.colour, value)))
    events.stacked(table, table.colour)
    if table.unstacked:
        return
    if table.colour + 1 < FAMILIES:
        _begin_deck(table, table.colour + 1)
    else:
        table.ask(table.player, DEALING)


def draw_top(table: Tabletop, seat: i64, colour: i64) -> None:
    deck: i64 = table.decks[colour]
    table.decks[colour] = deck >> 4
    table.give(seat, colour, deck & 15)
    events.got(table, "drew", seat, colour, deck & 15)


def deal(table: Tabletop, seat: i64, colour: i64) -> None:
    """C3."""
    draw_top(table, seat, colour)
    table.actor = table.left_of(seat)
    if table.held[table.actor] == _STARTING_HAND:
        _begin_turn(table, table.actor)


def may_roll(table: Tabletop, seat: i64) -> bool:
    """C4."""
    return table.held[seat] < table.house.hand_limit


def end_turn(table: Tabletop) -> None:
    table.dice = NO_DICE
    if table.turn == table.house.turn_limit:  # C20
        end_game(table, payday.richest(table))
    else:
        _begin_turn(table, table.left_of(table.player))


def end_game(table: Tabletop, winners: i64) -> None:
    table.phase = OVER
    table.finish(winners)


def _begin_turn(table: Tabletop, seat: i64) -> None:
    table.turn += 1
    table.player = seat
    table.ask(seat, TURN)
    events.turn(table, seat, table.turn, not may_roll(table, seat))
