"""A table at one moment. `Setup` is stored as JSON, so its fields are only ever added to."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from tavolino.core.game import Game, Observation, State
from tavolino.core.position import CHANCE
from tavolino.records.outcome import Ending, Outcome, Rulings, Shares, outcome_of
from tavolino.records.record import Substitute
from tavolino.tables.names import told_apart
from tavolino.tables.refusals import Conflict, Forbidden, Invalid, Unauthorized

Status = Literal["waiting", "playing", "over"]

# How many chat lines and notices a table keeps.
KEPT = 30
# The key of someone removed after the end, who keeps their place in the result. No token gives it.
REMOVED = "removed"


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


@dataclass(frozen=True, slots=True)
class ChatLine:
    id: int
    seat: int
    name: str
    text: str | None
    taunt: str | None


@dataclass(frozen=True, slots=True)
class Notice:
    id: int
    kind: str
    seat: int
    name: str
    event_count: int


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


@dataclass(frozen=True)
class Setup:
    """Everything about a table except its game's actions."""

    game: str
    rules: int
    options: dict[str, Any]
    code: str
    # The key of the table's own host, for whom a deputy acts while they are gone.
    host: str
    seats: tuple[Seat, ...]
    settings: Settings = Settings()
    started: bool = False
    chat: tuple[ChatLine, ...] = ()
    notices: tuple[Notice, ...] = ()
    earlier_games: int = 0
    next: str | None = None
    receipts: tuple[str, ...] = ()

    deputy: str | None = None
    # Whether the host chose to hold no seat, and the nodes to which they are then connected.
    host_watches: bool = False
    host_nodes: tuple[str, ...] = ()
    host_away_since: float | None = None

    started_by: str | None = None
    # The id of the lobby's last notice, from which the game's go on.
    lobby_notices: int = 0
    paused: Pause | None = None
    ended: Ending | None = None
    former: tuple[FormerHolder, ...] = ()
    substitutions: tuple[Substitution, ...] = ()
    # The steps at which a bot thought less than its level does.
    hurried: tuple[int, ...] = ()
    leavers: tuple[Leaver, ...] = ()
    removed: tuple[str, ...] = ()
    # The id of the tournament that laid this table. Its organiser is the host.
    tournament: str | None = None
    place: RoundPlace | None = None
    correction: Shares | None = None
    practice: PracticeStart | None = None
    series: tuple[PastGame, ...] = ()

    # A setup outlives many actions, so what follows from it alone is worked out once.
    # orjson does not store an attribute whose name begins with an underscore.
    @cached_property
    def _memo(self) -> dict[object, Any]:
        return {}

    @property
    def memo(self) -> dict[object, Any]:
        return self._memo

    @cached_property
    def _labels(self) -> list[str]:
        # Seats stored in layout 1 have no labels.
        return told_apart([seat.label or seat.name for seat in self.seats])

    @property
    def labels(self) -> list[str]:
        return self._labels


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """Nobody applies an action to `state`: a command clones it first."""

    id: str
    setup: Setup
    game: Game
    state: State
    # How many prompts each seat has answered.
    answered: tuple[int, ...]
    # When the present prompts were put. Clocks and the bots' pace count from it.
    asked_at: float = 0.0
    version: int = 0
    # Once one of several seats that act together has done so: the state when all were asked.
    asked_in: State | None = None
    _prompt_ids: dict[int, str] = field(default_factory=dict, init=False, repr=False)

    @property
    def status(self) -> Status:
        if not self.setup.started:
            return "waiting"
        return "over" if self.setup.ended or self.state.is_over() else "playing"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def actors(self) -> tuple[int, ...]:
        return self.state.actors() if self.setup.started and not self.setup.ended else ()

    @property
    def rulings(self) -> Rulings:
        resigned, removed, forfeited = [], [], []
        for number, seat in enumerate(self.seats):
            if seat.taken_out:
                removed.append(number)
            elif seat.resigned:
                resigned.append(number)
            elif self.setup.tournament and seat.expected_since is not None:
                forfeited.append(number)
        return Rulings(tuple(resigned), tuple(removed), tuple(forfeited), self.setup.correction)

    @property
    def outcome(self) -> Outcome | None:
        if self.status != "over":
            return None
        return outcome_of(self.state, self.setup.ended, self.rulings)

    @property
    def returns(self) -> list[float]:
        outcome = self.outcome
        return [0.0] * len(self.seats) if outcome is None else outcome["shares"]

    @property
    def score(self) -> list[float]:
        """Each seat's wins so far, this game's included."""
        if self.setup.practice:
            return [0.0] * len(self.seats)
        return [seat.score + share for seat, share in zip(self.seats, self.returns, strict=True)]

    @property
    def event_count(self) -> int:
        return self.state.observe(None).event_count if self.setup.started else 0

    def prompt_id(self, seat: int, seen: Observation | None = None) -> str:
        """Names the seat's next decision by its number and by what the seat had seen when asked:
        after a failover the number can fall to another question. Neither tells a secret.

        A caller who has the seat's observation saves making another."""
        if seat not in self._prompt_ids:
            if seen is None or self.asked_in is not None:
                seen = (self.asked_in or self.state).observe(seat)
            self._prompt_ids[seat] = f"{self.id}-{seat}-{self.answered[seat]}.{seen.key[:8]}"
        return self._prompt_ids[seat]

    def find(self, key: str | None) -> int | None:
        if key is not None:
            for number, seat in enumerate(self.setup.seats):
                if seat.key == key:
                    return number
        return None

    def knows(self, key: str | None) -> bool:
        return key == self.setup.host or self.find(key) is not None

    def viewer(self, key: str | None) -> int | None:
        """The caller's seat; None for a spectator or a host without one."""
        seat = self.find(key)
        if seat is None and key is not None and key != self.setup.host:
            raise Unauthorized(
                "wrong_token", {"removed": True} if key in self.setup.removed else {}
            )
        return seat

    def member(self, key: str | None) -> int | None:
        if key is None:
            raise Unauthorized("token_needed")
        return self.viewer(key)

    def seat_of(self, key: str | None) -> int:
        seat = self.member(key)
        if seat is None:
            raise Forbidden("not_seated")
        return seat

    def shows_away(self, seat: int) -> bool:
        """People who share one device come and go together, so none is shown to be away."""
        person = self.seats[seat]
        return person.left or (person.away and not self.setup.settings.shared)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Invalid("no_seat", {"number": seat, "last": len(self.seats) - 1})

    def person_at(self, seat: int) -> Seat:
        self.check_seat(seat)
        if self.seats[seat].kind != "person":
            raise Conflict("no_person")
        return self.seats[seat]

    def with_setup(self, **changes: Any) -> "Table":
        """The same table if nothing differs, which tells the cache that nothing need be stored."""
        if all(getattr(self.setup, name) == value for name, value in changes.items()):
            return self
        return replace(self, setup=replace(self.setup, **changes))

    def with_seat(self, number: int, seat: Seat) -> "Table":
        seats = self.labelled_seats()
        seats[number] = seat
        return self if seat == self.seats[number] else self.with_setup(seats=tuple(seats))

    def with_person(self, number: int, **changes: Any) -> "Table":
        return self.with_seat(number, replace(self.seats[number], **changes))

    def with_node(self, node: str, numbers: Collection[int]) -> "Table":
        """These seats' pages are on this node too. No document shows that, so the memo holds."""
        seats = tuple(
            replace(seat, nodes=(*seat.nodes, node)) if number in numbers else seat
            for number, seat in enumerate(self.seats)
        )
        table = self.with_setup(seats=seats)
        table.setup.memo.update(self.setup.memo)
        return table

    def labelled_seats(self) -> list[Seat]:
        """The seats, each holding its label, so that it keeps it however the others change."""
        return [
            seat if label == (seat.label or seat.name) else replace(seat, label=label)
            for seat, label in zip(self.seats, self.setup.labels, strict=True)
        ]

    def with_notice(self, kind: str, seat: int) -> "Table":
        notices = self.setup.notices
        number = (notices[-1].id if notices else self.setup.lobby_notices) + 1
        notice = Notice(number, kind, seat, self.setup.labels[seat], self.event_count)
        return self.with_setup(notices=(*notices, notice)[-KEPT:])


def lay_table(table_id: str, setup: Setup, game: Game) -> Table:
    return Table(table_id, setup, game, game.new_state(), (0,) * game.players)


def still_asked_in(state: State, asked_in: State | None) -> State | None:
    """What `Table.asked_in` is after the next action in `state`."""
    return (asked_in or state.clone()) if len(state.actors()) > 1 else None


def draw_chance(state: State) -> None:
    while state.actors() == (CHANCE,):
        state.apply(CHANCE, secrets.choice(state.legal_actions(CHANCE)))
