"""Observations as arrays of a fixed size. Each game's `tensor` module says what goes in them."""

import importlib
import math
from functools import lru_cache
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from tavolino.core.game import Game
from tavolino.core.observation import Observation

Tensor = NDArray[np.float32]

_BYTE, _FLOAT = np.dtype(np.uint8), np.dtype(np.float32)


class Reader(Protocol):
    """Follows one seat through one game, and writes each observation as small counts."""

    def write(self, seen: Observation, cells: bytearray) -> None: ...


class Encoding:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.of_game: Any = importlib.import_module(f"tavolino.games.{game.name}.tensor")
        self.layout: dict[str, tuple[int, ...]] = self.of_game.layout(game)
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, shape in self.layout.items():
            self.starts[name] = self.size
            self.size += math.prod(shape)
        scales = self.of_game.scales(game)
        self._scales = np.concatenate(
            [
                np.full(math.prod(shape), scales.get(name, 1), np.float32)
                for name, shape in self.layout.items()
            ]
        )

    def reader(self) -> Reader:
        reader: Reader = self.of_game.Reader(self.game, self.starts)
        return reader

    def tensor(self, seen: Observation, reader: Reader) -> Tensor:
        # Compiled code sets a single byte far faster than a NumPy cell.
        cells = bytearray(self.size)
        reader.write(seen, cells)
        tensor = np.frombuffer(cells, _BYTE).astype(_FLOAT)
        tensor /= self._scales
        return tensor

    def __reduce__(self) -> tuple[Any, ...]:
        return encoding, (self.game,)


@lru_cache(maxsize=64)
def encoding(game: Game) -> Encoding:
    return Encoding(game)


def encode(seen: Observation) -> Tensor:
    """The flat array that the environments give for this observation."""
    coding = encoding(seen.game)
    return coding.tensor(seen, coding.reader())


def blocks(game: Game, tensor: Tensor) -> dict[str, Tensor]:
    """Named and shaped views of an array from `encode`, or of a batch of them."""
    coding = encoding(game)
    found = {}
    for name, shape in coding.layout.items():
        start = coding.starts[name]
        found[name] = tensor[..., start : start + math.prod(shape)].reshape(
            tensor.shape[:-1] + shape
        )
    return found
