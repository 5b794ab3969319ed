"""Wine of Sicily."""

from pathlib import Path

from tavolino.games.wine.rules import schema
from tavolino.games.wine.rules.game import Wine
from tavolino.games.wine.rules.options import OPTIONS
from tavolino.specs import GameSpec, Schema, parts, register


def _bots() -> parts.Bots:
    from tavolino.games.wine import bots

    return bots


def _coach() -> parts.Coach:
    from tavolino.games.wine import coach

    return coach


def _habits() -> parts.Habits:
    from tavolino.games.wine import coach

    return coach


def _notes() -> parts.Notes:
    from tavolino.games.wine.bots import reader

    return reader


def _insights() -> parts.Insights:
    from tavolino.games.wine.coach import insights

    return insights


def _tensors() -> parts.Tensors:
    from tavolino.games.wine.tensors import observation

    return observation


def _history() -> parts.HistoryTensor:
    from tavolino.games.wine.tensors import history

    return history


def _measures() -> parts.Measures:
    from tavolino.games.wine import measures

    return measures


def _terminal() -> parts.Terminal:
    from tavolino.games.wine import terminal

    return terminal


def _solver() -> parts.Solver:
    from tavolino.games.wine import equilibrium

    return equilibrium


def _exploiter() -> parts.Exploiter:
    from tavolino.games.wine.solver import exploit

    return exploit


SPEC = register(
    GameSpec(
        name="wine",
        folder=Path(__file__).parent,
        game=Wine,
        schema=Schema(schema.View, schema.Result, schema.Event),
        options=OPTIONS,
        bots=_bots,
        coach=_coach,
        habits=_habits,
        notes=_notes,
        insights=_insights,
        tensors=_tensors,
        history_tensor=_history,
        measures=_measures,
        terminal=_terminal,
        solver=_solver,
        exploiter=_exploiter,
    )
)
