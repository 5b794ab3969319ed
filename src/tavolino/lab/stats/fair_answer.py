"""The answer to "which value is fair?", as results that begin with a paragraph."""

import math
from typing import Any

from tavolino.lab.fair import FairSearch, Shares
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats.results import Results, results
from tavolino.wording import Words

_MANY_DRAWS = 0.1


def fair_results(search: FairSearch, run: Checkpoint) -> Results:
    found, lineups = results(run, compare=False), len(search.whole.series)
    shares = [search.shares(run, at) for at in range(len(search.whole.variants))]
    for number, match in enumerate(found["matches"]):
        for key, estimate in shares[number // lineups][number % lineups].items():
            ends = [round(end, 6) for end in estimate]
            match["measures"][key] |= dict(zip(("value", "low", "high"), ends, strict=True))
    return {"fair": _Answer(search, run, shares).to_json(found["matches"])} | found


class _Answer:
    """Values are held by their places in the range."""

    def __init__(self, search: FairSearch, run: Checkpoint, shares: list[list[Shares]]) -> None:
        self.search, self.run, self.shares = search, run, shares
        self.values = [int(variant.swept[search.key]) for variant in search.whole.variants]
        self.left = [
            at
            for at, every in enumerate(shares)
            if not any(search.rules_out(each, at) for each in every)
        ]
        self.best = min(self.left or range(len(shares)), key=lambda at: self._edge(at, (0,)))

    def to_json(self, matches: list[dict[str, Any]]) -> dict[str, Any]:
        words, search = Words(), self.search
        shared = {"key": search.key, "best": self.values[self.best]}
        kept = [self.values[at] for at in self.left]
        lineups = len(search.whole.series)
        own = matches[self.best * lineups : (self.best + 1) * lineups]
        told = [self._verdict(kept)]
        for match, series in zip(own, search.whole.series, strict=True):
            told.append(("share", _furthest(match) | {"bots": series.label}))
            if (draws := match["measures"]["draws"]["value"]) >= _MANY_DRAWS:
                told.append(("draws", {"draws": f"{draws:.0%}"}))
        if kept and (ruled_out := [value for value in self.values if value not in kept]):
            told.append(("ruled_out", {"values": ruled_out}))
        sentence = " ".join(words.say(f"lab.fair.{key}", shared | facts) for key, facts in told)
        return shared | {"values": kept, "within": 100 * search.within, "sentence": sentence}

    def _verdict(self, kept: list[int]) -> tuple[str, dict[str, Any]]:
        search, run = self.search, self.run
        if not kept:
            lineups = [
                series.label
                for number, series in enumerate(search.whole.series)
                if all(search.rules_out(each[number], at) for at, each in enumerate(self.shares))
            ]
            facts = {"first": self.values[0], "last": self.values[-1], "bots": lineups}
            return "none" if lineups else "disagree", facts
        needs = [
            n for at in self.left if search.is_open(run, at) for n in search.games_needed(run, at)
        ]
        if needs:
            more = _round_up(sum(needed - played for played, needed in needs))
            games = _round_up(max(needed for _, needed in needs))
            within = f"{100 * search.within:g}"
            return "open", {"values": kept, "more": more, "games": games, "within": within}
        edge = math.ceil(1000 * self._edge(self.best, (1, 2))) / 10
        others = [value for value in kept if value != self.values[self.best]]
        return "found", {"values": kept, "others": others, "edge": f"{edge:.1f}"}

    def _edge(self, at: int, ends: tuple[int, ...]) -> float:
        """The furthest from even of any place's estimate (end 0) or bounds (ends 1 and 2)."""
        every = [estimate for shares in self.shares[at] for estimate in shares.values()]
        return max(abs(estimate[end] - self.search.even(at)) for estimate in every for end in ends)


def _furthest(match: dict[str, Any]) -> dict[str, Any]:
    found = [figure for figure in match["measures"].values() if figure["section"] == "places"]
    place = max(found if found[2:] else found[:1], key=lambda f: abs(f["value"] - f["even"]))
    return {
        "place": place["label"],
        "share": f"{place['value']:.1%}",
        "interval": f"{100 * place['low']:.1f}–{100 * place['high']:.1f}",
        "even": f"{place['even']:.1%}",
        "games": match["games"],
    }


def _round_up(count: int) -> int:
    """To two figures."""
    unit: int = 10 ** max(0, len(str(count)) - 2)
    return -(-count // unit) * unit
