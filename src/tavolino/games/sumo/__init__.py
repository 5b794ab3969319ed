"""Penny Sumo."""

from pathlib import Path
from typing import TYPE_CHECKING

from tavolino.games.sumo.rules import schema
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.options import OPTIONS
from tavolino.specs import GameSpec, Schema, parts, register

if TYPE_CHECKING:  # mypy holds each part to its protocol.
    from tavolino.games.sumo import bots, coach, measures, tensors, terminal

    _: tuple[parts.Bots, parts.Coach, parts.Measures, parts.Tensors, parts.Terminal]
    _ = bots, coach, measures, tensors, terminal

SPEC = register(
    GameSpec(
        name="sumo",
        folder=Path(__file__).parent,
        game=Sumo,
        schema=Schema(schema.View, schema.Result, schema.Event),
        options=OPTIONS,
        presets={"even": {"second_player_stones": 3}},
        round_minutes=12,
        fixed_players=2,
    )
)
