"""Where a player stands on one game's ladder."""

from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from tavolino.bots.ladder import EASY, TOP, level_number
from tavolino.bots.matching import Result, strengths
from tavolino.players.games import Summary

# Older games have next to no weight, and would crowd the chart.
GAMES_CHARTED = 150


class Ladder(TypedDict):
    beaten: list[int]
    next: int


class StrengthAt(TypedDict):
    """A player's strength after one game, as a level, with the ends of its 80% interval."""

    at: float
    level: float
    low: float
    high: float


def ladder(beaten: Iterable[int]) -> Ladder:
    levels = sorted(set(beaten) - {0})
    return {"beaten": levels, "next": min(TOP, max(levels, default=EASY - 1) + 1)}


def chart(game: str, counted: Sequence[tuple[float, Summary]]) -> list[StrengthAt]:
    """From the games that count, with their times, the oldest first."""
    results = (
        Result([*map(level_number, each["levels"])], 1, each["share"] or 0.0) for _, each in counted
    )
    return [
        {"at": at, "level": round(level, 2), "low": low, "high": high}
        for (at, _), (level, low, high) in zip(counted, strengths(game, results), strict=True)
    ]
