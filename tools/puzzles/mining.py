"""Choose a varied set of puzzles from many games, and write it where the package reads it."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from typing import Any, Protocol

from tavolino import Puzzle, State
from tavolino.core.errors import OutOfBudget
from tavolino.core.rng import Rng
from tools.puzzles.finds import Find, after
from tools.puzzles.solutions import Solver

Written = dict[str, Any]

TOP_GRADE = 6
_SHARE_OF_AN_IDEA = 0.6  # the most that may have any one trait in common


class Miner(Protocol):
    """A game's `miner` module."""

    GAMES: int
    EACH_IDEA: int

    def play(self, rng: Rng) -> State: ...

    def starts(self, played: State) -> Iterator[tuple[State, int]]: ...

    def find(self, state: State, seat: int, wanted: Callable[[str], bool]) -> Find | None: ...

    def check(self, puzzle: Puzzle) -> None: ...


class Collection:
    def __init__(self, miner: Miner) -> None:
        self.miner = miner
        self.written: list[Written] = []
        self._counts: Counter[Hashable] = Counter()
        self._games: list[list[tuple[int, int]]] = []

    def keep(self, puzzles: Iterable[Puzzle]) -> list[str]:
        """Prove earlier puzzles again, so that their links last. Gives the ids that failed."""
        lost = []
        for puzzle in puzzles:
            find = None
            with suppress(OutOfBudget):
                find = self.miner.find(puzzle.record.replay(), puzzle.seat, lambda idea: True)
            if not (find and self._add(find)):
                lost.append(puzzle.id)
        return lost

    def mine(self, rng: Rng) -> None:
        """Play one game, and take at most one puzzle from it."""
        played = self.miner.play(rng)
        history = played.history()
        if any(history[: len(each)] == each for each in self._games):
            return
        for state, seat in self.miner.starts(played):
            with suppress(OutOfBudget):
                find = self.miner.find(state, seat, self._wants)
                if find and self._is_new(find) and self._add(find):
                    return

    def dumps(self) -> str:
        """A puzzle a line, the easiest first."""
        ordered = sorted(self.written, key=lambda each: (each["grade"], _depth(each), each["id"]))
        lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in ordered)
        return f"[\n{lines}\n]\n"

    def _wants(self, idea: str) -> bool:
        return self._counts[idea] < self.miner.EACH_IDEA

    def _is_new(self, find: Find) -> bool:
        most = _SHARE_OF_AN_IDEA * self.miner.EACH_IDEA
        shared = (self._counts[find.idea, trait] for trait in find.traits.items())
        return not self._counts[find.idea, find.likeness] and all(each < most for each in shared)

    def _add(self, find: Find) -> bool:
        try:
            if not find.is_clear():
                return False
            solver = Solver(find)
            solution = solver.solution(find.state.position)
            grade = solver.length(find.state.position).choices
        except OutOfBudget:
            return False
        game, history = find.state.game, find.state.history()
        explained = after(find.state.position, find.seat, find.explained)
        if not find.least_grade <= grade <= TOP_GRADE or solver.length(explained).choices >= grade:
            return False
        text = game.action_text(find.explained)
        solution = {text: solution[text]} | solution
        actions = ",".join(game.action_text(action) for _, action in history)
        named = f"{game.signature} {find.seat} {actions}".encode()
        self.written.append(
            {
                "id": hashlib.blake2b(named, digest_size=3).hexdigest(),
                "grade": grade,
                "seat": find.seat,
                "last_turn": find.last_turn,
                "goal": find.goal,
                "reasons": find.reasons,
                "solution": solution,
                "rules": game.rules,
                "options": game.written_options,
                "actions": actions,
            }
        )
        traits = [find.likeness, *find.traits.items()]
        self._counts.update([find.idea, *((find.idea, trait) for trait in traits)])
        self._games.append(history)
        return True


def _depth(written: Written) -> int:
    """Within a grade, a puzzle is harder to see through if more happens between its moves."""
    return max(replies.count(",") // 2 for replies, _ in written["solution"].values())
