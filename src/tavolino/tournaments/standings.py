"""Worked out afresh from each table's one result, so that none can count twice."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean

from typing_extensions import TypedDict

from tavolino.tournaments.tournament import Out, Seating, Shares, Tournament

# The shares at those of the present round's tables that have ended, by table.
Finished = Mapping[str, Shares]

# Three thirds must tie with one win, and no two different sums of shares are nearly this close.
_DIGITS = 9


class Place(TypedDict):
    rank: int
    player: int
    name: str
    games: int
    wins: float
    byes: int
    opposition: float
    out: Out | None


@dataclass(slots=True)
class Tally:
    player: int
    games: int = 0
    wins: float = 0.0
    byes: int = 0
    # A fair share of first moves, less those that the player has had.
    firsts_owed: float = 0.0
    met: Counter[int] = field(default_factory=Counter)


def result(seating: Seating, finished: Finished) -> Shares | None:
    return seating.correction or seating.shares or finished.get(seating.table)


def tally(tournament: Tournament, finished: Finished) -> dict[int, Tally]:
    tallies = {player.id: Tally(player.id) for player in tournament.players}
    for each in tournament.rounds:
        for player in each.byes:
            tallies[player].byes += 1
        for seating in each.seatings:
            for seat, share in enumerate(result(seating, finished) or ()):
                own = tallies[seating.players[seat]]
                own.games += 1
                own.wins += share
                own.firsts_owed += 1 / len(seating.players) - (seat == 0)
                own.met.update(other for other in seating.players if other != own.player)
    return tallies


def places(tournament: Tournament, finished: Finished) -> list[Place]:
    """By wins, then byes, then the opponents' mean wins. Those still level share a rank."""
    tallies = tally(tournament, finished)
    rows: list[Place] = []
    for player in tournament.players:
        own = tallies[player.id]
        opposition = fmean([tallies[other].wins for other in own.met.elements()] or [0])
        rows.append(
            {
                "rank": 0,
                "player": player.id,
                "name": player.name,
                "games": own.games,
                "wins": round(own.wins, _DIGITS),
                "byes": own.byes,
                "opposition": round(opposition, _DIGITS),
                "out": player.out,
            }
        )
    rows.sort(key=_merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for number, row in enumerate(rows, 1):
        row["rank"] = ranks.setdefault(_merit(row), number)
    return rows


def _merit(place: Place) -> tuple[float, ...]:
    return place["wins"], place["byes"], place["opposition"]
