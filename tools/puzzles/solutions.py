"""A puzzle's whole solution: every right move, each with the best defence against it."""

from collections.abc import Hashable
from typing import NamedTuple

from tavolino.coach.puzzles import Solution
from tavolino.core.errors import OutOfBudget
from tavolino.core.position import NOBODY, Position
from tools.puzzles.finds import Find, after

_MOST_LINES = 24
_MOST_POSITIONS = 4_000
_MOST_WAYS = 3  # in a first turn that is not the last: more would make a loose puzzle


class Length(NamedTuple):
    """Of the rest of a game. The solver wants it short, and the defence long."""

    choices: int  # moves that can go wrong
    traps: int  # the wrong actions among them
    actions: int


class Solver:
    def __init__(self, find: Find) -> None:
        self.game, self.seat, self.prover = find.state.game, find.seat, find.prover
        first_turn = find.state.position.turn
        self.early_turn = first_turn if first_turn < find.last_turn else None
        self.lines = 0
        self._best: dict[Hashable, tuple[Length, int]] = {}

    def solution(self, position: Position) -> Solution:
        """The quickest answer first."""
        ways = {a: after(position, self.seat, a) for a in self.prover.right(position)}
        self.lines += len(ways)
        if self.lines > _MOST_LINES:
            raise OutOfBudget
        quickest_first = sorted(ways, key=lambda action: self.length(ways[action]))
        return {self.game.action_text(a): self._defended(ways[a]) for a in quickest_first}

    def length(self, position: Position) -> Length:
        return Length(0, 0, 0) if position.actor == NOBODY else self._choice(position)[0]

    def _defended(self, position: Position) -> tuple[str, Solution]:
        played = []
        while position.actor != NOBODY and not self._traps(position):
            action = self._choice(position)[1]
            played.append(self.game.action_text(action))
            position = after(position, self._actor(position), action)
        return ",".join(played), {} if position.actor == NOBODY else self.solution(position)

    def _choice(self, position: Position) -> tuple[Length, int]:
        key = self.prover.key(position)
        if key not in self._best:
            if len(self._best) > _MOST_POSITIONS:
                raise OutOfBudget
            actor = self._actor(position)
            actions = self.prover.right(position) if actor == self.seat else position.legal(actor)
            if (
                actor == self.seat
                and position.turn == self.early_turn
                and len(actions) > _MOST_WAYS
            ):
                raise OutOfBudget
            ways = [(self.length(after(position, actor, action)), action) for action in actions]
            rest, action = min(ways) if actor == self.seat else max(ways)
            traps = len(position.legal(actor)) - len(actions)
            length = Length(rest.choices + bool(traps), rest.traps + traps, rest.actions + 1)
            self._best[key] = length, action
        return self._best[key]

    def _traps(self, position: Position) -> bool:
        own = self._actor(position) == self.seat
        return own and self.prover.right(position) != position.legal(self.seat)

    def _actor(self, position: Position) -> int:
        """The solver seals a bid first, so the defence can answer that very bid."""
        return self.seat if position.is_to_act(self.seat) else position.actor
