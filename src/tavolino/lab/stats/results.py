"""A finished run as JSON-ready results, from which every kind of output is made."""

import bisect
import itertools
import math
from collections import Counter
from typing import Any

from tavolino import __version__
from tavolino.bots import caveat
from tavolino.bots.own.names import BotName
from tavolino.core.build import COMPILED, source_digest
from tavolino.lab.plan import Experiment, Series, Variant
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats import fairness, intervals
from tavolino.lab.stats.measures import Measure, comparable, measures
from tavolino.lab.stats.totals import MOST_DISTINCT, Totals
from tavolino.wording import Words

Results = dict[str, Any]

_PERCENTILES = {"min": 0, "p10": 10, "p25": 25, "median": 50, "p75": 75, "p90": 90, "max": 100}
_EDGE = Measure("edge", "fairness", "The edge: furthest that a place is from even", "gap", 0.0)
_FEW_GAMES = 30


def results(checkpoint: Checkpoint, compare: bool = True) -> Results:
    variants, every = checkpoint.experiment
    played = {series: each.totals for series, each in zip(every, checkpoint.progress, strict=True)}
    first = every[0].matches[0]
    matches = [
        _match(series, totals, at, variant, len(every) > 1)
        for at, variant in enumerate(variants)
        for series, totals in played.items()
    ]
    comparisons: list[dict[str, Any]] = []
    verdicts = []
    for one, other in every[0].pairs if compare else ():
        found = {s: _comparison(s, totals, variants, one, other) for s, totals in played.items()}
        comparisons += found.values()
        fairer = {series: each["fairer"] for series, each in found.items()}
        pair = variants[one].swept, variants[other].swept
        repetitive = any(_repeats(match) for match in matches if match["swept"] in pair)
        labels = variants[one].label, variants[other].label
        verdicts.append(fairness.verdict(*labels, fairer, repetitive))
    return {
        "format": 1,
        "version": __version__,
        "build": source_digest(),
        "compiled": COMPILED,
        "game": first.game.name,
        "seed": first.seed,
        "effort": first.effort,
        "opening": first.opening,
        "matches": matches,
        "comparisons": comparisons,
        "verdicts": verdicts,
        "warnings": [
            *[Words().say("lab.repetitive", match) for match in matches if _repeats(match)],
            *caveats(checkpoint.experiment),
        ],
    }


def _match(
    series: Series, totals: Totals, at: int, variant: Variant, name_bots: bool
) -> dict[str, Any]:
    match, own = series.matches[at], totals.matches[at]
    parts = [variant.label] if variant.label else []
    if name_bots or not parts:
        parts.append(series.label)
    return {
        "id": match.stream[:8],
        "label": ", ".join(parts),
        "swept": variant.swept,
        "options": match.game.options,
        "bots": list(match.lineup),
        "games": series.deals[at] * match.rotations,
        "deals": series.deals[at],
        "distinct_openings": min(len(own.openings), MOST_DISTINCT),
        "distinct_games": min(len(own.games), MOST_DISTINCT),
        "lengths": _spread(own.lengths),
        "measures": {
            each.key: _figure(each, intervals.ESTIMATORS[each.kind](own.sums[each.key]))
            for each in measures(match)
        },
    }


def _comparison(
    series: Series, totals: Totals, variants: list[Variant], one: int, other: int
) -> dict[str, Any]:
    edge = _figure(_EDGE, fairness.edge_change(series, totals, one, other))
    figures = {_EDGE.key: edge}
    for measure in comparable(series.matches[one], series.matches[other]):
        key, estimator = measure.key, intervals.ESTIMATORS[measure.kind]
        ours, theirs = totals.matches[one].sums[key], totals.matches[other].sums[key]
        correlated = intervals.correlation(ours, theirs, totals.paired(one, key, other, key))
        change = intervals.difference(estimator(ours), estimator(theirs), correlated)
        kind = "change" if measure.kind == "mean" else "gap"
        figures[key] = _figure(measure._replace(kind=kind, even=0.0), change)
    variant, against = variants[one].label, variants[other].label
    terms = [f"({label})" if "," in label else label for label in (variant, against)]
    return {
        "label": f"{' minus '.join(terms)}, {series.label}",
        "variant": variant,
        "against": against,
        "bots": series.bots,
        "matches": [series.matches[at].stream[:8] for at in (one, other)],
        "fairer": variant if edge["high"] < 0 else against if edge["low"] > 0 else None,
        "measures": figures,
    }


def _figure(measure: Measure, estimate: intervals.Estimate) -> dict[str, Any]:
    about = measure._asdict()
    del about["key"]
    ends = estimate._asdict().items()
    return about | {end: None if value is None else round(value, 6) for end, value in ends}


def _spread(games: Counter[int]) -> dict[str, Any]:
    """Nearest-rank percentiles, and how many games had each length."""
    lengths = sorted(games)
    reached = list(itertools.accumulate(games[length] for length in lengths))
    percentiles = {
        name: lengths[bisect.bisect_left(reached, math.ceil(reached[-1] * percent / 100))]
        for name, percent in _PERCENTILES.items()
    }
    return percentiles | {"counts": [[length, games[length]] for length in lengths]}


def caveats(experiment: Experiment) -> list[str]:
    """A sentence for each level that is not itself under some variant's house rules."""
    found = []
    for series in experiment.series:
        for variant, match in zip(experiment.variants, series.matches, strict=True):
            for bot in map(BotName.of, series.bots):
                if reason := None if bot.is_own else caveat(bot.base, match.game):
                    who = f"{variant.label}, {bot.base}" if variant.label else bot.base
                    sentence = Words(match.game.name).say(reason["key"], reason["params"])
                    found.append(f"{who}: {sentence}")
    return list(dict.fromkeys(found))


def _repeats(match: dict[str, Any]) -> bool:
    return bool(match["distinct_games"] < min(_FEW_GAMES, match["games"] / 4))
