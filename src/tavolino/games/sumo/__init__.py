"""Penny Sumo."""

from pathlib import Path

from tavolino.games.sumo.rules import schema
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.options import OPTIONS
from tavolino.specs import GameSpec, Schema, parts, register


def _bots() -> parts.Bots:
    from tavolino.games.sumo import bots

    return bots


def _coach() -> parts.Coach:
    from tavolino.games.sumo import coach

    return coach


def _insights() -> parts.Insights:
    from tavolino.games.sumo.coach import insights

    return insights


def _tensors() -> parts.Tensors:
    from tavolino.games.sumo.tensors import observation

    return observation


def _history() -> parts.HistoryTensor:
    from tavolino.games.sumo.tensors import history

    return history


def _measures() -> parts.Measures:
    from tavolino.games.sumo import measures

    return measures


def _terminal() -> parts.Terminal:
    from tavolino.games.sumo import terminal

    return terminal


SPEC = register(
    GameSpec(
        name="sumo",
        folder=Path(__file__).parent,
        game=Sumo,
        schema=Schema(schema.View, schema.Result, schema.Event),
        options=OPTIONS,
        round_minutes=12,
        fixed_players=2,
        puzzles=Path(__file__).with_name("puzzles.json"),
        bots=_bots,
        coach=_coach,
        insights=_insights,
        tensors=_tensors,
        history_tensor=_history,
        measures=_measures,
        terminal=_terminal,
    )
)
