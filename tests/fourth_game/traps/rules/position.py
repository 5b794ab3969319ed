"""The rules. Actions 0 and 1 walk one space and two; any higher one hides a trap on that space."""

from mypy_extensions import i64

from tavolino.core.position import CHANCE, Position

from .schema import Hid, Walked


class Track(Position):
    def __init__(self, goal: int) -> None:
        super().__init__(2, CHANCE)
        self.goal = goal
        self.pawn = 0
        self.traps: tuple[int, ...] = ()

    def copy(self) -> "Track":
        twin = Track(self.goal)
        twin.actor, twin.winners = self.actor, self.winners
        twin.pawn, twin.traps = self.pawn, self.traps
        return twin

    def legal(self, seat: i64) -> list[int]:
        if seat == CHANCE:
            return list(range(2, self.goal))
        return [0, 1][: self.goal - self.pawn]

    def play(self, seat: i64, action: i64) -> None:
        if seat == CHANCE:
            self._hide(len(self.traps), action)
        else:
            self._walk(seat, action + 1)

    def _hide(self, owner: int, space: int) -> None:
        self.traps += (space,)
        self.actor = CHANCE if owner == 0 else 0
        if self.log is not None:
            self.log.confide(Hid(type="hid", seat=owner, space=space), "space", 1 << owner)

    def _walk(self, seat: int, spaces: int) -> None:
        rival = self.actor = 1 - seat
        self.pawn += spaces
        if self.log is not None:
            self.log.tell(Walked(type="walked", seat=seat, spaces=spaces))
        if self.pawn == self.traps[rival]:
            self.finish(1 << rival)
        elif self.pawn == self.goal:
            self.finish(1 << seat)
