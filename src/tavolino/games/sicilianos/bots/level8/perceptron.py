"""The shape that the policy and the value share: score some rows in the light of one context."""

from typing import Any

import numpy as np

Array = Any  # NumPy's in play, and JAX's in training


def summarise(weights: dict[str, Array], contexts: Array) -> Array:
    hidden = (contexts @ weights["context"] + weights["context_bias"]).clip(0)
    return hidden @ weights["summary"] + weights["first_bias"]


def score(weights: dict[str, Array], summaries: Array, rows: Array) -> Array:
    first = (rows @ weights["first"] + summaries).clip(0)
    second = (first @ weights["second"] + weights["second_bias"]).clip(0)
    return second @ weights["last"] + rows @ weights["direct"]


class Batch:
    """Inputs for many contexts at once, which is what makes NumPy quick."""

    def __init__(self) -> None:
        self.contexts: list[bytes] = []
        self.rows: list[bytes] = []
        self.sizes: list[int] = []  # how many rows each context has

    def arrays(self) -> tuple[Array, Array]:
        contexts = np.frombuffer(b"".join(self.contexts), np.uint8).reshape(len(self.sizes), -1)
        return contexts, np.frombuffer(b"".join(self.rows), np.uint8).reshape(sum(self.sizes), -1)

    def scores(self, weights: dict[str, Array]) -> list[float]:
        if not self.sizes:
            return []
        contexts, rows = self.arrays()
        summaries = summarise(weights, contexts.astype(np.float32)).repeat(self.sizes, axis=0)
        scores: list[float] = score(weights, summaries, rows.astype(np.float32)).tolist()
        return scores
