"""What a mistake lets the rival do: a forced win, or else the search's best answer."""

from contextlib import suppress
from typing import cast

from tavolino.bots.tuning import for_this_build
from tavolino.coach.reason import because
from tavolino.core.bits import count
from tavolino.core.errors import OutOfBudget
from tavolino.core.game import Observation
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.networks import best_search
from tavolino.games.sumo.rules.board import BID, PASS
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver import forced_wins
from tavolino.specs.parts import Appraisal, Matrix, Reason

_EFFORT = for_this_build(600, 60)  # for each step of the answer
_BUDGET = for_this_build(60_000, 6_000)


def allows(seen: Observation, action: int, appraisal: Appraisal) -> Reason | None:
    position, seat = position_before_bids(seen), cast(int, seen.seat)
    if appraisal.matrix is not None:
        return _bid(position, seat, action, appraisal.matrix)
    moved = forced_wins.after_step(position, action)
    with suppress(OutOfBudget):
        for turns in (1, 2):
            if forced_wins.can_force(moved, 1 - seat, position.turn + 2 * turns - 1, _BUDGET):
                return because("allows.win", seat=1 - seat, soon=turns == 1)
    return _answer(seen, moved, position.turn + 1)


def _bid(battle: SumoPosition, seat: int, action: int, matrix: Matrix) -> Reason:
    row = matrix.values[action - BID]
    answer = min(range(len(row)), key=row.__getitem__)
    after = forced_wins.after_bids(battle, seat, action, BID + answer)
    margin = action - BID - answer
    outcome = "beaten" if margin < 0 else "overpaid" if margin else "tied"
    if count(after.side(seat).coins) < count(battle.side(seat).coins):
        outcome = "knocked_out"
    if forced_wins.can_force(after, 1 - seat, battle.turn):
        outcome = "lost"
    return because("allows.bid", seat=1 - seat, bid=answer, outcome=outcome)


def _answer(seen: Observation, position: SumoPosition, last_turn: int) -> Reason | None:
    """Both sides follow the search, up to a battle or the end of the rival's turn."""
    seat, board, last = cast(int, seen.seat), position.board, None
    while position.actor != NOBODY and position.attack is None and position.turn <= last_turn:
        search = best_search(seen.game, position, Rng(0))
        search.run(_EFFORT)
        action = search.best_step().action
        if position.mover.seat != seat and action != PASS:
            last = board.step(action)
        position = forced_wins.after_step(position, action)
    if position.attack is not None:
        stones = {"own": position.side(seat).stones, "theirs": position.side(1 - seat).stones}
        key = "allows.battle" if position.mover.seat == seat else "allows.attack"
        return because(key, seat=1 - seat, space=board.name(position.attack.target), **stones)
    if last is None:
        return None
    return because("allows.step", seat=1 - seat, space=board.name(last.target))
