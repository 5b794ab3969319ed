"""The organiser's commands: create, adjust, pause, seat and end a round, correct a result."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from tavolino.specs import describe
from tavolino.tables import keys, lobby
from tavolino.tables.refusals import Conflict, Invalid, NotFound
from tavolino.tables.room import Settings
from tavolino.tournaments import entrants, lookahead, pairing, standings
from tavolino.tournaments.standings import Finished
from tavolino.tournaments.tournament import FEWEST_PLAYERS, Round, Seating, Tournament


def create(
    game: str,
    name: str,
    rounds: int,
    table_size: int,
    options: Mapping[str, Any],
    settings: Settings,
    minutes: int | None,
    key: str,
    code: str,
    bye_points: float = 1.0,
) -> Tournament:
    """The same request gives the same id."""
    game = lobby.game_for_seats(game, options, table_size).name
    kept = {option: value for option, value in options.items() if option != "players"}
    draft = Tournament("", "", name, game, kept, settings, table_size, rounds, key, minutes)
    draft = replace(draft, bye_points=bye_points, outdated=())
    return replace(draft, id=keys.table_id(to_json(draft)), code=code)


def adjust(
    tournament: Tournament, key: str | None, changes: Mapping[str, Any], now: float
) -> Tournament:
    """Change any of `settings`, `rounds`, `minutes` and `paused`."""
    tournament.check_organiser(key)
    rounds = changes.get("rounds", tournament.planned_rounds)
    if rounds < len(tournament.rounds):
        raise Conflict("rounds_played", {"round": len(tournament.rounds)})
    tournament = replace(
        tournament,
        planned_rounds=rounds,
        minutes=changes.get("minutes", tournament.minutes),
        settings=replace(tournament.settings, **changes.get("settings", {})),
    )
    since = tournament.paused_at
    if changes.get("paused") and since is None and tournament.rounds:
        return replace(tournament, paused_at=now)
    if changes.get("paused") is False and since is not None:
        return replace(_delayed(tournament, since, now), paused_at=None)
    return tournament


def allow_for_outage(tournament: Tournament, start: float, end: float) -> Tournament:
    """Give the round back the time in which no server was running."""
    if tournament.ends_at is None or tournament.paused_at is not None:
        return tournament
    start = max(start, tournament.rounds[-1].timed_at, tournament.rounds[-1].started_at)
    return _delayed(tournament, start, end) if start < min(end, tournament.ends_at) else tournament


def _delayed(tournament: Tournament, start: float, end: float) -> Tournament:
    started_at = tournament.rounds[-1].started_at + end - start
    return tournament.with_round(-1, started_at=started_at, timed_at=end)


def seat_round(
    tournament: Tournament,
    key: str | None,
    number: int,
    finished: Finished,
    now: float,
    rng: random.Random,
) -> Tournament:
    tournament.check_organiser(key)
    played = len(tournament.rounds)
    if number <= played:
        return tournament
    if number > tournament.planned_rounds:
        raise Conflict("no_more_rounds", {"rounds": tournament.planned_rounds})
    if number > played + 1:
        raise Conflict("wrong_round", {"next": played + 1})
    if playing := sum(each.table not in finished for each in tournament.seatings):
        raise Conflict("round_unfinished", {"tables": playing})
    if played:
        kept = tuple(
            replace(each, **finished[each.table]._asdict()) for each in tournament.seatings
        )
        tournament = tournament.with_round(-1, seatings=kept)

    field = entrants.field_of(tournament)
    game = describe(tournament.game)
    needed = game["min_players"] if played else max(FEWEST_PLAYERS, game["min_players"])
    if len(field) < needed:
        raise Conflict("too_few_players", {"needed": needed, "count": len(field)})
    sizes = pairing.table_sizes(
        len(field), tournament.table_size, game["min_players"], game["max_players"]
    )
    for size in set(sizes):  # Options that do not fit are refused before the round is stored.
        lobby.game_for_seats(tournament.game, tournament.options, size)
    left = tournament.planned_rounds - played
    draw, plan = lookahead.seat(field, sizes, left, tournament.plan, rng)
    by_points = sorted(draw, key=lambda table: -max(field[player].points for player in table))
    seatings = tuple(_seating(tournament, number, players) for players in by_points)
    byes = tuple(sorted(set(field).difference(*draw)))
    rounds = (*tournament.rounds, Round(seatings, byes, now))
    return replace(tournament, rounds=rounds, plan=plan, paused_at=None)


def end_round(tournament: Tournament, key: str | None, number: int) -> Tournament:
    """The round is named, so that a request that comes late cannot end the next one."""
    tournament.check_organiser(key)
    if number > len(tournament.rounds):
        raise Conflict("round_not_begun", {"round": number})
    if number < len(tournament.rounds):
        return tournament
    return replace(tournament.with_round(-1, ended=True), paused_at=None)


def correct(
    tournament: Tournament,
    key: str | None,
    table: str,
    winners: Sequence[int] | None,
    finished: Finished,
) -> Tournament:
    """The winners share the table's win equally. None brings back the game's own result."""
    tournament.check_organiser(key)
    places = {at.table: (n, at) for n, each in enumerate(tournament.rounds) for at in each.seatings}
    if table not in places:
        raise NotFound("no_table")
    index, seating = places[table]
    if standings.shares_at(seating, finished) is None:
        raise Conflict("not_over", {"status": "playing"})
    shares = None
    if winners is not None:
        if not set(winners) <= set(seating.players):
            raise Invalid("not_at_table")
        shares = tuple(1 / len(set(winners)) if p in winners else 0.0 for p in seating.players)
    corrected = replace(seating, correction=shares)
    seatings = (corrected if at is seating else at for at in tournament.rounds[index].seatings)
    return tournament.with_round(index, seatings=tuple(seatings))


def _seating(tournament: Tournament, number: int, players: tuple[int, ...]) -> Seating:
    # With the players in the id, a round that is drawn again after a restore from a backup can
    # never take over a table at which others sit.
    return Seating(keys.table_id(f"{tournament.id} {number} {players}".encode()), players)
