"""The game as its players see it."""

from typing import Any, cast

from mypy_extensions import i64

from tavolino.core.bits import members
from tavolino.core.game import Game, Observation
from tavolino.core.position import CHANCE, Position
from tavolino.core.rng import Rng
from tavolino.core.rules import Cause

from .position import Track
from .schema import Result, View


class Traps(Game):
    def __init__(self, rules: int, options: dict[str, Any]) -> None:
        self.goal: int = options["goal"]
        texts = ["walk 1", "walk 2", *[f"hide {space}" for space in range(2, self.goal)]]
        super().__init__("traps", rules, 2, options, texts)

    def start(self) -> Track:
        return Track(self.goal)

    def view(self, position: Position, seat: i64) -> View:
        track = cast(Track, position)
        return {
            "phase": "hide" if track.actor == CHANCE else "over" if track.winners else "walk",
            "pawn": track.pawn,
            "goal": track.goal,
            "trap": track.traps[seat] if 0 <= seat < len(track.traps) else None,
        }

    def result(self, position: Position) -> Result:
        track = cast(Track, position)
        reached = track.pawn == track.goal
        return {"reason": "goal" if reached else "trap", "winners": members(track.winners)}

    def refusal(self, position: Position, seat: i64, action: i64) -> Cause:
        return "past_the_goal" if action == 1 else "must_walk", {}

    def invent_history(self, seen: Observation, rng: Rng) -> list[tuple[int, int]]:
        """An unseen trap can be anywhere that its owner's rival has not landed."""
        walks = [event for event in seen.events if event["type"] == "walked"]
        landings: list[set[int]] = [set(), set()]
        pawn = 0
        for walk in walks:
            pawn += walk["spaces"]
            landings[walk["seat"]].add(pawn)
        history: list[tuple[int, int]] = []
        for hid in seen.events[: seen.event_count - len(walks)]:
            free = sorted(set(range(2, self.goal)) - landings[1 - hid["seat"]])
            history.append((CHANCE, hid["space"] or rng.pick(free)))
        return history + [(walk["seat"], walk["spaces"] - 1) for walk in walks]
