"""A game in progress: a position that checks what it is given and remembers how it got there."""

import operator
from typing import TYPE_CHECKING, Any, Final, SupportsIndex

from mypy_extensions import i64

from tavolino.core.chronicle import Chronicle
from tavolino.core.errors import IllegalAction, quoted
from tavolino.core.history import Step, last_steps
from tavolino.core.log import Log
from tavolino.core.observation import Observation
from tavolino.core.position import CHANCE, NOBODY, Position

if TYPE_CHECKING:
    from tavolino.core.game import Game

__all__ = ["CHANCE", "State"]

_NO_ACTIONS: Final[list[int]] = []
OUT_OF_RANGE: Final = -9


def index_within(value: SupportsIndex, low: int, end: int) -> i64:
    """The value if it is an integer of any type in low … end-1, else OUT_OF_RANGE."""
    if isinstance(value, int):
        number = value + 0  # True is 1
    else:
        try:
            number = operator.index(value)
        except TypeError:
            return OUT_OF_RANGE
    return number if low <= number < end else OUT_OF_RANGE


class State:
    def __init__(self, game: "Game", position: Position) -> None:
        self.game = game
        self.steps: i64 = 0
        self._position = position
        self._newest: Step | None = None
        self._chronicle: Chronicle | None = None
        # `apply` nearly always follows `legal_actions`, so the last answer is kept.
        self._offered_to: i64 = NOBODY
        self._offered = _NO_ACTIONS

    def actors(self) -> tuple[int, ...]:
        """The seats to act, ascending; (CHANCE,) for a random event; () when over."""
        return self._position.actors()

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        """Ascending; for CHANCE, the equally likely outcomes; empty if the seat is not to act."""
        return self._offer(self._actor(seat, CHANCE)).copy()

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Take an action, or raise IllegalAction and change nothing."""
        actor = self._actor(seat, CHANCE)
        chosen = self.game.checked(action)
        if not _includes(self._offer(actor), chosen):
            raise self._refusal(actor, chosen)
        self._position.play(actor, chosen)
        self._newest = Step(self._newest, actor, chosen)
        self.steps += 1
        self._offered_to = NOBODY

    def is_over(self) -> bool:
        return self._position.actor == NOBODY

    def returns(self) -> list[float]:
        """Each seat's share of the win; zeros until the end."""
        return [self._position.share(seat) for seat in range(self.game.players)]

    def history(self, since: int = 0) -> list[tuple[int, int]]:
        """Every (seat, action) after the first `since`, secrets included."""
        return last_steps(self._newest, self.steps - since)

    def clone(self) -> "State":
        twin = State(self.game, self._position.copy())
        twin.steps = self.steps
        twin._newest = self._newest
        twin._chronicle = self._chronicle
        return twin

    def observe(self, seat: SupportsIndex | None) -> Observation:
        """A snapshot of what this seat may know; None asks for a spectator's."""
        game, position = self.game, self._position
        watcher: i64 = NOBODY if seat is None else self._actor(seat, 0)
        view = game.view(position, watcher)
        view["actors"] = list(position.actors())
        view["result"] = game.result(position) if self.is_over() else None
        log = self._log()
        if watcher == NOBODY:
            return Observation(game, None, view, [], log.public, None)
        legal = self._offer(watcher).copy()
        return Observation(game, watcher, view, legal, log.public, log.private[watcher])

    def _actor(self, seat: SupportsIndex, low: int) -> i64:
        actor = index_within(seat, low, self.game.players)
        if actor == OUT_OF_RANGE:
            params = {"value": quoted(seat), "last": self.game.players - 1}
            raise IllegalAction("not_a_seat", params, self.game.name)
        return actor

    def _offer(self, seat: i64) -> list[int]:
        if seat != self._offered_to:
            position = self._position
            self._offered = position.legal(seat) if position.is_to_act(seat) else _NO_ACTIONS
            self._offered_to = seat
        return self._offered

    def _refusal(self, seat: i64, action: i64) -> IllegalAction:
        game, position = self.game, self._position
        if position.actor == NOBODY:
            return IllegalAction("game_ended", None, game.name)
        if not position.is_to_act(seat):
            if position.actor == CHANCE:
                return IllegalAction("chance_is_next", None, game.name)
            return IllegalAction("out_of_turn", {"actors": list(self.actors())}, game.name)
        if seat == CHANCE:
            return IllegalAction("impossible_outcome", None, game.name)
        code, params = game.refusal(position, seat, action)
        return IllegalAction(code, params, game.name)

    def _log(self) -> Log:
        game, chronicle = self.game, self._chronicle
        if chronicle is None:
            chronicle = Chronicle(game.start(), Log(None, [None] * game.players), 0)
        chronicle = self._chronicle = chronicle.continued(game, self._newest, self.steps)
        return chronicle.log

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.game, self.history())

    def __repr__(self) -> str:
        return f"<State of {self.game.name} after {self.steps} actions>"


def _restore(game: "Game", history: list[tuple[int, int]]) -> State:
    return game.replay(history)


def _includes(ascending: list[int], action: i64) -> bool:
    low: i64 = 0
    high: i64 = len(ascending)
    while low < high:
        middle = (low + high) >> 1
        found: i64 = ascending[middle]
        if found == action:
            return True
        if found < action:
            low = middle + 1
        else:
            high = middle
    return False
