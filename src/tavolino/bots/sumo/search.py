"""Best-first search in which every battle is a matrix game.

A simulation follows the most promising line to its end, judges every position one choice further
on, and carries the news back: the best step where one seat chooses, the equilibrium where both bid.
"""

import math
from typing import Final

from mypy_extensions import i64

from tavolino.bots.search.matrix import Solution, draw, solve
from tavolino.bots.sumo.judgement import DOUBT, Judge
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.board import BID
from tavolino.games.sumo.position import SumoPosition

_WORK: Final = 48  # positions judged, or the like; a costlier simulation counts as several
_DEEPEST: Final = 60
_CURIOSITY: Final = 0.1  # the pull of a step that has been looked into little
_CAUTION: Final = 0.05  # and the distrust of it, when the time comes to choose
_STRAY: Final = 0.25  # how often a simulation tries a bid regardless of the mix
_HASTE: Final = 0.00005  # a turn's delay makes a win worth this much less
_WHIM: Final = 0.002  # noise, so that equal steps vary with the seed


class Branch:
    """A step, or a pair of bids. Values are the expected share of the mover before it."""

    def __init__(self, action: i64, value: float) -> None:
        self.action = action
        self.value = value
        self.visits: i64 = 0
        self.fork: Fork | None = None


class Fork:
    """A position with all its branches. In a battle, the mover's bids are the rows."""

    def __init__(self, branches: list[Branch]) -> None:
        self.branches = branches
        self.value = 0.5
        self.visits: i64 = 0
        self.battle: Solution | None = None


class Search:
    def __init__(self, position: SumoPosition, judge: Judge, rng: Rng) -> None:
        """No bid may be in yet."""
        self.position = position
        self.judge = judge
        self.rng = rng
        self.work: i64 = 0
        self.forks: dict[tuple[int, int, int, int], Fork] = {}  # two steps often commute
        self.root = self._fork(position)

    def run(self, effort: i64) -> None:
        spent: i64 = 1
        while spent < effort and _is_open(self.root.value):
            spent += self._simulate(self._choose(self.root))

    def survey(self, effort: i64) -> None:
        """Look into every branch alike, so that the poor ones get a fair value too."""
        for branch in self.root.branches:
            spent: i64 = 0
            while spent < effort // len(self.root.branches) and _is_open(branch.value):
                spent += self._simulate(branch)

    def best_step(self) -> Branch:
        """The best value, less a margin for having been looked into little."""
        best, most = self.root.branches[0], -1.0
        for branch in self.root.branches:
            trust = branch.value
            if _is_open(trust):
                spread = 4.0 * trust * (1.0 - trust)
                trust -= _CAUTION * spread / math.sqrt(float(branch.visits + 1))
            if trust > most:
                best, most = branch, trust
        return best

    def _simulate(self, first: Branch) -> i64:
        """Says how many simulations it counts as."""
        self.work = 0
        self._descend(self.root, first, self.position.copy(), 0)
        return max(i64(1), (self.work + _WORK // 2) // _WORK)

    def _descend(self, fork: Fork, branch: Branch, position: SumoPosition, depth: i64) -> None:
        seat, battle = position.mover.seat, fork.battle
        branch.visits += 1
        fork.visits += 1
        self.work += 1
        _follow(position, branch.action)
        if position.actor != NOBODY and depth < _DEEPEST:
            same_mover = position.mover.seat == seat
            below = branch.fork
            if below is None:
                below = branch.fork = self._fork(position)
            else:
                self._descend(below, self._choose(below), position, depth + 1)
            branch.value = below.value if same_mover else 1.0 - below.value
        if battle is None:
            self._take_best(fork)
        else:
            self._solve(fork, len(battle.rows), len(battle.columns))

    def _choose(self, fork: Fork) -> Branch:
        battle = fork.battle
        return self._promising(fork) if battle is None else self._likely(fork, battle)

    def _promising(self, fork: Fork) -> Branch:
        spread = math.sqrt(4.0 * max(0.0, fork.value * (1.0 - fork.value)))
        curiosity = _CURIOSITY * spread * math.sqrt(math.sqrt(float(fork.visits + 1)))
        best, most = fork.branches[0], -1.0
        for branch in fork.branches:
            promise = branch.value + curiosity / math.sqrt(float(branch.visits + 1))
            if promise > most:
                best, most = branch, promise
        return best

    def _likely(self, fork: Fork, battle: Solution) -> Branch:
        row = self._bid(battle.rows)
        return fork.branches[row * len(battle.columns) + self._bid(battle.columns)]

    def _bid(self, mix: list[float]) -> i64:
        strays = self.rng.random() < _STRAY
        return self.rng.below(len(mix)) if strays else draw(mix, self.rng)

    def _fork(self, position: SumoPosition) -> Fork:
        key = _key(position)
        fork = self.forks.get(key)
        if fork is not None:
            return fork
        if position.attack is None:
            fork = Fork([self._branch(position, step) for step in position.legal(position.actor)])
            self._take_best(fork)
        else:
            height, width = position.mover.stones + 1, position.rival.stones + 1
            fork = Fork([self._branch(position, bids) for bids in range(height * width)])
            self._solve(fork, height, width)
        self.forks[key] = fork
        return fork

    def _branch(self, position: SumoPosition, action: i64) -> Branch:
        seat, after = position.mover.seat, position.copy()
        _follow(after, action)
        self.work += 1
        if after.actor == NOBODY:
            certainty = 1.0 - _HASTE * float(after.turn - self.position.turn)
            return Branch(action, 0.5 + (after.share(seat) - 0.5) * certainty)
        share = self.judge.share(after)
        share += _WHIM * (self.rng.random() - 0.5) * 4.0 * share * (1.0 - share)
        return Branch(action, share if after.mover.seat == seat else 1.0 - share)

    def _take_best(self, fork: Fork) -> None:
        best = 0.0
        for branch in fork.branches:
            best = max(best, branch.value)
        fork.value = best

    def _solve(self, fork: Fork, height: i64, width: i64) -> None:
        battle = fork.battle = solve([branch.value for branch in fork.branches], height, width)
        fork.value = battle.value
        self.work += height * width * min(height, width) // 64


def _is_open(value: float) -> bool:
    """False for a win or loss that is as good as proved."""
    return DOUBT / 2.0 < value < 1.0 - DOUBT / 2.0


def _follow(position: SumoPosition, action: i64) -> None:
    """In a battle, `action` is a cell of the matrix."""
    mover, rival = position.mover, position.rival
    if position.attack is None:
        position.play(mover.seat, action)
    else:
        width = rival.stones + 1
        position.play(mover.seat, BID + action // width)
        position.play(rival.seat, BID + action % width)


def _key(position: SumoPosition) -> tuple[int, int, int, int]:
    mover, rival = position.mover, position.rival
    rest = (position.turn * 16 + mover.stones) * 16 + rival.stones
    attack, barred = position.attack, position.barred
    rest = rest * 512 + (0 if attack is None else attack.action)
    rest = rest * 512 + (0 if barred is None else barred.action)
    rest = rest * 4 + (1 + position.coins_moved if position.second_step else 0)
    return mover.coins, rival.coins, position.moved, rest
