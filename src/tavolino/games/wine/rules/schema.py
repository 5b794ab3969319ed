"""Wine of Sicily's view and events. docs/reference/observations.md explains each field."""

from typing import Literal

from typing_extensions import TypedDict

Phase = Literal["first", "serve", "decide", "pass", "forced", "over"]
Goblet = Literal["poisoned", "safe"]


class Drinker(TypedDict):
    poisoned: int
    safe: int
    out: bool
    seen: bool


class View(TypedDict):
    phase: Phase
    round: int
    poison_limit: int
    safe_limit: int
    seats: list[Drinker]
    sommelier: int | None
    holder: int | None
    path: list[int]
    goblet: Goblet | None


class Result(TypedDict):
    reason: Literal["safe", "last"]
    winners: list[int]


class Round(TypedDict):
    type: Literal["round"]
    round: int
    seat: int


class Served(TypedDict):
    type: Literal["served"]
    seat: int
    to: int
    goblet: Goblet | None


class Peeked(TypedDict):
    type: Literal["peeked"]
    seat: int
    goblet: Goblet | None


class Passed(TypedDict):
    type: Literal["passed"]
    seat: int
    to: int
    forced: bool


class Drank(TypedDict):
    type: Literal["drank"]
    seat: int
    goblet: Goblet
    forced: bool
    poisoned: int
    safe: int


class Out(TypedDict):
    type: Literal["out"]
    seat: int


Event = Round | Served | Peeked | Passed | Drank | Out
