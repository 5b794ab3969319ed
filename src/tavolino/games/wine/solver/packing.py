"""Strategies as small integers, as coarse as each round can bear, so that tables stay small."""

import numpy as np
from numpy.typing import NDArray

from tavolino.games.wine.solver.round import DRINK, depths, normalised, reach, regret
from tavolino.games.wine.solver.standings import Array

Codes = NDArray[np.uint32]

ONE = 2**28
# Bits for a choice on a path that nobody takes: its digits only have to keep the others off it.
OFF_PATH_BITS = (4, 6, 8, 12, 16)
OFF_PATH_REACH = 1e-4


def pack(strategy: Array, payoffs: Array, bits: int) -> Codes:
    """Round to `bits` on the way of play, and off it to as few as cost nothing more."""
    living = len(payoffs)
    weights = strategy.copy()
    arrivals = reach(strategy, living).sum(1)
    on_path = np.repeat(arrivals[:, None] > OFF_PATH_REACH, 3, axis=1)
    before = np.ones((1, strategy.shape[-1]))
    for depth in depths(living):
        # The likeliest hand-over of each decision becomes 1, which compresses to almost nothing.
        handed = depth.grouped(weights[depth.rows])[:, :, :DRINK]
        handed /= handed.max(depth.choice_axes, keepdims=True)
        on_path[depth.rows, :DRINK] = np.repeat(before > OFF_PATH_REACH, depth.fan, 0)[:, None]
        before = arrivals[depth.rows]

    def rounded(off_path_bits: int) -> Codes:
        grid = np.where(on_path, 2.0**bits, 2.0**off_path_bits)
        return np.asarray(np.round(weights * grid) / grid * ONE, dtype=np.uint32)

    codes = rounded(bits)
    bearable = regret(unpack(codes, living), payoffs) + 2.0 ** -(bits + 3)
    for fewer in reversed(OFF_PATH_BITS):
        coarse = rounded(fewer)
        codes = np.where(regret(unpack(coarse, living), payoffs) <= bearable, coarse, codes)
    return codes


def unpack(codes: Codes, living: int) -> Array:
    return normalised(codes / ONE, living)


def to_planes(codes: Codes) -> NDArray[np.uint8]:
    """Byte by byte, so that all the empty low bytes lie together."""
    return np.stack([(codes >> shift).astype(np.uint8) for shift in (0, 8, 16, 24)])


def from_planes(planes: NDArray[np.uint8]) -> Codes:
    return np.ascontiguousarray(np.moveaxis(planes, 0, -1)).view("<u4")[..., 0]
