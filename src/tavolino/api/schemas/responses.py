"""What callers get, for the OpenAPI description. Schemathesis holds the answers to these."""

from typing import Any, NotRequired

from pydantic import BaseModel
from typing_extensions import TypedDict

from tavolino.api.schemas.requests import Level, Theme
from tavolino.coach import hints
from tavolino.coach.reviews import Review as Review
from tavolino.records.outcome import Outcome
from tavolino.records.record import Chooser, Substitute
from tavolino.specs.models import GameEvent, GameView
from tavolino.specs.parts import Habit, Reason
from tavolino.tables.document import Document as Document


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


class Link(BaseModel):
    token: str
    url: str
    qr: str


class Events(BaseModel):
    options: dict[str, Any]
    events: list[GameEvent]
    events_from: int
    returns: list[float]


Holder = TypedDict("Holder", {"seat": int, "from": int, "name": str, "level": str | None})
Practice = TypedDict("Practice", {"from": int, "seat": int, "fresh": bool})


class Record(TypedDict):
    format: int
    game: str
    rules: int
    options: dict[str, Any]
    names: list[str]
    actions: list[list[int | str]]
    ended: NotRequired[dict[str, Any]]
    rulings: NotRequired[dict[str, list[float]]]
    theme: NotRequired[Theme]
    holders: NotRequired[list[Holder]]
    chosen_by: NotRequired[dict[Substitute, list[int]]]
    hurried: NotRequired[list[int]]
    practice: NotRequired[Practice]


class Hint(hints.Hint):
    prompt: str


class Caveats(TypedDict):
    caveats: list[Reason]


class Noticed(TypedDict):
    games: int
    habits: list[Habit]


class PositionSeen(Events):
    view: GameView
    actors: list[int]
    actions: list[str]


class Frame(BaseModel):
    step: int
    view: GameView
    actors: list[int]
    event_count: int
    actor: int | None
    action: str | None
    chooser: Chooser | None


class Replay(Events):
    game: str
    names: list[str] | None
    holders: list[Holder]
    practice: Practice | None
    theme: Theme | None
    ended: dict[str, Any] | None
    outcome: Outcome | None
    steps: int
    frames: list[Frame]


class GameOption(TypedDict):
    name: str
    kind: str
    default: Any
    assumed: bool
    min: NotRequired[int]
    max: NotRequired[int]
    presets: NotRequired[dict[str, str]]


class Game(BaseModel):
    name: str
    min_players: int
    max_players: int
    default_players: int
    options: list[GameOption]
    presets: dict[str, dict[str, Any]]
    round_minutes: int
    title: dict[str, str]
    blurb: dict[str, str]
    slug: dict[str, str]
    minutes: str | None = None
    web: list[str]


class Address(BaseModel):
    base_url: str
    interface: str


class Games(BaseModel):
    games: list[Game]
    levels: list[Level]
    ladder: list[Level]
    themes: list[Theme]
    languages: list[str]
    compiled: bool
    reachable: bool
    base_url: str
    addresses: list[Address]
    passphrase: bool
    contact: str | None
    limits: dict[str, int]


class Found(BaseModel):
    id: str
    tournament: bool = False


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "The caller's fault."},
    503: {"model": Refusal, "description": "A passing failure. Try again after Retry-After."},
}
NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}, {"player": []}]}
TAKES_TOKEN: dict[str, Any] = {"security": [{"token": []}, {"player": []}, {}]}
NEEDS_PLAYER: dict[str, Any] = {"security": [{"player": []}]}
TAKES_PLAYER: dict[str, Any] = {"security": [{"player": []}, {}]}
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
