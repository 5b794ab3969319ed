"""What each input of `level8`'s network means on one board, as the names of general features.

The weights belong to features, such as a coin's distance to go or the offset between two coins, and
an input weighs the sum of its features. So what is learned on one board serves on any other.
"""

from typing import Final

from tavolino.core.bits import lowest, members
from tavolino.games.sumo.bots.nnue import inputs
from tavolino.games.sumo.rules.board import Step
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.picture import COINS, DIRECTIONS, PRESETS
from tavolino.games.sumo.solver.terrain import Post, terrain_of

_OWNERS: Final = ["own", "rival"]


class FeatureNames:
    """Seen from the mover's side of the board, or in a mirror, which doubles the training data."""

    def __init__(self, game: Sumo, mover: int, mirrored: bool = False) -> None:
        board = self.board = game.board
        self.house = game.house
        self.terrain = terrain_of(board)
        self.mover = mover
        self.shape = board.shape[0]
        self.is_default = game.options["board"] == PRESETS["slim"]  # which has features of its own
        self.up = -1 if mover else 1
        self.right = -self.up if mirrored else self.up
        # Each space's place, in half columns and half rows from the middle of the board.
        self.x = [
            self.right * (2 * (at % board.columns) - board.columns + 1) for at in board.places
        ]
        self.y = [self.up * (2 * (at // board.columns) - board.rows + 1) for at in board.places]

    def of(self, number: int) -> list[str]:
        if number >= inputs.ATTACKS:
            return self._attack(self.board.step(number - inputs.ATTACKS))
        if number >= inputs.CONTACTS:
            return _contact(number - inputs.CONTACTS)
        if number >= inputs.RACE:
            return _race(number - inputs.RACE)
        if number >= inputs.LEADERS:
            return self._leaders(number - inputs.LEADERS)
        if number >= inputs.STONES:
            return self._stones(number - inputs.STONES)
        one, owner, other, others_owner = _digits(number, [2, inputs.PIECES // 2, 2])
        if one == other:
            return self._coin(one, owner)
        if owner == others_owner:
            in_order = (self.y[one], self.x[one]) < (self.y[other], self.x[other])
            return (
                self._friends(one, other, owner) if in_order else self._friends(other, one, owner)
            )
        return self._foes(other, one) if owner else self._foes(one, other)

    def _coin(self, space: int, owner: int) -> list[str]:
        who, post = _OWNERS[owner], self._post(space, owner)
        distance, sides = min(post.distance, 8), self._sides(space, 3)
        features = [f"{who} distance {distance}", f"{who} lane {min(distance, 6)} {sides}"]
        if distance:
            exits = len([step for step in post.steps if step.target & post.path])
            ways = {self._way(step) for step in post.steps}
            walls = "".join(["." if way in ways else "#" for way in DIRECTIONS[self.board.shape]])
            features.append(f"{who} from home {min(self._post(space, 1 - owner).distance, 6)}")
            features.append(f"{who} exits {min(distance, 4)} {exits}")
            features.append(f"{who} walls {walls}")
            if self.board.centre:
                centre = int(lowest(self.board.centre))
                gap, ahead = self._gap(space, centre), _clip(self.y[centre] - self.y[space], 1)
                features.append(f"{who} centre {min(gap, 4)} {ahead}")
        return features + self._on_default(who, space, space)

    def _friends(self, one: int, other: int, owner: int) -> list[str]:
        who = _OWNERS[owner]
        return [
            f"{who} beside {self._offset(one, other)}",
            f"{who} pair {self._gap(one, other)} {self._far(one, owner)} {self._far(other, owner)}",
            *self._on_default(who, one, other),
        ]

    def _foes(self, own: int, rival: int) -> list[str]:
        own_far, rival_far = self._far(own, 0), self._far(rival, 1)
        return [
            f"facing {self._offset(own, rival)} {min(own_far, 1)} {min(rival_far, 1)}",
            f"meeting {self._gap(own, rival)} {own_far} {rival_far}",
            *self._hindered(own, 0, rival),
            *self._hindered(rival, 1, own),
            *self._on_default("facing", own, rival),
        ]

    def _hindered(self, space: int, owner: int, foe: int) -> list[str]:
        """What one rival coin can do to this one."""
        who, post, far = _OWNERS[owner], self._post(space, owner), self._far(space, owner)
        if not far:
            return []
        features: list[str] = []
        if post.path & (1 << foe):
            features.append(f"{who} blocked {far} {int(4 * self._passing(space, owner, foe))}")
        if not self._far(foe, 1 - owner):
            return features
        offset = self._offset(space, foe)
        if far <= 4:
            features.append(f"{who} guarded {far} {offset}")
        if self._gap(space, foe) <= 3:
            features.append(f"{who} flanked {self._sides(space, 2)} {offset}")
        threats = {
            f"{who} exposed {margin} {steps}"
            for step in post.steps
            if (margin := _room(step.back) + 1) <= 3
            and (steps := self._gap(foe, lowest(step.target))) <= 2
        }
        return features + sorted(threats)

    def _stones(self, number: int) -> list[str]:
        own, rival, phase = _digits(number, [inputs.POOLS, inputs.PHASES])
        most = int(self.house.max_stones)
        return [
            "always",
            f"board {self.shape} {len(self.x) // self.board.rows}",
            f"phase {phase} {_clip(own - rival, 4)}",
            f"own stones {own}",
            f"rival stones {rival}",
            f"lead {_clip(own - rival, 7)}",
            f"pools {min(own, 7)} {min(rival, 7)}",
            f"room {min(most - own, 3)} {min(most - rival, 3)} {min(phase, 1)}",
        ]

    def _leaders(self, number: int) -> list[str]:
        far = inputs.FAR + 1
        owner, coins, missing, first, second, third = _digits(number, [5, 4, far, far, far])
        who, coins, missing = _OWNERS[owner], coins + 1, missing + 1
        spare = coins - COINS + self.house.knockouts_to_win
        return [
            f"{who} coins {coins} {missing} {self.house.coins_to_win}",
            f"{who} knockouts left {spare}",
            f"{who} leaders {missing} {first} {second}",
            f"{who} third {missing} {third}",
        ]

    def _attack(self, step: Step) -> list[str]:
        own, rival = int(lowest(step.origin)), int(lowest(step.target))
        centre = int(step.target == self.board.centre) - int(step.origin == self.board.centre)
        up = self._way(step)[1]
        return [
            f"attack {up} centre {centre}",
            f"attack {up} by {self._far(own, 0)}",
            f"attack {up} on {self._far(rival, 1)}",
            *self._on_default("attack", own, rival),
        ]

    def _on_default(self, what: str, one: int, other: int) -> list[str]:
        if not self.is_default:
            return []
        return [f"slim {what} {self.x[one]} {self.y[one]} {self.x[other]} {self.y[other]}"]

    def _post(self, space: int, owner: int) -> Post:
        return self.terrain.post(self.mover ^ owner, 1 << space)

    def _far(self, space: int, owner: int) -> int:
        return min(int(self._post(space, owner).distance), 6)

    def _gap(self, one: int, other: int) -> int:
        return self.terrain.gaps[one][other]

    def _offset(self, one: int, other: int) -> str:
        return f"{self.shape} {self.x[other] - self.x[one]} {self.y[other] - self.y[one]}"

    def _way(self, step: Step) -> tuple[int, int]:
        return self.right * step.direction[0], self.up * step.direction[1]

    def _sides(self, space: int, most: int) -> str:
        """How many spaces lie to its left and to its right."""
        left = right = 0
        for step in self.board.steps_from[space]:
            if self._way(step) == (-2, 0):
                left = _room(step) + 1
            elif self._way(step) == (2, 0):
                right = _room(step) + 1
        return f"{min(left, most)} {min(right, most)}"

    def _passing(self, space: int, owner: int, through: int) -> float:
        """The chance that a coin which heads straight for its goal comes through this space."""
        post = self._post(space, owner)
        if not post.path & (1 << through):
            return float(space == through)
        exits = members(post.around & post.path)
        chance = 0.0
        for onward in exits:
            chance += self._passing(onward, owner, through) / len(exits)
        return chance


def _race(number: int) -> list[str]:
    own, rival, second_step = _digits(number, [inputs.SPANS, 2])
    return [
        f"race {_clip(own - rival, 6)} {second_step}",
        f"finish {min(own, 7)} {min(rival, 7)} {second_step}",
    ]


def _contact(number: int) -> list[str]:
    sizes = [inputs.ENDS, inputs.ENDS, inputs.LEADS, inputs.NEARNESS, inputs.NEARNESS]
    fighting, push, counter, lead, own_far, rival_far = _digits(number, sizes)
    what = "battle" if fighting else "contact"
    return [
        f"{what} push {push} lead {lead}",
        f"{what} counter {counter} lead {lead}",
        f"{what} push {push} far {rival_far}",
        f"{what} counter {counter} far {own_far}",
        f"{what} {push} {counter}",
    ]


def _room(step: Step) -> int:
    """How many spaces lie in a straight line beyond this step's target."""
    return 0 if step.onward is None else 1 + _room(step.onward)


def _digits(number: int, sizes: list[int]) -> list[int]:
    """A number's digits in a mixed base; the first has no limit."""
    digits: list[int] = []
    for size in reversed(sizes):
        digits.append(number % size)
        number //= size
    return [number, *digits[::-1]]


def _clip(number: int, most: int) -> int:
    return max(-most, min(most, number))
