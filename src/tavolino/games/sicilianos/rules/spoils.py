"""Settling a war: its winner, the stakes and the business."""

from mypy_extensions import i64

from tavolino.core.bits import count
from tavolino.core.position import NOBODY
from tavolino.games.sicilianos.rules import events, payday
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import put_under
from tavolino.games.sicilianos.rules.tabletop import (
    OPENING,
    PEACE,
    SHARING,
    Family,
    Purse,
    Tabletop,
    War,
)
from tavolino.games.sicilianos.rules.turns import end_game, end_turn


def strongest(war: War) -> Family | None:
    """C15."""
    winner: Family | None = None
    best: i64 = 0
    for family in war.families:
        influence = family.influence()
        if influence > best and not _is_cancelled(war, family, influence):
            winner, best = family, influence
    return winner


def _is_cancelled(war: War, family: Family, influence: i64) -> bool:
    return any(other is not family and other.influence() == influence for other in war.families)


def settle(table: Tabletop) -> None:
    war = table.war
    winner = strongest(war)
    events.settled(table, war, winner)
    for card in war.shown:  # C16
        table.decks[colour_of(card)] = put_under(table.decks[colour_of(card)], value_of(card))
    events.buried(table, war)
    for family in war.families:
        if winner is None or (family is not winner and family.seat != winner.ally):
            events.stake(table, "lost", family)
    if winner is None:
        _make_peace(table)
        return
    war.winner = winner.seat
    table.colour = winner.colour
    if winner.ally == NOBODY:  # C17
        _launder(table, winner.seat, 2 * winner.stake)
        _offer_business(table, winner.seat)
    else:
        table.ask(winner.seat, SHARING)


def share(table: Tabletop, takes_money: bool) -> None:
    """C18."""
    winner = table.war.contender(table.colour)
    assert winner is not None
    stakes = winner.stake
    for family in table.war.families:
        if family.seat == winner.ally:
            stakes += family.stake
    events.chose(table, winner.seat, "money" if takes_money else "business")
    _launder(table, winner.seat if takes_money else winner.ally, stakes)
    _offer_business(table, winner.ally if takes_money else winner.seat)


def _launder(table: Tabletop, seat: i64, amount: i64) -> None:
    purse = table.purses[seat]
    table.purses[seat] = Purse(purse.dirty, purse.clean + amount, purse.businesses)
    events.laundered(table, seat, amount, purse.clean + amount)


def _offer_business(table: Tabletop, seat: i64) -> None:
    kinds = table.for_sale(table.colour)
    if kinds:
        table.ask(seat, OPENING)
        events.offered(table, seat, table.colour, kinds)
    else:
        events.sold_out(table, seat, table.colour)
        _make_peace(table)


def open_business(table: Tabletop, seat: i64, kind: i64) -> None:
    business, purse = 3 * table.colour + kind, table.purses[seat]
    table.purses[seat] = Purse(purse.dirty, purse.clean, purse.businesses | 1 << business)
    table.opened = table.opened + (int(business),)  # noqa: RUF005 (quicker, compiled)
    events.opened(table, seat, table.colour, kind)
    if count(table.purses[seat].kinds(table.colour)) == table.house.businesses_to_win:  # C19
        table.war = PEACE
        end_game(table, 1 << seat)
    else:
        _make_peace(table)


def _make_peace(table: Tabletop) -> None:
    table.war = PEACE
    if payday.somebody_is_broke(table):  # C20
        end_game(table, payday.richest(table))
    else:
        end_turn(table)
