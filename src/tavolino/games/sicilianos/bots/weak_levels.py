"""The levels between `easy` and `medium`: a beginner who has learned some of an old hand's habits.

None looks ahead, remembers a card or sees Payday coming, and each misjudges the backs that it sees.
"""

from functools import cache
from typing import Final

from tavolino.bots.bot import PolicyBot
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.rollouts import styles
from tavolino.games.sicilianos.bots.rollouts.policy import rollout_action
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.tabletop import DEALING

# What each level learns, as the beginnings of the rollout_weights' names.
_LESSONS: Final = {
    2: "bomb bodyguard side_with defect",
    3: "back known_back start_back safe hopeless unheard",
    4: "collect search take rob open business holding",
}
_SHEDDING: Final = "shed rather_fight"  # the last of these levels thinks of it one time in three
_MISCOUNT: Final = 1.5  # by how much it may misjudge a back, either way
RUNGS: Final = tuple(_LESSONS)


class WeakLevel(PolicyBot):
    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng)
        self.readings = _readings(level)

    def choose(self, seen: Observation) -> dict[int, float]:
        # Habits go by no secret, so any table that fits will do.
        table = SicilianosSampler(seen).draw(Rng(0))
        likes = list(seen.legal_actions)
        if table.phase != DEALING:
            likes = [rollout_action(table, reading) for reading in self.readings]
        return {action: likes.count(action) / len(likes) for action in likes}


@cache
def _readings(level: int) -> list[RolloutWeights]:
    """Its habits when it takes backs for too little, for what they are, and for too much."""
    lessons = " ".join(_LESSONS[each] for each in RUNGS if each <= level)
    wary = f"{lessons} {_SHEDDING}" if level == RUNGS[-1] else lessons
    return [_habits(lessons, -_MISCOUNT), _habits(lessons, 0.0), _habits(wary, _MISCOUNT)]


def _habits(lessons: str, slip: float) -> RolloutWeights:
    learned = tuple(lessons.split())
    rollout_weights = styles.beginner_weights() | {
        name: number for name, number in styles.tuned_weights().items() if name.startswith(learned)
    }
    rollout_weights["back"] += slip
    rollout_weights["start_back"] += slip
    return RolloutWeights(rollout_weights)
