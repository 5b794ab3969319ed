"""What is sent and answered about a player."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from tavolino.api.schemas.requests import Body, Count, SeatNumber, Theme
from tavolino.players.games import Summary
from tavolino.players.ladders import Ladder, StrengthAt
from tavolino.players.practice import Finish, Mistake, NamedHabit
from tavolino.tables.table import Status

Short = Annotated[str, Field(max_length=100)]
Share = Annotated[float, Field(ge=0, le=1)]


class NewPlayer(Body):
    link: str | None = Field(default=None, description="The token of a player's private link.")


class Token(Body):
    id: str
    token: str


class Handover(Body):
    tables: list[Token] = Field(default=[], max_length=100)
    tournaments: list[Token] = Field(default=[], max_length=100)


class Finishes(Body):
    puzzles: dict[str, dict[str, Finish]]


class Worth(Body):
    action: Short
    value: Share
    best: bool


class Judged(Body):
    step: Count
    phase: Short
    played: Short
    cost: Share
    habit: Short | None
    choices: list[Worth] = Field(max_length=200)


class SeatReviewed(Body):
    seat: SeatNumber
    mistakes: list[Judged] = Field(max_length=100)


class PlayerToken(TypedDict):
    token: str


class Done(TypedDict):
    done: bool


class Taken(TypedDict):
    tables: list[bool]
    tournaments: list[bool]


class ListedTable(Summary):
    id: str
    your_turn: bool
    began_at: float
    changed_at: float


class Page(TypedDict):
    tables: list[ListedTable]
    next: str | None


class ListedTournament(TypedDict):
    id: str
    name: str
    status: Status
    organiser: bool


class PuzzleName(TypedDict):
    game: str
    id: str


class Overview(TypedDict):
    known: bool
    open: list[ListedTable]
    latest: ListedTable | None
    tournaments: list[ListedTournament]
    ladders: dict[str, Ladder]
    daily: PuzzleName | None
    puzzles: dict[str, dict[str, Finish]]
    mistakes: list[Mistake]
    habits: list[NamedHabit]
    devices: int


class Charts(TypedDict):
    games: dict[str, list[StrengthAt]]


class PushKey(TypedDict):
    key: str


class PushKeys(Body):
    p256dh: str = Field(pattern=r"^[\w+/-]{87}=?$")
    auth: str = Field(pattern=r"^[\w+/-]{22}(==)?$")


class Subscribe(Body):
    endpoint: str = Field(max_length=2048)
    keys: PushKeys
    theme: Theme = "classic"
