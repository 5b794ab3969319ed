"""Penny Sumo's view and events. docs/reference/observations.md explains each field."""

from typing import Literal

from typing_extensions import TypedDict

Phase = Literal["step", "battle", "over"]
StepKind = Literal["moved", "attacked", "followed"]
Stop = Literal["spent", "blocked", "locked", "edge"]
Earning = Literal["centre", "turn"]


class BoardView(TypedDict):
    shape: str
    columns: int
    rows: int
    centre: str | None
    spaces: list[str]


BattleView = TypedDict(
    "BattleView", {"from": str, "to": str, "has_bid": list[bool], "bid": int | None}
)


class View(TypedDict):
    phase: Phase
    board: BoardView
    coins: list[list[str]]
    locked: list[list[str]]
    knocked_out: list[int]
    stones: list[int]
    mover: int
    turn: int
    step: int
    max_stones: int
    turn_limit: int
    moved: list[str]
    coins_moved: int
    barred: str | None
    battle: BattleView | None


class Result(TypedDict):
    reason: Literal["locked", "knockouts", "turn_limit"]
    winners: list[int]


Stepped = TypedDict("Stepped", {"type": StepKind, "seat": int, "from": str, "to": str})


class Passed(TypedDict):
    type: Literal["passed"]
    seat: int


class Bid(TypedDict):
    type: Literal["bid"]
    seat: int
    stones: int | None


class Battle(TypedDict):
    type: Literal["battle"]
    bids: list[int]
    winner: int | None


class Held(TypedDict):
    type: Literal["held"]
    seat: int
    space: str
    reason: Stop


Pushed = TypedDict(
    "Pushed",
    {
        "type": Literal["pushed"],
        "seat": int,
        "from": str,
        "to": str | None,
        "path": list[str],
        "direction": list[int],
        "stop": Stop,
    },
)


class Locked(TypedDict):
    type: Literal["locked"]
    seat: int
    space: str


class Stones(TypedDict):
    type: Literal["stones"]
    seat: int
    reason: Earning
    earned: int
    gained: int
    total: int


class Turn(TypedDict):
    type: Literal["turn"]
    seat: int
    turn: int


Event = Stepped | Passed | Bid | Battle | Held | Pushed | Locked | Stones | Turn
