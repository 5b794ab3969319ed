"""A tournament at one moment. It is stored as JSON, so its fields are only ever added to."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from tavolino.records.outcome import Shares
from tavolino.tables.holdings import Claim, Holdings, keys_of, resolve
from tavolino.tables.refusals import Forbidden, NotFound, Unauthorized
from tavolino.tables.room import Settings

FEWEST_PLAYERS, MOST_PLAYERS = 4, 200
MOST_ROUNDS = 20

Out = Literal["left", "removed"]
# Each table's players, the first mover first. Whoever is at none has a bye.
Draw = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    # With a number after it, if it looked like another when it was typed.
    name: str
    key: str
    out: Out | None = None
    ranked: bool = True
    # Whoever holds the key has said that they are somebody's program.
    program: bool = False


@dataclass(frozen=True, slots=True)
class Seating:
    """One table of one round."""

    table: str
    # By seat. The first of them moves first.
    players: tuple[int, ...]
    # Copied from the finished table when the next round is seated, to save replaying it.
    shares: Shares | None = None
    correction: Shares | None = None
    # The players who never came, copied with the shares.
    forfeited: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Round:
    seatings: tuple[Seating, ...]
    byes: tuple[int, ...]
    # Moved on by the length of each pause, and of each time that the server was down.
    started_at: float
    # By the organiser, while some were still playing.
    ended: bool = False
    # When `started_at` was last set, so that no break is allowed for twice.
    timed_at: float = 0.0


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
    # New tournaments have 1. Those stored without it announced ranks in which a bye was no win.
    bye_points: float = 0.0
    # The latest of those who went before they were ever in a round, so that a repeat finds them.
    gone: tuple[Player, ...] = ()
    # A way to seat the remaining rounds, kept in case the next search finds none as good.
    plan: tuple[Draw, ...] = ()
    # The tables of earlier rounds that a change has yet to reach. None if that was never noted.
    outdated: tuple[str, ...] | None = None
    holdings: Holdings = ()

    @property
    def seatings(self) -> tuple[Seating, ...]:
        """The present round's."""
        return self.rounds[-1].seatings if self.rounds else ()

    @property
    def ends_at(self) -> float | None:
        """When the present round's time is up, leaving out a pause that is still going on."""
        if self.minutes is None or not self.rounds:
            return None
        return self.rounds[-1].started_at + 60 * self.minutes

    def find_gone(self, key: str | None) -> Player | None:
        return next((player for player in self.gone if player.key == key), None)

    def find(self, key: str | None) -> Player | None:
        return next((player for player in self.players if player.key == key), None)

    def key_for(self, claim: Claim) -> str | None:
        """Of a player's keys: the organiser's, or the latest that is entered or taken out."""
        if claim.token is None and claim.handle is None:
            own = keys_of(self.holdings, claim.player)
            removed = [each.key for each in self.gone if each.out == "removed"]
            entered = (key for key in reversed(own) if self.find(key) or key in removed)
            return self.organiser if self.organiser in own else next(entered, None)
        return resolve(self.holdings, claim, ())

    def viewer(self, key: str | None) -> Player | None:
        """The caller; None for a spectator or the organiser."""
        player = self.find(key)
        if player is None and key not in (None, self.organiser):
            gone = self.find_gone(key)
            removed = gone is not None and gone.out == "removed"
            raise Unauthorized("not_entered", {"removed": True} if removed else {})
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
