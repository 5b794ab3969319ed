"""A position as the inputs of `level8`'s network: a few dozen numbers, out of many thousands.

Most stand for one coin or for two near each other, so a step changes few of them.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import count, lowest
from tavolino.games.sumo.rules.board import Step
from tavolino.games.sumo.rules.position import Side, SumoPosition
from tavolino.games.sumo.solver.terrain import Terrain

PIECES: Final = 128  # a piece is twice a space's number, plus 1 for the rival's coin
POOLS: Final = 16
PHASES: Final = 5  # the first step, or the second after 0 to 3 coins have moved
FAR: Final = 8  # a leader with this far to go, or further, or none
SPANS: Final = 20  # the same for all the steps that a side needs
ENDS: Final = 7  # of a push: see `_end_of`
LEADS: Final = 7  # in stones, from 3 behind to 3 ahead
NEARNESS: Final = 5  # a coin in contact is 0 to 4 or more steps from locking

# Where each block of inputs begins.
PAIRS: Final = 0  # two pieces; one piece twice stands for that piece alone
STONES: Final = PAIRS + PIECES * PIECES  # both pools and the phase
LEADERS: Final = STONES + POOLS * POOLS * PHASES  # a side, its coins, and its three nearest
RACE: Final = LEADERS + 2 * 5 * 4 * (FAR + 1) * (FAR + 1) * (FAR + 1)  # the steps that both need
CONTACTS: Final = RACE + SPANS * SPANS * 2  # two coins that touch, and whether they are fighting
ATTACKS: Final = CONTACTS + 2 * ENDS * ENDS * LEADS * NEARNESS * NEARNESS  # the step fought over
INPUTS: Final = ATTACKS + 512

HEADS: Final = 9


class Sink:
    """Whatever a position is described to."""

    def add(self, number: i64) -> None:
        raise NotImplementedError


class Listing(Sink):
    def __init__(self) -> None:
        self.numbers: list[int] = []

    def add(self, number: i64) -> None:
        self.numbers.append(number)


def inputs_of(position: SumoPosition, terrain: Terrain) -> list[int]:
    listing = Listing()
    own, rival = position.mover.coins, position.rival.coins
    add_coins(listing, terrain, own, rival, own, rival)
    add_situation(listing, terrain, position)
    return listing.numbers


def head_of(position: SumoPosition) -> i64:
    """Which output weights judge this position: by the phase, and by who has more stones."""
    lead = position.mover.stones - position.rival.stones
    phase: i64 = 2 if position.attack is not None else 1 if position.second_step else 0
    return 3 * phase + (0 if lead < 0 else 1 if lead == 0 else 2)


def add_coins(
    sink: Sink, terrain: Terrain, own: i64, rival: i64, new_own: i64, new_rival: i64
) -> None:
    """The inputs that the new coins bring to a board that then holds `own` and `rival`."""
    while new_own:
        coin = new_own & -new_own
        new_own ^= coin
        _add_coin(sink, terrain, coin, 0, own, rival)
        own ^= coin
    while new_rival:
        coin = new_rival & -new_rival
        new_rival ^= coin
        _add_coin(sink, terrain, coin, 1, rival, own)
        rival ^= coin


def _add_coin(sink: Sink, terrain: Terrain, coin: i64, owner: i64, friends: i64, foes: i64) -> None:
    post = terrain.post(0, coin)
    row = PAIRS + (2 * lowest(coin) + owner) * PIECES
    friends &= post.near | coin
    while friends:
        sink.add(row + 2 * lowest(friends) + owner)
        friends &= friends - 1
    foes &= post.in_sight
    while foes:
        sink.add(row + 2 * lowest(foes) + 1 - owner)
        foes &= foes - 1


def add_situation(sink: Sink, terrain: Terrain, position: SumoPosition) -> None:
    """The inputs that depend on more than two coins."""
    mover, rival = position.mover, position.rival
    phase: i64 = 1 + min(position.coins_moved, i64(3)) if position.second_step else 0
    sink.add(STONES + (mover.stones * POOLS + rival.stones) * PHASES + phase)
    own_span = _add_leaders(sink, terrain, position, mover, 0)
    rival_span = _add_leaders(sink, terrain, position, rival, 1)
    sink.add(RACE + (own_span * SPANS + rival_span) * 2 + min(phase, i64(1)))
    coins = mover.coins
    while coins:
        post = terrain.post(mover.seat, coins & -coins)
        coins &= coins - 1
        if post.around & rival.coins:
            for step in post.steps:
                if step.target & rival.coins:
                    sink.add(CONTACTS + _contact(step, terrain, position))
    attack = position.attack
    if attack is not None:
        sink.add(ATTACKS + attack.action)


def _add_leaders(
    sink: Sink, terrain: Terrain, position: SumoPosition, side: Side, owner: i64
) -> i64:
    """Says how many steps the side needs on an empty board."""
    first: i64 = FAR
    second: i64 = FAR
    third: i64 = FAR
    free = side.coins & ~side.goal
    while free:
        distance = terrain.post(side.seat, free & -free).distance
        third = min(third, max(second, distance))
        second = min(second, max(first, distance))
        first = min(first, distance)
        free &= free - 1
    missing = position.house.coins_to_win - count(side.locked())
    kind = (owner * 5 + count(side.coins) - 1) * 4 + missing - 1
    sink.add(LEADERS + ((kind * (FAR + 1) + first) * (FAR + 1) + second) * (FAR + 1) + third)
    span = first + (second if missing > 1 else 0) + (third if missing > 2 else 0)
    return min(span, i64(SPANS - 1))


def _contact(step: Step, terrain: Terrain, position: SumoPosition) -> i64:
    mover, rival = position.mover, position.rival
    coins = mover.coins | rival.coins
    attack = position.attack  # its board may be an equal game's, with other Step objects
    kind: i64 = 1 if attack is not None and attack.action == step.action else 0
    kind = kind * ENDS + _end_of(step, rival.goal, coins)
    kind = kind * ENDS + _end_of(step.back, mover.goal, coins)
    kind = kind * LEADS + max(i64(-3), min(i64(3), mover.stones - rival.stones)) + 3
    kind = kind * NEARNESS + min(terrain.post(mover.seat, step.origin).distance, i64(4))
    return kind * NEARNESS + min(terrain.post(rival.seat, step.target).distance, i64(4))


def _end_of(shove: Step, goal: i64, coins: i64) -> i64:
    """The hardest push: 0 moves nothing; 1 and 2 stop at a coin after one space or more; 3 locks;
    4, 5 and 6 knock out with a margin of one, two or more."""
    spaces: i64 = 0
    space, slide = shove.target, shove.onward
    while slide is not None and not space & goal and not slide.target & coins:
        space, slide = slide.target, slide.onward
        spaces += 1
    if space & goal:
        return 3 if spaces else 0
    return min(spaces, i64(2)) + (4 if slide is None else 0)
