"""A seat's view of the round, in the solver's terms."""

from typing import Any, NamedTuple

from tavolino.core.game import Observation
from tavolino.games.wine.solver.round import DRINK, Path, paths
from tavolino.games.wine.solver.standings import GOBLETS, Array, Standing, WineRules


class Spot(NamedTuple):
    standing: Standing
    seats: list[int]
    """The seat in each place."""
    path: Path
    goblet: int | None

    @classmethod
    def of(cls, view: dict[str, Any]) -> "Spot":
        scores, first = view["seats"], view["sommelier"]
        seats = [s for s in (*range(first, len(scores)), *range(first)) if not scores[s]["out"]]
        rules = WineRules(len(scores), view["poison_limit"], view["safe_limit"])
        standing = rules.flipped([(scores[s]["poisoned"], scores[s]["safe"]) for s in seats])
        path = tuple(seats.index(seat) for seat in view["path"] if seat != first)
        goblet = None if view["goblet"] is None else GOBLETS.index(view["goblet"])
        return cls(standing, seats, path, goblet)

    @property
    def row(self) -> int:
        return paths(len(self.seats))[self.path]

    def hand_overs(self, seen: Observation) -> dict[int, tuple[int, int]]:
        """For each serve or pass with a choice, its row and column in a strategy."""
        rows, cells = paths(len(self.seats)), {}
        for action in seen.legal_actions:
            *_, word, seat = seen.game.action_text(action).split()
            goblet = GOBLETS.index(word) if self.goblet is None else self.goblet
            cells[action] = rows[(*self.path, self.seats.index(int(seat)))], goblet
        return cells

    def mix(self, seen: Observation, strategy: Array) -> dict[int, float]:
        """What a strategy for this one standing does here, where there is a choice."""
        if seen.view["phase"] != "decide":
            return {a: float(strategy[*cell, 0]) for a, cell in self.hand_overs(seen).items()}
        drinks = float(strategy[self.row, DRINK, 0])
        return {seen.game.parse_action("drink"): drinks, seen.game.parse_action("peek"): 1 - drinks}
