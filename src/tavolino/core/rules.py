"""One game's rules under one set of options: its actions, its first position and its views."""

import json
import operator
from collections.abc import Sequence
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from tavolino.core.errors import UnreadableAction, quoted
from tavolino.core.history import Packing
from tavolino.core.options import Option, written
from tavolino.core.position import Position
from tavolino.core.text import tidy_action

Cause = tuple[str, dict[str, Any]]  # an error's code and params

OUT_OF_RANGE: Final = -9
_LONGEST_TEXT: Final = 200


def index_within(value: SupportsIndex, low: int, end: int) -> i64:
    """The value if it is an integer of any type in low … end-1, else OUT_OF_RANGE."""
    number = value + 0 if isinstance(value, int) else _as_int(value)  # True + 0 is 1
    return number if low <= number < end else OUT_OF_RANGE


def _as_int(value: SupportsIndex) -> int:
    try:
        return operator.index(value)
    except TypeError:
        return OUT_OF_RANGE


class Rules:
    """A game's actions and options. Immutable, so states share one instance."""

    def __init__(
        self,
        name: str,
        rules: int,
        players: int,
        options: dict[str, Any],
        texts: list[str],
        declared: Sequence[Option] = (),
    ) -> None:
        self._name = name
        self._rules = rules
        self._players = players
        self._options = json.dumps(options)
        self._written = json.dumps(written(declared, options))
        self._signature = f"{name} {rules} {self._written}"
        self._texts = texts
        self.packing = Packing(players, len(texts))
        self._actions = {text: action for action, text in enumerate(texts)}

    @property
    def name(self) -> str:
        """One of `tavolino.GAMES`."""
        return self._name

    @property
    def rules(self) -> int:
        """The number of the set of rulings."""
        return self._rules

    @property
    def players(self) -> int:
        """The number of seats, which are counted from 0."""
        return self._players

    @property
    def num_actions(self) -> int:
        """How many actions there are in all, chance's included."""
        return len(self._texts)

    @property
    def signature(self) -> str:
        """Equal exactly when the games are. Observations' keys hash it, so it never changes."""
        return self._signature

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, JSON-ready."""
        options: dict[str, Any] = json.loads(self._options)
        return options

    @property
    def written_options(self) -> dict[str, Any]:
        """As records and keys hold them: without the `later` options that are at their defaults."""
        options: dict[str, Any] = json.loads(self._written)
        return options

    @property
    def first_actions(self) -> list[int]:
        """For each seat, the outcome that makes it start; empty if seat 0 always does."""
        return [action for text, action in self._actions.items() if text.startswith("first ")]

    def action_text(self, action: SupportsIndex) -> str:
        """The action as the rules spell it, such as `d2-c3`. Raises UnreadableAction."""
        return self._texts[self.checked(action)]

    def parse_action(self, text: object) -> int:
        """The action with this text, in any case or spacing. Raises UnreadableAction."""
        if isinstance(text, str) and len(text) <= _LONGEST_TEXT:
            tidy = text if text in self._actions else tidy_action(text)
            if tidy in self._actions:
                return self._actions[tidy]
            reason = self.misreading(tidy)
            if reason is not None:
                raise UnreadableAction(reason[0], reason[1], self.name)
        raise UnreadableAction("not_an_action", {"value": quoted(text)}, self.name)

    def checked(self, action: SupportsIndex) -> i64:
        """The action as a plain number. Raises UnreadableAction."""
        number = index_within(action, 0, self.num_actions)
        if number == OUT_OF_RANGE:
            raise self._no_such_action(action)
        return number

    def _no_such_action(self, action: object) -> UnreadableAction:
        params = {"value": quoted(action), "last": self.num_actions - 1}
        return UnreadableAction("not_an_action_number", params, self.name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.signature == other.signature

    def __hash__(self) -> int:
        return hash(self.signature)

    # What each game provides; docs/internals/adding-a-game.md has the recipe.

    def start(self) -> Position:
        """The position before the first action."""
        raise NotImplementedError

    def view(self, position: Position, seat: i64) -> object:
        """A new dict, built up from what this seat may know; a spectator's seat is NOBODY."""
        raise NotImplementedError

    def result(self, position: Position) -> object:
        """A dict with the `reason` why a finished game ended, and its `winners`."""
        raise NotImplementedError

    def standing(self, position: Position, seat: i64) -> float | None:
        """How far ahead a seat is, should the game be stopped here; None if it cannot win."""
        return 0.0

    def is_settled(self, position: Position) -> bool:
        """Whether standings can be taken here. If not, they are as they last were."""
        return True

    def standing_details(self, position: Position) -> dict[str, Any]:
        """What lies behind the standings, in the fields of a `result`. It may tell secrets."""
        return {}

    def refusal(self, position: Position, seat: i64, action: i64) -> Cause:
        """Why a seat that is to act may not do this, from what that seat may know."""
        raise NotImplementedError

    def misreading(self, text: str) -> Cause | None:
        """Why a text that looks like an action is none, such as a bid beyond any pool."""
        return None
