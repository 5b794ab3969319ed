"""Positions in which one seat can force a win. Their proofs are stored, so nothing is searched."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from tavolino.core.errors import IllegalAction, quoted
from tavolino.core.game import Game, State
from tavolino.records import Record
from tavolino.specs import configure, spec_of
from tavolino.specs.parts import Reason

Solution = dict[str, tuple[str, "Solution"]]
"""For each right move: the actions that follow it, joined by commas, and the next right moves."""


@dataclass(frozen=True)
class Puzzle:
    """A position in which `seat` can force a win. Get them from `tavolino.puzzles`."""

    id: str
    game: Game
    seat: int
    grade: int  # the moves that it takes against the best defence
    last_turn: int  # the win must come by the end of this turn
    goal: Reason = field(repr=False, compare=False)
    reasons: list[Reason] = field(repr=False, compare=False)
    _actions: str = field(repr=False)
    _solution: Solution = field(repr=False, compare=False)

    @property
    def record(self) -> Record:
        """The game so far, secrets included."""
        return Record.of(self.state_after([]))

    @property
    def answers(self) -> list[str]:
        """Every action that makes sure of the win, the quickest first."""
        return self.answers_after([])

    def answers_after(self, moves: Sequence[str]) -> list[str]:
        """The next answers after these right moves and the best defence; none once it is won."""
        return list(self._follow(moves)[1])

    def state_after(self, moves: Sequence[str]) -> State:
        """The game after these right moves and the best defence."""
        state = self.game.new_state()
        self._play(state, self._actions)
        self._play(state, self._follow(moves)[0], self.seat)
        return state

    def _follow(self, moves: Sequence[str]) -> tuple[str, Solution]:
        played, solution = "", self._solution
        for move in moves:
            if move not in solution:
                raise IllegalAction("not_a_solution", {"value": quoted(move)}, self.game.name)
            replies, solution = solution[move]
            played += f"{move},{replies},"
        return played, solution

    def _play(self, state: State, actions: str, first: int | None = None) -> None:
        """Where several are to act, the next is `first`, or else the lowest seat."""
        for text in filter(None, actions.split(",")):
            actors = state.actors()
            state.apply(first if first in actors else actors[0], self.game.parse_action(text))


def puzzles(game: str) -> list[Puzzle]:
    """A game's puzzles, the easiest first. Raises OptionError for an unknown game."""
    return list(_stored(spec_of(game).name))


def read_puzzles(game: str, text: str) -> list[Puzzle]:
    """From what the miner wrote."""
    return [
        Puzzle(
            each["id"],
            configure(game, each["options"], each["rules"]),
            each["seat"],
            each["grade"],
            each["last_turn"],
            each["goal"],
            each["reasons"],
            each["actions"],
            each["solution"],
        )
        for each in json.loads(text)
    ]


@cache
def _stored(game: str) -> list[Puzzle]:
    file = spec_of(game).puzzles
    return read_puzzles(game, file.read_text(encoding="utf-8")) if file else []
