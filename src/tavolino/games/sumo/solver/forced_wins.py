"""Yes-or-no questions for the alpha-beta search: can a seat force a win by a given turn?"""

from contextlib import suppress

from tavolino.core.errors import OutOfBudget
from tavolino.core.position import NOBODY
from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.alpha_beta import (
    TOLERANCE,
    AlphaBeta,
    Budget,
    Peeking,
    steps_to_win,
)
from tavolino.games.sumo.solver.terrain import terrain_of

# More positions than a turn or two can hold.
_ENOUGH = 10**9
# Positions for the wins after this turn, at any effort. The hardest puzzle takes 5,000.
LEAST_BUDGET = 6_000
_HORIZON = 8  # turns
_NEAR = 5  # steps: no win is looked for from further away
_NEARLY = 1.0 - TOLERANCE
A_TURN = 10  # the length of a win, for each turn that it has to wait


def after_step(position: SumoPosition, step: int) -> SumoPosition:
    moved = position.copy()
    moved.play(position.mover.seat, step)
    return moved


def after_bids(battle: SumoPosition, seat: int, bid: int, answer: int) -> SumoPosition:
    fought = battle.copy()
    fought.play(seat, bid)
    fought.play(1 - seat, answer)
    return fought


def outcomes(battle: SumoPosition, seat: int, bid: int) -> list[SumoPosition]:
    """What a bid leads to for each of the rival's, from the highest down."""
    return [after_bids(battle, seat, bid, answer) for answer in reversed(battle.legal(1 - seat))]


def has_won(position: SumoPosition, seat: int) -> bool:
    return position.share(seat) == 1


def can_force(
    position: SumoPosition, seat: int, last_turn: int, budget: int = _ENOUGH, peeks: bool = False
) -> bool:
    """Whether this seat can win by the end of `last_turn`, whatever the other does.

    With `peeks` it sees each rival bid before making its own. Raises OutOfBudget."""
    if position.actor == NOBODY or position.turn > last_turn:
        return has_won(position, seat)
    search = (Peeking if peeks else AlphaBeta)(position, seat, last_turn, Budget(budget))
    return search.now(position, _NEARLY, 1.0) > _NEARLY


def bid_forces(battle: SumoPosition, seat: int, bid: int, last_turn: int) -> bool:
    return all(
        can_force(after_bids(battle, seat, bid, answer), seat, last_turn)
        for answer in reversed(battle.legal(1 - seat))
    )


def leaves_a_win(position: SumoPosition, step: int) -> bool:
    """Whether, after this step, the rival can force a win by the end of its next turn."""
    return can_force(after_step(position, step), position.rival.seat, position.turn + 1)


def sure_wins(position: SumoPosition, seat: int) -> dict[int, int]:
    """The actions that force a win this turn, each with the decisions that it takes at most."""
    found = {}
    for action in position.legal(seat):
        if position.attack is not None:
            if bid_forces(position, seat, action, position.turn):
                found[action] = 1 if _bid_wins(position, seat, action) else 3
        elif can_force(moved := after_step(position, action), seat, position.turn):
            found[action] = 1 + _decisions_left(moved, seat)
    return found


def quickest_wins(position: SumoPosition, seat: int, budget: int = LEAST_BUDGET) -> dict[int, int]:
    """The actions that force a win in the fewest turns, each with its length. No bid may be in."""
    if can_force(position, seat, position.turn):
        return sure_wins(position, seat)
    if steps_to_win(position, seat, terrain_of(position.board)) > _NEAR:
        return {}
    found, left = {}, Budget(budget)
    with suppress(OutOfBudget):
        for wait in range(1, _HORIZON):
            search = AlphaBeta(position, seat, position.turn + wait, left)
            if search.now(position, _NEARLY, 1.0) > _NEARLY:
                for action in position.legal(seat):
                    search.budget = Budget(budget)
                    if _is_proved(search, position, action):
                        found[action] = A_TURN * wait
                break
    return found


def wins_later(position: SumoPosition, seat: int, action: int, budget: int) -> bool:
    """Whether this one action is proved to force a win after the present turn."""
    if steps_to_win(position, seat, terrain_of(position.board)) > _NEAR:
        return False
    left = Budget(budget)
    return any(
        _is_proved(AlphaBeta(position, seat, position.turn + wait, left), position, action)
        for wait in range(1, _HORIZON)
    )


def _is_proved(search: AlphaBeta, position: SumoPosition, action: int) -> bool:
    try:
        if position.attack is None:
            return search.after(position, action, _NEARLY, 1.0) > _NEARLY
        answers = range(position.side(1 - search.seat).stones + 1)
        return all(search.cell(position, action - BID, a, _NEARLY, 1.0) > _NEARLY for a in answers)
    except OutOfBudget:
        return False


def _decisions_left(won: SumoPosition, seat: int) -> int:
    return 0 if won.actor == NOBODY else min(sure_wins(won, seat).values())


def _bid_wins(battle: SumoPosition, seat: int, bid: int) -> bool:
    return all(has_won(each, seat) for each in outcomes(battle, seat, bid))
