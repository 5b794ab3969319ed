"""Penny Sumo as arrays, for learners. docs/research/environments.md describes each block."""

from tavolino.games.sumo.tensors.history import history_layout, write_history
from tavolino.games.sumo.tensors.observation import layout, longest, out_of_play, scales, writer

__all__ = [
    "history_layout",
    "layout",
    "longest",
    "out_of_play",
    "scales",
    "write_history",
    "writer",
]
