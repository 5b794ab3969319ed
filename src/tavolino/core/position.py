"""The bare state of play: no history and no checks, so that search can afford it."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import count, has
from tavolino.core.log import Log

CHANCE: Final = -1
NOBODY: Final = -2

_ALONE: Final[list[tuple[int, ...]]] = [(), *[(seat,) for seat in range(CHANCE, 16)]]


class Position:
    """Each game's rules are a subclass. It holds secrets, so it never leaves the engine."""

    def __init__(self, players: i64, actor: i64) -> None:
        self.players = players
        self.actor = actor  # the lowest seat to act, CHANCE, or NOBODY once it is over
        self.winners: i64 = 0
        self.log: Log | None = None  # set only while an observation is being brought up to date

    def actors(self) -> tuple[int, ...]:
        return _ALONE[self.actor - NOBODY]

    def is_to_act(self, seat: i64) -> bool:
        return seat == self.actor

    def legal(self, seat: i64) -> list[int]:
        """A seat that is to act's actions, ascending.

        The list may be shared, so never change it. It holds until this position is played on.
        """
        raise NotImplementedError

    def play(self, seat: i64, action: i64) -> None:
        """Take an action that is known to be legal."""
        raise NotImplementedError

    def copy(self) -> "Position":
        raise NotImplementedError

    def finish(self, winners: i64) -> None:
        """End the game; no winners make a draw."""
        self.winners = winners
        self.actor = NOBODY

    def share(self, seat: i64) -> float:
        if self.actor != NOBODY:
            return 0.0
        if self.winners == 0:
            return 1.0 / float(self.players)
        return 1.0 / float(count(self.winners)) if has(self.winners, seat) else 0.0
