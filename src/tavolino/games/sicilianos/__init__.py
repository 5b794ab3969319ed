"""Sicilianos."""

from pathlib import Path

from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules import schema
from tavolino.games.sicilianos.rules.game import Sicilianos
from tavolino.games.sicilianos.rules.options import OPTIONS
from tavolino.specs import GameSpec, Schema, parts, register


def _bots() -> parts.Bots:
    from tavolino.games.sicilianos import bots

    return bots


def _coach() -> parts.Coach:
    from tavolino.games.sicilianos import coach

    return coach


def _insights() -> parts.Insights:
    from tavolino.games.sicilianos.coach import insights

    return insights


def _tensors() -> parts.Tensors:
    from tavolino.games.sicilianos.tensors import observation

    return observation


def _history() -> parts.HistoryTensor:
    from tavolino.games.sicilianos.tensors import history

    return history


def _measures() -> parts.Measures:
    from tavolino.games.sicilianos import measures

    return measures


def _terminal() -> parts.Terminal:
    from tavolino.games.sicilianos import terminal

    return terminal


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
