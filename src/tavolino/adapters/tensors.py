"""Observations as arrays of a fixed size. Each game's `tensor` module says what goes in them."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavolino.adapters import general_tensor
from tavolino.core.game import Game, Observation
from tavolino.specs import spec_of
from tavolino.specs.parts import Tensors, TensorWriter

Tensor = NDArray[np.float32]

_BYTE, _FLOAT = np.dtype(np.uint8), np.dtype(np.float32)


class Encoding:
    def __init__(self, game: Game) -> None:
        self.game = game
        own = spec_of(game.name).tensors
        self.of_game: Tensors = general_tensor if own is None else own()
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

    def writer(self) -> TensorWriter:
        return self.of_game.writer(self.game, self.starts)

    def tensor(self, seen: Observation, writer: TensorWriter) -> Tensor:
        # Compiled code sets a single byte far faster than a NumPy cell.
        cells = bytearray(self.size)
        writer.write(seen, cells)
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
    return coding.tensor(seen, coding.writer())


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
