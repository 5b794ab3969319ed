"""A bot's place on the ladder: the level at whose table it would win an even share."""

import itertools
from collections.abc import Sequence
from typing import Any

from tavolino.bots.ladder import LADDER
from tavolino.lab.output.figures import Figure
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats import intervals

RUNGS = ("random", *LADDER)


def share_of(bot: str, finished: Checkpoint) -> Figure:
    """In a run of one match."""
    [series], [totals] = finished.experiment.series, finished.progress[0].totals.matches
    return {
        "games": finished.games,
        "deals": series.deals[0],
        "even": 1 / series.matches[0].game.players,
        **intervals.share(totals.sums[f"bot.{bot}"])._asdict(),
    }


def is_beaten(share: Figure) -> bool:
    return bool(share["high"] < share["even"])


def place(shares: Sequence[Figure]) -> dict[str, Any]:
    """From its share at each level's table, `random` being 0. None is above all that it played.

    Each figure is where one end of the shares' intervals first falls through an even share.
    """
    return {
        end: _crossing([share[end] - share["even"] for share in shares])
        for end in ("value", "low", "high")
    }


def _crossing(excesses: list[float]) -> float | None:
    if excesses[0] < 0:
        return 0.0
    for level, (here, above) in enumerate(itertools.pairwise(excesses)):
        if above < 0:
            return round(level + here / (here - above), 2)
    return None
