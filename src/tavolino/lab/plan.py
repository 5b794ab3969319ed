"""What an experiment will play. All that can be refused is refused here, before any game."""

import hashlib
import inspect
import itertools
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tavolino import __version__
from tavolino.bots import LEVELS
from tavolino.bots.custom import bot_class, make_named_bot, tidy_name
from tavolino.core.build import COMPILED
from tavolino.core.errors import OptionError
from tavolino.core.game import Game
from tavolino.core.options import whole_number
from tavolino.specs import configure, describe

MOST_GAMES = 1_000_000_000
MOST_MATCHES = 1000

Sweeps = Mapping[str, Mapping[str, Any]]  # for each option, its values by how they were typed


@dataclass(frozen=True)
class Match:
    """One set of options and one line-up. A deal is played once for each rotation of the seats."""

    game: Game
    lineup: tuple[str, ...]
    seed: int
    effort: int | None

    @property
    def stream(self) -> str:
        """Names this match's random numbers, wherever in an experiment it stands."""
        return digest([self.game.signature, self.lineup, self.seed, self.effort])

    @property
    def rotations(self) -> int:
        """How many seatings differ: one if all the bots are alike."""
        return len({self.seating(turn) for turn in range(len(self.lineup))})

    def seating(self, rotation: int) -> tuple[str, ...]:
        return self.lineup[-rotation:] + self.lineup[:-rotation]


@dataclass(frozen=True)
class Entry:
    match: Match
    swept: dict[str, str]
    deals: int


def plan(
    name: str,
    options: Mapping[str, Any],
    bots: Sequence[str],
    games: int,
    *,
    seed: int = 0,
    effort: int | None = None,
    sweeps: Sweeps | None = None,
    ladder: bool = False,
) -> list[Entry]:
    """A match for each mix of swept values and, on a ladder, each pair of neighbouring bots."""
    games = whole_number("--games", games, 1, MOST_GAMES)
    sweeps = sweeps or {}
    names = [tidy_name(bot) for bot in bots]
    sides = _rungs(names) if ladder else [names]
    if len(sides) * math.prod(map(len, sweeps.values())) > MOST_MATCHES:
        raise OptionError("sweep_large", {"limit": MOST_MATCHES})
    about = describe(name)
    if not ladder and about["min_players"] <= len(names) <= about["max_players"]:
        options = {"players": len(names), **options}
    entries = []
    for labels in itertools.product(*sweeps.values()):
        swept = dict(zip(sweeps, labels, strict=True))
        game = configure(name, {**options, **{key: sweeps[key][swept[key]] for key in swept}})
        for side in sides:
            match = Match(game, _lineup(side, game.players), seed, effort)
            entries.append(Entry(match, swept, -(-games // match.rotations)))
    for game in dict.fromkeys(entry.match.game for entry in entries):
        for bot in dict.fromkeys(names):
            make_named_bot(bot, game, 0, effort)
    return entries


def _rungs(names: list[str]) -> list[list[str]]:
    pairs = [[higher, lower] for lower, higher in itertools.pairwise(names)]
    if not pairs or any(higher == lower for higher, lower in pairs):
        raise OptionError("ladder_short")
    return pairs


def _lineup(names: list[str], players: int) -> tuple[str, ...]:
    if len(names) > players:
        raise OptionError("lineup_long", {"given": len(names), "players": players})
    return (*names, *[names[-1]] * (players - len(names)))


def build(lineup: Sequence[str]) -> str:
    """All besides the match that decides its games: this build, and the code of people's bots."""
    parts = [f"Tavolino {__version__} ({'compiled' if COMPILED else 'interpreted'})"]
    for name, file in sources(lineup).items():
        parts.append(f"{name} {hashlib.sha256(file.read_bytes()).hexdigest()[:8]}")
    return ", ".join(parts)


def sources(lineup: Sequence[str]) -> dict[str, Path]:
    modules = {name: inspect.getmodule(bot_class(name)) for name in sorted({*lineup} - {*LEVELS})}
    files = {name: getattr(module, "__file__", None) for name, module in modules.items()}
    return {name: Path(file) for name, file in files.items() if file and Path(file).is_file()}


def digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]
