"""The one value through which shared code learns of a game."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, cast

from tavolino.core.game import Game, Observation
from tavolino.core.options import Option
from tavolino.core.sampler import Sampler
from tavolino.specs.parts import Bots, Coach, Equilibrium, Measures, Tensors, Terminal


class Schema(NamedTuple):
    """The types of what a game shows, from which OpenAPI and the client's declarations come."""

    view: type
    result: type
    event: type | UnionType


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """A game's rules, options and parts. docs/internals/adding-a-game.md has the recipe."""

    name: str
    folder: Path  # holds `web/` and `wording/`
    game: Callable[[int, dict[str, Any]], Game]  # from a rules number and settled options
    schema: Schema
    options: Sequence[Option] = ()
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # options, by name
    round_minutes: int = 8  # for a tournament, which plays the `short` preset if there is one
    fixed_players: int | None = None  # for a game without a `players` option
    newest_rules: int = 1
    remembers: bool = False  # whether its top level learns from earlier games, as `Remembers`
    sampler: Callable[[Observation], Sampler] = Sampler

    # Each part is a module in the game's folder, loaded on first use. Whoever uses a part has a
    # default for a game without it.

    @cached_property
    def bots(self) -> Bots | None:
        return cast(Bots | None, self._part("bots"))

    @cached_property
    def coach(self) -> Coach | None:
        return cast(Coach | None, self._part("coach"))

    @cached_property
    def tensors(self) -> Tensors | None:
        return cast(Tensors | None, self._part("tensors"))

    @cached_property
    def measures(self) -> Measures | None:
        return cast(Measures | None, self._part("measures"))

    @cached_property
    def terminal(self) -> Terminal | None:
        return cast(Terminal | None, self._part("terminal"))

    @cached_property
    def equilibrium(self) -> Equilibrium | None:
        return cast(Equilibrium | None, self._part("equilibrium"))

    @property
    def puzzles(self) -> Path | None:
        """The file that the miner wrote, if the game has puzzles."""
        file = self.folder / "puzzles.json"
        return file if file.is_file() else None

    def has(self, part: str) -> bool:
        """Whether the game has this part, without loading it."""
        return any(module.name == part for module in pkgutil.iter_modules([str(self.folder)]))

    def _part(self, name: str) -> object:
        return import_module(f"tavolino.games.{self.name}.{name}") if self.has(name) else None
