"""Seat a round so that the later ones can keep the rules too.

In a small field, a round that is sound in itself can leave no way to seat the rest without
repeats. No rule depends on who wins, so the remaining rounds can be planned in advance. A round
is seated only if a plan follows it that is as good as the best one known.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from tavolino.tournaments.entrants import Field, after
from tavolino.tournaments.pairing import draw_round, faults
from tavolino.tournaments.tournament import MOST_ROUNDS, Draw

Plan = tuple[Draw, ...]

# With more players, each has yet to meet half of the rest, so pairs always exist (Dirac's theorem).
_MOST_IN_PAIRS = 2 * MOST_ROUNDS + 2
_MOST_IN_GROUPS = 16
# How many rounds one search for a plan may draw.
_DRAWS_OF_PAIRS, _DRAWS_OF_GROUPS = 150, 16
# Each candidate for this round is further from pairing strictly by points.
_BLURS = (0, 0, 0.5, 1, 2, 4)
# Later rounds are drawn by lot, since their points are not known.
_BY_LOT = 20


def seat(
    field: Field, sizes: Sequence[int], rounds: int, plan: Plan, rng: random.Random
) -> tuple[Draw, Plan]:
    """The first of this many rounds, and a plan for the rest. `plan` is what the last call gave."""
    first = draw_round(field, sizes, rng)
    pairs = max(sizes) == 2
    horizon = min(rounds, _rounds_without_repeats(field, sizes))
    if horizon < 2 or len(field) > (_MOST_IN_PAIRS if pairs else _MOST_IN_GROUPS):
        return first, ()
    search = _Search(sizes, _DRAWS_OF_PAIRS if pairs else _DRAWS_OF_GROUPS, rng)
    best = search.complete(field, (first,), horizon)
    if not _merit(field, best)[1]:
        return first, best[1:]

    known = plan if plan and _fits(plan, field, sizes) else ()
    fallback = search.complete(field, known[:horizon], horizon, fixed=0)
    for blur in _BLURS:
        if _merit(field, best) <= _merit(field, fallback):
            break
        candidate = search.complete(field, (draw_round(field, sizes, rng, blur, True),), horizon)
        best = min(best, candidate, key=lambda each: _merit(field, each))
    best = min(best, fallback, key=lambda each: _merit(field, each))
    return best[0], best[1:]


@dataclass(frozen=True)
class _Search:
    sizes: Sequence[int]
    draws: int
    rng: random.Random

    def complete(self, field: Field, start: Plan, rounds: int, fixed: int = 1) -> Plan:
        """A plan that begins with `fixed` rounds of `start`. Its end is drawn again and again."""
        best = self._extend(field, start, rounds)
        costs, spent = _costs(field, best), rounds - len(start)
        while any(costs[max(fixed, 1) :]) and spent < self.draws:
            faulty = next(n for n, cost in enumerate(costs) if cost and n >= max(fixed, 1))
            kept = max(fixed, faulty - 1 - int(self.rng.expovariate(0.5)))
            tried = self._extend(field, best[:kept], rounds)
            spent += rounds - kept
            tried_costs = _costs(field, tried)
            if (tried_costs[0], sum(tried_costs)) <= (costs[0], sum(costs)):
                best, costs = tried, tried_costs
        return best

    def _extend(self, field: Field, plan: Plan, rounds: int) -> Plan:
        for number in range(rounds):
            if number == len(plan):
                plan = (*plan, draw_round(field, self.sizes, self.rng, _BY_LOT, quick=True))
            field = after(field, plan[number])
        return plan


def _costs(field: Field, plan: Plan) -> list[int]:
    costs = []
    for draw in plan:
        costs.append(faults(field, draw))
        field = after(field, draw)
    return costs


def _merit(field: Field, plan: Plan) -> tuple[int, int]:
    """Lower is better. No rule is broken now to keep one later, since the field may change."""
    now, *later = _costs(field, plan)
    return now, sum(later)


def _rounds_without_repeats(field: Field, sizes: Sequence[int]) -> int:
    """At most this many, by counting the pairs that have yet to meet."""
    met = sum(len(field.keys() & each.met) for each in field.values()) // 2
    return (math.comb(len(field), 2) - met) // sum(math.comb(size, 2) for size in sizes)


def _fits(plan: Plan, field: Field, sizes: Sequence[int]) -> bool:
    """Whether nobody whom it seats has left, and it has this round's tables."""
    return all(
        sorted(map(len, draw)) == sorted(sizes) and set().union(*draw) <= field.keys()
        for draw in plan
    )
