"""Who sits with whom: a Swiss system, for tables of any size.

Seating two players together has a cost, and a round's cost is the sum over its tables. For pairs a
minimum-weight perfect matching finds the cheapest round. For larger tables that is NP-hard, so a
local search takes one player from each table and puts them back by an optimal assignment.
"""

import random
from collections.abc import Iterable, Sequence
from itertools import combinations

import rustworkx

from tavolino.tournaments.standings import Tally

Costs = list[list[int]]
Tables = list[list[int]]

# One repeated meeting outweighs all the other costs of a round.
_REPEAT = 10**10
# Both are a whole first move short, or over, so that one of them would be further out still.
_FIRSTS_CLASH = 20_000
# For each square of a difference in wins.
_GAP = 1_000
_FIRSTS_ALIKE = 100

# The search weighs about this many placings in each of its stages.
_PLACINGS = 60_000
_FEWEST_STEPS, _MOST_STEPS, _STALE_STEPS = 25, 1_500, 20


def table_sizes(players: int, wanted: int, fewest: int, most: int) -> list[int]:
    """Tables of the wanted size or smaller; larger if the game allows no smaller; else byes."""
    count = -(-players // wanted)
    if players // count < fewest:
        count -= 1
    size, larger = divmod(min(players, count * most), count)
    return [size + 1] * larger + [size] * (count - larger)


def seat(
    entrants: Sequence[Tally], sizes: Sequence[int], rng: random.Random
) -> tuple[list[tuple[int, ...]], tuple[int, ...]]:
    """The tables, the leaders' first and each with its first mover first, and who has a bye."""
    ranked = sorted(rng.sample(entrants, len(entrants)), key=lambda each: -each.wins)
    costs = [[_cost(one, other) for other in ranked] for one in ranked]
    spare = len(ranked) - sum(sizes)
    if max(sizes) == 2:
        tables = _pairs(ranked, costs, spare)
    else:
        by_turn = sorted(range(len(ranked)), key=lambda n: (-ranked[n].byes, n))
        tables = _groups(sorted(by_turn[: sum(sizes)]), sizes, costs, rng)
    seated = {n for table in tables for n in table}
    byes = tuple(each.player for n, each in enumerate(ranked) if n not in seated)
    return [_in_order([ranked[n] for n in table], rng) for table in sorted(tables, key=min)], byes


def _cost(one: Tally, other: Tally) -> int:
    if one is other:
        return 0
    alike = one.firsts_owed * other.firsts_owed
    clash = alike > 0 and min(abs(one.firsts_owed), abs(other.firsts_owed)) > 0.99
    rest = _FIRSTS_CLASH * clash + _GAP * (one.wins - other.wins) ** 2 + _FIRSTS_ALIKE * (alike > 0)
    return _REPEAT * one.met.get(other.player, 0) + round(rest)


def _in_order(table: list[Tally], rng: random.Random) -> tuple[int, ...]:
    rng.shuffle(table)
    first = max(table, key=lambda each: round(each.firsts_owed, 6))
    return first.player, *(each.player for each in table if each is not first)


def _pairs(ranked: Sequence[Tally], costs: Costs, spare: int) -> Tables:
    """The bye is one more partner, for whoever has had fewest, and cheapest for the last."""
    count = len(ranked)
    edges = [(one, other, costs[one][other]) for one, other in combinations(range(count), 2)]
    if spare:
        fewest, last = min(each.byes for each in ranked), ranked[-1].wins
        edges += [
            (n, count, round(2 * _FIRSTS_CLASH * (each.wins - last)))
            for n, each in enumerate(ranked)
            if each.byes == fewest
        ]
    return [list(pair) for pair in _cheapest_matching(edges) if count not in pair]


def _groups(players: list[int], sizes: Sequence[int], costs: Costs, rng: random.Random) -> Tables:
    in_order = iter(players)
    steps = min(_MOST_STEPS, max(_FEWEST_STEPS, _PLACINGS // len(sizes) ** 2))
    best = _descend([[next(in_order) for _ in range(size)] for size in sizes], costs, steps, rng)
    # A descent can stop short of the fewest repeats. A noisy walk that ignores the standings
    # gets further, and a second descent then sorts what it found.
    repeats = [[cost - cost % _REPEAT for cost in row] for row in costs]
    fewest, walker = best, best
    least = _total(best, repeats)
    for _ in range(steps):
        if not least:
            break
        walker = _reassign(walker, repeats, rng, noise=_REPEAT)
        if (total := _total(walker, repeats)) < least:
            fewest, least = walker, total
    return best if fewest is best else _descend(fewest, costs, steps, rng)


def _descend(tables: Tables, costs: Costs, steps: int, rng: random.Random) -> Tables:
    total, stale = _total(tables, costs), 0
    for _ in range(steps):
        if not total or stale == _STALE_STEPS:
            break
        tables, before = _reassign(tables, costs, rng), total
        total = _total(tables, costs)
        stale = stale + 1 if total == before else 0
    return tables


def _reassign(tables: Tables, costs: Costs, rng: random.Random, noise: int = 0) -> Tables:
    """Without noise this never raises the cost, since everyone may go back where they were."""
    movers = [_mover(table, costs, rng) for table in tables]
    kept = [[n for n in table if n != mover] for table, mover in zip(tables, movers, strict=True)]
    count = len(tables)
    edges = [
        (place, count + index, sum([costs[mover][n] for n in table]) + int(noise * rng.random()))
        for place, table in enumerate(kept)
        for index, mover in enumerate(movers)
    ]
    for pair in _cheapest_matching(edges):
        kept[min(pair)].append(movers[max(pair) - count])
    return kept


def _mover(table: list[int], costs: Costs, rng: random.Random) -> int:
    """More often than not, someone who has met another at this table."""
    weights = [1 + 8 * (max(costs[one][other] for other in table) >= _REPEAT) for one in table]
    return rng.choices(table, weights)[0]


def _total(tables: Tables, costs: Costs) -> int:
    return sum(costs[one][other] for table in tables for one, other in combinations(table, 2))


def _cheapest_matching(edges: list[tuple[int, int, int]]) -> Iterable[tuple[int, int]]:
    dearest = max(cost for _, _, cost in edges)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(a, b, dearest + 1 - cost) for a, b, cost in edges])
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
