"""Where the coach overrules the search: a sure win, a loss to avoid, and a battle that is lost."""

from dataclasses import replace
from typing import cast

from tavolino.coach.choices import LIKELIEST, SURE, top_value
from tavolino.coach.proofs import insisting, winning
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.small_net import VALUE_MARGIN
from tavolino.games.sumo.coach.errors import errors_of, with_other_mixes
from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver import forced_wins
from tavolino.games.sumo.solver.alpha_beta import TOLERANCE
from tavolino.games.sumo.solver.proofs import prove
from tavolino.specs.parts import Appraisal, Matrix

_PROMISING = 0.75
_TURNS, _POSITIONS_A_VISIT = 6, 30
_LATER = 100  # longer than any of the quickest wins


def correct(seen: Observation, appraisal: Appraisal, rng: Rng) -> Appraisal:
    position, seat = position_before_bids(seen), cast(int, seen.seat)
    quickest = forced_wins.quickest_wins(position, seat)
    wins = _later_wins(position, seat, appraisal) | quickest
    at_once = [action for action, length in quickest.items() if length < forced_wins.A_TURN]
    appraisal = replace(appraisal, wins=frozenset(at_once or wins))
    matrix = appraisal.matrix
    if matrix is None:
        appraisal = winning(appraisal, wins) if wins else _avoiding_loss(position, appraisal)
    elif wins or top_value(appraisal) >= SURE:
        appraisal = _against_the_best_answers(appraisal, matrix, wins)
    elif forced_wins.can_force(position, 1 - seat, position.turn):
        # All bids are alike here, but some leave the rival more room to go wrong.
        bid = min(seen.legal_actions, key=lambda each: _losses(position, seat, each))
        appraisal = insisting(replace(appraisal, values=dict.fromkeys(appraisal.values, 0.0)), bid)
    else:
        return _capped(replace(appraisal, errors=with_other_mixes(appraisal, matrix.values)))
    return _capped(replace(appraisal, errors=errors_of(appraisal)))


def _later_wins(position: SumoPosition, seat: int, appraisal: Appraisal) -> dict[int, int]:
    """The search stops at the first win that it finds, and would blame a slower one as sure."""
    if top_value(appraisal) < _PROMISING:
        return {}
    budget = _POSITIONS_A_VISIT * sum(appraisal.visits.values())
    proof = prove(position, seat, _TURNS, budget)
    won = [action for action, bounds in proof.actions.items() if bounds.lower > 1 - TOLERANCE]
    return {action: _LATER + (action not in proof.policy) for action in won}


def _capped(appraisal: Appraisal) -> Appraisal:
    """Only a line that was searched to its end is nearer to 1 than the judge's margin."""
    values = {
        action: value if value > 1 - VALUE_MARGIN / 2 else min(value, LIKELIEST)
        for action, value in appraisal.values.items()
    }
    return replace(appraisal, values=values)


def _avoiding_loss(position: SumoPosition, appraisal: Appraisal) -> Appraisal:
    values = appraisal.values
    lost: dict[int, float] = {}
    for step in sorted(values, key=lambda each: (each not in appraisal.policy, -values[each])):
        if not forced_wins.leaves_a_win(position, step):
            return insisting(replace(appraisal, values=values | lost), step)
        lost[step] = 0.0
    return replace(appraisal, values=lost)


def _losses(battle: SumoPosition, seat: int, bid: int) -> int:
    endings = forced_wins.outcomes(battle, seat, bid)
    return sum(forced_wins.can_force(each, 1 - seat, battle.turn) for each in endings)


def _against_the_best_answers(
    appraisal: Appraisal, matrix: Matrix, wins: dict[int, int]
) -> Appraisal:
    """Any mix is optimal for a beaten rival, so value each bid against one who guesses it."""
    rows = [[1.0] * len(row) if BID + bid in wins else row for bid, row in enumerate(matrix.values)]
    values = {BID + bid: min(row) for bid, row in enumerate(rows)}
    surest = max(values, key=values.__getitem__)
    if values[surest] < SURE:  # a mix all but wins, though no one bid does
        return appraisal
    appraisal = replace(appraisal, values=values, matrix=matrix._replace(values=rows))
    return winning(appraisal, wins) if wins else insisting(appraisal, surest)
