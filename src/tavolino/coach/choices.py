"""What every legal action is worth, with those that the search cannot tell apart made equal."""

import math
from statistics import fmean

from typing_extensions import TypedDict

from tavolino.core.game import Game
from tavolino.specs.parts import Appraisal

IN_SUPPORT = 0.001
"""An action that the coach would play this often is among the best, whatever its value seems."""

# Two values are told apart once they differ by this many standard errors, and by the floor.
STANDARD_ERRORS = 3.0
EXACT_FLOOR, SEARCHED_FLOOR = 0.005, 0.01
SURE = 0.995  # and above, a value is shown as 100%
LIKELIEST = 0.99  # the most for a win that is not proved


class Choice(TypedDict):
    action: str
    value: float
    best: bool


def choices_of(game: Game, appraisal: Appraisal) -> list[Choice]:
    """The best first, and of those the coach's own play."""
    values, policy = appraisal.values, appraisal.policy
    top = top_value(appraisal)
    ranked = sorted(values, key=lambda action: (-policy.get(action, 0), -values[action], action))
    best = [
        action
        for action in ranked
        if policy.get(action, 0) >= IN_SUPPORT or _is_level(appraisal, top, action)
    ]
    rest = sorted((each for each in ranked if each not in best), key=lambda each: -values[each])
    tiers = [(top, best)]
    tiers += [(fmean(values[each] for each in tier), tier) for tier in _tiers(appraisal, rest)]
    return [
        {
            "action": game.action_text(action),
            "value": round(min(max(value, 0.0), 1.0), 4),
            "best": tier is best,
        }
        for value, tier in tiers
        for action in tier
    ]


def top_value(appraisal: Appraisal) -> float:
    """What the coach's own play is worth."""
    return sum(chance * appraisal.values[action] for action, chance in appraisal.policy.items())


def is_searched(appraisal: Appraisal) -> bool:
    return any(appraisal.visits.values())


def margin(appraisal: Appraisal, action: int) -> float:
    """How far below another an action's value must be for the search to tell them apart."""
    if not is_searched(appraisal):
        return EXACT_FLOOR
    error = appraisal.errors.get(action)
    if error is None:  # a mean of wins and losses
        value = appraisal.values[action]
        error = math.sqrt(max(value * (1 - value), 0.0) / max(appraisal.visits[action], 1))
    return max(SEARCHED_FLOOR, STANDARD_ERRORS * error)


def _is_level(appraisal: Appraisal, higher: float, action: int) -> bool:
    """A win that is only likely is never shown as equal to a sure one."""
    value = appraisal.values[action]
    return higher - value <= margin(appraisal, action) and not value < SURE <= higher


def _tiers(appraisal: Appraisal, descending: list[int]) -> list[list[int]]:
    """Each tier holds the actions that cannot be told from its first."""
    values = appraisal.values
    tiers: list[list[int]] = []
    for action in descending:
        if tiers and _is_level(appraisal, values[tiers[-1][0]], action):
            tiers[-1].append(action)
        else:
            tiers.append([action])
    return tiers
