"""Many games a call, written straight into NumPy arrays. It needs no extra."""

from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tavolino.adapters.tensors import encoding
from tavolino.core.episode import Batch, Rows
from tavolino.core.errors import TavolinoError, UnreadableAction, quoted
from tavolino.core.options import whole_number
from tavolino.core.rng import Rng
from tavolino.records import Record
from tavolino.specs import load

__all__ = ["BatchEnv", "BatchStep"]

MOST_GAMES = 65_536


class BatchStep(NamedTuple):
    """New arrays each time, with a row for each game."""

    seat: NDArray[np.int64]
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    done: NDArray[np.bool_]
    rewards: NDArray[np.float32]


class BatchEnv:
    """`size` games of one kind, stepped together: an action in, and a row out, for each."""

    def __init__(self, name: str, size: int, /, **options: Any) -> None:
        self.game = load(name, **options)
        self.size = whole_number("size", size, 1, MOST_GAMES)
        self._encoding = encoding(self.game)
        self._seeds = Rng()
        self._batch: Batch | None = None

    def reset(self, seed: SupportsIndex | None = None) -> BatchStep:
        """Start every game anew. Without a seed, the random numbers go on from the last one."""
        if seed is not None:
            self._seeds = Rng(whole_number("seed", seed, -(2**128), 2**128))
        stream = [self._seeds.word() for _ in range(4)]
        rngs = [Rng(f"{stream} {index}") for index in range(self.size)]
        self._batch = Batch([self._encoding.deal(rng) for rng in rngs], rngs)
        rows = self._new_rows()
        for episode in self._batch.episodes:
            rows.add(episode)
        return self._as_arrays(rows, {})

    def step(self, actions: ArrayLike) -> BatchStep:
        """One action for each game. If any is illegal, no game moves."""
        batch, chosen = self._begun(), self._numbers(actions)
        batch.check(chosen)
        rows = self._new_rows()
        return self._as_arrays(rows, batch.step(chosen, rows))

    def record(self, index: SupportsIndex) -> Record:
        """That game so far, secrets included: for people, not for learners."""
        return Record.of(
            self._begun().episodes[whole_number("index", index, 0, self.size - 1)].state
        )

    def _begun(self) -> Batch:
        if self._batch is None:
            raise TavolinoError("reset_first")
        return self._batch

    def _numbers(self, actions: ArrayLike) -> list[int]:
        try:
            array = np.asarray(actions)
        except ValueError:  # ragged
            array = np.asarray(actions, object)
        if array.shape != (self.size,) or array.dtype.kind not in "iu":
            given = {"shape": str(array.shape), "type": quoted(str(array.dtype))}
            raise UnreadableAction("batch_shape", {"size": self.size, **given})
        numbers: list[int] = array.tolist()
        return numbers

    def _new_rows(self) -> Rows:
        return Rows(self.size, self._encoding.size, self.game.num_actions)

    def _as_arrays(self, rows: Rows, ended: dict[int, list[float]]) -> BatchStep:
        size, game = self.size, self.game
        done, rewards = np.zeros(size, np.bool_), np.zeros((size, game.players), np.float32)
        if ended:
            done[list(ended)], rewards[list(ended)] = True, list(ended.values())
        return BatchStep(
            np.frombuffer(rows.seats.data, np.uint8).astype(np.int64),
            self._encoding.scaled(
                np.frombuffer(rows.observations.data, np.uint8).reshape(size, -1)
            ),
            np.frombuffer(rows.masks.data, np.int8).reshape(size, -1),
            done,
            rewards,
        )
