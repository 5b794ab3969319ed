"""The cheapest way to put players at tables, given what it costs to seat each two together.

For pairs, a minimum-weight perfect matching finds it. For larger tables the problem is NP-hard, so
a local search takes one player from each table and puts them back by an optimal assignment.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

Tables = list[list[int]]

# The search weighs about this many placings in each of its stages.
_PLACINGS = 60_000
_FEWEST_STEPS, _MOST_STEPS, _STALE_STEPS = 25, 1_500, 20


@dataclass(frozen=True)
class Costs:
    """Players are numbered from 0."""

    together: list[list[int]]
    # Of a seat at one of the larger tables, if they differ in size.
    larger: list[int]
    # Costs from this up are faults, and the rest are preferences.
    fault: int

    def of(self, tables: Tables) -> int:
        pairs = sum(self.together[a][b] for table in tables for a, b in combinations(table, 2))
        return pairs + excess(self.larger, tables)

    def faults_only(self) -> "Costs":
        together = [[cost - cost % self.fault for cost in row] for row in self.together]
        return replace(self, together=together)


def excess(larger: Sequence[int], tables: Tables) -> int:
    """What the seats at the larger tables cost, beyond the least that they could."""
    smallest = min(map(len, tables))
    paid = [larger[player] for table in tables if len(table) > smallest for player in table]
    return sum(paid) - sum(sorted(larger)[: len(paid)])


def cheapest_pairs(together: list[list[int]], byes: Sequence[int]) -> Tables:
    """Among an odd number, the bye is one more partner, at each player's cost in `byes`."""
    count = len(together)
    edges = [(one, other, together[one][other]) for one, other in combinations(range(count), 2)]
    if count % 2:
        edges += [(player, count, cost) for player, cost in enumerate(byes)]
    return sorted(sorted(pair) for pair in _cheapest_matching(edges) if count not in pair)


def cheap_groups(
    players: Sequence[int], sizes: Sequence[int], costs: Costs, rng: random.Random, quick: bool
) -> Tables:
    """The search starts from `players` in their order, and `sizes` has the larger tables first."""
    seats = sum(size for size in sizes if size > min(sizes))
    at_larger = set(sorted(players, key=costs.larger.__getitem__)[:seats])
    in_order = iter(sorted(players, key=lambda player: player not in at_larger))
    steps = min(_MOST_STEPS, max(_FEWEST_STEPS, _PLACINGS // len(sizes) ** 2))
    steps = _FEWEST_STEPS if quick else steps
    best = _descend([[next(in_order) for _ in range(size)] for size in sizes], costs, steps, rng)
    # A descent can stop short of the fewest faults. A noisy walk that ignores the preferences
    # gets further, and a second descent then sorts what it found.
    faults = costs.faults_only()
    fewest, walker, least = best, best, faults.of(best)
    worst = max(map(max, faults.together))
    for step in range(steps):
        if not least:
            break
        # Noise on the scale of the worst fault would drown the lesser ones, so it alternates.
        noise = min(worst, faults.of(walker)) if step % 2 else 0
        walker = _reassign(walker, faults, rng, noise)
        if (total := faults.of(walker)) < least:
            fewest, least = walker, total
    return best if fewest is best else _descend(fewest, costs, steps, rng)


def _descend(tables: Tables, costs: Costs, steps: int, rng: random.Random) -> Tables:
    total, stale = costs.of(tables), 0
    for _ in range(steps):
        if not total or stale == _STALE_STEPS:
            break
        tables, before = _reassign(tables, costs, rng), total
        total = costs.of(tables)
        stale = stale + 1 if total == before else 0
    return tables


def _reassign(tables: Tables, costs: Costs, rng: random.Random, noise: int = 0) -> Tables:
    """Without noise this never raises the cost, since everyone may go back where they were."""
    movers = [_mover(table, costs, rng) for table in tables]
    kept = [[n for n in table if n != mover] for table, mover in zip(tables, movers, strict=True)]
    count, smallest = len(tables), min(map(len, kept))
    edges = []
    for place, table in enumerate(kept):
        for index, mover in enumerate(movers):
            row = costs.together[mover]
            cost = sum([row[n] for n in table]) + costs.larger[mover] * (len(table) > smallest)
            edges.append((place, count + index, cost + int(noise * rng.random())))
    for pair in _cheapest_matching(edges):
        kept[min(pair)].append(movers[max(pair) - count])
    return kept


def _mover(table: list[int], costs: Costs, rng: random.Random) -> int:
    """More often than not, someone who is part of a fault at this table."""
    faulty = [max(costs.together[one][other] for other in table) >= costs.fault for one in table]
    return rng.choices(table, [1 + 8 * each for each in faulty])[0]


def _cheapest_matching(edges: list[tuple[int, int, int]]) -> Iterable[tuple[int, int]]:
    import rustworkx  # Here, since the static site seats no tournament.

    dearest = max(cost for _, _, cost in edges)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(a, b, dearest + 1 - cost) for a, b, cost in edges])
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
