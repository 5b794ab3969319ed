"""Many playouts at once, in step, so that the networks judge a whole batch at a time."""

import math
from typing import Final

from mypy_extensions import i64

from tavolino.core.position import CHANCE, NOBODY
from tavolino.games.sicilianos.bots.level8.features.action import describe_action
from tavolino.games.sicilianos.bots.level8.features.context import describe_context
from tavolino.games.sicilianos.bots.level8.features.counting import play_and_count
from tavolino.games.sicilianos.bots.level8.features.decision import Decision
from tavolino.games.sicilianos.bots.level8.features.value import Prospects
from tavolino.games.sicilianos.bots.level8.perceptron import Array, Batch
from tavolino.games.sicilianos.bots.rollouts.policy import chance_action, rollout_action, scramble
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.rules.position import SicilianosPosition
from tavolino.games.sicilianos.rules.tabletop import DEALING

# A seat's style.
LEARNED: Final = 0
OLD_HAND: Final = 1
BEGINNER: Final = 2

SHARPNESS: Final = 8.0  # the policy is the softmax of its scores times this
_GUMBEL: Final = [-math.log(-math.log((at + 0.5) / 256)) / SHARPNESS for at in range(256)]


class Playout:
    """`luck` fixes its dice and its seats' whims, so that copies differ only by what they play."""

    def __init__(
        self, table: SicilianosPosition, exposed: list[int], styles: list[int], luck: i64
    ) -> None:
        self.table = table
        self.exposed = exposed
        self.styles = styles
        self.luck = luck
        self.legal: list[int] = []  # while it waits for the policy

    def after(self, action: i64) -> "Playout":
        twin = Playout(self.table.copy(), self.exposed.copy(), self.styles, self.luck)
        twin.play(action)
        return twin

    def play(self, action: i64) -> None:
        play_and_count(self.table, self.exposed, action)

    def pick(self, scores: list[float], start: i64) -> i64:
        """The place in `legal` of a draw from the policy, by the Gumbel-max trick."""
        table = self.table
        whim = scramble(self.luck + 64 * table.turn + 8 * table.war.round + table.actor)
        best: i64 = 0
        most = -math.inf
        for at in range(i64(len(self.legal))):
            score = scores[start + at] + _GUMBEL[scramble(whim + self.legal[at]) & 255]
            if score > most:
                best, most = at, score
        return best


class BatchedPlayouts:
    def __init__(
        self,
        policy: dict[str, Array],
        value: dict[str, Array],
        tuned_policy: RolloutWeights,
        beginner: RolloutWeights,
    ) -> None:
        self.policy = policy
        self.value = value
        self.tuned_policy = tuned_policy
        self.beginner = beginner

    def play_until(self, playouts: list[Playout], turn: i64) -> None:
        """Play each up to the start of a turn, or to its end."""
        waiting = self.advance(playouts, turn)
        while waiting:
            self.follow(waiting, self.decisions(waiting).scores(self.policy))
            waiting = self.advance(waiting, turn)

    def advance(self, playouts: list[Playout], turn: i64) -> list[Playout]:
        """Play what needs no network, and give the playouts that then wait for the policy."""
        return [playout for playout in playouts if self._waits(playout, turn)]

    def _waits(self, playout: Playout, turn: i64) -> bool:
        table = playout.table
        while table.actor != NOBODY and table.turn < turn:
            if table.actor == CHANCE:
                playout.play(chance_action(table, playout.luck))
            elif playout.styles[table.actor] == BEGINNER:
                playout.play(rollout_action(table, self.beginner))
            elif playout.styles[table.actor] == OLD_HAND:
                playout.play(rollout_action(table, self.tuned_policy))
            else:
                playout.legal = table.legal(table.actor)
                if len(playout.legal) > 1:
                    return True
                playout.play(playout.legal[0])
        return False

    def decisions(self, waiting: list[Playout]) -> Batch:
        batch = Batch()
        for playout in waiting:
            table = playout.table
            decision = Decision(table, playout.exposed)
            habit = i64(-1) if table.phase == DEALING else rollout_action(table, self.tuned_policy)
            describe_context(decision, batch.contexts)
            for action in playout.legal:
                describe_action(decision, action, action == habit, batch.rows)
            batch.sizes.append(len(playout.legal))
        return batch

    def likelihoods(
        self, choices: list[tuple[SicilianosPosition, int]], exposed: list[int], sharpness: float
    ) -> list[float]:
        """How much likelier the policy is to take each action than an even draw would be."""
        waiting = [Playout(table, exposed, [], 0) for table, _ in choices]
        for playout in waiting:
            playout.legal = playout.table.legal(playout.table.actor)
        scores = self.decisions(waiting).scores(self.policy)
        found: list[float] = []
        start: i64 = 0
        for table, action in choices:
            legal = table.legal(table.actor)
            mix = softmax(scores[start : start + len(legal)], sharpness)
            found.append(mix[legal.index(action)] * float(len(legal)))
            start += len(legal)
        return found

    def follow(self, waiting: list[Playout], scores: list[float]) -> None:
        start: i64 = 0
        for playout in waiting:
            playout.play(playout.legal[playout.pick(scores, start)])
            start += len(playout.legal)

    def positions(self, playouts: list[Playout]) -> Batch:
        """Of those that are not over."""
        batch = Batch()
        for playout in playouts:
            table = playout.table
            if table.actor != NOBODY:
                prospects = Prospects(table, playout.exposed)
                prospects.describe(batch.contexts)
                for seat in range(table.players):
                    prospects.describe_seat(seat, playout.styles[seat], batch.rows)
                batch.sizes.append(table.players)
        return batch

    def judge(self, playouts: list[Playout]) -> list[list[float]]:
        return shares(playouts, self.positions(playouts).scores(self.value))


def shares(playouts: list[Playout], scores: list[float]) -> list[list[float]]:
    """Every seat's expected share of the win in each, from the value's scores of `positions`."""
    judged: list[list[float]] = []
    start: i64 = 0
    for playout in playouts:
        table = playout.table
        if table.actor == NOBODY:
            judged.append([table.share(seat) for seat in range(table.players)])
        else:
            judged.append(softmax(scores[start : start + table.players], 1.0))
            start += table.players
    return judged


def softmax(scores: list[float], sharpness: float) -> list[float]:
    most = -math.inf
    for each in scores:
        most = max(most, each)
    odds = [math.exp(sharpness * (each - most)) for each in scores]
    whole = 0.0
    for each in odds:
        whole += each
    return [each / whole for each in odds]
