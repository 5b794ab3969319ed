"""Tables that fit what a seat has seen, weighted by what its rivals chose to do."""

import numpy as np

from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.level8.batched_playouts import BatchedPlayouts
from tavolino.games.sicilianos.bots.level8.features.counting import exposed_cards
from tavolino.games.sicilianos.bots.level8.perceptron import Array
from tavolino.games.sicilianos.bots.level8.rewind import Rewind
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.cards import COLOURS
from tavolino.games.sicilianos.rules.position import SicilianosPosition

_WATCHED = 80  # events, among which the rivals' latest choices are looked for
CHOICES = 8
_COMPARED = 6  # tables that must agree on a card for it to count as known
# Rivals are not the policy, so they are taken to follow it loosely, and sometimes not at all.
_SHARPNESS = 2.0
_WAYWARDNESS = 0.15


class Beliefs:
    """For a seat that is to act."""

    def __init__(
        self, seen: Observation, batched_playouts: BatchedPlayouts, rng: Rng, choices: int = CHOICES
    ) -> None:
        self.batched_playouts = batched_playouts
        self.rng = rng
        self.sampler = SicilianosSampler(seen, _WATCHED)
        self.unweighted = [self.sampler.draw(rng) for _ in range(_COMPARED)]
        self.exposed = exposed_cards(self.unweighted, self._shown())
        self.hindsight = Rewind(self.sampler, choices)

    def weighted(self, count: int) -> tuple[list[SicilianosPosition], Array]:
        """Fresh tables, and importance weights that add up to 1."""
        tables, choices = [], []
        for _ in range(count):
            tables.append(self.sampler.draw(self.rng))
            choices += self.hindsight.rewind(tables[-1])
        odds = np.array(self.batched_playouts.likelihoods(choices, self.exposed, _SHARPNESS))
        weights = (_WAYWARDNESS + (1 - _WAYWARDNESS) * odds).reshape(count, -1).prod(axis=1)
        return tables, weights / weights.sum()

    def draw(self, count: int) -> list[SicilianosPosition]:
        """Equally likely tables, by systematic resampling. Some may be the same object."""
        tables, weights = self.weighted(count)
        marks = (np.arange(count) + self.rng.random()) / count
        return [tables[at] for at in np.searchsorted(weights.cumsum()[:-1], marks)]

    def _shown(self) -> list[int]:
        shown = dict.fromkeys(COLOURS, 0)
        for event in self.sampler.events:
            if event["type"] == "buried":
                for card in event["cards"]:
                    shown[card["colour"]] |= 1 << card["value"]
        return list(shown.values())
