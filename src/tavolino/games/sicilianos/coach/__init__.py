"""The coach for Sicilianos. A reason states only what the seat's own view shows."""

from collections.abc import Callable
from dataclasses import replace

from tavolino.coach.choices import LIKELIEST
from tavolino.coach.proofs import insisting, winning
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.coach import entering, fighting, gathering, last_war, spoils
from tavolino.games.sicilianos.coach.consequences import allows
from tavolino.games.sicilianos.coach.details import insights
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.solver.prover import sure_wins
from tavolino.specs.parts import Appraisal, Mix, Reason

__all__ = ["allows", "correct", "excuses", "explain", "insights"]

BY_PHASE: dict[str, Callable[..., Reason | None]] = {
    "deal": gathering.draw,
    "pick": gathering.draw,
    "one": gathering.draw,
    "take": gathering.take,
    "steal": gathering.steal,
    "turn": entering.turn,
    "join": entering.join,
    "stake": entering.stake,
    "special": fighting.special,
    "add": fighting.add,
    "choose": spoils.choose,
    "open": spoils.open_business,
}


def correct(seen: Observation, appraisal: Appraisal, rng: Rng) -> Appraisal:
    table, phase = Outlook(seen), seen.view["phase"]
    if seen.view["war"] and table.is_last_war():
        appraisal = last_war.appraise(seen, appraisal, rng)
    # A few tables that all came out alike do not show that every one would.
    errors = {a: max(e, 0.3 / appraisal.visits[a]) for a, e in appraisal.errors.items()}
    values = {action: min(value, LIKELIEST) for action, value in appraisal.values.items()}
    appraisal = replace(appraisal, values=values, errors=errors)
    if proofs := dict(sure_wins(seen, seen.legal_actions)):
        appraisal = replace(appraisal, wins=frozenset(proofs))
        return winning(appraisal, {action: proof.positions for action, proof in proofs.items()})
    if phase == "add" and table.has_won_the_war():
        return insisting(appraisal, seen.game.parse_action("pass"))
    if phase == "choose" and table.is_one_short(table.family["ally"], table.family["colour"]):
        return insisting(appraisal, seen.game.parse_action("choose business"))
    return appraisal


def excuses(seen: Observation, action: int) -> bool:
    return False


def explain(seen: Observation, mix: Mix) -> Reason | None:
    if len(seen.legal_actions) == 1:
        return None
    action = next(iter(mix))
    if proof := dict(sure_wins(seen, [action])).get(action):
        if proof.colour is None:
            return because("sure.game")
        in_hand = seen.view["phase"] in ("choose", "open")
        return because("sure.business" if in_hand else "sure.war", colour=proof.colour)
    return BY_PHASE[seen.view["phase"]](Outlook(seen), *seen.game.action_text(action).split())
