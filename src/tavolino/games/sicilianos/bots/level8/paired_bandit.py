"""Paired comparisons of some actions, each begun from what the policy expects of it."""

import math
from statistics import NormalDist

import numpy as np

from tavolino.games.sicilianos.bots.level8.perceptron import Array

_PRIOR_TABLES = 16  # the policy's opinion counts for as much as this many tables
_MEAN_PER_RMS = 0.6  # of a gap's size; gaps are often 0, so it is less than a normal curve's 0.8


class PairedBandit:
    """Actions are known by their places. `scores` are the policy's scores."""

    def __init__(self, scores: Array) -> None:
        self.scores = scores
        self.leader = int(scores.argmax())
        # For each pair: the tables that both were tried on, and their gaps' sum and sum of squares.
        self.tables, self.gaps, self.squares = np.zeros((3, len(scores), len(scores)))

    def add(self, running: list[int], outcomes: Array) -> None:
        """`outcomes` has a row for each table, and a column for each running action."""
        gaps, pairs = outcomes[:, :, None] - outcomes[:, None, :], np.ix_(running, running)
        self.tables[pairs] += len(outcomes)
        self.gaps[pairs] += gaps.sum(axis=0)
        self.squares[pairs] += (gaps**2).sum(axis=0)
        self.leader = max(running, key=lambda action: (self.gap(action), self.scores[action]))

    def gap(self, action: int) -> float:
        """Its value less the leader's.

        The policy was trained so that the tanh of half the difference of two scores is the mean
        gap over the mean size of the gap. The tables tried give that size.
        """
        pair = action, self.leader
        size = _MEAN_PER_RMS * math.sqrt(self.squares[pair] / self.tables[pair])
        expected = size * math.tanh((self.scores[action] - self.scores[self.leader]) / 2)
        prior = _PRIOR_TABLES
        return float((self.gaps[pair] + prior * expected) / (self.tables[pair] + prior))

    def error(self, action: int) -> float:
        """The standard error of that gap. One table says nothing of the spread."""
        pair = action, self.leader
        tables = self.tables[pair]
        if action == self.leader or tables < 2:
            return float(action != self.leader)
        variance = (self.squares[pair] - self.gaps[pair] ** 2 / tables) / (tables - 1)
        return math.sqrt(max(0.0, variance) / (tables + _PRIOR_TABLES))

    def promise(self, action: int) -> float:
        """What knowing its gap exactly could be expected to gain: the expected improvement."""
        gap, error, normal = self.gap(action), self.error(action), NormalDist()
        return gap * normal.cdf(gap / error) + error * normal.pdf(gap / error) if error else 0.0
