"""Information-set Monte Carlo tree search, which needs nothing of a game but its rules.

A node is keyed by what its seat has seen, so no seat's choice can depend on a secret.
"""

import math
from typing import Final

from tavolino.core.game import Observation, State
from tavolino.core.playout import play_chance, play_out
from tavolino.core.rng import Rng
from tavolino.specs.parts import Appraisal

_EXPLORATION: Final = 0.7


class Edge:
    def __init__(self, seat: int, action: int) -> None:
        self.seat = seat
        self.action = action
        self.visits = 0
        self.total = 0.0

    def mean(self) -> float:
        return self.total / self.visits


def search(seen: Observation, simulations: int, rng: Rng) -> Appraisal:
    """Every legal action is tried at least once, even if that takes more simulations."""
    assert seen.seat is not None
    nodes: dict[str, list[Edge]] = {}
    for _ in range(max(simulations, len(seen.legal_actions))):
        _simulate(seen.sample(rng.word()), seen.seat, nodes, rng)
    edges = nodes[seen.key]
    best = max(edges, key=lambda edge: (edge.visits, edge.mean()))
    values = {edge.action: edge.mean() for edge in edges}
    return Appraisal({best.action: 1.0}, values, {edge.action: edge.visits for edge in edges})


def _simulate(state: State, seat: int, nodes: dict[str, list[Edge]], rng: Rng) -> None:
    """Descend until an edge is new, play out at random, and credit each edge taken."""
    path: list[Edge] = []
    while True:
        seen = state.observe(seat)
        key = seen.key
        if key not in nodes:
            nodes[key] = [Edge(seat, action) for action in seen.legal_actions]
        edge = _select(nodes[key], rng)
        path.append(edge)
        state.apply(seat, edge.action)
        play_chance(state, rng)
        if edge.visits == 0 or state.is_over():
            break
        seat = state.actors()[0]
    play_out(state, rng)
    shares = state.returns()
    for edge in path:
        edge.visits += 1
        edge.total += shares[edge.seat]


def _select(edges: list[Edge], rng: Rng) -> Edge:
    """UCB1."""
    untried = [edge for edge in edges if edge.visits == 0]
    if untried:
        return rng.pick(untried)
    log_visits = math.log(sum(edge.visits for edge in edges))
    return max(edges, key=lambda e: e.mean() + _EXPLORATION * math.sqrt(log_visits / e.visits))
