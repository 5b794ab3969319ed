"""One step of a record by itself: its judgement, its insights, and how another action compares."""

from tavolino.coach.hints import insights
from tavolino.coach.judgements import Judgement, Trial, examine, judgement, trial
from tavolino.coach.reviews import checked_effort, decision_steps, effort_for
from tavolino.core.errors import OptionError, quoted
from tavolino.core.position import CHANCE
from tavolino.records import Record
from tavolino.specs.parts import Decision, Insight


class StepReview(Judgement):
    insights: list[Insight]
    tried: Trial | None


def review_step(
    record: Record, step: int, action: str | None = None, effort: int | None = None
) -> StepReview:
    """Its values are those in the review of the seat that acted, or of any with this `effort`."""
    if not 0 <= step < len(record.actions):
        raise OptionError("review_step", {"value": quoted(step), "count": len(record.actions)})
    seat, played = record.actions[step]
    if seat == CHANCE:
        raise OptionError("review_chance", {"step": step})
    state = record.replay(step)
    if action is not None:
        if record.ended is None and not record.replay().is_over():
            raise OptionError("review_unfinished")
        action = record.game.action_text(state.check(seat, record.game.parse_action(action)))
    if effort is None:
        effort = effort_for(checked_effort(None, record.game), len(decision_steps(record, seat)))
    decision = Decision(step, seat, state.observe(seat), played)
    appraisal = examine(decision, effort)
    judged = judgement(record, decision, appraisal, effort)
    return {
        **judged,
        "insights": insights(decision.seen, appraisal),
        "tried": None if action is None else trial(judged, action),
    }
