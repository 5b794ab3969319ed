"""What the built-in bots share."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from tavolino.core.errors import IllegalAction
from tavolino.core.game import Game, Observation
from tavolino.core.rng import Rng
from tavolino.specs.parts import Appraisal, Reason


@runtime_checkable
class Caveats(Protocol):
    """A game's bots are also this if some level does not suit all house rules."""

    def caveat(self, level: int, game: Game) -> Reason | None: ...


def require_decision(seen: Observation) -> None:
    if not seen.legal_actions:
        raise IllegalAction("nothing_to_decide", None, seen.game.name)


class PolicyBot:
    """Draws its action from the mix that a subclass's `choose` gives."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, seen: Observation) -> dict[int, float]:
        """The mix, when there is more than one legal action."""
        raise NotImplementedError

    def policy(self, seen: Observation) -> dict[int, float]:
        require_decision(seen)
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


class HabitBot(PolicyBot):
    """Picks evenly among the actions that its habits like best."""

    def __init__(self, rng: Rng, scores: Callable[[Observation], list[int]]) -> None:
        super().__init__(rng)
        self.scores = scores

    def choose(self, seen: Observation) -> dict[int, float]:
        scores = self.scores(seen)
        most = max(scores)
        best = [a for a, score in zip(seen.legal_actions, scores, strict=True) if score == most]
        return dict.fromkeys(best, 1 / len(best))


class SearchBot(PolicyBot):
    """Its search is seeded by what it sees, so `policy` is exactly what `act` draws from."""

    def __init__(
        self, rng: Rng, search: Callable[[Observation, int, Rng], Appraisal], effort: int
    ) -> None:
        super().__init__(rng)
        self.search = search
        self.effort = effort
        self._salt = [rng.word() for _ in range(4)]
        self._latest: tuple[str, dict[int, float]] = ("", {})

    def choose(self, seen: Observation) -> dict[int, float]:
        key = seen.key
        if key != self._latest[0]:
            self._latest = key, self.search(seen, self.effort, Rng(f"{self._salt} {key}")).policy
        return self._latest[1].copy()
