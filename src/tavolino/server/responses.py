"""What callers get, for the OpenAPI description. Schemathesis holds the answers to these."""

from typing import Any, Literal

from pydantic import BaseModel

from tavolino.server.requests import Level, Theme
from tavolino.tables.table import ChatLine, Notice, Settings, Status


class Refusal(BaseModel):
    code: str
    params: dict[str, Any]
    detail: str


class Joined(BaseModel):
    seat: int | None
    token: str


class Created(Joined):
    id: str
    invite_url: str
    code: str


class Seat(BaseModel):
    name: str | None
    kind: Literal["open", "person", "bot"]
    level: Level | None
    away: bool
    left: bool
    stand_in: Level | None


class Prompt(BaseModel):
    id: str
    actions: list[str]


class Events(BaseModel):
    options: dict[str, Any]
    events: list[dict[str, Any]]
    events_from: int
    returns: list[float]


class Document(Events):
    id: str
    code: str
    invite_url: str
    game: str
    settings: Settings
    status: Status
    version: int
    seat: int | None
    host: bool
    host_seat: int | None
    seats: list[Seat]
    names: list[str]
    actors: list[int]
    prompt: Prompt | None
    view: dict[str, Any] | None
    deadline: float | None
    chat: list[ChatLine]
    notices: list[Notice]
    score: list[float]
    games: int
    next: str | None


class Record(BaseModel):
    format: int
    game: str
    rules: int
    options: dict[str, Any]
    names: list[str]
    actions: list[list[int | str]]


class Hint(BaseModel):
    prompt: str
    mix: list[dict[str, Any]]
    reason: dict[str, Any]


class Review(BaseModel):
    chances: list[dict[str, Any]]
    mistakes: list[dict[str, Any]]
    habits: list[dict[str, Any]]


class PositionSeen(Events):
    view: dict[str, Any]
    actors: list[int]
    actions: list[str]


class Frame(BaseModel):
    step: int
    view: dict[str, Any]
    actors: list[int]
    event_count: int
    actor: int | None
    action: str | None


class Replay(Events):
    game: str
    names: list[str] | None
    ended: dict[str, Any] | None
    steps: int
    frames: list[Frame]


class Games(BaseModel):
    games: list[dict[str, Any]]
    levels: list[Level]
    themes: list[Theme]
    compiled: bool
    reachable: bool
    base_url: str
    passphrase: bool
    limits: dict[str, int]


class Found(BaseModel):
    id: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "The caller's fault."},
    503: {"model": Refusal, "description": "A passing failure. Try again after Retry-After."},
}
NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
TAKES_TOKEN: dict[str, Any] = {"security": [{"token": []}, {}]}
DRAWING: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}
RECORD_FILE: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "description": "A record file's bytes, as they are.",
        "content": {
            "application/json": {
                "schema": {"$ref": "#/components/schemas/Record"},
                "example": {"format": 1, "game": "wine", "actions": [[-1, "first 0"]]},
            }
        },
    }
}
