"""How readable each player was: how unlike the equilibrium's coin flips their choices look."""

from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from tavolino.bots import appraise
from tavolino.coach.reason import because
from tavolino.specs.parts import Decision, Habit, Reason

FEWEST, FEWEST_ALTERNATING = 2, 4
READABLE, LEANING = 0.1, 0.3
MOSTLY = 0.66


class Flip(NamedTuple):
    """Poison served, or a drink chosen; and how often the equilibrium does so in that spot."""

    happened: bool
    chance: float


def habits(players: int, decisions: list[Decision]) -> list[Habit]:
    found: list[Habit] = []
    for seat in range(players):
        for phase, word in (("serve", "poisoned"), ("decide", "drink")):
            own = [t for t in decisions if t.seat == seat and t.seen.view["phase"] == phase]
            if habit := read(seat, phase, [_flip(decision, word) for decision in own]):
                found.append({"seat": seat, **habit})
    return found


def _flip(decision: Decision, word: str) -> Flip:
    text, policy = decision.seen.game.action_text, appraise(decision.seen).policy
    chance = sum(share for action, share in policy.items() if word in text(action))
    return Flip(word in text(decision.action), min(chance, 1.0))


def read(seat: int, phase: str, flips: list[Flip]) -> Reason | None:
    """The more telling of two habits, leaning and taking turns, if good play seldom shows it."""
    if len(flips) < FEWEST:
        return None
    key, times = f"habit.{phase}", sum(flip.happened for flip in flips)
    expected = sum(flip.chance for flip in flips)
    # One odd choice is a slip, not a habit: the lean has to be towards what was mostly done.
    usual = times if times > expected else len(flips) - times
    rarity = _as_lopsided(flips) if usual >= MOSTLY * len(flips) else 1.0
    alternates = all(a.happened != b.happened for a, b in pairwise(flips))
    if len(flips) >= FEWEST_ALTERNATING and alternates and _as_alternating(flips) < rarity:
        key, rarity = f"{key}.alternates", _as_alternating(flips)
    if rarity > LEANING:
        return None
    verdict = "readable" if rarity <= READABLE and len(flips) > FEWEST else "leaning"
    lean = "more" if times > expected else "less"
    how_often = {0: "never", len(flips): "always"}.get(times, lean)
    return because(key, seat=seat, count=len(flips), times=times, often=how_often, verdict=verdict)


def _as_lopsided(flips: list[Flip]) -> float:
    """The chance that the equilibrium strays as far from its own average, either way."""
    spread = np.ones(1)
    for flip in flips:
        spread = np.convolve(spread, [1 - flip.chance, flip.chance])
    strays = np.abs(np.arange(len(spread)) - sum(flip.chance for flip in flips))
    return float(spread[strays >= strays[sum(flip.happened for flip in flips)] - 1e-9].sum())


def _as_alternating(flips: list[Flip]) -> float:
    return sum(
        prod(flip.chance if at % 2 == start else 1 - flip.chance for at, flip in enumerate(flips))
        for start in (0, 1)
    )
