"""Judge decisions by the observation before them, never by how they turned out."""

from typing_extensions import TypedDict

from tavolino.coach.hints import explain, tidied, weigh
from tavolino.specs.parts import Appraisal, Decision, Reason

IN_SUPPORT = 0.001
"""An action that the coach would play this often is no mistake, whatever its value seems."""

LEAST_COST = 0.01
LEAST_SEARCHED_COST = 0.03
SECOND_OPINIONS = (1, 2)


class Mistake(TypedDict):
    step: int
    seat: int
    phase: str
    played: str
    better: str
    cost: float
    reason: Reason


def suspicion(decision: Decision, effort: int | None) -> float:
    """A quick, noisy guess at what the decision cost."""
    appraisal = weigh(decision.seen, effort)
    if appraisal.policy.get(decision.action, 0) >= IN_SUPPORT:
        return 0.0
    return max(_gain(appraisal, decision, better) for better in tidied(appraisal.policy))


def confirmed(decision: Decision, effort: int | None) -> Mistake | None:
    """The largest of many noisy guesses is too large, so two fresh searches have to agree."""
    opinions = []
    for seed in SECOND_OPINIONS:
        opinions.append(weigh(decision.seen, effort, seed))
        if opinions[-1].policy.get(decision.action, 0) >= IN_SUPPORT:
            return None
    mixes = [tidied(opinion.policy) for opinion in opinions]
    cost, mix = max(
        ((min(_gain(each, decision, next(iter(mix))) for each in opinions), mix) for mix in mixes),
        key=lambda pair: pair[0],
    )
    if cost < (LEAST_SEARCHED_COST if any(opinions[0].visits.values()) else LEAST_COST):
        return None
    text = decision.seen.game.action_text
    return {
        "step": decision.step,
        "seat": decision.seat,
        "phase": decision.seen.view.get("phase", ""),
        "played": text(decision.action),
        "better": text(next(iter(mix))),
        "cost": round(cost, 4),
        "reason": explain(decision.seen, mix),
    }


def _gain(appraisal: Appraisal, decision: Decision, better: int) -> float:
    return appraisal.values[better] - appraisal.values[decision.action]
