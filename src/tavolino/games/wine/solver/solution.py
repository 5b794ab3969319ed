"""The best that can be said about one set of rules, as data for printing and for export."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tavolino.games.wine.solver import search
from tavolino.games.wine.solver.duel import duel
from tavolino.games.wine.solver.exploitability import NASH_CONV_UNIT, exploitability
from tavolino.games.wine.solver.round import DRINK, paths, prospects, reach
from tavolino.games.wine.solver.standings import POISONED, SAFE, Array, Standing, WineRules
from tavolino.games.wine.solver.strategies import StrategyTable, batches, shipped

MOST_PATHS = 4_000_000
"""Over all rounds: about four times the default game of six."""

Stage = Callable[[str, int], Callable[[int], None]]
"""Told a stage's name and its number of rounds; gives the function that counts them off."""


@dataclass(frozen=True)
class Solution:
    rules: WineRules
    method: str
    """`exact`, `table` (shipped), `computed` (just now) or `search`."""
    table: StrategyTable | None
    nash_conv: float | None

    def summary(self) -> dict[str, Any]:
        return {
            "game": "wine",
            "options": self.rules._asdict(),
            "method": self.method,
            "solved": self.method == "exact",
            "hard_plays": search.method(self.rules),
            "rounds": self.rules.total_rounds,
            "nash_conv": self.nash_conv,
            "nash_conv_unit": NASH_CONV_UNIT,
        }

    def round(self, standing: Standing) -> dict[str, Any]:
        """One round to read: every path, with how often and with what the goblet takes it."""
        strategy, shares = self._play([standing])
        arrivals = reach(strategy, len(standing))[..., 0].tolist()
        return self._heading(standing, shares[0]) | {
            "paths": [
                {
                    "path": [0, *path],
                    "if_poisoned": if_poisoned,
                    "if_safe": if_safe,
                    "drink": drink,
                    "reach": sum(arrivals[row]),
                    "poisoned": arrivals[row][0] / sum(arrivals[row])
                    if any(arrivals[row])
                    else None,
                }
                for path, row in paths(len(standing)).items()
                for if_poisoned, if_safe, drink in [strategy[row, :, 0].tolist()]
            ]
        }

    def export(self, fallback: Standing) -> dict[str, Any]:
        """Every round, compactly; if the game is too large for that, the one given."""
        layers = [[fallback]] if self.table is None else list(self.rules.layers())[::-1]
        rounds = []
        for batch in (batch for layer in layers for batch in batches(layer)):
            strategy, shares = self._play(batch)
            for standing, share, columns in zip(batch, shares, strategy.T.tolist(), strict=True):
                hand_overs = {"if_poisoned": columns[POISONED], "if_safe": columns[SAFE]}
                rounds.append(
                    self._heading(standing, share) | hand_overs | {"drink": columns[DRINK]}
                )
        counts = range(2, self.rules.players + 1)
        every_path = {str(living): [[0, *path] for path in paths(living)] for living in counts}
        return {"format": 1} | self.summary() | {"paths": every_path, "strategy": rounds}

    def _play(self, standings: Sequence[Standing]) -> tuple[Array, Sequence[Array]]:
        if self.table is None:
            advice = search.advice(standings)
            return advice.strategy, list(prospects(*advice)[0].T)
        return self.table.strategy(standings), [self.table.shares(each) for each in standings]

    def _heading(self, standing: Standing, shares: Array) -> dict[str, Any]:
        heading: dict[str, Any] = {
            "scores": self.rules.flipped(standing),
            "shares": shares.tolist(),
        }
        if len(standing) == 2:
            heading["exact"] = {name: str(part) for name, part in duel(standing)._asdict().items()}
        return heading


def is_solvable(rules: WineRules) -> bool:
    return rules.rounds(rules.players) * len(paths(rules.players)) <= MOST_PATHS


def find(rules: WineRules, stage: Stage, afresh: bool = False) -> Solution:
    """Use the shipped rounds unless told not to, work out the rest, and check the whole."""
    if not is_solvable(rules):
        return Solution(rules, "search", None, None)
    table = StrategyTable() if afresh else shipped(rules.players).copy()
    table.complete(rules.layers(), stage("solving", rules.total_rounds))
    checked = exploitability(rules, table.strategy, stage("checking", rules.total_rounds))
    method = search.method(rules)
    if method == "search" or (afresh and method == "table"):
        method = "computed"
    return Solution(rules, method, table, checked.nash_conv)
