"""The share that one seat can make sure of by a given turn, whatever its rival does.

Alpha-beta search, in which a game that is still going after that turn counts as lost. A battle is
a matrix game, so the share may be any fraction.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.bots.search.matrix import solve
from tavolino.core.bits import count
from tavolino.core.errors import OutOfBudget
from tavolino.core.position import NOBODY
from tavolino.games.sumo.rules.board import PASS
from tavolino.games.sumo.rules.picture import COINS
from tavolino.games.sumo.rules.position import Side, SumoPosition
from tavolino.games.sumo.solver.terrain import Terrain, terrain_of
from tavolino.games.sumo.solver.tree import Key, follow, key_of

TOLERANCE: Final = 1e-6  # the simplex method is no more exact than this
_ACTIONS: Final = 512  # more than any board has


class Budget:
    """The positions that may still be visited."""

    def __init__(self, left: i64) -> None:
        self.left = left


class Bounds:
    def __init__(self, lower: float, upper: float) -> None:
        self.lower = lower
        self.upper = upper

    @property
    def exact(self) -> bool:
        return self.upper - self.lower < TOLERANCE

    def __repr__(self) -> str:
        return f"Bounds({self.lower}, {self.upper})"


class AlphaBeta:
    def __init__(self, position: SumoPosition, seat: i64, last_turn: i64, budget: Budget) -> None:
        self.terrain = terrain_of(position.board)
        self.seat = seat
        self.last_turn = last_turn
        self.budget = budget
        self.known: dict[Key, Bounds] = {}
        self.cutoffs = [0] * (2 * _ACTIONS)  # by seat and step: the history heuristic

    def now(self, position: SumoPosition, alpha: float, beta: float) -> float:
        """Exact between alpha and beta. Beyond either, the truth is at least as far beyond."""
        if position.actor == NOBODY:
            return position.share(self.seat)
        if self._out_of_reach(position):
            return 0.0
        key = key_of(position)
        known = self.known.get(key)
        if known is None:
            known = self.known[key] = Bounds(0.0, 1.0)
        if known.lower >= beta or known.lower == known.upper:
            return known.lower
        if known.upper <= alpha:
            return known.upper
        if position.attack is None:
            share = self._steps(position, alpha, beta)
        else:
            share = self.battle(position, alpha, beta)
        if share > alpha:
            known.lower = share
        if share < beta:
            known.upper = share
        return share

    def after(self, position: SumoPosition, choice: i64, alpha: float, beta: float) -> float:
        self.budget.left -= 1
        if self.budget.left < 0:
            raise OutOfBudget
        position = position.copy()
        follow(position, choice)
        return self.now(position, alpha, beta)

    def _out_of_reach(self, position: SumoPosition) -> bool:
        if self.last_turn >= position.house.turn_limit:
            return False  # there is a draw to play for
        turns = self.last_turn - position.turn + 1
        steps = turns // 2 * 2
        if position.mover.seat == self.seat:
            steps = (turns + 1) // 2 * 2 - (1 if position.second_step else 0)
        elif position.attack is not None:
            return turns <= 0  # a defender may yet gain ground in this battle
        return steps < steps_to_win(position, self.seat, self.terrain)

    def _steps(self, position: SumoPosition, alpha: float, beta: float) -> float:
        own = position.mover.seat == self.seat
        best = 0.0 if own else 1.0
        for ranked in self._likeliest_first(position):
            action: i64 = ranked % _ACTIONS
            share = self.after(position, action, alpha, beta)
            if own:
                best = max(best, share)
                alpha = max(alpha, share)
            else:
                best = min(best, share)
                beta = min(beta, share)
            if alpha >= beta:
                self.cutoffs[position.mover.seat * _ACTIONS + action] += 1
                break
        return best

    def _likeliest_first(self, position: SumoPosition) -> list[int]:
        """Each legal action plus a multiple of `_ACTIONS` that ranks it."""
        seat = position.mover.seat
        ranked: list[int] = []
        for action in position.legal(seat):
            rank: i64 = 64 * self.cutoffs[seat * _ACTIONS + action]
            if action != PASS:
                rank -= self.terrain.post(seat, position.board.step(action).target).distance
            ranked.append(action - rank * _ACTIONS)
        ranked.sort()
        return ranked

    def battle(self, position: SumoPosition, alpha: float, beta: float) -> float:
        """One bid often settles the question, which spares most of the matrix."""
        own = position.side(self.seat).stones + 1
        rival = position.side(1 - self.seat).stones + 1
        for answer in range(rival):
            most = 0.0
            for bid in range(own - 1, -1, -1):
                most = max(most, self.cell(position, bid, answer, alpha, alpha + TOLERANCE))
                if most > alpha:
                    break
            if most <= alpha:
                return most
        for bid in range(own - 1, -1, -1):
            least = 1.0
            for answer in range(rival - 1, -1, -1):
                least = min(least, self.cell(position, bid, answer, beta - TOLERANCE, beta))
                if least < beta:
                    break
            if least >= beta:
                return least
        cells = [
            self.cell(position, index // rival, index % rival, 0.0, 1.0)
            for index in range(own * rival)
        ]
        return solve(cells, own, rival).value

    def cell(
        self, position: SumoPosition, bid: i64, answer: i64, alpha: float, beta: float
    ) -> float:
        return self.after(position, cell_of(position, self.seat, bid, answer), alpha, beta)


class Peeking(AlphaBeta):
    """As if this seat saw each rival bid before making its own."""

    def battle(self, position: SumoPosition, alpha: float, beta: float) -> float:
        least = 1.0
        for answer in range(position.side(1 - self.seat).stones, -1, -1):
            most = 0.0
            for bid in range(position.side(self.seat).stones, -1, -1):
                most = max(most, self.cell(position, bid, answer, max(alpha, most), beta))
                if most >= beta:
                    break
            least = min(least, most)
            beta = min(beta, most)
            if least <= alpha:
                break
        return least


def cell_of(position: SumoPosition, seat: i64, bid: i64, answer: i64) -> i64:
    """The choice, for `follow`, in which this seat bids `bid` stones and its rival `answer`."""
    width = position.rival.stones + 1
    return bid * width + answer if seat == position.mover.seat else answer * width + bid


def steps_to_win(position: SumoPosition, seat: i64, terrain: Terrain) -> i64:
    """The fewest steps in which this seat could win against a rival who never fights."""
    house = position.house
    knockouts = house.knockouts_to_win - COINS + count(position.side(1 - seat).coins)
    return min(knockouts, _steps_to_lock(position.side(seat), house.coins_to_win, terrain))


def _steps_to_lock(side: Side, needed: i64, terrain: Terrain) -> i64:
    steps: i64 = 0
    left = side.coins
    for _ in range(needed):
        nearest: i64 = 0
        least: i64 = 1000
        coins = left
        while coins:
            distance = terrain.post(side.seat, coins & -coins).distance
            if distance < least:
                nearest, least = coins & -coins, distance
            coins &= coins - 1
        steps += least
        left ^= nearest
    return steps
