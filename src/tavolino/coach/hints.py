"""What to play now, from nothing but the seat's own observation."""

from typing_extensions import TypedDict

from tavolino.bots import appraise, default_effort
from tavolino.coach.choices import Choice, choices_of
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.specs import spec_of
from tavolino.specs.parts import Appraisal, Insight, Mix, Reason

RAREST = 0.005
"""An action that would be shown as 0% is left out of a mix."""

_WARNINGS = (".lost", ".doomed")  # a game's own reasons that say so already
_ONLY_ACTION_SHARE = 0.1  # of the usual effort: there is a value to find, but nothing to compare


class Suggestion(TypedDict):
    action: str
    probability: float


class Advice(TypedDict):
    mix: list[Suggestion]
    reason: Reason
    choices: list[Choice]


class Hint(Advice):
    insights: list[Insight]


def hint(seen: Observation, effort: int | None = None) -> Hint:
    """What the coach would play, why, and what every legal action is worth to this seat.

    The seed is fixed, so equal observations get equal hints.
    """
    if effort is None and len(seen.legal_actions) == 1:
        usual = default_effort("hard", seen.game)
        effort = usual and max(1, int(usual * _ONLY_ACTION_SHARE))
    appraisal = weigh(seen, effort)
    return {**advice(seen, appraisal), "insights": insights(seen, appraisal)}


def advice(seen: Observation, appraisal: Appraisal) -> Advice:
    mix = tidied(appraisal.policy)
    reason = explain(seen, mix)
    is_hopeless = len(appraisal.values) > 1 and max(appraisal.values.values()) < RAREST
    if is_hopeless and not reason["key"].endswith(_WARNINGS):
        reason = because("hopeless")
    return {
        "mix": [{"action": seen.game.action_text(a), "probability": p} for a, p in mix.items()],
        "reason": reason,
        "choices": choices_of(seen.game, appraisal),
    }


def insights(seen: Observation, appraisal: Appraisal) -> list[Insight]:
    coach = spec_of(seen.game.name).coach
    return coach.insights(seen, appraisal) if coach else []


def weigh(seen: Observation, effort: int | None, seed: int = 0) -> Appraisal:
    """The appraisal of `hard`, corrected by what the game's coach can prove."""
    appraisal, coach = appraise(seen, effort, seed), spec_of(seen.game.name).coach
    return coach.correct(seen, appraisal, Rng(seed)) if coach else appraisal


def tidied(policy: dict[int, float]) -> Mix:
    kept = sorted((-chance, action) for action, chance in policy.items() if chance >= RAREST)
    total = sum(chance for chance, _ in kept)
    return {action: chance / total for chance, action in kept}


def explain(seen: Observation, mix: Mix) -> Reason:
    coach = spec_of(seen.game.name).coach
    reason = coach.explain(seen, mix) if coach else None
    return reason or because("only" if len(seen.legal_actions) == 1 else "best")
