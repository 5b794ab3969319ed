"""Information-set search: try the actions on many tables that fit what the seat has seen.

Every action is tried on the same tables with the same dice, so luck cancels between them, and the
worse half is dropped after each round (sequential halving). A simulation is one playout of a few
turns, and then a judgement.
"""

import math
from typing import Final, cast

from mypy_extensions import i64

from tavolino.bots.search.network import Network, Weights
from tavolino.core.rng import Rng
from tavolino.core.sampler import Sampler
from tavolino.games.sicilianos.bots.rollouts.opponent_model import Rivals
from tavolino.games.sicilianos.bots.rollouts.policy import play_until, rollout_action
from tavolino.games.sicilianos.bots.rollouts.small_net import shares
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.rules.position import SicilianosPosition
from tavolino.games.sicilianos.rules.tabletop import Tabletop
from tavolino.specs.parts import Appraisal

_HORIZON: Final = 8  # turns in a playout
# By how much of a win the playouts' own choice must be beaten: always, and more after few visits.
_MARGIN: Final = 0.003
_TRUST: Final = 0.2


class Candidate:
    def __init__(self, action: i64, place: i64, candidates: i64) -> None:
        self.action = action
        self.place = place
        self.visits: i64 = 0
        self.total = 0.0
        self.latest = 0.0
        self.squared_gaps = [0.0] * candidates  # to each other one, on the tables they shared

    def error(self, best: "Candidate", gap: float) -> float:
        """The standard error of its mean gap to the best. One table says nothing of the spread."""
        if self is best:
            return 0.0
        if self.visits < 2:
            return 1.0
        variance = self.squared_gaps[best.place] / float(self.visits) - gap * gap
        return math.sqrt(max(0.0, variance) / float(self.visits - 1))


class Search:
    def __init__(self, sampler: Sampler, rivals: Rivals, weights: Weights, rng: Rng) -> None:
        self.sampler = sampler
        self.rivals = rivals
        self.network = Network(weights)
        self.rng = rng
        self.seat: i64 = cast(int, sampler.seen.seat)
        legal = sampler.seen.legal_actions
        self.candidates = [Candidate(action, at, len(legal)) for at, action in enumerate(legal)]
        self.prior_action = rollout_action(self._draw(), rivals.tuned_policy)

    def run(self, effort: i64) -> Appraisal:
        running = self.candidates
        rounds = max(1, (len(running) - 1).bit_length())
        standings: list[dict[int, float]] = []
        for done in range(rounds):
            tables = effort // (rounds - done) // len(running)
            for _ in range(tables if done else max(i64(1), tables)):
                self._try(running)
                effort -= len(running)
            standings.append({each.action: each.total / float(each.visits) for each in running})
            running = sorted(running, key=self._rank)[: (len(running) + 1) // 2]
        best = running[0]
        # An action is measured against the best one on the tables that both were tried on.
        gaps = {
            action: mean - means[best.action]
            for means in standings
            for action, mean in means.items()
        }
        top = standings[-1][best.action]
        return Appraisal(
            {best.action: 1.0},
            {action: max(0.0, min(1.0, top + gap)) for action, gap in gaps.items()},
            {each.action: each.visits for each in self.candidates},
            {each.action: each.error(best, gaps[each.action]) for each in self.candidates},
        )

    def _rank(self, candidate: Candidate) -> float:
        """Lowest for the best. It takes more than noise to overrule the playouts' own choice."""
        visits = float(candidate.visits)
        mean = candidate.total / visits
        if candidate.action != self.prior_action:
            return -mean
        # At most tenfold, or a seat far behind would take a sure loss over a slim chance.
        return -min(mean + _MARGIN + _TRUST / visits, 10.0 * mean)

    def _try(self, candidates: list[Candidate]) -> None:
        drawn, rollout_weights, luck = self._draw(), self.rivals.draw(self.rng), self.rng.word()
        for candidate in candidates:
            table = drawn.copy()
            table.play(self.seat, candidate.action)
            play_until(table, drawn.turn + _HORIZON, rollout_weights, luck)
            candidate.latest = shares(table, self.network)[self.seat]
            candidate.total += candidate.latest
            candidate.visits += 1
        for candidate in candidates:
            for other in candidates:
                gap = candidate.latest - other.latest
                candidate.squared_gaps[other.place] += gap * gap

    def _draw(self) -> SicilianosPosition:
        return cast(SicilianosPosition, self.sampler.draw(self.rng))


def outlook(
    table: Tabletop, rollout_weights: list[RolloutWeights], weights: Weights, effort: i64, rng: Rng
) -> list[float]:
    """Every seat's expected share on one table, over many rolls of the dice."""
    network = Network(weights)
    totals = [0.0] * table.players
    for _ in range(effort):
        played = cast(Tabletop, table.copy())
        play_until(played, table.turn + 2, rollout_weights, rng.word())
        for seat, share in enumerate(shares(played, network)):
            totals[seat] += share
    return [total / float(effort) for total in totals]
