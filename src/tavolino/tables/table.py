"""A table at one moment. `Setup` is stored as JSON, so its fields are only ever added to."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from tavolino.core.game import Game, State
from tavolino.tables.refusals import Conflict, Forbidden, Invalid, Unauthorized

Status = Literal["waiting", "playing", "over"]

# How many chat lines and notices a table keeps.
KEPT = 30


@dataclass(frozen=True, slots=True)
class Seat:
    """Open, or held by a person, who has a key, or by a bot, which has a level."""

    name: str = ""
    key: str | None = None
    level: str | None = None
    away: bool = False
    left: bool = False
    stand_in: str | None = None
    # Wins at the tables that this one is a rematch of.
    score: float = 0.0

    @property
    def kind(self) -> Literal["open", "person", "bot"]:
        return "person" if self.key else "bot" if self.level else "open"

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
class Setup:
    """Everything about a table except its game's actions."""

    game: str
    rules: int
    options: dict[str, Any]
    code: str
    host: str
    seats: tuple[Seat, ...]
    settings: Settings = Settings()
    started: bool = False
    chat: tuple[ChatLine, ...] = ()
    notices: tuple[Notice, ...] = ()
    earlier_games: int = 0
    next: str | None = None
    receipts: tuple[str, ...] = ()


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

    @property
    def status(self) -> Status:
        if not self.setup.started:
            return "waiting"
        return "over" if self.state.is_over() else "playing"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def actors(self) -> tuple[int, ...]:
        return self.state.actors() if self.setup.started else ()

    def prompt_id(self, seat: int) -> str:
        """Names the seat's next decision by counting only its own, so it tells nothing secret."""
        return f"{self.id}-{seat}-{self.answered[seat]}"

    def find(self, key: str | None) -> int | None:
        if key is not None:
            for number, seat in enumerate(self.setup.seats):
                if seat.key == key:
                    return number
        return None

    def viewer(self, key: str | None) -> int | None:
        """The caller's seat; None for a spectator or a host without one."""
        seat = self.find(key)
        if seat is None and key is not None and key != self.setup.host:
            raise Unauthorized("wrong_token")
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

    def check_host(self, key: str | None) -> None:
        self.member(key)
        if key != self.setup.host:
            raise Forbidden("host_only")

    def check_status(self, wanted: Status) -> None:
        if self.status != wanted:
            params = {"status": self.status}
            raise {
                "waiting": Conflict("already_started", params),
                "playing": Conflict("not_playing", params),
                "over": Conflict("not_over", params),
            }[wanted]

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
        setup = replace(self.setup, **changes)
        return self if setup == self.setup else replace(self, setup=setup)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return self.with_setup(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_notice(self, kind: str, seat: int) -> "Table":
        notices = self.setup.notices
        count = self.state.observe(None).event_count if self.setup.started else 0
        number = notices[-1].id + 1 if notices else 1
        notice = Notice(number, kind, seat, self.seats[seat].name, count)
        return self.with_setup(notices=(*notices, notice)[-KEPT:])


def lay_table(table_id: str, setup: Setup, game: Game) -> Table:
    return Table(table_id, setup, game, game.new_state(), (0,) * game.players)
