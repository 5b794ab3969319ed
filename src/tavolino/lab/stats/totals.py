"""All that is kept of a series' games. Totals add up alike in any order and any batches."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from tavolino.lab.stats.intervals import Products, Sums

MOST_DISTINCT = 10_000  # counted no further, so that memory stays flat

Summed = TypeVar("Summed", Sums, Products)


@dataclass
class MatchTotals:
    sums: defaultdict[str, Sums] = field(default_factory=partial(defaultdict, Sums))
    lengths: Counter[int] = field(default_factory=Counter)
    openings: set[int] = field(default_factory=set)  # fingerprints
    games: set[int] = field(default_factory=set)

    def __add__(self, more: "MatchTotals") -> "MatchTotals":
        return MatchTotals(
            _added(self.sums, more.sums),
            self.lengths + more.lengths,
            _joined(self.openings, more.openings),
            _joined(self.games, more.games),
        )

    def to_json(self) -> list[Any]:
        sums = {key: each.numbers() for key, each in self.sums.items()}
        return [sums, list(self.lengths.items()), list(self.openings), list(self.games)]

    @classmethod
    def from_json(cls, written: list[Any]) -> "MatchTotals":
        sums, lengths, openings, games = written
        by_key = defaultdict(Sums, {key: Sums(*numbers) for key, numbers in sums.items()})
        return cls(by_key, Counter(dict(lengths)), set(openings), set(games))


@dataclass
class Totals:
    matches: list[MatchTotals]
    products: defaultdict[str, Products] = field(default_factory=partial(defaultdict, Products))

    def paired(self, match: int, key: str, other_match: int, other_key: str) -> Products:
        return self.products[f"{match} {key} {other_match} {other_key}"]

    def __add__(self, more: "Totals") -> "Totals":
        matches = [one + other for one, other in zip(self.matches, more.matches, strict=True)]
        return Totals(matches, _added(self.products, more.products))

    def to_json(self) -> list[Any]:
        products = {key: each.numbers() for key, each in self.products.items()}
        return [[match.to_json() for match in self.matches], products]

    @classmethod
    def from_json(cls, written: list[Any]) -> "Totals":
        matches, products = written
        by_key = defaultdict(Products, {key: Products(*each) for key, each in products.items()})
        return cls([MatchTotals.from_json(match) for match in matches], by_key)


def _added(
    before: defaultdict[str, Summed], more: defaultdict[str, Summed]
) -> defaultdict[str, Summed]:
    both = before.copy()
    for key, each in more.items():
        both[key] = both[key] + each
    return both


def _joined(before: set[int], more: set[int]) -> set[int]:
    return before if len(before) >= MOST_DISTINCT else before | more
