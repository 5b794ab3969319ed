"""Wine of Sicily."""

from pathlib import Path
from typing import TYPE_CHECKING

from tavolino.games.wine.rules import schema
from tavolino.games.wine.rules.game import Wine
from tavolino.games.wine.rules.options import OPTIONS
from tavolino.specs import GameSpec, Schema, parts, register

if TYPE_CHECKING:  # mypy holds each part to its protocol.
    from tavolino.games.wine import bots, coach, equilibrium, measures, tensors, terminal

    _: tuple[
        parts.Bots, parts.Coach, parts.Equilibrium, parts.Measures, parts.Tensors, parts.Terminal
    ]
    _ = bots, coach, equilibrium, measures, tensors, terminal

SPEC = register(
    GameSpec(
        name="wine",
        folder=Path(__file__).parent,
        game=Wine,
        schema=Schema(schema.View, schema.Result, schema.Event),
        options=OPTIONS,
        remembers=True,
    )
)
