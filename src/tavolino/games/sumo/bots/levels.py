"""How each level above `easy` chooses."""

from typing import Final, cast

from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.beginner import scores_in
from tavolino.games.sumo.bots.networks import best_search, plain_search
from tavolino.games.sumo.bots.search.best_first import Search, is_open
from tavolino.games.sumo.bots.search.result import search_result
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver.alpha_beta import TOLERANCE, steps_to_win
from tavolino.games.sumo.solver.forced_wins import LEAST_BUDGET, quickest_wins
from tavolino.games.sumo.solver.proofs import Proof, prove
from tavolino.games.sumo.solver.terrain import terrain_of
from tavolino.specs.parts import Appraisal

_OPENING: Final = 2  # turns
_NEAR_EQUAL: Final = 0.02  # in expected share
_ENDGAME: Final = 4  # steps from a win, or turns from the limit
_HORIZON: Final = 8  # turns
_PROOF_BUDGET: Final = 2  # positions, for each simulation of effort


class Learner:
    """A level between `easy` and `medium`: a short search, with a learner's faults."""

    def __init__(self, miscounts: float, slack: int | None) -> None:
        self.miscounts = miscounts  # how often it takes the rival's pool for one more or less
        # It overlooks the steps that `easy` likes this much less than its favourite, and bids as
        # `easy` does. With None it has outgrown both habits.
        self.slack = slack

    def decide(self, seen: Observation, effort: int, rng: Rng) -> Appraisal:
        position, seat = position_before_bids(seen), cast(int, seen.seat)
        if rng.random() < self.miscounts:
            rival = position.side(1 - seat)
            rival.stones = max(0, min(position.house.max_stones, rival.stones + rng.pick([-1, 1])))
        if self.slack is None:
            return _searched(plain_search(position, rng), seat, effort)
        scores = dict(zip(seen.legal_actions, scores_in(position, seat), strict=True))
        if position.attack is not None:
            return _any_of([bid for bid, score in scores.items() if score])
        search = plain_search(position, rng)
        least = max(scores.values()) - self.slack
        best = search.best_step()
        wins = [best.action] if best.value > 0.5 and not is_open(best.value) else []
        search.keep_only(wins or [step for step, score in scores.items() if score >= least])
        return _searched(search, seat, effort)


def searcher(seen: Observation, effort: int, rng: Rng) -> Appraisal:
    position, seat = position_before_bids(seen), cast(int, seen.seat)
    won = _forced_win(position, seat, _PROOF_BUDGET * effort)
    return won or _searched(plain_search(position, rng), seat, effort)


def expert(seen: Observation, effort: int, rng: Rng) -> Appraisal:
    """What is proved overrules what is judged. If all is lost, the search holds out longest."""
    position, seat = position_before_bids(seen), cast(int, seen.seat)
    if won := _forced_win(position, seat, 0):
        return won
    search = best_search(seen.game, position, rng)
    if _is_endgame(position):
        proof = prove(position, seat, _HORIZON, _PROOF_BUDGET * effort, every_action=False)
        if proof.value.upper > TOLERANCE:
            if proof.value.exact:
                return Appraisal(proof.policy, {}, {})
            if position.attack is None:
                search.keep_only(_unrefuted(proof))
    return _searched(search, seat, effort)


def _forced_win(position: SumoPosition, seat: int, budget: int) -> Appraisal | None:
    wins = quickest_wins(position, seat, max(budget, LEAST_BUDGET))
    quickest = [action for action, length in wins.items() if length == min(wins.values())]
    return _any_of(quickest) if wins else None


def _is_endgame(position: SumoPosition) -> bool:
    terrain = terrain_of(position.board)
    steps = min(steps_to_win(position, 0, terrain), steps_to_win(position, 1, terrain))
    return steps <= _ENDGAME or position.house.turn_limit - position.turn < _ENDGAME


def _unrefuted(proof: Proof) -> list[int]:
    """The steps that may do better than what is sure, and those that make sure of something."""
    sure = proof.value.lower
    steps = [step for step, bounds in proof.actions.items() if bounds.upper > sure + TOLERANCE]
    return steps + list(proof.policy) if sure > TOLERANCE else steps or list(proof.actions)


def _searched(search: Search, seat: int, effort: int) -> Appraisal:
    """In its first turn a bot draws among the steps that are nearly as good as its choice."""
    search.run(effort)
    position = search.position
    if position.turn > _OPENING or position.attack is not None or not is_open(search.root.value):
        return search_result(search, seat)
    least = search.best_step().value - _NEAR_EQUAL
    return _any_of([edge.action for edge in search.root.edges if edge.value >= least])


def _any_of(actions: list[int]) -> Appraisal:
    return Appraisal(dict.fromkeys(actions, 1 / len(actions)), {}, {})
