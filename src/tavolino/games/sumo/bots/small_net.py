"""How good a position looks without searching. No feature names a space, so any board will do."""

import math
from typing import Final

from mypy_extensions import i64

from tavolino.bots.search.network import Features, Network, Weights
from tavolino.core.bits import count
from tavolino.games.sumo.rules.board import Step
from tavolino.games.sumo.rules.position import Side, SumoPosition
from tavolino.games.sumo.solver.terrain import Post, Terrain

_FAR: Final = 7  # distances and pools beyond this look alike
_SHOVES: Final = 18  # the kinds that `_shove` tells apart

# Where each block of features begins. The mover has one set of these, and then the rival.
_COINS: Final = 0
_STONES: Final = _COINS + 6
_SPARE_STONES: Final = _STONES + 8
_POOL_FULL: Final = _SPARE_STONES + 1
_LEADERS: Final = _POOL_FULL + 1  # how far the first, second and third coin have to go
_ROAD: Final = _LEADERS + 24  # a coin's distance, by the rival coins in its way
_SPRINT: Final = _ROAD + 32  # a coin with one or two free steps to go, by whether it would win
_ON_CENTRE: Final = _SPRINT + 4
_BY_CENTRE: Final = _ON_CENTRE + 1
_FRIENDS: Final = _BY_CENTRE + 1
_EXPOSED: Final = _FRIENDS + 1  # an edge coin with a rival one step from shoving it, by stones
_SHOVED: Final = _EXPOSED + 3
_GUARDED: Final = _SHOVED + _SHOVES  # a coin near to locking that a rival can reach, by stones
_SIDE: Final = _GUARDED + 12
# These belong to neither side.
_STEP: Final = 2 * _SIDE  # first, or second after 0, 1 or 2 coins have moved
_LEAD: Final = _STEP + 4
_ATTACK: Final = _LEAD + 11
_COUNTER: Final = _ATTACK + _SHOVES
FEATURES: Final = _COUNTER + _SHOVES

_GROUNDWORK_STEP: Final = 0.3  # in log odds
_LOCKING_STEPS: Final = 3  # a locked coin is safe, which is worth more than its last step

VALUE_MARGIN: Final = 0.004  # no judgement is as sure as a finished game


class Judge:
    def __init__(self, terrain: Terrain, weights: Weights) -> None:
        self.terrain = terrain
        self.network = Network(weights)

    def share(self, position: SumoPosition) -> float:
        """The mover's expected share."""
        describe(position, self.terrain, self.network)
        odds = self.network.odds()
        if position.house.coins_to_win > 2:
            lag = self._groundwork(position, position.mover)
            lag -= self._groundwork(position, position.rival)
            odds *= math.exp(-_GROUNDWORK_STEP * float(lag))
        return VALUE_MARGIN + (1.0 - 2.0 * VALUE_MARGIN) * odds / (1.0 + odds)

    def _groundwork(self, position: SumoPosition, side: Side) -> i64:
        """The steps left for all but the last two coins needed; the network sees only those."""
        free = side.coins & ~side.goal
        distances: i64 = 0
        while free:
            distance = self.terrain.post(side.seat, free & -free).distance
            distances += 1 << (4 * min(distance, i64(_FAR)))
            free &= free - 1
        steps: i64 = 0
        for place in range(i64(1), position.house.coins_to_win - count(side.locked()) - 1):
            steps += _nth_nearest(distances, place) + _LOCKING_STEPS
        return steps


def describe(position: SumoPosition, terrain: Terrain, features: Features) -> None:
    mover, rival = position.mover, position.rival
    _describe_side(position, mover, rival, terrain, features, 0)
    _describe_side(position, rival, mover, terrain, features, _SIDE)
    features.add(_STEP + 1 + position.coins_moved if position.second_step else _STEP)
    lead = mover.stones - rival.stones
    features.add(_LEAD + 5 + max(i64(-5), min(i64(5), lead)))
    attack = position.attack
    if attack is not None:
        coins = mover.coins | rival.coins
        features.add(_ATTACK + _shove(attack, rival.goal, coins, lead))
        features.add(_COUNTER + _shove(attack.back, mover.goal, coins, -lead))


