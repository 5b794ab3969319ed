"""A tournament at one moment. It is stored as JSON, so its fields are only ever added to."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from tavolino.tables.refusals import Forbidden, NotFound, Unauthorized
from tavolino.tables.table import Settings

FEWEST_PLAYERS, MOST_PLAYERS = 4, 200
MOST_ROUNDS = 20

Out = Literal["left", "removed"]
Shares = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    # With a number after it, if it looked like another when it was typed.
    name: str
    key: str
    out: Out | None = None


@dataclass(frozen=True, slots=True)
class Seating:
    """One table of one round."""

    table: str
    # By seat. The first of them moves first.
    players: tuple[int, ...]
    # Copied from the finished table when the next round is seated, to save replaying it.
    shares: Shares | None = None
    correction: Shares | None = None


@dataclass(frozen=True, slots=True)
class Round:
    seatings: tuple[Seating, ...]
    byes: tuple[int, ...]
    # Moved on by the length of each pause.
    started_at: float
    # By the organiser, while some were still playing.
    ended: bool = False


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    code: str
    name: str
    game: str
    # Without `players`, which differs between tables.
    options: dict[str, Any]
    settings: Settings
    table_size: int
    planned_rounds: int
    # The organiser's key.
    organiser: str
    minutes: int | None = None
    players: tuple[Player, ...] = ()
    # How many ever joined, so that no id is given twice.
    joined: int = 0
    rounds: tuple[Round, ...] = ()
    paused_at: float | None = None

    @property
    def seatings(self) -> tuple[Seating, ...]:
        """The present round's."""
        return self.rounds[-1].seatings if self.rounds else ()

    def find(self, key: str | None) -> Player | None:
        return next((player for player in self.players if player.key == key), None)

    def viewer(self, key: str | None) -> Player | None:
        """The caller; None for a spectator or the organiser."""
        player = self.find(key)
        if player is None and key not in (None, self.organiser):
            raise Unauthorized("not_entered")
        return player

    def check_organiser(self, key: str | None) -> None:
        if key is None:
            raise Unauthorized("tournament_token_needed")
        if self.viewer(key) is not None:
            raise Forbidden("organiser_only")

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise NotFound("no_player")

    def with_player(self, changed: Player) -> "Tournament":
        players = (changed if each.id == changed.id else each for each in self.players)
        return replace(self, players=tuple(players))

    def with_round(self, index: int, **changes: Any) -> "Tournament":
        rounds = list(self.rounds)
        rounds[index] = replace(rounds[index], **changes)
        return replace(self, rounds=tuple(rounds))
