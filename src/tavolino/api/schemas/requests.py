"""What callers send."""

import base64
import codecs
from typing import Annotated, Any, Literal, Self

from fastapi import Header, Query
from pydantic import BaseModel, ConfigDict, Field, StrictInt, StrictStr, model_validator
from pydantic_core import from_json

from tavolino.bots.ladder import Level as Level
from tavolino.wording.catalogue import Theme as Theme

Occupant = Literal["open", Level]

_MOST_EVENTS = 2**53
Count = Annotated[int, Field(ge=0, le=_MOST_EVENTS)]
SeatNumber = Annotated[int, Field(ge=0, le=99)]
Since = Annotated[
    int, Query(ge=0, le=_MOST_EVENTS, description="How many events you already have.")
]
IdempotencyKey = Annotated[
    str | None,
    Header(max_length=200, description="The same request with the same value counts once."),
]


class Body(BaseModel):
    # A misspelt field is refused rather than ignored.
    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def read_unlabelled(cls, body: object) -> object:
        """FastAPI passes on the bytes of a body not labelled JSON, as `curl -d` sends it."""
        if isinstance(body, bytes):
            return from_json(body.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False) or {}
        return body


class CommonSettings(Body):
    """Those that a tournament has too."""

    theme: Theme = "classic"
    clock: Annotated[float, Field(ge=1, le=7 * 86_400)] | None = None
    hints: bool = True
    chat: bool = True
    pace: float = Field(default=0, ge=0, le=10)
    locked: bool = False


class SettingsBody(CommonSettings):
    first: SeatNumber | None = None
    shared: bool = False


class Create(Body):
    game: str = Field(examples=["wine", "sumo", "sicilianos"])
    seats: list[Occupant] = Field(max_length=99, examples=[["open", "easy", "easy"]])
    name: str | None = Field(default=None, examples=["Ada"])
    options: dict[str, Any] | None = None
    settings: SettingsBody | None = None
    token: str | None = None
    passphrase: str | None = None
    sit: bool = True


class Practise(Body):
    table: str | None = Field(default=None, description="A finished table's id.")
    record: str | None = Field(default=None, description="A record's file, in base64.")
    step: Count
    seat: SeatNumber
    fresh: bool = False
    level: Level | None = Field(default=None, description="By default each bot's own, or medium.")
    name: str = Field(examples=["Ada"])
    settings: CommonSettings | None = None
    token: str | None = None
    passphrase: str | None = None
    _file: bytes = b""

    @model_validator(mode="after")
    def one_game(self) -> Self:
        if (self.table is None) == (self.record is None):
            raise ValueError("send either table or record")
        if self.record is not None:
            try:
                self._file = base64.b64decode("".join(self.record.split()), validate=True)
            except ValueError:
                raise ValueError("record must be in base64") from None
        return self

    @property
    def file(self) -> bytes:
        return self._file


class Rename(Body):
    name: str = Field(examples=["Bo"])


class Join(Rename):
    token: str | None = None
    bot: bool = False


class Start(Body):
    shuffle: bool = False


class Act(Body):
    prompt: str
    action: str = Field(examples=["drink"])
    since: Count | None = None


class Rearrange(Body):
    options: dict[str, Any] | None = None
    seats: Annotated[list[Occupant | SeatNumber], Field(max_length=99)] | None = None
    settings: SettingsBody | None = None


class Remove(Body):
    seat: SeatNumber


class NewLink(Body):
    token: str | None = None


class GiveBack(Remove, NewLink):
    pass


class StandIn(Remove):
    level: Level | None = None


class Together(Body):
    tokens: Annotated[list[str], Field(max_length=99)] | None = None
    handles: Annotated[list[str], Field(max_length=99)] | None = None


class Leave(Together):
    keep_hosting: bool = False


class Chat(Body):
    text: str | None = None
    taunt: str | None = None

    @model_validator(mode="after")
    def one_of_them(self) -> Self:
        if (self.text is None) == (self.taunt is None):
            raise ValueError("send either text or taunt")
        return self


class Rematch(Body):
    start: bool = True
    level: Level | None = None


class Position(Body):
    game: str = Field(examples=["wine", "sumo", "sicilianos"])
    options: dict[str, Any] | None = None
    # Strictly a pair is a tuple, which JSON cannot send.
    actions: list[Annotated[tuple[StrictInt, StrictStr], Field(strict=False)]] = []
    seat: SeatNumber | None = None
    since: Count = 0
    theme: Theme = "classic"
