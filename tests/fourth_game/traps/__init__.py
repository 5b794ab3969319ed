"""Traps: a tiny game that has only rules and words, and takes every other part by default."""

from pathlib import Path

from tavolino.core.options import count_option
from tavolino.specs import GameSpec, Schema, register

from .rules import schema
from .rules.game import Traps

SPEC = register(
    GameSpec(
        name="traps",
        folder=Path(__file__).parent,
        game=Traps,
        schema=Schema(schema.View, schema.Result, schema.Event),
        options=[count_option("goal", 10, 6, 20)],
        fixed_players=2,
    )
)
