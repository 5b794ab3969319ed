"""Lay a tournament's tables, bring them into line with it, and read how they stand."""

from dataclasses import replace

from typing_extensions import TypedDict

from tavolino.records.outcome import stop_early
from tavolino.tables import absence, belonging, clock, lobby
from tavolino.tables.anonymity import silenced
from tavolino.tables.holdings import Holdings
from tavolino.tables.room import REMOVED, Room, RoundPlace, Seat
from tavolino.tables.table import Table, lay_table
from tavolino.tournaments.standings import Result
from tavolino.tournaments.tournament import Player, Seating, Tournament


class Progress(TypedDict):
    """Only what any spectator at the table is shown."""

    events: int
    actors: list[int]
    # When the present actors were asked.
    since: float
    away: list[int]


def lay(tournament: Tournament, seating: Seating, now: float) -> Table:
    game = lobby.game_for_seats(tournament.game, tournament.options, len(seating.players))
    seats = tuple(
        Seat(player.name, player.key, program=player.program, expected_since=now)
        for player in map(tournament.player, seating.players)
    )
    room = Room(
        game.name,
        game.rules,
        game.options,
        tournament.code,
        tournament.organiser,
        seats,
        replace(tournament.settings, first=0),
        host_watches=True,
        tournament=tournament.id,
        place=_place(tournament, seating),
        holdings=_holdings(tournament, seats),
    )
    return lobby.begin(lay_table(seating.table, room, game), shuffle=False, now=now)


def align(table: Table, tournament: Tournament, seating: Seating, now: float) -> Table:
    """The table as its tournament would have it: the same one, if it already is."""
    for seat, player_id in enumerate(seating.players):
        table = _align_seat(table, seat, tournament.player(player_id))
    if table.room.host != tournament.organiser:
        table = belonging.relink(table, table.room.host, tournament.organiser)
    seated = {seat.key for seat in table.seats} | set(table.room.removed)
    own = (each for each in table.room.holdings if each.key in seated)
    held = tuple(dict.fromkeys([*own, *_holdings(tournament, table.seats)]))
    table = table.with_room(correction=seating.correction, holdings=held)
    if table.status == "over":
        return table
    if tournament.rounds[-1].ended:
        return table.with_room(ended=stop_early(table.state, table.rulings), paused=None)
    table = table.with_room(place=_place(tournament, seating))
    table = lobby.with_settings(table, replace(tournament.settings, first=0), now)
    if tournament.paused_at is None:
        return clock.resumed(table, now)
    return clock.paused_by(table, None, now)


def outdated(tournament: Tournament) -> list[Seating]:
    """The tables of earlier rounds that may not be in line."""
    earlier = [seating for each in tournament.rounds[:-1] for seating in each.seatings]
    if tournament.outdated is None:
        return [seating for seating in earlier if seating.correction is not None]
    return [seating for seating in earlier if seating.table in tournament.outdated]


def note_outdated(old: Tournament, new: Tournament) -> Tournament:
    """`new`, listing the earlier tables that its change must reach, in case this node dies."""
    held = {each.key for each in set(new.holdings) ^ set(old.holdings)}
    changed = {player.id for player in set(new.players) - set(old.players)}
    changed |= {player.id for player in new.players if player.key in held}
    touched = [
        seating.table
        for before, each in zip(old.rounds, new.rounds[:-1], strict=False)
        for was, seating in zip(before.seatings, each.seatings, strict=True)
        if was.correction != seating.correction
        or old.organiser != new.organiser
        or not changed.isdisjoint(seating.players)
    ]
    return replace(new, outdated=(*(seating.table for seating in outdated(old)), *touched))


def result(table: Table, seating: Seating) -> Result | None:
    if table.status != "over":
        return None
    forfeited = tuple(seating.players[seat] for seat in table.rulings.forfeited)
    return Result(tuple(table.with_room(correction=None).returns), forfeited)


def progress(table: Table) -> Progress:
    return {
        "events": table.event_count,
        "actors": list(table.actors),
        "since": table.asked_at,
        "away": [seat for seat in range(len(table.seats)) if table.shows_away(seat)],
    }


def _align_seat(table: Table, seat: int, player: Player) -> Table:
    table = lobby.renamed(table, seat, player.name)
    person = table.seats[seat]
    if player.out == "removed":
        return table if person.key == REMOVED else _take_out(table, seat)
    if person.key != player.key:
        if person.key != REMOVED:
            table = belonging.with_past_of(table, str(person.key), player.key)
        # The device that held the old key has been cut off, and the new one has yet to come.
        table = table.with_person(
            seat, key=player.key, nodes=(), away=not person.program, left=False
        )
        table = table.with_room(removed=tuple(k for k in table.room.removed if k != player.key))
    if player.out and table.status == "playing":
        return absence.resign(table, player.key)
    return table


def _take_out(table: Table, seat: int) -> Table:
    """As when a host removes someone, their token holds nothing here any more."""
    person = table.seats[seat]
    if table.status == "playing" and not person.resigned:
        table = table.with_notice("taken_out", seat).with_person(seat, taken_out=True)
        table = absence.give_up(table, seat)
    table = silenced(table, str(person.key)).with_room(removed=(*table.room.removed, person.key))
    return table.with_person(seat, key=REMOVED, away=True, left=True, nodes=())


def _holdings(tournament: Tournament, seats: tuple[Seat, ...]) -> Holdings:
    seated = {seat.key for seat in seats}
    return tuple(each for each in tournament.holdings if each.key in seated)


def _place(tournament: Tournament, seating: Seating) -> RoundPlace:
    number = [each.table for each in tournament.seatings].index(seating.table) + 1
    return RoundPlace(len(tournament.rounds), number, tournament.ends_at, tournament.paused_at)
