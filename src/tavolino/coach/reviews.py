"""A game's winning chances, costliest decisions and habits, for a bounded amount of work."""

import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from typing_extensions import TypedDict

from tavolino.bots import chances, default_effort
from tavolino.coach.mistakes import Mistake, confirmed, suspicion
from tavolino.core.game import State
from tavolino.core.options import whole_number
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.records import Record
from tavolino.specs import spec_of
from tavolino.specs.parts import Decision, Habit

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told how much of the work is done, from 0 to 1."""

MOST_POINTS, MOST_DECISIONS, MOST_SUSPECTS, MOST_MISTAKES = 80, 500, 12, 5

# Each stage's work in all, counted in decisions of `hard`, which take about a second each. Work is
# what normally ends a stage, so a record always gets the same review; the processor seconds only
# stop a stage on a huge record or a slow machine.
CHART_WORK, SUSPECT_WORK, CONFIRM_WORK = 1.5, 5.0, 7.0
CHART_SECONDS, SUSPECT_SECONDS, CONFIRM_SECONDS = 4.0, 9.0, 9.0


class Point(TypedDict):
    step: int
    shares: list[float]


class Review(TypedDict):
    chances: list[Point]
    mistakes: list[Mistake]
    habits: list[Habit]
    decisions: int
    judged: int


def review(
    record: Record, effort: int | None = None, *, progress: Progress | None = None
) -> Review:
    """`effort` stands for one decision of `hard`, and scales every stage."""
    if effort is not None:
        effort = whole_number("effort", effort, 1, 100_000_000)
    effort = effort or default_effort("hard", record.game)
    choices = _choices(record)
    moments = sorted({*choices, len(record.actions)})
    decisions, states = _revisit(
        record, _spread(choices, MOST_DECISIONS), _spread(moments, MOST_POINTS)
    )

    suspecting, confirming, charting = _stages(progress, SUSPECT_WORK, CONFIRM_WORK, CHART_WORK)
    glance = _share(effort, SUSPECT_WORK, len(decisions))
    guesses = [
        (suspicion(decision, glance), decision)
        for decision in _for(SUSPECT_SECONDS, _mixed(decisions), suspecting)
    ]
    guesses.sort(key=lambda guess: (-guess[0], guess[1].step))
    suspects = [decision for cost, decision in guesses[:MOST_SUSPECTS] if cost > 0]
    look = _share(effort, CONFIRM_WORK, 2 * MOST_SUSPECTS)
    found = [
        mistake
        for decision in _for(CONFIRM_SECONDS, suspects, confirming)
        if (mistake := confirmed(decision, look))
    ]

    reader = spec_of(record.game.name).habits
    judged = sorted((decision for _, decision in guesses), key=lambda decision: decision.step)
    is_whole = len(judged) == len(choices)  # a habit counts all of a seat's choices
    return {
        "chances": _chart(states, _share(effort, CHART_WORK, len(states)), charting),
        "mistakes": _costliest(found),
        "habits": reader().habits(record.game.players, judged) if reader and is_whole else [],
        "decisions": len(choices),
        "judged": len(judged),
    }


def _costliest(found: list[Mistake]) -> list[Mistake]:
    """A good move that was overlooked several times running is one lesson, not three."""
    kept: list[Mistake] = []
    for mistake in sorted(found, key=lambda each: (-each["cost"], each["step"])):
        lesson = mistake["seat"], mistake["better"], mistake["reason"]["key"]
        if all(lesson != (each["seat"], each["better"], each["reason"]["key"]) for each in kept):
            kept.append(mistake)
    return kept[:MOST_MISTAKES]


def _choices(record: Record) -> list[int]:
    """The steps at which a seat had more than one action."""
    state, steps = record.game.new_state(), []
    for step, (seat, action) in enumerate(record.actions):
        if seat != CHANCE and len(state.legal_actions(seat)) > 1:
            steps.append(step)
        state.apply(seat, action)
    return steps


def _revisit(
    record: Record, judged: set[int], charted: set[int]
) -> tuple[list[Decision], list[State]]:
    state, decisions, states = record.game.new_state(), [], []
    for step, (seat, action) in enumerate(record.actions):
        if step in judged or step in charted:
            seen = state.observe(seat)  # before the clone, which then shares the events so far
            decisions += [Decision(step, seat, seen, action)] if step in judged else []
            states += [state.clone()] if step in charted else []
        state.apply(seat, action)
    return decisions, [*states, state]


def _chart(states: list[State], effort: int | None, progress: Progress) -> list[Point]:
    ends_first = [states[-1], *states[:-1][:1], *_mixed(states[1:-1])]
    points: list[Point] = [
        {"step": state.steps, "shares": [round(share, 4) for share in chances(state, effort)]}
        for state in _for(CHART_SECONDS, ends_first, progress)
    ]
    return sorted(points, key=lambda point: point["step"])


def _spread(steps: list[int], most: int) -> set[int]:
    """At most this many, evenly, with both ends."""
    return {steps[i * (len(steps) - 1) // (most - 1)] for i in range(most)} if steps else set()


def _share(effort: int | None, work: float, among: int) -> int | None:
    return None if effort is None else max(1, min(effort, int(effort * work / max(among, 1))))


def _mixed(items: list[T]) -> list[T]:
    """In a fixed random order, so that a stage that is cut short still covers the whole game."""
    items = items.copy()
    Rng(0).shuffle(items)
    return items


def _stages(progress: Progress | None, *works: float) -> list[Progress]:
    """Turn each stage's own progress into that of the whole."""

    def stage(at: int) -> Progress:
        before, whole = sum(works[:at]), sum(works)
        return lambda done: progress((before + done * works[at]) / whole) if progress else None

    return [stage(at) for at in range(len(works))]


def _for(seconds: float, items: list[T], progress: Progress) -> Iterator[T]:
    deadline = time.thread_time() + seconds
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item
        if time.thread_time() > deadline:
            break
    progress(1.0)
