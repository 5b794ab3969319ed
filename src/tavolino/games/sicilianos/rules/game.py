"""Sicilianos, joined to the engine."""

import re
from typing import Any, cast

from mypy_extensions import i64

from tavolino.core.game import Game, Observation
from tavolino.core.position import Position
from tavolino.core.rng import Rng
from tavolino.core.rules import Cause
from tavolino.games.sicilianos.knowledge import sampling
from tavolino.games.sicilianos.rules import actions, payday, refusals, schema
from tavolino.games.sicilianos.rules.options import OPTIONS
from tavolino.games.sicilianos.rules.position import SicilianosPosition, empty_table
from tavolino.games.sicilianos.rules.tabletop import PEACE, HouseRules, Tabletop
from tavolino.games.sicilianos.rules.view import result_view, scores_view, table_view


class Sicilianos(Game):
    def __init__(self, rules: int, options: dict[str, Any]) -> None:
        players: int = options["players"]
        texts = actions.texts(players, options["notes"])
        super().__init__("sicilianos", rules, players, options, texts, OPTIONS)
        self.house = HouseRules(options)

    def start(self) -> SicilianosPosition:
        return empty_table(self.house)

    def view(self, position: Position, seat: i64) -> schema.View:
        return table_view(cast(Tabletop, position), seat)

    def result(self, position: Position) -> schema.Result:
        return result_view(cast(Tabletop, position))

    def standing(self, position: Position, seat: i64) -> float | None:
        """C23."""
        return float(payday.score(cast(Tabletop, position), seat))

    def is_settled(self, position: Position) -> bool:
        """C23: only a war changes a score."""
        return cast(Tabletop, position).war is PEACE

    def standing_details(self, position: Position) -> dict[str, Any]:
        return {"scores": scores_view(cast(Tabletop, position))}

    def refusal(self, position: Position, seat: i64, action: i64) -> Cause:
        return refusals.explain(cast(Tabletop, position), seat, self.action_text(action))

    def misreading(self, text: str) -> Cause | None:
        if re.fullmatch(r"stake [0-9]+", text):
            return "no_such_note", {"notes": self.house.notes.copy()}
        return None

    def invent_history(self, seen: Observation, rng: Rng) -> list[tuple[int, int]]:
        return sampling.invent_history(self, seen.events_since(0), rng)
