"""The view and the events."""

from typing import Literal

from typing_extensions import TypedDict


class View(TypedDict):
    phase: Literal["hide", "walk", "over"]
    pawn: int
    goal: int
    trap: int | None


class Result(TypedDict):
    reason: Literal["goal", "trap"]
    winners: list[int]


class Hid(TypedDict):
    type: Literal["hid"]
    seat: int
    space: int | None


class Walked(TypedDict):
    type: Literal["walked"]
    seat: int
    spaces: int


Event = Hid | Walked
