"""Events are written only when somebody looks, by a position that trails the real one."""

from typing import cast

from mypy_extensions import i64

from tavolino.core.history import HistoryEntry
from tavolino.core.log import Event, Log
from tavolino.core.position import NOBODY, Position
from tavolino.core.rules import Rules


class TrailingLog:
    """The log of a game's first `steps` actions. It never changes, so clones share it."""

    def __init__(self, position: Position, log: Log, steps: i64) -> None:
        self.position = position
        self.log = log
        self.steps = steps

    def continued(self, game: Rules, newest: HistoryEntry, steps: i64) -> "TrailingLog":
        if steps == self.steps:
            return self
        position = self.position.copy()
        position.log = log = self.log.copy()
        for seat, action in game.packing.last_steps(newest, steps - self.steps):
            position.play(seat, action)
        if position.actor == NOBODY:
            log.tell({"type": "ended", **cast(Event, game.result(position))})
            history = game.packing.last_steps(newest, steps)
            told = [[seat, game.action_text(action)] for seat, action in history]
            log.tell({"type": "revealed", "actions": told})
        return TrailingLog(position, log, steps)
