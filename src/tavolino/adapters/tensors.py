"""Observations as arrays of a fixed size. Each game's `tensor` module says what goes in them."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavolino.adapters import general_tensor
from tavolino.core.episode import Episode, deal
from tavolino.core.game import Game, Observation, State
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.core.tensor import Cells
from tavolino.specs import spec_of
from tavolino.specs.parts import Tensors

Tensor = NDArray[np.float32]
Layout = dict[str, tuple[int, ...]]

_BYTE, _FLOAT = np.dtype(np.uint8), np.dtype(np.float32)


class Encoding:
    """One game's tensor: its blocks' layout, and their scales."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.of_game: Tensors = spec_of(game.name).tensors or general_tensor
        self.layout = self.of_game.layout(game)
        scales = self.of_game.scales(game)
        sizes = [math.prod(shape) for shape in self.layout.values()]
        self._scales = np.repeat([scales.get(name, 1) for name in self.layout], sizes).astype(
            _FLOAT
        )
        self.size = sum(sizes)
        # Most of a row is flags, which need no dividing.
        self._first_scaled = int((self._scales != 1).argmax())
        self._scales = self._scales[self._first_scaled :]

    def deal(self, rng: Rng) -> Episode:
        return deal(self.game, self.of_game.writer, rng)

    def tensor(self, episode: Episode, seat: int) -> Tensor:
        cells = Cells(self.size)
        episode.write(seat, cells)
        return self.scaled(np.frombuffer(cells.data, _BYTE))

    def of_state(self, state: State, seat: int | None) -> Tensor:
        seat = NOBODY if seat is None else seat
        return self.tensor(Episode(self.game, self.of_game.writer, [seat], state.history()), seat)

    def scaled(self, counts: NDArray[np.uint8]) -> Tensor:
        tensor = counts.astype(_FLOAT)
        scaled = tensor[..., self._first_scaled :]
        scaled /= self._scales
        return tensor

    def __reduce__(self) -> tuple[Any, ...]:
        return encoding, (self.game,)


@lru_cache(maxsize=64)
def encoding(game: Game) -> Encoding:
    return Encoding(game)


def encode(seen: Observation) -> Tensor:
    """The flat array that the environments give for this observation."""
    return encoding(seen.game).of_state(seen.sample(0), seen.seat)


def blocks(game: Game, tensor: Tensor) -> dict[str, Tensor]:
    """Named and shaped views of an array from `encode`, or of a batch of them."""
    return views_of(encoding(game).layout, tensor)


def views_of(layout: Layout, tensor: Tensor) -> dict[str, Tensor]:
    found, start = {}, 0
    for name, shape in layout.items():
        end = start + math.prod(shape)
        found[name], start = tensor[..., start:end].reshape(tensor.shape[:-1] + shape), end
    return found
