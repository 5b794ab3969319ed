"""Which values of an option are fair: play on only where the answer is still open.

This is a group-sequential design. The 5% risk of ruling out a fair value is shared among all the
looks, places and line-ups (Bonferroni), so the intervals hold whenever a value's games stop.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import NormalDist
from typing import Any

from tavolino.core.errors import OptionError, quoted
from tavolino.lab.plan import Experiment, Series
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats import intervals
from tavolino.lab.stats.measures import places

# The games at each look, as parts of those that the wanted precision takes. The last is for
# deals whose games are alike, and so tell less.
LOOKS = (1 / 8, 1 / 4, 1 / 2, 1, 2)

Shares = dict[str, tuple[float, float, float]]  # by place: the share, and its interval


@dataclass(frozen=True)
class FairSearch:
    whole: Experiment  # a variant for each value, with the most deals that it may be given
    key: str
    within: float  # as a share

    def __post_init__(self) -> None:
        for series in self.whole.series:
            if any(match.rotations > 1 for match in series.matches):
                raise OptionError("fair_mixed", {"value": quoted(series.label)})

    @cached_property
    def z(self) -> float:
        players = max(match.game.players for match in self.whole.series[0].matches)
        tests = len(LOOKS) * len(self.whole.series) * (players if players > 2 else 1)
        return NormalDist().inv_cdf(1 - 0.025 / tests)

    def first_look(self) -> Experiment:
        series = [
            replace(each, deals=(self.looks(each)[0],) * len(each.deals))
            for each in self.whole.series
        ]
        return self.whole._replace(series=series)

    def extend(self, run: Checkpoint) -> None:
        """Give each value that is still open the games of the next look."""
        is_open = [self.is_open(run, at) for at in range(len(self.whole.variants))]
        deals = []
        for whole, series in zip(self.whole.series, run.experiment.series, strict=True):
            done = max(series.deals)
            more = next((look for look in self.looks(whole) if look > done), done)
            pairs = zip(series.deals, is_open, strict=True)
            deals.append(tuple(more if go and had == done else had for had, go in pairs))
        run.extend(deals)

    def shares(self, run: Checkpoint, at: int) -> list[Shares]:
        """One value's, for each line-up."""
        found: list[Any] = []
        for series, progress in zip(run.experiment.series, run.progress, strict=True):
            sums = progress.totals.matches[at].sums
            found.append(
                {key: intervals.share(sums[key], self.z) for key in places(series.matches[at])}
            )
        return found

    def even(self, at: int) -> float:
        return 1 / self.whole.series[0].matches[at].game.players

    def rules_out(self, shares: Shares, at: int) -> bool:
        return any(not low <= self.even(at) <= high for _, low, high in shares.values())

    def is_open(self, run: Checkpoint, at: int) -> bool:
        every = self.shares(run, at)
        is_vague = any(_reach(shares) > self.within for shares in every)
        return is_vague and not any(self.rules_out(shares, at) for shares in every)

    def games_needed(self, run: Checkpoint, at: int) -> list[tuple[int, int]]:
        """For each line-up: the games played, and about how many the precision takes in all."""
        found = []
        for series, shares in zip(run.experiment.series, self.shares(run, at), strict=True):
            played = series.deals[at]
            # Wilson's interval is as wide as a plain one over z² more games.
            needed = (played + self.z**2) * (_reach(shares) / self.within) ** 2
            found.append((played, max(played, math.ceil(needed))))
        return found

    def looks(self, series: Series) -> list[int]:
        """The deals that a value has had at each look."""
        fewest = min(match.game.players for match in series.matches)
        share = min(0.5, 1 / fewest + self.within)
        games = share * (1 - share) * (self.z / self.within) ** 2
        return [min(math.ceil(part * games), *series.deals) for part in LOOKS]


def _reach(shares: Shares) -> float:
    return max(high - low for _, low, high in shares.values()) / 2
