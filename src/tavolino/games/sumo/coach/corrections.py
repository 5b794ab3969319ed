"""Where the coach overrules the search: a sure win, a loss to avoid, and a battle that is lost."""

from dataclasses import replace
from typing import cast

from tavolino.bots import chances
from tavolino.coach.proofs import insisting, winning
from tavolino.core.game import Observation
from tavolino.games.sumo.coach import forcing
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.specs.parts import Appraisal

_ERROR = 0.01


def correct(seen: Observation, appraisal: Appraisal) -> Appraisal:
    position, seat = forcing.position_of(seen), cast(int, seen.seat)
    appraisal = replace(appraisal, errors=dict.fromkeys(appraisal.values, _ERROR))
    wins = forcing.sure_wins(position, seat)
    if position.attack is None:
        return winning(appraisal, wins) if wins else _avoiding_loss(position, appraisal)
    if wins:
        doubtful = [bid for bid in seen.legal_actions if bid not in wins]
        refuted = {bid: _worth_if_answered(seen, position, bid) for bid in doubtful}
        return winning(replace(appraisal, values=refuted), wins)
    if forcing.can_force(position, 1 - seat, position.turn):
        # To the search all bids are alike here, but some leave the rival more room to go wrong.
        return insisting(
            appraisal, min(seen.legal_actions, key=lambda b: _losses(position, seat, b))
        )
    return appraisal


def _avoiding_loss(position: SumoPosition, appraisal: Appraisal) -> Appraisal:
    values = appraisal.values
    lost: dict[int, float] = {}
    for step in sorted(values, key=lambda each: (each not in appraisal.policy, -values[each])):
        if not forcing.leaves_a_win(position, step):
            return insisting(replace(appraisal, values=values | lost), step)
        lost[step] = 0.0
    return replace(appraisal, values=lost)


def _losses(battle: SumoPosition, seat: int, bid: int) -> int:
    endings = forcing.outcomes(battle, seat, bid)
    return sum(forcing.can_force(each, 1 - seat, battle.turn) for each in endings)


def _worth_if_answered(seen: Observation, battle: SumoPosition, bid: int) -> float:
    """The search expects a beaten rival to give up, so value the bid against one who does not."""
    seat = cast(int, seen.seat)
    answer = next(
        each
        for each in reversed(battle.legal(1 - seat))
        if not forcing.can_force(forcing.after_bids(battle, seat, bid, each), seat, battle.turn)
    )
    history = seen.sample(0).history()
    if seen.view["battle"]["has_bid"][1 - seat]:
        history.pop()
    return chances(seen.game.replay([*history, (seat, bid), (1 - seat, answer)]))[seat]
