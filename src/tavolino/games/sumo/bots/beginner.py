"""`easy`: it looks one step ahead, races for the far row and picks fights that it can afford."""

from typing import Final, cast

from tavolino.core.game import Observation
from tavolino.games.sumo.rules.board import BID, Step
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver.terrain import terrain_of

_FUTILE: Final = -1  # an attack that it cannot win, or that would move nothing
_CLOSE: Final = 2  # a rival coin this near to locking is worth a fight


def scores(seen: Observation) -> list[int]:
    """How much it likes each legal action."""
    return scores_in(position_before_bids(seen), cast(int, seen.seat))


def scores_in(position: SumoPosition, seat: int) -> list[int]:
    attack, actions = position.attack, position.legal(seat)
    if attack is None:
        liked = [_step(position, position.board.step(action)) for action in actions]
        # Hemmed in, it steps back, which earns stones. A futile attack would earn none.
        return liked if max(liked) >= 0 else [-9 if each == _FUTILE else each for each in liked]
    shove = attack if seat == position.mover.seat else attack.back
    enough = position.side(1 - seat).stones + 1
    if shove.origin & position.side(seat).goal and shove.onward is not None:
        enough = 0  # its coin is locked, so it has nothing to lose, and no knock-out to win
    return [_bid(shove, action - BID, actions[-1] - BID, enough) for action in actions]


def _step(position: SumoPosition, step: Step) -> int:
    mover, rival, terrain = position.mover, position.rival, terrain_of(position.board)
    here, there = terrain.post(mover.seat, step.origin), terrain.post(mover.seat, step.target)
    if step.target & rival.coins:
        if step.target & rival.goal:
            return _FUTILE
        if mover.stones <= rival.stones:
            # With a full pool there is nothing to wait for, so it fights rather than shuffles.
            return 1 if mover.stones == position.house.max_stones else _FUTILE
        if step.onward is None:
            return 9
        if step.onward.target & (mover.coins | rival.coins | rival.goal):
            return _FUTILE
        return 6 if terrain.post(rival.seat, step.target).distance <= _CLOSE else 3
    if step.target & mover.goal:
        return 10
    score = 3 * (here.distance - there.distance)
    if step.target & position.board.centre:
        score += 2
    if there.brinks & rival.coins and rival.stones > mover.stones:
        score -= 4
    return score


def _bid(shove: Step, stones: int, pool: int, enough: int) -> int:
    """All that it takes when a coin is on the brink; otherwise anything from half of that up."""
    most = min(pool, enough)
    if shove.onward is None or shove.back.onward is None:
        return int(stones == most)
    return int(most // 2 <= stones <= most)
