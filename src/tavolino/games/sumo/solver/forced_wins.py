"""Wins that one seat can force within a turn or two, by exhaustive search."""

from typing import cast

from tavolino.core.game import Observation
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.core.sampler import Sampler
from tavolino.games.sumo.rules.board import PASS
from tavolino.games.sumo.rules.position import NO_BID, SumoPosition


def position_of(seen: Observation) -> SumoPosition:
    """With no bid in yet: the sampler only guesses a sealed one, and every bid has to be tried."""
    position = cast(SumoPosition, Sampler(seen).draw(Rng(0)))
    position.mover.bid = position.rival.bid = NO_BID
    return position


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


def can_force(position: SumoPosition, seat: int, last_turn: int) -> bool:
    """Whether this seat can win by the end of `last_turn`, whatever the other does."""
    if position.actor == NOBODY or position.turn > last_turn:
        return has_won(position, seat)
    if position.attack is not None:
        return any(bid_forces(position, seat, bid, last_turn) for bid in position.legal(seat))
    steps = position.legal(position.mover.seat)
    if position.mover.seat != seat:
        return all(can_force(after_step(position, step), seat, last_turn) for step in steps)
    if position.second_step and position.turn == last_turn:
        steps = [step for step in steps if _could_win(position, step)]
    return any(can_force(after_step(position, step), seat, last_turn) for step in steps)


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


def _decisions_left(won: SumoPosition, seat: int) -> int:
    return 0 if won.actor == NOBODY else min(sure_wins(won, seat).values())


def _bid_wins(battle: SumoPosition, seat: int, bid: int) -> bool:
    return all(has_won(each, seat) for each in outcomes(battle, seat, bid))


def _could_win(position: SumoPosition, step: int) -> bool:
    """Only a step into the far row or an attack can end the game (S12)."""
    prizes = position.mover.goal | position.rival.coins
    return step != PASS and bool(position.board.step(step).target & prizes)
