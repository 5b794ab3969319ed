"""Reasons from the round's equilibrium: what is at stake, and what the goblet's path tells."""

from typing import Any

import numpy as np

from tavolino.bots import appraise
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.bots.values import dilemma
from tavolino.games.wine.solver.round import prospects
from tavolino.games.wine.solver.search import advice_at, is_known
from tavolino.specs.parts import Appraisal, Mix, Reason

STAKES = {(False, False): "none", (True, False): "out", (False, True): "win", (True, True): "both"}
NEGLIGIBLE = 0.01
"""Choices whose shares of the win differ by less are called about equally good."""


def explain(seen: Observation, mix: Mix) -> Reason | None:
    spot, phase = Spot.of(seen.view), seen.view["phase"]
    if phase == "forced":
        return because("forced")
    if len(seen.legal_actions) == 1:
        target = int(seen.game.action_text(seen.legal_actions[0]).split()[-1])
        return because("pass.back" if target == spot.seats[0] else "pass.last", seat=target)
    reason = {"serve": _serve, "decide": _decide, "pass": _pass}[phase](seen, spot, mix)
    if reason:
        reason["params"]["source"] = "known" if is_known(spot.standing) else "search"
    return reason


def allows(seen: Observation, action: int, appraisal: Appraisal) -> Reason:
    verb, *rest = seen.game.action_text(action).split()
    return because("allows.choice", seat=int(rest[-1])) if rest else because(f"allows.{verb}")


def _serve(seen: Observation, spot: Spot, mix: Mix) -> Reason | None:
    goblets = {action: seen.game.action_text(action).split()[1] for action in mix}
    if len(set(goblets.values())) == 1:
        (goblet,) = set(goblets.values())
        return because("serve.steady", goblet=goblet) if _is_best(seen, mix) else None
    poison = sum(chance for action, chance in mix.items() if goblets[action] == "poisoned")
    (lives, needs), *others = spot.standing
    threats = [seat for seat, (_, left) in zip(spot.seats[1:], others, strict=True) if left == 1]
    if threats:
        return because("serve.threat", seats=sorted(threats), poison=poison)
    if needs == 1:
        return because("serve.match_point", poison=poison)
    return because("serve.last_life" if lives == 1 else "serve.mix", poison=poison)


def _decide(seen: Observation, spot: Spot, mix: Mix) -> Reason | None:
    lives, needs = spot.standing[spot.path[-1]]
    choice = dilemma(spot, advice_at(spot.standing))
    chances = {seen.game.action_text(a): p for a, p in mix.items()}
    facts: dict[str, Any] = {"stakes": STAKES[lives == 1, needs == 1]}
    if choice.poisoned is None:
        if choice.break_even is None or not NEGLIGIBLE < choice.break_even < 1 - NEGLIGIBLE:
            return None
        return because("decide.break_even", poison=choice.break_even, **facts)
    facts["poison"] = choice.poisoned
    if abs(choice.drink - choice.peek) < NEGLIGIBLE:
        if len(mix) == 2:
            return because("decide.mix", drink=chances["drink"], **facts)
        return because("decide.close", **facts)
    best = "drink" if choice.drink > choice.peek else "peek"
    worse, better = sorted([choice.drink, choice.peek])
    if list(chances) != [best]:
        return None
    return because(f"decide.{best}", better=better, worse=worse, **facts)


def _pass(seen: Observation, spot: Spot, mix: Mix) -> Reason | None:
    if not _is_best(seen, mix):
        return None
    goblet = seen.view["goblet"]
    targets = sorted(int(seen.game.action_text(action).split()[1]) for action in mix)
    if len(mix) > 1:
        return because("pass.mix", goblet=goblet, seats=targets)
    (action,) = mix
    # Paying each place 1 for drinking turns the shares into the chances to be the drinker.
    drinks = np.eye(len(spot.seats))[:, None, :, None].repeat(2, axis=1)
    arriving = prospects(advice_at(spot.standing).strategy, drinks)[1]
    drinker = spot.seats[int(arriving[spot.hand_overs(seen)[action]].argmax())]
    share = appraise(seen).values[action]
    return because("pass.one", goblet=goblet, seat=targets[0], drinker=drinker, share=share)


def _is_best(seen: Observation, mix: Mix) -> bool:
    values = appraise(seen).values
    return max(values.values()) - min(values[action] for action in mix) < NEGLIGIBLE
