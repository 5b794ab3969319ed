"""The jobs that workers run. For a live table they are given an observation only."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from tavolino import coach
from tavolino.bots import default_effort, make_bot
from tavolino.coach import steps
from tavolino.coach.puzzles import puzzles
from tavolino.coach.refutations import refutation
from tavolino.coach.reviews import PART_SECONDS, Reviewer, ReviewPart, thread_seconds
from tavolino.coach.steps import StepReview
from tavolino.core.game import Game, Observation
from tavolino.records import parse_record
from tavolino.runtime.packing import PackedObservation
from tavolino.tables.play import Choice

T = TypeVar("T")


def timed(work: Callable[[float], tuple[T, float]], share: float) -> tuple[T, float]:
    """The answer, and how long it would have taken at full effort."""
    start = time.monotonic()
    answer, applied = work(share)
    return answer, (time.monotonic() - start) / applied


def in_full(function: Callable[..., T], arguments: tuple[Any, ...], _: float) -> tuple[T, float]:
    return function(*arguments), 1.0


def choose(
    level: str,
    packed: PackedObservation,
    share: float,
    earlier: Sequence[Observation] = (),
    most: float = 1.0,
) -> tuple[Choice, float]:
    effort, share = _effort(level, packed.game, min(share, most))
    bot = make_bot(level, packed.game, secrets.randbits(63), effort, earlier)
    return Choice(bot.act(packed.unpack()), hurried=share < 1), share


def hint(packed: PackedObservation) -> dict[str, Any]:
    return dict(coach.hint(packed.unpack()))


def review_part(file: bytes, seat: int | None, number: int) -> tuple[ReviewPart, bool]:
    """The part, and whether it ended within the processor time that stops one on a huge record."""
    reviewer = _reviewer(file, seat)
    start = thread_seconds()
    part = reviewer.part(number, default_effort("hard", reviewer.record.game))
    return part, thread_seconds() - start < PART_SECONDS


def review_step(file: bytes, step: int, action: str | None, effort: int | None) -> StepReview:
    record = parse_record(file, source="")
    most = default_effort("hard", record.game)
    return steps.review_step(record, step, action, effort and most and min(effort, most))


def refute(game: str, puzzle_id: str, moves: Sequence[str], wrong: int) -> list[tuple[int, int]]:
    """The whole history of a line in which a puzzle's wrong move fails; empty if none is found."""
    puzzle = next(each for each in puzzles(game) if each.id == puzzle_id)
    state = refutation(puzzle, moves, wrong)
    return state.history() if state else []


@lru_cache(maxsize=2)
def _reviewer(file: bytes, seat: int | None) -> Reviewer:
    """Kept, since a long record takes longer to read than a part of its review."""
    return Reviewer(parse_record(file, source=""), seat)


def _effort(level: str, game: Game, share: float) -> tuple[int | None, float]:
    usual = default_effort(level, game)
    if usual is None or share >= 1:
        return None, 1.0
    effort = max(1, round(usual * share))
    return effort, effort / usual
