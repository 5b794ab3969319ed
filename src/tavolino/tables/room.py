"""Everything about a table except its game's actions.

A `Room` is stored as one flat JSON object, so its fields are only ever added to."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from tavolino.records.outcome import Ending, Shares
from tavolino.records.record import Substitute
from tavolino.tables.holdings import Holdings
from tavolino.tables.names import told_apart

# How many chat lines and notices a table keeps.
KEPT = 30
# The key of someone removed after the end, who keeps their place in the result. No token gives it.
REMOVED = "removed"
# What someone is called once they are forgotten or removed. It is never translated.
ANONYMOUS = "Anon"
DAY = 86_400


@dataclass(frozen=True, slots=True)
class Seat:
    """Open, or held by a person, who has a key, or by a bot, which has a level."""

    name: str = ""
    key: str | None = None
    level: str | None = None
    # Always true of someone who has left.
    away: bool = False
    left: bool = False
    stand_in: str | None = None
    # Wins at the tables that this one is a rematch of.
    score: float = 0.0
    # The name with a number, if it looked like another when it was typed.
    label: str = ""
    resigned: bool = False
    # Whoever holds the key has said that they are somebody's program.
    program: bool = False
    # The nodes to which this person's pages are connected.
    nodes: tuple[str, ...] = ()
    # Set until the person first comes, by opening the table or by moving.
    expected_since: float | None = None
    # A tournament's organiser took the person out in mid-game. They count as resigned too.
    taken_out: bool = False
    # This bot has thought less than its level does, at least once in this game.
    hurried: bool = False

    @property
    def kind(self) -> Literal["open", "person", "bot"]:
        return "person" if self.key else "bot" if self.level else "open"

    @property
    def present(self) -> bool:
        return self.key is not None and not self.away

    @property
    def played_by(self) -> str | None:
        """The level of the bot that answers this seat's prompts, if one does."""
        return self.level or self.stand_in


@dataclass(frozen=True, slots=True)
class Settings:
    theme: str = "classic"
    clock: float | None = None
    hints: bool = True
    chat: bool = True
    first: int | None = None
    pace: float = 0.0
    shared: bool = False
    locked: bool = False

    @property
    def over_days(self) -> bool:
        """With a clock in days, nobody is expected to keep a page open."""
        return self.clock is not None and self.clock >= DAY


@dataclass(frozen=True, slots=True)
class ChatLine:
    id: int
    seat: int
    name: str
    text: str | None
    taunt: str | None
    # Whose it is, as a handle, here and in notices and former holders. Empty in layouts 1 and 2.
    by: str = ""


@dataclass(frozen=True, slots=True)
class Notice:
    id: int
    kind: str
    seat: int
    name: str
    event_count: int
    by: str = ""


@dataclass(frozen=True, slots=True)
class Pause:
    """Who paused, with None for a host without a seat, and when."""

    seat: int | None
    name: str | None
    since: float


@dataclass(frozen=True, slots=True)
class RoundPlace:
    """Where a tournament's table stands in its round."""

    round: int
    table: int
    # When the round's time is up, if it is timed. A pause moves that on once it is over.
    ends_at: float | None = None
    paused_at: float | None = None


@dataclass(frozen=True, slots=True)
class FormerHolder:
    """Someone who held a seat until they were removed, after this many steps and events."""

    seat: int
    name: str
    steps: int
    event_count: int
    by: str = ""


@dataclass(frozen=True, slots=True)
class Substitution:
    """From this step on, a seat's actions were chosen by a substitute; by its holder if None."""

    step: int
    seat: int
    by: Substitute | None


@dataclass(frozen=True, slots=True)
class Leaver:
    """Someone who gave up a seat between two games, and may come back to it and its score."""

    seat: int
    person: Seat


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game against bots, of which this table is a rematch."""

    id: str
    # Who sat in each seat, and the levels of the bots among them.
    occupants: tuple[str, ...]
    levels: tuple[str, ...]
    # Of the win, for the people together; None if a stand-in finished, or a bot was hurried.
    share: float | None
    # Whether the people made all their choices themselves.
    unaided: bool


@dataclass(frozen=True, slots=True)
class PracticeStart:
    """Where a practice table took over from a finished game."""

    step: int
    event_count: int
    seat: int
    fresh: bool
    # The text of the seat's first action, if its person chose it.
    tried: str | None = None


@dataclass(frozen=True, kw_only=True)
class Hosting:
    """Who stands in for the host, and whether a host without a seat is there."""

    deputy: str | None = None
    # Whether the host chose to hold no seat, and the nodes to which they are then connected.
    host_watches: bool = False
    host_nodes: tuple[str, ...] = ()
    host_away_since: float | None = None


@dataclass(frozen=True, kw_only=True)
class ThisGame:
    """What has happened at the table beside the game's actions. A rematch starts it afresh."""

    started: bool = False
    started_by: str | None = None
    notices: tuple[Notice, ...] = ()
    # The id of the lobby's last notice, from which the game's go on.
    lobby_notices: int = 0
    receipts: tuple[str, ...] = ()
    ended: Ending | None = None
    former: tuple[FormerHolder, ...] = ()
    substitutions: tuple[Substitution, ...] = ()
    # The steps at which a bot thought less than its level does.
    hurried: tuple[int, ...] = ()
    # The seats that have had a hint.
    hinted: tuple[int, ...] = ()
    # Over days, by seat: how many events there were once its person last chose for themselves.
    chose_at: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Rematches:
    """The tables before and after this one, and who has gone on the way."""

    earlier_games: int = 0
    series: tuple[PastGame, ...] = ()
    next: str | None = None
    leavers: tuple[Leaver, ...] = ()
    removed: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class InTournament:
    # The id of the tournament that laid this table. Its organiser is the host.
    tournament: str | None = None
    place: RoundPlace | None = None
    correction: Shares | None = None


@dataclass(frozen=True)
class Room(Hosting, ThisGame, Rematches, InTournament):
    game: str
    rules: int
    options: dict[str, Any]
    code: str
    # The key of the table's own host, for whom a deputy acts while they are gone.
    host: str
    seats: tuple[Seat, ...]
    settings: Settings = Settings()
    chat: tuple[ChatLine, ...] = ()
    # So that no line's id is given twice.
    last_erased_line: int = 0
    paused: Pause | None = None
    practice: PracticeStart | None = None
    holdings: Holdings = ()

    @cached_property
    def labels(self) -> list[str]:
        # Seats stored in layout 1 have no labels.
        return told_apart([seat.label or seat.name for seat in self.seats])
