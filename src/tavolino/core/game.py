"""One game under one set of options. It never changes, so any number of states share it."""

import json
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from tavolino.core.errors import UnreadableAction, quoted
from tavolino.core.observation import Observation
from tavolino.core.position import Position
from tavolino.core.rng import Rng
from tavolino.core.sampler import Sampler
from tavolino.core.state import OUT_OF_RANGE, State, index_within
from tavolino.core.text import tidy_action

Reason = tuple[str, dict[str, Any]]  # an error's code and params

_LONGEST_TEXT: Final = 200


class Game:
    def __init__(
        self, name: str, rules: int, players: int, options: dict[str, Any], texts: list[str]
    ) -> None:
        self.name = name
        self.rules = rules
        self.players = players
        self.num_actions = len(texts)
        self._options = json.dumps(options)
        self.signature = f"{name} {rules} {self._options}"
        self._texts = texts
        self._actions = {text: action for action, text in enumerate(texts)}

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, JSON-ready."""
        options: dict[str, Any] = json.loads(self._options)
        return options

    @property
    def first_actions(self) -> list[int]:
        """For each seat, the outcome that makes it start; empty if seat 0 always does."""
        return [action for text, action in self._actions.items() if text.startswith("first ")]

    def action_text(self, action: SupportsIndex) -> str:
        return self._texts[self.checked(action)]

    def parse_action(self, text: object) -> int:
        """The action with this text, in any case or spacing."""
        if isinstance(text, str) and len(text) <= _LONGEST_TEXT:
            tidy = text if text in self._actions else tidy_action(text)
            if tidy in self._actions:
                return self._actions[tidy]
            reason = self.misreading(tidy)
            if reason is not None:
                raise UnreadableAction(reason[0], reason[1], self.name)
        raise UnreadableAction("not_an_action", {"value": quoted(text)}, self.name)

    def new_state(self) -> State:
        return State(self, self.start())

    def checked(self, action: SupportsIndex) -> i64:
        number = index_within(action, 0, self.num_actions)
        if number == OUT_OF_RANGE:
            params = {"value": quoted(action), "last": self.num_actions - 1}
            raise UnreadableAction("not_an_action_number", params, self.name)
        return number

    def replay(self, history: list[tuple[int, int]]) -> State:
        state = self.new_state()
        for seat, action in history:
            state.apply(seat, action)
        return state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.signature == other.signature

    def __hash__(self) -> int:
        return hash(self.signature)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), self.rules, self._options)

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"

    # What each game provides; docs/architecture.md has the recipe.

    def start(self) -> Position:
        raise NotImplementedError

    def view(self, position: Position, seat: i64) -> dict[str, Any]:
        """Built up from what this seat may know; a spectator's seat is NOBODY."""
        raise NotImplementedError

    def result(self, position: Position) -> dict[str, Any]:
        """Why a finished game ended, and who won."""
        raise NotImplementedError

    def refusal(self, position: Position, seat: i64, action: i64) -> Reason:
        """Why a seat that is to act may not do this, from what that seat may know."""
        raise NotImplementedError

    def misreading(self, text: str) -> Reason | None:
        """Why a text that looks like an action is none, such as a bid beyond any pool."""
        return None

    def invent_history(self, seen: Observation, rng: Rng) -> list[tuple[int, int]]:
        """Legal actions that would have shown this seat the same events."""
        raise NotImplementedError

    def sampler(self, seen: Observation) -> Sampler:
        return Sampler(seen)


def _restore(kind: Any, rules: int, options: str) -> Game:
    game: Game = kind(rules, json.loads(options))
    return game
