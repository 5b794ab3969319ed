"""Judge one decision by the observation before it, never by how it turned out."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from tavolino.coach.choices import SURE, Choice, is_searched
from tavolino.coach.hints import Advice, advice, weigh
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.records import Record
from tavolino.records.record import Chooser
from tavolino.specs import spec_of
from tavolino.specs.parts import Appraisal, Decision, Foresees, Reason
from tavolino.wording import catalogue

# Every decision gets this share of the effort, and one that looks costly a fresh search with all.
GLANCE = 0.15
SUSPICIOUS_COST = 0.025
# The share of a win that a mistake costs at least.
EXACT_COST, SEARCHED_COST = 0.01, 0.03

Verdict = Literal["better", "same", "worse"]


class Judgement(Advice):
    step: int
    seat: int
    phase: str
    chooser: Chooser
    name: str | None
    played: str
    better: str
    cost: float
    mistake: bool
    declined_win: bool
    allows: Reason | None
    habit: str | None
    effort: int | None


class Trial(TypedDict):
    """Another action, beside the one that was played."""

    action: str
    value: float
    played_value: float
    best: bool
    verdict: Verdict


def examine(decision: Decision, effort: int | None) -> Appraisal:
    """The second search replaces the first, which was singled out for looking bad."""
    seen, action = decision.seen, decision.action
    glance = weigh(seen, effort and max(1, int(effort * GLANCE)), seed=1)
    gap = max(glance.values.values()) - glance.values[action]
    if is_searched(glance) and gap + glance.errors.get(action, 0.0) >= SUSPICIOUS_COST:
        return weigh(seen, effort)
    return glance


def judgement(
    record: Record, decision: Decision, appraisal: Appraisal, effort: int | None
) -> Judgement:
    step, seat, seen, action = decision
    advised, played = advice(seen, appraisal), seen.game.action_text(action)
    first, chosen = advised["choices"][0], _choice(advised["choices"], played)
    cost, coach = round(first["value"] - chosen["value"], 4), spec_of(seen.game.name).coach
    is_costly = cost >= (SEARCHED_COST if is_searched(appraisal) else EXACT_COST)
    declined = bool(appraisal.wins) and action not in appraisal.wins
    is_blamed = (is_costly or declined) and is_own(record, step)
    is_excused = is_blamed and coach is not None and coach.excuses(seen, action)
    is_mistake, declined = is_blamed and not is_excused, declined and not is_excused
    allows = _allows(decision, appraisal, first, chosen) if is_mistake else None
    if allows and advised["reason"]["key"] == "coach.best":
        advised["reason"] = allows
    return {
        "step": step,
        "seat": seat,
        "phase": seen.view.get("phase", ""),
        "chooser": record.chooser(step),
        "name": record.name_at(seat, step),
        "played": played,
        "better": played if chosen["best"] and not declined else first["action"],
        "cost": cost,
        "mistake": is_mistake,
        "declined_win": declined,
        "allows": allows,
        "habit": _habit(seen, played, first["action"], declined, allows) if allows else None,
        "effort": effort,
        **advised,
    }


def _allows(decision: Decision, appraisal: Appraisal, best: Choice, chosen: Choice) -> Reason:
    seen, coach = decision.seen, spec_of(decision.seen.game.name).coach
    if chosen["value"] >= SURE:
        return because("allows.longer")
    own = coach.allows(seen, decision.action, appraisal) if isinstance(coach, Foresees) else None
    return own or because("allows.less", less=chosen["value"], more=best["value"])


def _habit(
    seen: Observation, played: str, better: str, declined: bool, allows: Reason
) -> str | None:
    """The kind of mistake, if the catalogue has words for someone who keeps making it."""
    (verb, *ours), (instead, *theirs) = played.split(), better.split()
    if verb == instead and ours and ours[-1].isdecimal() and ours[:-1] == theirs[:-1]:
        instead = "lower" if int(theirs[-1]) < int(ours[-1]) else "higher"
    kinds = ["declined"] * declined
    kinds += [f"{seen.view.get('phase')}.{verb}.{instead}", allows["key"].removeprefix("coach.")]
    known = catalogue(seen.game.name)
    return next((f"habit.{kind}" for kind in kinds if f"habit.{kind}" in known), None)


def is_own(record: Record, step: int) -> bool:
    """Whether the seat's own player chose: its person, or the bot in a seat that had none."""
    seat, chooser = record.actions[step][0], record.chooser(step)
    if chooser == "bot":
        return all(holder.level for holder in record.holders if holder.seat == seat)
    return chooser == "player"


def trial(judged: Judgement, action: str) -> Trial:
    tried, played = (_choice(judged["choices"], each) for each in (action, judged["played"]))
    gain = tried["value"] - played["value"]
    return {
        "action": action,
        "value": tried["value"],
        "played_value": played["value"],
        "best": tried["best"],
        "verdict": "better" if gain > 0 else "worse" if gain < 0 else "same",
    }


def _choice(choices: Sequence[Choice], action: str) -> Choice:
    return next(choice for choice in choices if choice["action"] == action)
