"""Lay a tournament's tables, bring them into line with it, and say how far they have got."""

from dataclasses import replace

from typing_extensions import TypedDict

from tavolino.tables import absence, clock, lobby
from tavolino.tables.table import Ending, Seat, Setup, Table, lay_table
from tavolino.tournaments.tournament import Seating, Tournament


class Progress(TypedDict):
    """Only what any spectator at the table is shown."""

    events: int
    actors: list[int]
    # When the present actors were asked.
    since: float
    away: list[int]


def lay(tournament: Tournament, seating: Seating, now: float) -> Table:
    game = lobby.game_for_seats(tournament.game, tournament.options, len(seating.players))
    players = [tournament.player(each) for each in seating.players]
    setup = Setup(
        game.name,
        game.rules,
        game.options,
        tournament.code,
        tournament.organiser,
        tuple(Seat(player.name, player.key) for player in players),
        replace(tournament.settings, first=0),
        host_watches=True,
        tournament=tournament.id,
    )
    return lobby.begin(lay_table(seating.table, setup, game), shuffle=False, now=now)


def align(table: Table, tournament: Tournament, seating: Seating, now: float) -> Table:
    """The table as its tournament would have it: the same one, if it already is."""
    for seat, player_id in enumerate(seating.players):
        player = tournament.player(player_id)
        table = lobby.renamed(table, seat, player.name)
        if table.seats[seat].key != player.key:
            table = table.with_person(seat, key=player.key, nodes=())
        if player.out and table.status == "playing":
            table = absence.resign(table, player.key)
    if table.status == "over":
        return table
    if tournament.rounds[-1].ended:
        return table.with_setup(ended=Ending("round_ended"), paused=None)
    table = lobby.with_settings(table, replace(tournament.settings, first=0), now)
    if tournament.paused_at is None:
        return clock.resumed(table, now)
    return clock.paused_by(table, None, now)


def progress(table: Table) -> Progress:
    return {
        "events": table.event_count,
        "actors": list(table.actors),
        "since": table.asked_at,
        "away": [seat for seat in range(len(table.seats)) if table.shows_away(seat)],
    }
