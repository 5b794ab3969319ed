"""A tournament together with the state of its present tables, and what callers are told of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from typing_extensions import TypedDict

from tavolino.records.outcome import Shares
from tavolino.tables.room import Settings
from tavolino.tables.table import Status
from tavolino.tournaments import standings
from tavolino.tournaments.standings import Finished, Place, Result
from tavolino.tournaments.tables import Progress
from tavolino.tournaments.tournament import Player, Tournament

# What a player is doing in the present round, or why they are not in it.
PlayerState = Literal["waiting", "playing", "done", "bye", "late", "over", "left", "removed"]


class TableShown(TypedDict):
    id: str
    number: int
    status: Status
    players: list[int]
    names: list[str]
    shares: Shares | None
    corrected: bool
    forfeited: list[int]
    progress: Progress | None


class RoundShown(TypedDict):
    tables: list[TableShown]
    byes: list[int]


class _Public(RoundShown):
    id: str
    code: str
    name: str
    game: str
    options: dict[str, Any]
    settings: Settings
    table_size: int
    version: str
    status: Status
    round: int
    rounds: int
    minutes: int | None
    bye_points: float
    paused: bool
    standings: list[Place]


class TournamentDocument(_Public):
    invite_url: str
    organiser: bool
    player: int | None
    state: PlayerState | None
    table: str | None
    seconds_left: float | None
    now: float


class News(TypedDict):
    version: str
    status: Status
    round: int
    rounds: int
    state: PlayerState | None
    playing_at: str | None


class Reading(NamedTuple):
    """One version of a table. One that cannot be read has no progress."""

    # Names the version of the table that was read.
    mark: object
    progress: Progress | None
    result: Result | None


@dataclass(frozen=True)
class Snapshot:
    tournament: Tournament
    stamp: int
    readings: dict[str, Reading]

    @cached_property
    def finished(self) -> Finished:
        return {table: seen.result for table, seen in self.readings.items() if seen.result}

    @property
    def in_play(self) -> bool:
        """Whether any table is still playing."""
        return len(self.finished) < len(self.tournament.seatings)

    @property
    def status(self) -> Status:
        tournament = self.tournament
        if not tournament.rounds:
            return "waiting"
        last = len(tournament.rounds) == tournament.planned_rounds
        return "over" if last and not self.in_play else "playing"

    @property
    def version(self) -> str:
        """It changes with everything but the progress of unfinished tables."""
        return f"{self.stamp:x}-{len(self.finished)}"

    @cached_property
    def places(self) -> list[Place]:
        return standings.places(self.tournament, self.finished)

    def document(self, key: str | None, invite_url: str, now: float) -> TournamentDocument:
        player = self.tournament.viewer(key)
        return {
            **self._public,
            "invite_url": invite_url,
            "organiser": key == self.tournament.organiser,
            "player": None if player is None else player.id,
            "state": self._state_of(player),
            "table": self._table_of(player),
            "seconds_left": self._seconds_left(now),
            "now": now,
        }

    def news(self, key: str | None) -> News:
        player = self.tournament.viewer(key)
        state = self._state_of(player)
        return {
            "version": self.version,
            "status": self.status,
            "round": len(self.tournament.rounds),
            "rounds": self.tournament.planned_rounds,
            "state": state,
            "playing_at": self._table_of(player) if state == "playing" else None,
        }

    def round_shown(self, number: int) -> RoundShown:
        if not number:
            return {"tables": [], "byes": []}
        names = {player.id: player.name for player in self.tournament.players}
        shown = self.tournament.rounds[number - 1]
        tables: list[TableShown] = []
        for seating in shown.seatings:
            shares = standings.shares_at(seating, self.finished)
            own, seen = (
                standings.own_result(seating, self.finished),
                self.readings.get(seating.table),
            )
            tables.append(
                {
                    "id": seating.table,
                    "number": len(tables) + 1,
                    "status": "over" if shares else "playing",
                    "players": list(seating.players),
                    "names": [names[each] for each in seating.players],
                    "shares": shares,
                    "corrected": seating.correction is not None,
                    "forfeited": list(own.forfeited) if own else [],
                    "progress": seen.progress if seen and not shares else None,
                }
            )
        return {"tables": tables, "byes": list(shown.byes)}

    @cached_property
    def _public(self) -> _Public:
        tournament = self.tournament
        return {
            **self.round_shown(len(tournament.rounds)),
            "id": tournament.id,
            "code": tournament.code,
            "name": tournament.name,
            "game": tournament.game,
            "options": tournament.options,
            "settings": tournament.settings,
            "table_size": tournament.table_size,
            "version": self.version,
            "status": self.status,
            "round": len(tournament.rounds),
            "rounds": tournament.planned_rounds,
            "minutes": tournament.minutes,
            "bye_points": tournament.bye_points,
            "paused": tournament.paused_at is not None and self.in_play,
            "standings": self.places,
        }

    def _state_of(self, player: Player | None) -> PlayerState | None:
        if player is None:
            return None
        if player.out:
            return player.out
        if self.status != "playing":
            return self.status
        if table := self._table_of(player):
            return "done" if table in self.finished else "playing"
        return "bye" if player.id in self.tournament.rounds[-1].byes else "late"

    def _table_of(self, player: Player | None) -> str | None:
        seatings = self.tournament.seatings
        return next((at.table for at in seatings if player and player.id in at.players), None)

    def _seconds_left(self, now: float) -> float | None:
        tournament = self.tournament
        if tournament.ends_at is None or not self.in_play:
            return None
        until = now if tournament.paused_at is None else tournament.paused_at
        return max(0.0, tournament.ends_at - until)
