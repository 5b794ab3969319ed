"""What to play now, from nothing but the seat's own observation."""

from typing_extensions import TypedDict

from tavolino.bots import appraise
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.specs import spec_of
from tavolino.specs.parts import Appraisal, Mix, Reason

RAREST = 0.005
"""An action that would be shown as 0% is left out of a mix."""


class Suggestion(TypedDict):
    action: str
    probability: float


class Hint(TypedDict):
    mix: list[Suggestion]
    reason: Reason


def hint(seen: Observation, effort: int | None = None) -> Hint:
    """The seed is fixed, so equal observations get equal hints."""
    only = len(seen.legal_actions) == 1
    mix = tidied({seen.legal_actions[0]: 1.0} if only else weigh(seen, effort).policy)
    return {
        "mix": [{"action": seen.game.action_text(a), "probability": p} for a, p in mix.items()],
        "reason": explain(seen, mix),
    }


def weigh(seen: Observation, effort: int | None, seed: int = 0) -> Appraisal:
    """The appraisal of `hard`, corrected by what the game's coach can prove."""
    appraisal, coach = appraise(seen, effort, seed), spec_of(seen.game.name).coach
    return coach().correct(seen, appraisal) if coach else appraisal


def tidied(policy: dict[int, float]) -> Mix:
    kept = sorted((-chance, action) for action, chance in policy.items() if chance >= RAREST)
    total = sum(chance for chance, _ in kept)
    return {action: chance / total for chance, action in kept}


def explain(seen: Observation, mix: Mix) -> Reason:
    coach = spec_of(seen.game.name).coach
    reason = coach().explain(seen, mix) if coach else None
    return reason or because("only" if len(seen.legal_actions) == 1 else "best")
