"""Penny Sumo as arrays, for learners. docs/environments.md describes each block."""

from tavolino.games.sumo.tensors.observation import layout, longest, out_of_play, scales, writer

__all__ = ["layout", "longest", "out_of_play", "scales", "writer"]
