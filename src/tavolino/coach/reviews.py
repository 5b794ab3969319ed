"""A game's winning chances, judgements and habits, in parts that can be worked out one by one."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from typing_extensions import TypedDict

from tavolino.bots import chances, default_effort
from tavolino.coach.judgements import Judgement, examine, is_own, judgement
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game, State
from tavolino.core.options import whole_number
from tavolino.core.position import CHANCE
from tavolino.records import Record
from tavolino.specs import spec_of
from tavolino.specs.parts import Decision, Habit, ReadsHabits

T = TypeVar("T")

MOST_POINTS, MOST_DECISIONS, MOST_PARTS = 80, 500, 25
DECISIONS_A_PART, POINTS_A_PART = 3, 10
USUAL_DECISIONS = 60  # a review with more gives each less effort
POINT_SHARE = 0.03  # of the effort, for one point of the chart
MOST_MISTAKES = 5  # in a review of the whole table
# Work is what ends a part, so a record always gets the same review. Processor time only stops one
# on a huge record, or under house rules that are slow to solve.
PART_SECONDS = 4.0
# A browser has no such clock. There it stands still, and a slow phone's review is only slower.
thread_seconds: Callable[[], float] = getattr(time, "thread_time", float)


class Point(TypedDict):
    step: int
    shares: list[float]


class ReviewPart(TypedDict):
    part: int
    parts: int
    decisions: int
    chances: list[Point]
    judgements: list[Judgement]
    habits: list[Habit]


class Review(TypedDict):
    seat: int | None
    chances: list[Point]
    mistakes: list[Judgement]
    judgements: list[Judgement]
    habits: list[Habit]
    decisions: int
    judged: int


def review(
    record: Record,
    seat: int | None = None,
    effort: int | None = None,
    *,
    progress: Callable[[float], object] | None = None,
) -> Review:
    """The review of one seat's decisions, or of everyone's.

    `effort` stands for one decision of `hard`, and scales all the work. `progress` is told how
    much is done, from 0 to 1.
    """
    reviewer, parts = Reviewer(record, seat), []
    seconds = PART_SECONDS if effort is None else math.inf
    effort = checked_effort(effort, record.game)
    for number in range(reviewer.parts):
        if progress:
            progress(number / reviewer.parts)
        parts.append(reviewer.part(number, effort, seconds))
    if progress:
        progress(1.0)
    return assembled(parts, reviewer.seat)


class Reviewer:
    """A review's plan. Each part is a stretch of the game, and depends on no other."""

    def __init__(self, record: Record, seat: int | None) -> None:
        self.record = record
        self.seat = None if seat is None else whole_number("seat", seat, 0, record.game.players - 1)
        everyones = decision_steps(record, None)
        steps = [step for step in everyones if self.seat in (None, record.actions[step][0])]
        self.count = len(steps)
        judged = _spread(steps, MOST_DECISIONS)
        charted = _spread([*everyones, len(record.actions)], MOST_POINTS)
        # A habit counts all of a seat's choices, and rivals' habits are worth knowing too.
        coach, affordable = spec_of(record.game.name).coach, len(everyones) <= MOST_DECISIONS
        self._reader = coach if affordable and isinstance(coach, ReadsHabits) else None
        observed = set(everyones) if self._reader else judged
        self._observed, self._states = _revisit(record, observed, charted)
        self._decisions = [each for each in self._observed if each.step in judged]
        needed = max(len(judged) / DECISIONS_A_PART, len(charted) / POINTS_A_PART)
        self.parts = min(math.ceil(needed), MOST_PARTS)

    def part(self, number: int, effort: int | None, seconds: float = PART_SECONDS) -> ReviewPart:
        if not 0 <= number < self.parts:
            raise OptionError("review_part", {"value": quoted(number), "last": self.parts - 1})
        deadline, is_last = thread_seconds() + seconds, number == self.parts - 1

        def within_time(items: Sequence[T]) -> Iterator[T]:
            """This part's items. The last is always done, so that the chart ends at the result."""
            start, end = (-(-len(items) * at // self.parts) for at in (number, number + 1))
            for at in range(start, end):
                if at == end - 1 or thread_seconds() < deadline:
                    yield items[at]

        each = effort_for(effort, len(self._decisions))
        judgements = [
            judgement(self.record, decision, examine(decision, each), each)
            for decision in within_time(self._decisions)
        ]
        return {
            "part": number,
            "parts": self.parts,
            "decisions": self.count,
            "judgements": judgements,
            "chances": [_point(state, effort) for state in within_time(self._states)],
            "habits": self._habits() if is_last and thread_seconds() < deadline else [],
        }

    def _habits(self) -> list[Habit]:
        if self._reader is None:
            return []
        own = [each for each in self._observed if is_own(self.record, each.step)]
        found = self._reader.habits(self.record.game.players, own)
        return sorted(found, key=lambda habit: habit["seat"] != self.seat)


def assembled(parts: Sequence[ReviewPart], seat: int | None) -> Review:
    judgements = [each for part in parts for each in part["judgements"]]
    mistakes = sorted((each for each in judgements if each["mistake"]), key=_by_cost)
    return {
        "seat": seat,
        "chances": [point for part in parts for point in part["chances"]],
        "mistakes": _fairly_chosen(mistakes) if seat is None else mistakes,
        "judgements": judgements,
        "habits": parts[-1]["habits"],
        "decisions": parts[0]["decisions"],
        "judged": len(judgements),
    }


def decision_steps(record: Record, seat: int | None) -> list[int]:
    """The steps at which this seat, or any, had more than one action."""
    state, steps = record.game.new_state(), []
    for step, (actor, action) in enumerate(record.actions):
        if actor != CHANCE and seat in (None, actor) and len(state.legal_actions(actor)) > 1:
            steps.append(step)
        state.apply(actor, action)
    return steps


def checked_effort(effort: int | None, game: Game) -> int | None:
    """None for a game whose coach simulates nothing."""
    if effort is None:
        return default_effort("hard", game)
    return whole_number("effort", effort, 1, 100_000_000)


def effort_for(effort: int | None, decisions: int) -> int | None:
    """Less for each decision of a long game, so that the whole takes no longer."""
    count = min(max(decisions, USUAL_DECISIONS), MOST_DECISIONS)
    return effort and max(1, effort * USUAL_DECISIONS // count)


def _fairly_chosen(mistakes: list[Judgement]) -> list[Judgement]:
    """Every win passed over; then people's before bots', and each seat's worst before a second."""
    lessons: dict[tuple[int, str, str], Judgement] = {}
    for each in mistakes:  # a good move that was overlooked three times is one lesson
        lessons.setdefault((each["seat"], each["better"], each["reason"]["key"]), each)
    worst = {each["seat"]: each for each in reversed(lessons.values())}
    chosen = sorted(
        lessons.values(),
        key=lambda each: (each["chooser"] != "player", each is not worst[each["seat"]]),
    )[:MOST_MISTAKES]
    return [each for each in mistakes if each["declined_win"] or each in chosen]


def _by_cost(mistake: Judgement) -> tuple[float, int]:
    return -mistake["cost"], mistake["step"]


def _revisit(
    record: Record, observed: set[int], charted: set[int]
) -> tuple[list[Decision], list[State]]:
    state, decisions, states = record.game.new_state(), [], []
    for step, (seat, action) in enumerate(record.actions):
        if step in observed or step in charted:
            seen = state.observe(seat)  # before the clone, which then shares the events so far
            decisions += [Decision(step, seat, seen, action)] if step in observed else []
            states += [state.clone()] if step in charted else []
        state.apply(seat, action)
    return decisions, [*states, state]


def _point(state: State, effort: int | None) -> Point:
    shares = chances(state, effort and max(1, int(effort * POINT_SHARE)))
    return {"step": state.steps, "shares": [round(share, 4) for share in shares]}


def _spread(steps: list[int], most: int) -> set[int]:
    """At most this many, evenly, with both ends."""
    return {steps[i * (len(steps) - 1) // (most - 1)] for i in range(most)} if steps else set()
