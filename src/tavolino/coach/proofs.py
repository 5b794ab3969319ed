"""Let what a coach has proved overrule a search."""

from collections.abc import Mapping
from dataclasses import replace

from tavolino.specs.parts import Appraisal

# The search's errors are those of gaps to its own choice, and say nothing of a proved one.
_MOST_ERROR = 0.02


def insisting(appraisal: Appraisal, action: int) -> Appraisal:
    return replace(appraisal, policy={action: 1.0})


def winning(appraisal: Appraisal, lengths: Mapping[int, int]) -> Appraisal:
    """Every sure win is worth the whole game, and the one with the shortest proof is played."""
    values = appraisal.values | dict.fromkeys(lengths, 1.0)
    errors = {a: min(error, _MOST_ERROR) for a, error in appraisal.errors.items()}
    proved = replace(appraisal, values=values, errors=errors)
    return insisting(proved, min(lengths, key=lengths.__getitem__))
