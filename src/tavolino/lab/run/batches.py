"""Play a batch of a series' deals. This is all that a worker does."""

import sys
import time
from collections import Counter
from typing import Any, NamedTuple

from tavolino.core.errors import TavolinoError
from tavolino.lab.plan import Series, build, sources
from tavolino.lab.run import bot_files
from tavolino.lab.run.playing import fingerprint, play
from tavolino.lab.stats.measures import Counts, count, game_row, paired_keys
from tavolino.lab.stats.totals import MatchTotals, Totals
from tavolino.records import Record
from tavolino.workers import report


class Keep(NamedTuple):
    """What is wanted of every game, besides the totals."""

    records: bool = False
    rows: bool = False


class GameRow(NamedTuple):
    variant: int
    deal: int
    rotation: int
    cells: dict[str, Any]


class Batch(NamedTuple):
    totals: Totals
    records: dict[str, str]  # by file name
    rows: list[GameRow]
    seconds: float
    files: bot_files.Stamps


def prepare_worker(*folders: str) -> None:
    """Called first in each process, so that loading the lab does not count as a bot's time."""
    sys.path += folders


def play_batch(series: Series, deals: range, keep: Keep, expected_build: str) -> Batch:
    report(series.label)
    if series.has_own_bots:
        bot_files.watch()
    if (found := build(series.bots)) != expected_build:
        raise TavolinoError("worker_differs", {"theirs": found, "ours": expected_build})
    began = time.perf_counter()
    batch = Batch(Totals([MatchTotals() for _ in series.matches]), {}, [], 0.0, {})
    paired = {(a, b): paired_keys(series.matches[a], series.matches[b]) for a, b in series.pairs}
    for deal in deals:
        counts = [
            _play_deal(series, variant, deal, keep, batch) if deal < end else {}
            for variant, end in enumerate(series.deals)
        ]
        for (a, b), keys in paired.items():
            for one, other in keys if counts[a] and counts[b] else ():
                batch.totals.paired(a, one, b, other).add(counts[a][one], counts[b][other])
    # A bot's own module is part of the build, wherever a worker keeps it.
    files = bot_files.stamps(sources(series.bots).values()) if series.has_own_bots else {}
    return batch._replace(seconds=time.perf_counter() - began, files=files)


def _play_deal(series: Series, variant: int, deal: int, keep: Keep, batch: Batch) -> Counts:
    """Add a deal's games to the batch, and give their counts together."""
    match, totals = series.matches[variant], batch.totals.matches[variant]
    xs: Counter[str] = Counter()
    ys: Counter[str] = Counter()
    for rotation in range(match.rotations):
        played = play(match, deal, rotation, series.has_own_bots)
        counts = count(match, played)
        for key, (x, y) in counts.items():
            xs[key] += x
            ys[key] += y
        totals.lengths[counts["turns"][0]] += 1
        totals.openings.add(played.opening)
        totals.games.add(fingerprint(repr(played.state.history())))
        if keep.records:
            record = Record.of(played.state, played.seating)
            batch.records[match.record_name(deal, rotation)] = record.dumps()
        if keep.rows:
            batch.rows.append(GameRow(variant, deal, rotation, game_row(match, played, counts)))
    for key, y in ys.items():
        totals.sums[key].add(xs[key], y)
    return {key: (xs[key], y) for key, y in ys.items()}
