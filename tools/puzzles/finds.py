"""What a game's miner hands to the code that chooses and writes the puzzles."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Protocol

from tavolino.core.game import State
from tavolino.core.position import Position
from tavolino.core.rng import Rng
from tavolino.specs.parts import Reason


class Prover(Protocol):
    def right(self, position: Any) -> list[int]:
        """All of the solver's actions that make sure of the goal."""

    def key(self, position: Any) -> Hashable:
        """Equal for positions that play alike."""


@dataclass(frozen=True)
class Find:
    state: State
    seat: int
    last_turn: int
    prover: Prover
    goal: Reason
    reasons: list[Reason]
    explained: int  # the answer that the reasons are about
    idea: str
    traits: dict[str, Hashable]  # what the puzzles of one idea should not all share
    likeness: Hashable  # equal for puzzles of one idea that feel the same
    is_clear: Callable[[], bool]  # whether the other actions surely fail: dear, so asked last
    least_grade: int = 1


def say(key: str, /, **params: Any) -> Reason:
    return {"key": f"puzzle.{key}", "params": params}


def after(position: Any, seat: int, action: int) -> Any:
    played: Position = position.copy()
    played.play(seat, action)
    return played


def weighted(rng: Rng, actions: list[int], weights: list[int]) -> int:
    ticket = rng.below(sum(weights))
    for action, weight in zip(actions, weights, strict=True):
        ticket -= weight
        if ticket < 0:
            return action
    raise AssertionError
