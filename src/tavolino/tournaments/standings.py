"""Worked out afresh from each table's one result, so that none can count twice."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from tavolino.records.outcome import Shares
from tavolino.tournaments.tournament import Out, Seating, Tournament

# Three thirds must tie with one win, and no two different sums of shares are nearly this close.
_DIGITS = 9


class Result(NamedTuple):
    """A table's own result, before any correction."""

    shares: Shares
    # The players who never came.
    forfeited: tuple[int, ...] = ()


# Those of the present round's tables that have ended.
Finished = Mapping[str, Result]


class Place(TypedDict):
    # None for someone whom the organiser has struck from the ranks.
    rank: int | None
    player: int
    name: str
    games: int
    wins: float
    byes: int
    points: float
    opposition: float
    out: Out | None


@dataclass(slots=True)
class Tally:
    games: int = 0
    wins: float = 0.0
    byes: int = 0
    points: float = 0.0
    opponents: list[int] = field(default_factory=list)


def own_result(seating: Seating, finished: Finished) -> Result | None:
    if seating.shares is None:
        return finished.get(seating.table)
    return Result(seating.shares, seating.forfeited)


def shares_at(seating: Seating, finished: Finished) -> Shares | None:
    """What counts; None while the table is playing."""
    result = own_result(seating, finished)
    return seating.correction or (None if result is None else result.shares)


def tally(tournament: Tournament, finished: Finished) -> dict[int, Tally]:
    tallies = {player.id: Tally() for player in tournament.players}
    for each in tournament.rounds:
        for player in each.byes:
            tallies[player].byes += 1
        for seating in each.seatings:
            for player, share in zip(
                seating.players, shares_at(seating, finished) or (), strict=False
            ):
                own = tallies[player]
                own.games += 1
                own.wins += share
                own.opponents += [other for other in seating.players if other != player]
    for own in tallies.values():
        own.points = own.wins + tournament.bye_points * own.byes
    return tallies


def places(tournament: Tournament, finished: Finished) -> list[Place]:
    """By points, then the opponents' mean points. Those still level share a rank."""
    tallies = tally(tournament, finished)
    rows: list[Place] = []
    for player in tournament.players:
        own = tallies[player.id]
        opposition = fmean([tallies[other].points for other in own.opponents] or [0])
        rows.append(
            {
                "rank": None,
                "player": player.id,
                "name": player.name,
                "games": own.games,
                "wins": round(own.wins, _DIGITS),
                "byes": own.byes,
                "points": round(own.points, _DIGITS),
                "opposition": round(opposition, _DIGITS),
                "out": player.out,
            }
        )
    struck = {player.id for player in tournament.players if not player.ranked}

    def merit(place: Place) -> tuple[float, ...]:
        if place["player"] in struck:
            return (-math.inf,)
        # A bye that brings no points still cost a chance to win, so it breaks a tie.
        return place["points"], 0 if tournament.bye_points else place["byes"], place["opposition"]

    rows.sort(key=merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for number, row in enumerate(rows, 1):
        if row["player"] not in struck:
            row["rank"] = ranks.setdefault(merit(row), number)
    return rows
