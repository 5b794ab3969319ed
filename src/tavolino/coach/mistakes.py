"""Judge decisions by the observation before them, never by how they turned out."""

from typing import NamedTuple, TypedDict

from tavolino.bots import Appraisal, appraise
from tavolino.coach.hints import explain, tidied
from tavolino.coach.reason import Reason
from tavolino.core.observation import Observation

IN_SUPPORT = 0.001
"""An action that the coach would play this often is no mistake, whatever its value seems."""

LEAST_COST = 0.01
LEAST_SEARCHED_COST = 0.03
SECOND_OPINIONS = (1, 2)


class Turn(NamedTuple):
    """One decision with a choice. `step` counts the actions before it."""

    step: int
    seat: int
    seen: Observation
    action: int


class Mistake(TypedDict):
    step: int
    seat: int
    played: str
    better: str
    cost: float
    reason: Reason


def suspicion(turn: Turn, effort: int | None) -> float:
    """A quick, noisy guess at what the decision cost."""
    appraisal = appraise(turn.seen, effort)
    if appraisal.policy.get(turn.action, 0) >= IN_SUPPORT:
        return 0.0
    return max(_gain(appraisal, turn, better) for better in tidied(appraisal.policy))


def confirmed(turn: Turn, effort: int | None) -> Mistake | None:
    """The largest of many noisy guesses is too large, so two fresh searches have to agree."""
    opinions = []
    for seed in SECOND_OPINIONS:
        opinions.append(appraise(turn.seen, effort, seed))
        if opinions[-1].policy.get(turn.action, 0) >= IN_SUPPORT:
            return None
    mixes = [tidied(opinion.policy) for opinion in opinions]
    cost, mix = max(
        ((min(_gain(each, turn, next(iter(mix))) for each in opinions), mix) for mix in mixes),
        key=lambda pair: pair[0],
    )
    if cost < (LEAST_SEARCHED_COST if any(opinions[0].visits.values()) else LEAST_COST):
        return None
    text = turn.seen.game.action_text
    return {
        "step": turn.step,
        "seat": turn.seat,
        "played": text(turn.action),
        "better": text(next(iter(mix))),
        "cost": round(cost, 4),
        "reason": explain(turn.seen, mix),
    }


def _gain(appraisal: Appraisal, turn: Turn, better: int) -> float:
    return appraisal.values[better] - appraisal.values[turn.action]
