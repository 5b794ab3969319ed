"""`level8`'s search: the same best-first search with the larger network, and less work a node."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.nnue.evaluator import Evaluator
from tavolino.games.sumo.bots.search.best_first import Edge, Node, Search, is_open
from tavolino.games.sumo.rules.board import PASS
from tavolino.games.sumo.rules.position import Side, SumoPosition
from tavolino.games.sumo.solver.tree import follow

_KEPT: Final = 6  # steps a node, until one of the others looks better than all of these
_DRIFT: Final = 0.02  # how far a battle's cells may move before it is solved again


class PrunedSearch(Search):
    def __init__(self, position: SumoPosition, evaluator: Evaluator, rng: Rng) -> None:
        self.evaluator = evaluator
        self.scratch = position.copy()
        super().__init__(position, rng)

    def finish(self) -> None:
        battle = self.root.battle
        if battle is not None:
            self.solve(self.root, len(battle.rows), len(battle.columns))

    def steps(self, position: SumoPosition) -> Node:
        node = Node(self._steps_by_value(position))
        if len(node.edges) > _KEPT and position is not self.position:
            node.spare = node.edges[_KEPT].value
            node.edges = node.edges[:_KEPT]
        return node

    def cells(self, position: SumoPosition, height: i64, width: i64) -> Node:
        """By margin, since bids with one margin leave the coins in the same places."""
        edges = [Edge(cell, 0.0) for cell in range(height * width)]
        for margin in range(1 - width, height):
            for row in range(max(i64(0), margin), min(height, width + margin)):
                cell = row * width + row - margin
                edges[cell].value = self._value(position, cell, 0)
        return Node(edges)

    def choose(self, node: Node, position: SumoPosition) -> Edge:
        edge = super().choose(node, position)
        if edge.value < node.spare:
            node.edges += self._steps_by_value(position)[_KEPT:]
            node.spare = -1.0
            return super().choose(node, position)
        return edge

    def update(self, node: Node, edge: Edge, was: float) -> None:
        """Between solutions, a battle is valued as if both mixes stayed the same."""
        battle = node.battle
        if battle is None:
            self.take_best(node)
            return
        width: i64 = len(battle.columns)
        row, column = battle.rows[edge.action // width], battle.columns[edge.action % width]
        change = edge.value - was
        node.drift += abs(change) * max(row, column)
        if node.drift > _DRIFT or (change != 0.0 and not is_open(edge.value)):
            node.drift = 0.0
            self.solve(node, len(battle.rows), width)
        else:
            node.value += change * row * column

    def _steps_by_value(self, position: SumoPosition) -> list[Edge]:
        """The best first."""
        edges: list[Edge] = []
        for action in position.legal(position.actor):
            moving: i64 = 0
            if action != PASS:
                step = position.board.step(action)
                moving = step.origin if step.target & position.rival.coins else step.target
            edge = Edge(action, self._value(position, action, moving))
            place: i64 = len(edges)
            edges.append(edge)
            while place and edges[place - 1].value < edge.value:
                edges[place] = edges[place - 1]
                place -= 1
            edges[place] = edge
        return edges

    def _value(self, position: SumoPosition, choice: i64, moving: i64) -> float:
        seat, after = position.mover.seat, self.scratch
        _copy_into(after, position)
        follow(after, choice)
        self.work += 1
        if after.actor == NOBODY:
            return self.final_value(after, seat)
        share = self.evaluator.share(after, moving)
        return share if after.mover.seat == seat else 1.0 - share


def _copy_into(twin: SumoPosition, position: SumoPosition) -> None:
    """Like `copy`, but it makes no new objects."""
    _copy_side_into(twin.mover, position.mover)
    _copy_side_into(twin.rival, position.rival)
    twin.actor, twin.winners, twin.turn = position.actor, position.winners, position.turn
    twin.second_step, twin.barred = position.second_step, position.barred
    twin.moved, twin.coins_moved = position.moved, position.coins_moved
    twin.attack = position.attack


def _copy_side_into(twin: Side, side: Side) -> None:
    twin.seat, twin.coins, twin.goal, twin.stones = side.seat, side.coins, side.goal, side.stones
