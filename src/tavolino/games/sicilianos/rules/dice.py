"""Rolling for cards: drawing, searching and stealing."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import add_members
from tavolino.core.position import CHANCE
from tavolino.games.sicilianos.rules import events
from tavolino.games.sicilianos.rules.actions import steal_action
from tavolino.games.sicilianos.rules.cards import without
from tavolino.games.sicilianos.rules.tabletop import (
    CHOOSING_ONE,
    PICKING,
    ROBBING,
    ROLLING,
    STEALING,
    TAKING,
    Tabletop,
)
from tavolino.games.sicilianos.rules.turns import draw_top, end_turn

_TWO: Final = 0
_ONE: Final = 1


def roll(table: Tabletop) -> None:
    table.ask(CHANCE, ROLLING)
    events.did(table, "rolled", table.player)


def land(table: Tabletop, outcome: i64) -> None:
    """C5."""
    table.dice = outcome
    events.dice(table, table.player, outcome)
    if outcome // 36 == _TWO:
        _take_two(table)
    elif outcome // 36 == _ONE:  # C7; six full hands leave six cards, so there is always a draw
        table.ask(table.player, CHOOSING_ONE)
    elif thefts(table):
        table.ask(table.player, STEALING)
    else:
        events.nothing(table, table.player, table.rolled(), "nobody")
        end_turn(table)


def _take_two(table: Tabletop) -> None:
    """C6."""
    if not table.rolled() & table.stocked():
        events.nothing(table, table.player, table.rolled(), "empty")
    elif table.held[table.player] + 1 == table.house.hand_limit:
        table.ask(table.player, PICKING)
        return
    else:
        _draw_if_any(table, table.dice // 6 % 6)
        _draw_if_any(table, table.dice % 6)
    end_turn(table)


def _draw_if_any(table: Tabletop, colour: i64) -> None:
    if table.decks[colour]:
        draw_top(table, table.player, colour)
    else:
        events.nothing(table, table.player, 1 << colour, "empty")


def draw(table: Tabletop, colour: i64) -> None:
    draw_top(table, table.player, colour)
    end_turn(table)


def search(table: Tabletop, colour: i64) -> None:
    """C7."""
    table.colour = colour
    table.phase = TAKING
    events.searched(table, table.player, colour, table.decks[colour])


def take(table: Tabletop, value: i64) -> None:
    table.decks[table.colour] = without(table.decks[table.colour], value)
    table.give(table.player, table.colour, value)
    events.got(table, "took", table.player, table.colour, value)
    end_turn(table)


def thefts(table: Tabletop) -> list[int]:
    """C8."""
    actions: list[int] = []
    for victim in range(table.players):
        if victim != table.player:
            colours = table.rolled() & table.colours_held(victim)
            add_members(actions, colours, steal_action(0, victim))
    return actions


def rob(table: Tabletop, colour: i64, victim: i64) -> None:
    table.colour = colour
    table.victim = victim
    table.ask(CHANCE, ROBBING)
    events.robbing(table, table.player, victim, colour)


def steal(table: Tabletop, value: i64) -> None:
    table.remove(table.victim, table.colour, value)
    table.give(table.player, table.colour, value)
    events.stole(table, table.player, table.victim, table.colour, value)
    end_turn(table)
