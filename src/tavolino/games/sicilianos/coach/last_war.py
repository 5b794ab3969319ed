"""The last war, valued with the seat's own later choices tried several ways.

The search plays those choices by habit, and habits know nothing of the score at Payday. A plan is
fixed before any card turns over, so it never depends on a secret.
"""

import math
from statistics import fmean
from typing import cast

from tavolino.bots.tuning import for_this_build
from tavolino.core.game import Observation
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.rollouts.opponent_model import Rivals
from tavolino.games.sicilianos.bots.rollouts.policy import rollout_action
from tavolino.games.sicilianos.bots.rollouts.styles import beginner, tuned_policy
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.tabletop import ADDING, OPENING, SHARING, Tabletop
from tavolino.specs.parts import Appraisal

Plan = dict[int, int]
"""For some phases, which of the legal actions to take; the rest go by habit."""

_FIRST, _LAST = 0, -1
_PRIZES: list[Plan] = [
    {SHARING: _FIRST},  # the money
    {SHARING: _LAST, OPENING: _FIRST},
    {SHARING: _LAST, OPENING: _LAST},
]
_PLANS: list[Plan] = [{}, *(prize | {ADDING: _LAST} for prize in _PRIZES), *_PRIZES]
_MOST_TABLES = for_this_build(2_000, 500)


def appraise(seen: Observation, searched: Appraisal, rng: Rng) -> Appraisal:
    """Each action under its best plan, all on the same tables."""
    seat, actions = cast(int, seen.seat), seen.legal_actions
    sampler, rivals = SicilianosSampler(seen), Rivals(seen, tuned_policy(), beginner())
    # These playouts are short, so there is time for more of them than the search had.
    tables = min(4 * sum(searched.visits.values()) // len(actions), _MOST_TABLES)
    by_table: dict[int, list[list[float]]] = {action: [] for action in actions}
    for _ in range(tables):
        drawn, habits = sampler.draw(rng), rivals.draw(rng)
        for action in actions:
            table = drawn.copy()
            table.play(seat, action)
            by_table[action].append(_shares(table, seat, habits, _PLANS))
    shares = {a: max(zip(*each, strict=True), key=sum) for a, each in by_table.items()}
    values = {action: fmean(each) for action, each in shares.items()}
    best = max(actions, key=lambda action: (values[action], action in searched.policy))
    errors = {action: _paired_error(shares[best], shares[action]) for action in actions}
    return Appraisal({best: 1.0}, values, dict.fromkeys(actions, tables), errors)


def _shares(
    table: Tabletop, seat: int, habits: list[RolloutWeights], plans: list[Plan]
) -> list[float]:
    """The seat's share under each plan. They are played as one until they part ways."""
    while table.actor != NOBODY:
        habit = rollout_action(table, habits[table.actor])
        if table.actor != seat:
            table.play(table.actor, habit)
            continue
        legal, phase = table.legal(seat), table.phase
        picks = [legal[plan[phase]] if phase in plan else habit for plan in plans]
        ways = {}
        for pick in set(picks):
            played = cast(Tabletop, table.copy())
            played.play(seat, pick)
            alike = [plan for plan, each in zip(plans, picks, strict=True) if each == pick]
            ways[pick] = iter(_shares(played, seat, habits, alike))
        return [next(ways[pick]) for pick in picks]
    return [table.share(seat)] * len(plans)


def _paired_error(best: tuple[float, ...], other: tuple[float, ...]) -> float:
    gaps = [one - two for one, two in zip(best, other, strict=True)]
    variance = fmean(gap * gap for gap in gaps) - fmean(gaps) ** 2
    return math.sqrt(max(variance, 0.0) / len(gaps))
