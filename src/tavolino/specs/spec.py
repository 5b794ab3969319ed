"""The one value through which shared code learns of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple

from tavolino.core.game import Game, Observation
from tavolino.core.options import Option
from tavolino.core.sampler import Sampler
from tavolino.specs.parts import (
    Bots,
    Coach,
    Exploiter,
    Habits,
    HistoryTensor,
    Insights,
    Measures,
    Notes,
    Solver,
    Tensors,
    Terminal,
)


class Schema(NamedTuple):
    """The types of what a game shows, from which OpenAPI and the client's declarations come."""

    view: type
    result: type
    event: type | UnionType


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    name: str
    folder: Path  # holds `web/` and `wording/`
    game: Callable[[int, dict[str, Any]], Game]  # from a rules number and settled options
    schema: Schema
    options: Sequence[Option] = ()
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # options, by name
    round_minutes: int = 8  # for a tournament, which plays the `short` preset if there is one
    fixed_players: int | None = None  # for a game without a `players` option
    newest_rules: int = 1
    sampler: Callable[[Observation], Sampler] = Sampler
    puzzles: Path | None = None  # the file that their miner wrote

    # Each part loads on first use. Whoever uses a part has a default for a game without it.
    bots: Callable[[], Bots] | None = None
    coach: Callable[[], Coach] | None = None
    habits: Callable[[], Habits] | None = None
    insights: Callable[[], Insights] | None = None
    notes: Callable[[], Notes] | None = None
    tensors: Callable[[], Tensors] | None = None
    history_tensor: Callable[[], HistoryTensor] | None = None
    measures: Callable[[], Measures] | None = None
    terminal: Callable[[], Terminal] | None = None
    solver: Callable[[], Solver] | None = None
    exploiter: Callable[[], Exploiter] | None = None
