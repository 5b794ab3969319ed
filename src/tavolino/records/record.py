"""A game as its list of actions, and how that is written."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tavolino.core.game import Game, State

FORMAT = 1


@dataclass(frozen=True)
class Record:
    game: Game
    actions: list[tuple[int, int]] = field(default_factory=list)
    names: list[str] | None = None
    ended: Any = None  # how a game that the rules did not end was given up

    @classmethod
    def of(cls, state: State, names: Sequence[str] | None = None, ended: Any = None) -> "Record":
        return cls(state.game, state.history(), None if names is None else list(names), ended)

    def replay(self, steps: int | None = None) -> State:
        """The state after the first `steps` actions, or after all of them."""
        return self.game.replay(self.actions[:steps])

    def to_json(self) -> dict[str, Any]:
        game = self.game
        written = {"format": FORMAT, "game": game.name, "rules": game.rules}
        extras = {"options": game.written_options, "names": self.names, "ended": self.ended}
        actions = [[seat, game.action_text(action)] for seat, action in self.actions]
        given = {key: value for key, value in extras.items() if value is not None}
        return written | given | {"actions": actions}

    def dumps(self) -> str:
        """JSON with an action a line, so that records read and diff well."""
        written = self.to_json()
        actions = ",\n".join(f"  {json.dumps(step)}" for step in written.pop("actions"))
        head = "".join(
            f' "{key}": {json.dumps(value, ensure_ascii=False)},\n'
            for key, value in written.items()
        )
        return f'{{\n{head} "actions": [\n{actions}\n ]\n}}\n'
