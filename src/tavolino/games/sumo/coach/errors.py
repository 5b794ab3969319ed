"""How far the search's values may be off. It samples nothing, so it reports no errors itself."""

import math

from tavolino.bots.search.matrix import solve
from tavolino.coach.choices import STANDARD_ERRORS, top_value
from tavolino.games.sumo.rules.board import BID
from tavolino.specs.parts import Appraisal

# In an even game, a small gap between two steps moves by about this much under a longer search.
_ERROR, _AT_VISITS = 0.015, 8_000
# A rival's mix counts against a bid less, the more it gives away: by this much for each share.
_LENIENCE = 4.0


def errors_of(appraisal: Appraisal) -> dict[int, float]:
    top, errors = top_value(appraisal), {}
    even = _ERROR * (_AT_VISITS / sum(appraisal.visits.values())) ** 0.2
    for action, value in appraisal.values.items():
        middle = min((top + value) / 2, 1.0)
        errors[action] = even * math.sqrt(4 * middle * (1 - middle))
    return errors


def with_other_mixes(appraisal: Appraisal, rows: list[list[float]]) -> dict[int, float]:
    """A slight error in the matrix can change the rival's mix a lot, and so a bid's value."""
    top, errors = top_value(appraisal), errors_of(appraisal)
    for bid, row in enumerate(rows):
        doubt = top - appraisal.values[BID + bid] - _least_regret(rows, row, top)
        errors[BID + bid] += max(doubt, 0.0) / STANDARD_ERRORS
    return errors


def _least_regret(rows: list[list[float]], own: list[float], value: float) -> float:
    """The least that this row falls short of the best one, against any nearly optimal mix.

    That is the value of another matrix game, whose payoffs are scaled to lie from 0 to 1.
    """
    scale = 2 + _LENIENCE
    payoffs = [
        ((1 + _LENIENCE) * cell - mine + 1) / scale
        for row in rows
        for cell, mine in zip(row, own, strict=True)
    ]
    return solve(payoffs, len(rows), len(own)).value * scale - 1 - _LENIENCE * value