def _describe_side(
    position: SumoPosition, side: Side, foe: Side, terrain: Terrain, features: Features, at: i64
) -> None:
    coins, centre = side.coins | foe.coins, position.board.centre
    threats = foe.coins & ~foe.goal
    deficit = foe.stones - side.stones
    weaker: i64 = 2 if deficit > 0 else 1 if deficit == 0 else 0
    missing = position.house.coins_to_win - count(side.locked())
    one_short: i64 = 1 if missing == 1 else 0
    distances: i64 = 0  # four bits a distance: how many free coins have that far to go
    friends: i64 = 0
    free = side.coins & ~side.goal
    while free:
        space = free & -free
        free ^= space
        post = terrain.post(side.seat, space)
        distance = min(post.distance, i64(_FAR))
        distances += 1 << (4 * distance)
        friends += count(post.around & side.coins)
        features.add(at + _ROAD + 4 * distance + min(count(post.path & threats), i64(3)))
        if distance <= 2:
            if _can_sprint(post, side.seat, terrain, coins):
                features.add(at + _SPRINT + 2 * one_short + distance - 1)
            if post.near & threats:
                features.add(at + _GUARDED + 3 * (2 * one_short + distance - 1) + weaker)
        if post.ambushes & threats:
            features.add(at + _EXPOSED + weaker)
        if post.around & foe.coins:
            for step in post.steps:
                if step.target & foe.coins:
                    features.add(at + _SHOVED + _shove(step.back, side.goal, coins, deficit))
        if space & centre:
            features.add(at + _ON_CENTRE)
        elif post.around & centre & ~coins:
            features.add(at + _BY_CENTRE)
    # Counted back from the win, so that other house rules look like the ones that it learned.
    features.add(at + _COINS + count(side.coins) + position.house.knockouts_to_win - 4)
    for leader in range(i64(3)):
        features.add(at + _LEADERS + 8 * leader + _nth_nearest(distances, missing - 1 + leader))
    features.add(at + _FRIENDS, float(friends) / 8.0)
    features.add(at + _STONES + min(side.stones, i64(_FAR)))
    if side.stones > _FAR:
        features.add(at + _SPARE_STONES, float(side.stones - _FAR) / 8.0)
    if side.stones == position.house.max_stones:
        features.add(at + _POOL_FULL)


def _nth_nearest(distances: i64, place: i64) -> i64:
    """The distance of the free coin in this place, from 1; place 0 is a locked coin's."""
    for distance in range(i64(_FAR)):
        place -= (distances >> (4 * distance)) & 15
        if place <= 0:
            return distance
    return _FAR


def _can_sprint(post: Post, seat: i64, terrain: Terrain, coins: i64) -> bool:
    """Whether a coin one or two steps from locking has empty spaces all the way."""
    ahead = post.around & post.path & ~coins
    if post.distance == 1:
        return ahead != 0
    while ahead:
        if terrain.post(seat, ahead & -ahead).path & ~coins:
            return True
        ahead &= ahead - 1
    return False


def _shove(shove: Step, goal: i64, coins: i64, lead: i64) -> i64:
    """Where the hardest push would end, and whether the pusher's lead in stones makes it sure."""
    margin: i64 = 1
    space, slide = shove.target, shove.onward
    while slide is not None and not space & goal and not slide.target & coins:
        space, slide = slide.target, slide.onward
        margin += 1
    end: i64
    if slide is None and not space & goal:
        end = 2 + min(margin, i64(3))  # off the board
    elif margin == 1:
        end = 0  # it cannot be moved
    else:
        end = 1 if space & goal else 2  # locked, or stopped by a coin
    return 3 * end + (0 if lead < 0 else 1 if lead < margin else 2)
