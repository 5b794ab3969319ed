"""Sicilianos."""

from pathlib import Path
from typing import TYPE_CHECKING

from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules import schema
from tavolino.games.sicilianos.rules.game import Sicilianos
from tavolino.games.sicilianos.rules.options import OPTIONS
from tavolino.specs import GameSpec, Schema, parts, register

if TYPE_CHECKING:  # mypy holds each part to its protocol.
    from tavolino.games.sicilianos import bots, coach, measures, tensors, terminal

    _: tuple[parts.Bots, parts.Coach, parts.Measures, parts.Tensors, parts.Terminal]
    _ = bots, coach, measures, tensors, terminal

SPEC = register(
    GameSpec(
        name="sicilianos",
        folder=Path(__file__).parent,
        game=Sicilianos,
        schema=Schema(schema.View, schema.Result, schema.Event),
        options=OPTIONS,
        presets={"short": {"notes": [20_000, 40_000], "businesses_to_win": 2}},
        round_minutes=20,
        sampler=SicilianosSampler,
    )
)
