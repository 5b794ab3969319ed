"""What a rival's choices say about the next one: Bayesian model averaging, with fixed share."""

from dataclasses import dataclass, field
from itertools import pairwise

# The models: the equilibrium, someone who takes turns, and someone for each of these rates.
_RATES = (0.02, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 0.98)
_PRIOR = (0.5, 0.04, 0.1, 0.05, 0.05, 0.03, 0.03, 0.05, 0.05, 0.1)
_TAKES_TURNS = 0.95
_SWITCH = 0.02  # the chance, before each choice, that the rival has taken up another habit
_NEVER_SURE = 0.02


@dataclass
class Tendency:
    """One rival's way with one yes-or-no choice: to poison, or to drink."""

    weights: tuple[float, ...] = _PRIOR
    choices: list[bool] = field(default_factory=list)

    def chance(self, equilibrium: float) -> float:
        """Of a yes, where good play would say yes this often."""
        return sum(map(float.__mul__, self.weights, self._forecasts(equilibrium)))

    def observe(self, yes: bool, equilibrium: float) -> None:
        forecasts = self._forecasts(min(max(equilibrium, _NEVER_SURE), 1 - _NEVER_SURE))
        joint = [w * (p if yes else 1 - p) for w, p in zip(self.weights, forecasts, strict=True)]
        total = sum(joint)
        self.weights = tuple(
            (1 - _SWITCH) * each / total + _SWITCH * prior
            for each, prior in zip(joint, _PRIOR, strict=True)
        )
        self.choices.append(yes)

    @property
    def evidence(self) -> float:
        """0 until the equilibrium has become less likely than at first; 1 if it is ruled out."""
        return max(0.0, 1 - self.weights[0] / _PRIOR[0])

    @property
    def takes_turns(self) -> bool:
        return self.weights[1] > 0.5

    @property
    def changes(self) -> int:
        return sum(before != after for before, after in pairwise(self.choices))

    def _forecasts(self, equilibrium: float) -> tuple[float, ...]:
        turn = 0.5 if not self.choices else 1 - _TAKES_TURNS if self.choices[-1] else _TAKES_TURNS
        return equilibrium, turn, *_RATES


@dataclass
class Rival:
    poisons: Tendency = field(default_factory=Tendency)
    drinks: Tendency = field(default_factory=Tendency)

    @property
    def evidence(self) -> float:
        return max(self.poisons.evidence, self.drinks.evidence)
