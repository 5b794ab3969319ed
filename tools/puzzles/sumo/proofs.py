"""The questions that a Penny Sumo puzzle puts to the exact solver."""

from collections.abc import Hashable

from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.forced_wins import can_force
from tools.puzzles.finds import after

_MOST_POSITIONS = 30_000


class Prover:
    def __init__(self, seat: int, last_turn: int) -> None:
        self.seat, self.last_turn = seat, last_turn
        self._right: dict[Hashable, list[int]] = {}

    def right(self, position: SumoPosition) -> list[int]:
        key = self.key(position)
        if key not in self._right:
            self._right[key] = [a for a in position.legal(self.seat) if self.is_right(position, a)]
        return self._right[key]

    def is_right(self, position: SumoPosition, action: int) -> bool:
        results = results_of(position, self.seat, action)
        return all(forces(each, self.seat, self.last_turn) for each in results)

    def can_lose(self, position: SumoPosition, action: int) -> bool:
        """Whether a rival who guesses each bid then wins. If so, no slower win is sure either."""
        results = results_of(position, self.seat, action)
        own_turn = (self.last_turn - position.turn) % 2 == (position.mover.seat != self.seat)
        rivals_next = self.last_turn + (1 if own_turn else 2)
        return any(
            forces(each, 1 - self.seat, last_turn, peeks=True)
            for last_turn in range(position.turn, rivals_next + 1)
            for each in results
        )

    def key(self, position: SumoPosition) -> Hashable:
        sides = [(side.coins, side.stones, side.bid) for side in (position.mover, position.rival)]
        steps = position.second_step, position.barred, position.attack
        return position.turn, *sides, *steps, position.moved, position.coins_moved


def forces(position: SumoPosition, seat: int, last_turn: int, peeks: bool = False) -> bool:
    return can_force(position, seat, last_turn, _MOST_POSITIONS, peeks)


def results_of(position: SumoPosition, seat: int, action: int) -> list[SumoPosition]:
    """What a step leads to, or a bid for each of the rival's."""
    played = after(position, seat, action)
    if position.attack is None:
        return [played]
    return [after(played, 1 - seat, bid) for bid in reversed(played.legal(1 - seat))]
