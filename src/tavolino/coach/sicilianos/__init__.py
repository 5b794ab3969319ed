"""The coach for Sicilianos. A reason states only what the seat's own view shows."""

from collections.abc import Callable

from tavolino.coach.reason import Mix, Reason
from tavolino.coach.sicilianos import gathering, wars
from tavolino.coach.sicilianos.outlook import Outlook
from tavolino.core.observation import Observation

BY_PHASE: dict[str, Callable[..., Reason]] = {
    "deal": gathering.draw,
    "pick": gathering.draw,
    "one": gathering.draw,
    "take": gathering.take,
    "steal": gathering.steal,
    "turn": wars.turn,
    "join": wars.join,
    "stake": wars.stake,
    "special": wars.special,
    "add": wars.add,
    "choose": wars.choose,
    "open": wars.open_business,
}


def explain(seen: Observation, mix: Mix) -> Reason | None:
    if len(seen.legal_actions) == 1:
        return None
    words = seen.game.action_text(next(iter(mix))).split()
    return BY_PHASE[seen.view["phase"]](Outlook(seen), *words)
