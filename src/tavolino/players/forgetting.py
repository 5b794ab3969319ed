"""Forget a person. Their games stay for the others, under no name."""

from dataclasses import replace

from tavolino.tables import absence, holdings, hosting, keys, lobby
from tavolino.tables.anonymity import anonymised
from tavolino.tables.holdings import Holdings
from tavolino.tables.names import label_for
from tavolino.tables.room import ANONYMOUS, REMOVED
from tavolino.tables.table import Table
from tavolino.tournaments import entries
from tavolino.tournaments.tournament import Tournament


def forget_at_table(table: Table, player: str) -> Table:
    """A seat that was only lent to them stays its owner's."""
    owned = holdings.owned_by(table.room.holdings, player)
    for key in owned:
        table = forget_key(table, key)
    # Such a seat is no longer theirs to resign.
    for key in holdings.abandoned_by(table.room.holdings, player):
        table = anonymised(table, key)
    return table.with_room(holdings=_without(table.room.holdings, player, owned))


def forget_key(table: Table, key: str) -> Table:
    seat = table.find(key)
    if seat is not None and table.status == "playing":
        table = absence.resign(table, key)
    table = anonymised(table, key)
    if table.room.tournament:  # which decides whose the seat is
        return table
    if seat is not None:
        table = table.with_person(seat, key=REMOVED, away=True, left=True, nodes=())
        if table.status == "waiting":
            table = lobby.vacate(table, seat)
    if table.room.host == key:
        nobody = keys.key_of(keys.accept_token(None))
        table = hosting.hand_over(table.with_room(host=nobody, host_watches=False, host_nodes=()))
    return hosting.choose_host(table)


def forget_in_tournament(tournament: Tournament, player: str, over: bool) -> Tournament:
    owned = holdings.owned_by(tournament.holdings, player)
    for key in owned:
        tournament = forget_entrant(tournament, key, over)
    for key in holdings.abandoned_by(tournament.holdings, player):
        tournament = _nameless(tournament, key, key)
    return replace(tournament, holdings=_without(tournament.holdings, player, owned))


def forget_entrant(tournament: Tournament, key: str, over: bool) -> Tournament:
    """Their results stand, and their token stops working."""
    if tournament.find(key) and not over:
        tournament = entries.leave(tournament, key)
    return _nameless(tournament, key, keys.key_of(keys.accept_token(None)))


def _nameless(tournament: Tournament, key: str, new_key: str) -> Tournament:
    entrant = tournament.find(key)
    if entrant is None:
        return tournament
    name = label_for(ANONYMOUS, (each.name for each in tournament.players if each is not entrant))
    return tournament.with_player(replace(entrant, name=name, key=new_key))


def _without(held: Holdings, player: str, owned: list[str]) -> Holdings:
    others = (each for each in held if player not in (each.player, each.former))
    return tuple(each for each in others if each.key not in owned)
