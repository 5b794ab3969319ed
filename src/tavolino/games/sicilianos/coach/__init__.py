"""The coach for Sicilianos. A reason states only what the seat's own view shows."""

from collections.abc import Callable

from tavolino.core.game import Observation
from tavolino.games.sicilianos.coach import gathering, wars
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.specs.parts import Mix, Reason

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
