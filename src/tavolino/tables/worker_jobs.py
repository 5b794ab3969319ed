"""The jobs that run in worker processes. For a live table they are given an observation only."""

import os
import secrets
import time
from collections.abc import Callable
from typing import Any, TypeVar

from tavolino import coach
from tavolino.bots import default_effort, make_bot
from tavolino.core.game import Game
from tavolino.records import parse_record
from tavolino.tables.packing import PackedObservation
from tavolino.workers import report

T = TypeVar("T")


def prepare(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)  # People's taps come before bots' thoughts.


def timed(work: Callable[[float], tuple[T, float]], share: float) -> tuple[T, float]:
    """The answer, and how long it would have taken at full effort."""
    start = time.monotonic()
    answer, applied = work(share)
    return answer, (time.monotonic() - start) / applied


def in_full(function: Callable[..., T], arguments: tuple[Any, ...], _: float) -> tuple[T, float]:
    return function(*arguments), 1.0


def choose(level: str, packed: PackedObservation, share: float) -> tuple[int, float]:
    effort, share = _effort(level, packed.game, share)
    bot = make_bot(level, packed.game, secrets.randbits(63), effort)
    return bot.act(packed.unpack()), share


def hint(packed: PackedObservation, share: float) -> tuple[dict[str, Any], float]:
    effort, share = _effort("hard", packed.game, share)
    return dict(coach.hint(packed.unpack(), effort)), share


def review(file: bytes, share: float) -> tuple[dict[str, Any], float]:
    record = parse_record(file, source="")
    effort, share = _effort("hard", record.game, share)
    return dict(coach.review(record, effort=effort, progress=report)), share


def _effort(level: str, game: Game, share: float) -> tuple[int | None, float]:
    usual = default_effort(level, game)
    if usual is None or share >= 1:
        return None, 1.0
    effort = max(1, round(usual * share))
    return effort, effort / usual
