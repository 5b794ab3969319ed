"""What an experiment will play. All that can be refused is refused here, before any game."""

import hashlib
import itertools
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from tavolino import __version__
from tavolino.bots.own.names import BotName, make_named_bot, module_of
from tavolino.core.build import COMPILED, source_digest
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game
from tavolino.core.options import whole_number
from tavolino.lab.general_measures import GeneralMeasures
from tavolino.specs import configure, describe, spec_of
from tavolino.specs.parts import Measures

MOST_GAMES = 1_000_000_000
MOST_MATCHES = 1000
NAMED = "variant"  # the key, among the swept options, of a variant's own name
_MOST_OPENING = 1000
_MOST_FOR_ALL_PAIRS = 4


class Variant(NamedTuple):
    swept: dict[str, str]  # what sets it apart, as it was typed
    options: Mapping[str, Any]

    @property
    def label(self) -> str:
        parts = [value if key == NAMED else f"{key}={value}" for key, value in self.swept.items()]
        return ", ".join(parts)


@dataclass(frozen=True)
class Match:
    """One set of options and one line-up. A deal is played once for each rotation of the seats."""

    game: Game
    lineup: tuple[str, ...]
    seed: int
    effort: int | None
    opening: int = 0  # how many of each seat's first decisions are made at random

    @cached_property
    def stream(self) -> str:
        """Names its bots' random numbers, wherever in an experiment it stands."""
        return digest([self.game.signature, self.lineup, self.seed, self.effort, self.opening])

    @cached_property
    def rotations(self) -> int:
        """How many seatings differ: one if all the bots are alike."""
        return len({self.seating(turn) for turn in range(len(self.lineup))})

    def seating(self, rotation: int) -> tuple[str, ...]:
        return self.lineup[-rotation:] + self.lineup[:-rotation]

    def record_name(self, deal: int, rotation: int) -> str:
        return f"{self.game.name}-{self.stream[:8]}-{deal:06}-{rotation}.json"


@dataclass(frozen=True)
class Series:
    """The same bots on the same deals: a match for each variant."""

    matches: tuple[Match, ...]
    deals: tuple[int, ...]  # for each match

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(bot for match in self.matches for bot in match.lineup))

    @property
    def label(self) -> str:
        return " v ".join(self.bots)

    @cached_property
    def has_own_bots(self) -> bool:
        return any(BotName.of(bot).is_own for bot in self.bots)

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The matches to compare: each with each if they are few, or else each with the first."""
        count = len(self.matches)
        earlier = range(count if count <= _MOST_FOR_ALL_PAIRS else 1)
        return [(later, first) for first in earlier for later in range(first + 1, count)]

    def games_in(self, span: range) -> int:
        sizes = zip(self.matches, self.deals, strict=True)
        return sum(m.rotations * len(range(span.start, min(span.stop, end))) for m, end in sizes)


class Experiment(NamedTuple):
    variants: list[Variant]
    series: list[Series]


def plan(
    name: str,
    variants: Sequence[Variant],
    lineups: Sequence[Sequence[str]],
    games: int,
    *,
    seed: int = 0,
    effort: int | None = None,
    opening: int | None = None,
    ladder: bool = False,
) -> Experiment:
    """A match for each variant and line-up; on a ladder, for each pair of neighbouring bots."""
    games = whole_number("--games", games, 1, MOST_GAMES)
    opening = measures_of(name).OPENING if opening is None else opening
    opening = whole_number("--opening", opening, 0, _MOST_OPENING)
    sides = [pair for names in lineups for pair in _rungs(names)] if ladder else lineups
    if len(sides) * len(variants) > MOST_MATCHES:
        raise OptionError("sweep_large", {"limit": MOST_MATCHES})
    about, most = describe(name), max(map(len, sides))
    fits = not ladder and about["min_players"] <= most <= about["max_players"]
    rules = [
        configure(name, {**({"players": most} if fits else {}), **variant.options})
        for variant in variants
    ]
    series: list[Series] = []
    for side in sides:
        matches = [
            Match(game, _lineup(side, game.players), seed, effort, opening) for game in rules
        ]
        deals = tuple(-(-games // match.rotations) for match in matches)
        if (one := Series(tuple(matches), deals)) in series:
            raise OptionError("lineup_twice", {"value": quoted(",".join(side))})
        series.append(one)
    for game in dict.fromkeys(rules):
        for bot in dict.fromkeys(itertools.chain(*sides)):
            make_named_bot(bot, game, 0, effort)
    return Experiment(list(variants), series)


def _rungs(names: Sequence[str]) -> list[list[str]]:
    pairs = [[higher, lower] for lower, higher in itertools.pairwise(names)]
    if not pairs or any(higher == lower for higher, lower in pairs):
        raise OptionError("ladder_short")
    return pairs


def _lineup(names: Sequence[str], players: int) -> tuple[str, ...]:
    if len(names) > players:
        raise OptionError("lineup_long", {"given": len(names), "players": players})
    return (*names, *[names[-1]] * (players - len(names)))


@cache
def measures_of(name: str) -> Measures:
    return spec_of(name).measures or GeneralMeasures(spec_of(name).schema.result)


def build(bots: Iterable[str]) -> str:
    """All besides the match that decides its games: this build, and the code of people's bots."""
    parts = [
        f"Tavolino {__version__}+{source_digest()} ({'compiled' if COMPILED else 'interpreted'})"
    ]
    for name, file in sources(bots).items():
        parts.append(f"{name} {hashlib.sha256(file.read_bytes()).hexdigest()[:8]}")
    return ", ".join(parts)


def sources(bots: Iterable[str]) -> dict[str, Path]:
    names = [name for name in map(BotName.of, sorted(bots)) if name.is_own]
    files = {name.base: getattr(module_of(name), "__file__", None) for name in names}
    return {name: Path(file) for name, file in files.items() if file and Path(file).is_file()}


def digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]
