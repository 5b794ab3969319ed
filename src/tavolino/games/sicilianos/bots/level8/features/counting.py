"""Counting cards cheaply, in a playout: a card that everyone could follow is *exposed*.

A seat reads an exposed card at its value wherever it lies, and any other as the mean of those that
it cannot place. This only approximates what a seat can work out, but it never betrays a real
secret, since it is only ever applied to a sampled table.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import FAMILIES, WHOLE_FAMILY, in_deck, size, total
from tavolino.games.sicilianos.rules.position import SicilianosPosition
from tavolino.games.sicilianos.rules.tabletop import PEACE, Tabletop

_EXPECTED_PICK: Final = 9  # a searcher who takes this or more has done as everyone supposed


def play_and_count(table: Tabletop, exposed: list[int], action: i64) -> None:
    """Play the actor's action, and bring the exposed cards of each colour up to date."""
    phase, colour, war = table.phase, table.colour, table.war
    if phase == phases.ROBBING and size(table.hand(table.victim, colour)) > 1:
        exposed[colour] = i64(exposed[colour]) & ~(1 << value_of(action))
    elif phase == phases.TAKING and value_of(action) >= _EXPECTED_PICK:
        exposed[colour] = i64(exposed[colour]) | 1 << value_of(action)
    table.play(table.actor, action)
    if war is not PEACE and table.war is PEACE:
        for card in war.shown:
            exposed[colour_of(card)] = i64(exposed[colour_of(card)]) | 1 << value_of(card)


class Count:
    """What the seat to act makes of cards that are not its own."""

    def __init__(self, table: Tabletop, exposed: list[int]) -> None:
        self.unplaced = [0] * FAMILIES
        for colour in range(i64(FAMILIES)):
            self.unplaced[colour] = (
                WHOLE_FAMILY & ~i64(exposed[colour]) & ~table.hand(table.actor, colour)
            )
        for family in table.war.families:
            own = 1 << family.down if family.seat == table.actor else i64(0)
            shown = family.counting | family.bombed | own
            self.unplaced[family.colour] = i64(self.unplaced[family.colour]) & ~shown

    def worth(self, colour: i64, cards: i64) -> i64:
        """The expected total of some cards."""
        unplaced: i64 = self.unplaced[colour]
        hidden = cards & unplaced
        if not hidden:
            return total(cards)
        pool = size(unplaced)
        return total(cards ^ hidden) + (2 * size(hidden) * total(unplaced) + pool) // (2 * pool)

    def eighths(self, colour: i64, cards: i64, value: i64) -> i64:
        """The chance, in eighths, that a value is among some cards."""
        unplaced: i64 = self.unplaced[colour]
        if has(unplaced, value):
            return 8 * size(cards & unplaced) // size(unplaced)
        return 8 if has(cards, value) else 0


def exposed_cards(tables: list[SicilianosPosition], shown: list[int]) -> list[int]:
    """For the seat to act, from tables drawn for it: the cards that lie alike on all of them.

    Its own count only if they have been `shown` in a war, and those need only be in the same deck.
    """
    first = tables[0]
    exposed: list[int] = []
    for colour in range(i64(FAMILIES)):
        cards: i64 = 0
        for seat in range(first.players):
            alike: i64 = shown[colour] if seat == first.actor else WHOLE_FAMILY
            for table in tables:
                alike &= _before_laying(table, seat, colour)
            cards |= alike
        stocked: i64 = shown[colour]
        differing: i64 = 0
        deck: i64 = first.decks[colour]
        for table in tables:
            stocked &= in_deck(table.decks[colour])
            differing |= deck ^ i64(table.decks[colour])
        while deck:
            if not differing & 15:
                cards |= 1 << (deck & 15)
            deck, differing = deck >> 4, differing >> 4
        exposed.append(cards | stocked)
    return exposed


def _before_laying(table: Tabletop, seat: i64, colour: i64) -> i64:
    cards = table.hand(seat, colour)
    for family in table.war.families:
        if family.seat == seat and family.colour == colour and family.down:
            cards |= 1 << family.down
    return cards
