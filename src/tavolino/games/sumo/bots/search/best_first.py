"""Best-first search in which every battle is a matrix game.

A simulation follows the most promising line to its end, judges every position one choice further
on, and carries the news back: the best step where one seat chooses, the equilibrium where both bid.
"""

import math
from typing import Final

from mypy_extensions import i64

from tavolino.bots.search.matrix import Solution, draw, solve
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.small_net import VALUE_MARGIN, Judge
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.tree import Key, follow, key_of

_WORK: Final = 48  # positions judged, or the like; a costlier simulation counts as several
_DEEPEST: Final = 60
_EXPLORATION: Final = 0.1  # the pull of a step that has been looked into little
_PESSIMISM: Final = 0.05  # and the distrust of it, when the time comes to choose
_EPSILON: Final = 0.25  # how often a simulation tries a bid regardless of the mix
_DISCOUNT: Final = 0.00005  # a turn's delay makes a win worth this much less
_NOISE: Final = 0.002  # noise, so that equal steps vary with the seed


class Edge:
    """A step, or a pair of bids. Values are the expected share of the mover before it."""

    def __init__(self, action: i64, value: float) -> None:
        self.action = action
        self.value = value
        self.visits: i64 = 0
        self.node: Node | None = None


class Node:
    """A position with all its edges. In a battle, the mover's bids are the rows."""

    def __init__(self, edges: list[Edge]) -> None:
        self.edges = edges
        self.value = 0.5
        self.visits: i64 = 0
        self.battle: Solution | None = None
        self.spare = -1.0  # the value of the best step that was left out of `edges`
        self.drift = 0.0  # how far the cells have moved since the battle was solved


class Search:
    """A subclass judges the positions."""

    def __init__(self, position: SumoPosition, rng: Rng) -> None:
        """No bid may be in yet."""
        self.position = position
        self.rng = rng
        self.work: i64 = 0
        self.nodes: dict[Key, Node] = {}  # two steps often commute
        self.root = self._expand(position)

    def run(self, effort: i64) -> None:
        spent: i64 = 1
        while spent < effort and is_open(self.root.value):
            spent += self._simulate(self.choose(self.root, self.position))
        self.finish()

    def finish(self) -> None:
        """Do whatever was put off until the root is read."""

    def survey(self, effort: i64) -> None:
        """Look into every edge alike, so that the poor ones get a fair value too."""
        for edge in self.root.edges:
            spent: i64 = 0
            while spent < effort // len(self.root.edges) and is_open(edge.value):
                spent += self._simulate(edge)

    def keep_only(self, steps: list[int]) -> None:
        """Consider no other step at the root."""
        self.root.edges = [edge for edge in self.root.edges if edge.action in steps]
        self.take_best(self.root)

    def best_step(self) -> Edge:
        """The best value, less a margin for having been looked into little."""
        best, most = self.root.edges[0], -1.0
        for edge in self.root.edges:
            trust = edge.value
            if is_open(trust):
                spread = 4.0 * trust * (1.0 - trust)
                trust -= _PESSIMISM * spread / math.sqrt(float(edge.visits + 1))
            if trust > most:
                best, most = edge, trust
        return best

    def _simulate(self, first: Edge) -> i64:
        """Says how many simulations it counts as."""
        self.work = 0
        self._descend(self.root, first, self.position.copy(), 0)
        return max(i64(1), (self.work + _WORK // 2) // _WORK)

    def _descend(self, node: Node, edge: Edge, position: SumoPosition, depth: i64) -> None:
        seat, was = position.mover.seat, edge.value
        edge.visits += 1
        node.visits += 1
        self.work += 1
        follow(position, edge.action)
        if position.actor != NOBODY and depth < _DEEPEST:
            same_mover = position.mover.seat == seat
            below = edge.node
            if below is None:
                below = edge.node = self._expand(position)
            else:
                self._descend(below, self.choose(below, position), position, depth + 1)
            edge.value = below.value if same_mover else 1.0 - below.value
        self.update(node, edge, was)

    def update(self, node: Node, edge: Edge, was: float) -> None:
        """Value a node again, now that an edge is no longer worth what it was."""
        battle = node.battle
        if battle is None:
            self.take_best(node)
        else:
            self.solve(node, len(battle.rows), len(battle.columns))

    def choose(self, node: Node, position: SumoPosition) -> Edge:
        battle = node.battle
        return self._promising(node) if battle is None else self._likely(node, battle)

    def _promising(self, node: Node) -> Edge:
        spread = math.sqrt(4.0 * max(0.0, node.value * (1.0 - node.value)))
        exploration = _EXPLORATION * spread * math.sqrt(math.sqrt(float(node.visits + 1)))
        best, most = node.edges[0], -1.0
        for edge in node.edges:
            promise = edge.value + exploration / math.sqrt(float(edge.visits + 1))
            if promise > most:
                best, most = edge, promise
        return best

    def _likely(self, node: Node, battle: Solution) -> Edge:
        row = self._bid(battle.rows)
        return node.edges[row * len(battle.columns) + self._bid(battle.columns)]

    def _bid(self, mix: list[float]) -> i64:
        strays = self.rng.random() < _EPSILON
        return self.rng.below(len(mix)) if strays else draw(mix, self.rng)

    def _expand(self, position: SumoPosition) -> Node:
        key = key_of(position)
        node = self.nodes.get(key)
        if node is not None:
            return node
        if position.attack is None:
            node = self.steps(position)
            self.take_best(node)
        else:
            height, width = position.mover.stones + 1, position.rival.stones + 1
            node = self.cells(position, height, width)
            self.solve(node, height, width)
        self.nodes[key] = node
        return node

    def steps(self, position: SumoPosition) -> Node:
        raise NotImplementedError

    def cells(self, position: SumoPosition, height: i64, width: i64) -> Node:
        raise NotImplementedError

    def final_value(self, end: SumoPosition, seat: i64) -> float:
        certainty = 1.0 - _DISCOUNT * float(end.turn - self.position.turn)
        return 0.5 + (end.share(seat) - 0.5) * certainty

    def take_best(self, node: Node) -> None:
        best = max(0.0, node.spare)
        for edge in node.edges:
            best = max(best, edge.value)
        node.value = best

    def solve(self, node: Node, height: i64, width: i64) -> None:
        battle = node.battle = solve([edge.value for edge in node.edges], height, width)
        node.value = battle.value
        self.work += height * width * min(height, width) // 64


class FullSearch(Search):
    """With the small network, as every level but the top one searches."""

    def __init__(self, position: SumoPosition, judge: Judge, rng: Rng) -> None:
        self.judge = judge
        super().__init__(position, rng)

    def steps(self, position: SumoPosition) -> Node:
        return Node([self._edge_for(position, step) for step in position.legal(position.actor)])

    def cells(self, position: SumoPosition, height: i64, width: i64) -> Node:
        return Node([self._edge_for(position, bids) for bids in range(height * width)])

    def _edge_for(self, position: SumoPosition, action: i64) -> Edge:
        seat, after = position.mover.seat, position.copy()
        follow(after, action)
        self.work += 1
        if after.actor == NOBODY:
            return Edge(action, self.final_value(after, seat))
        share = self.judge.share(after)
        share += _NOISE * (self.rng.random() - 0.5) * 4.0 * share * (1.0 - share)
        return Edge(action, share if after.mover.seat == seat else 1.0 - share)


def is_open(value: float) -> bool:
    """False for a win or loss that is as good as proved."""
    return VALUE_MARGIN / 2.0 < value < 1.0 - VALUE_MARGIN / 2.0
