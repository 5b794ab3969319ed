"""Reasons from the round's equilibrium: what is at stake, and what the goblet's path tells."""

from typing import Any

import numpy as np

from tavolino.bots import appraise
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.bots.worth import dilemma
from tavolino.games.wine.solver.round import prospects
from tavolino.games.wine.solver.search import advice_at, is_known
from tavolino.specs.parts import Mix, Reason

STAKES = {(False, False): "none", (True, False): "out", (False, True): "win", (True, True): "both"}


def explain(seen: Observation, mix: Mix) -> Reason:
    spot, phase = Spot.of(seen.view), seen.view["phase"]
    if phase == "forced":
        return because("forced")
    if len(seen.legal_actions) == 1:
        target = int(seen.game.action_text(seen.legal_actions[0]).split()[-1])
        return because("pass.back" if target == spot.seats[0] else "pass.last", seat=target)
    texts = {seen.game.action_text(action): chance for action, chance in mix.items()}
    if phase == "pass":
        reason = _pass(seen, spot, mix)
    else:
        reason = _serve(spot, texts) if phase == "serve" else _decide(spot, texts)
    reason["params"]["source"] = "known" if is_known(spot.standing) else "search"
    return reason


def _serve(spot: Spot, mix: dict[str, float]) -> Reason:
    goblets = {text.split()[1] for text in mix}
    guests = sorted({int(text.split()[2]) for text in mix})
    if len(goblets) == 1:
        return because("serve.steady", goblet=goblets.pop(), seats=guests)
    poison = sum(chance for text, chance in mix.items() if "poisoned" in text)
    facts = {
        "poison": poison,
        "guests": {"seats": guests if len(guests) < len(spot.seats) - 1 else []},
    }
    (lives, needs), *others = spot.standing
    threats = [seat for seat, (_, left) in zip(spot.seats[1:], others, strict=True) if left == 1]
    if threats:
        return because("serve.threat", seats=threats, **facts)
    if needs == 1:
        return because("serve.match_point", **facts)
    return because("serve.last_life" if lives == 1 else "serve.mix", **facts)


def _decide(spot: Spot, mix: dict[str, float]) -> Reason:
    lives, needs = spot.standing[spot.path[-1]]
    choice = dilemma(spot)
    facts: dict[str, Any] = {"stakes": STAKES[lives == 1, needs == 1]}
    if choice.poisoned is None:
        if choice.break_even is None:
            return because("decide.untrodden", **facts)
        return because("decide.break_even", poison=choice.break_even, **facts)
    facts["poison"] = choice.poisoned
    if len(mix) == 2:
        return because("decide.mix", drink=mix["drink"], **facts)
    worse, better = sorted([choice.drink, choice.peek])
    return because(f"decide.{next(iter(mix))}", better=better, worse=worse, **facts)


def _pass(seen: Observation, spot: Spot, mix: Mix) -> Reason:
    goblet = seen.view["goblet"]
    targets = [int(seen.game.action_text(action).split()[1]) for action in mix]
    if len(mix) > 1:
        return because("pass.mix", goblet=goblet, seats=targets)
    (action,) = mix
    # Paying each place 1 for drinking turns the shares into the chances to be the drinker.
    drinks = np.eye(len(spot.seats))[:, None, :, None].repeat(2, axis=1)
    arriving = prospects(advice_at(spot.standing).strategy, drinks)[1]
    drinker = spot.seats[int(arriving[spot.hand_overs(seen)[action]].argmax())]
    share = appraise(seen).values[action]
    return because("pass.one", goblet=goblet, seat=targets[0], drinker=drinker, share=share)
