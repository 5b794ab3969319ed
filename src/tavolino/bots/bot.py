"""What a bot is, and what the built-in ones share."""

from typing import Protocol

from tavolino.core.errors import IllegalAction
from tavolino.core.observation import Observation
from tavolino.core.rng import Rng


class Bot(Protocol):
    """A player that gets nothing but its own observation."""

    def act(self, seen: Observation) -> int: ...

    def policy(self, seen: Observation) -> dict[int, float]: ...


class PolicyBot:
    """Draws its action from the mix that a subclass's `choose` gives."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, seen: Observation) -> dict[int, float]:
        """The mix, when there is more than one legal action."""
        raise NotImplementedError

    def policy(self, seen: Observation) -> dict[int, float]:
        if not seen.legal_actions:
            raise IllegalAction("nothing_to_decide", None, seen.game.name)
        return self.choose(seen) if len(seen.legal_actions) > 1 else {seen.legal_actions[0]: 1.0}

    def act(self, seen: Observation) -> int:
        mix = sorted(pair for pair in self.policy(seen).items() if pair[1] > 0)
        left = self.rng.random()
        for action, probability in mix:
            left -= probability
            if left < 0:
                return action
        return mix[-1][0]


class RandomBot(PolicyBot):
    def choose(self, seen: Observation) -> dict[int, float]:
        return dict.fromkeys(seen.legal_actions, 1 / len(seen.legal_actions))
