"""Try the actions that the policy finds worth trying, until more tries would gain too little.

A simulation plays one action on one weighted table, lets the policy finish the turn, and asks the
value network what is left. All actions get the same tables and dice.
"""

import math

import numpy as np

from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.level8 import networks
from tavolino.games.sicilianos.bots.level8.batched_playouts import (
    BEGINNER,
    LEARNED,
    OLD_HAND,
    Playout,
)
from tavolino.games.sicilianos.bots.level8.beliefs import CHOICES, Beliefs
from tavolino.games.sicilianos.bots.level8.paired_bandit import PairedBandit
from tavolino.games.sicilianos.bots.level8.perceptron import Array
from tavolino.games.sicilianos.bots.rollouts.opponent_model import beginner_chances
from tavolino.games.sicilianos.rules.position import SicilianosPosition

_BREADTH = 0.3  # how far below the policy's best score an action is tried, per e-fold of effort
_PATIENCE = 0.005  # the least promise worth more tries, times the root of the effort
_FIRST_BATCH = 1 / 6  # of the effort; each later one is twice the last
_LARGEST_BATCH = 600  # simulations
_OLD_HANDS = 0.3  # the share of the rivals that are no beginners who follow the old hand's habits
_GATHERING = ("deal", "pick", "one", "take", "steal", "open")


class GuidedSearch:
    def __init__(self, seen: Observation, rng: Rng) -> None:
        self.seen = seen
        self.rng = rng
        self.batched_playouts = networks.batched_playouts()
        # Outside a war, rivals' exact cards matter too little to pay for reading many choices.
        choices = 2 if seen.view["phase"] in _GATHERING else CHOICES
        self.beliefs = Beliefs(seen, self.batched_playouts, rng, choices)
        self.actions = list(seen.legal_actions)
        rng.shuffle(self.actions)  # so that equals are chosen evenly
        self.race = PairedBandit(self._likings())

    def choose(self, effort: int) -> int:
        if self.seen.view["phase"] == "deal":  # next to nothing hangs on it
            effort = 1 + effort // 10
        scores = self.race.scores
        least = scores.max() - _BREADTH * math.log(effort)
        running = [at for at, score in enumerate(scores) if score >= least]
        if len(running) > 1:
            self._run(running, effort)
        return self.actions[self.race.leader]

    def _run(self, running: list[int], effort: int) -> None:
        race, worthwhile = self.race, _PATIENCE / math.sqrt(effort)
        beginners, batch = beginner_chances(self.seen), effort * _FIRST_BATCH
        while True:
            tables = max(1, int(min(batch, effort, _LARGEST_BATCH)) // len(running))
            race.add(running, self._outcomes(running, tables, beginners))
            effort, batch = effort - tables * len(running), 2 * batch
            running = [at for at in running if at == race.leader or race.promise(at) > worthwhile]
            if len(running) == 1 or effort < len(running):
                return

    def _likings(self) -> Array:
        waiting = [self._playout(table, []) for table in self.beliefs.unweighted]
        for playout in waiting:
            playout.legal = self.actions
        scores = self.batched_playouts.decisions(waiting).scores(self.batched_playouts.policy)
        return np.reshape(scores, (len(waiting), -1)).mean(axis=0)

    def _outcomes(self, running: list[int], tables: int, beginners: list[float]) -> Array:
        starts = [
            self._playout(table, [self._style(*each) for each in enumerate(beginners)])
            for table in self.beliefs.draw(tables)
        ]
        playouts = [start.after(self.actions[at]) for start in starts for at in running]
        self.batched_playouts.play_until(playouts, starts[0].table.turn + 1)
        shares = np.array(self.batched_playouts.judge(playouts))
        return shares[:, self.seen.seat].reshape(tables, -1)

    def _playout(self, table: SicilianosPosition, styles: list[int]) -> Playout:
        return Playout(table, self.beliefs.exposed, styles, self.rng.word())

    def _style(self, seat: int, beginner: float) -> int:
        if seat == self.seen.seat:
            return LEARNED
        if self.rng.random() < beginner:
            return BEGINNER
        return OLD_HAND if self.rng.random() < _OLD_HANDS else LEARNED
