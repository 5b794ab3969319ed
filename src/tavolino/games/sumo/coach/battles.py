"""Reasons for an attack or a bid, from how the battle ends for every pair of bids."""

from typing import NamedTuple

from tavolino.coach.reason import because
from tavolino.core.bits import count
from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.forced_wins import bid_forces, can_force, has_won, outcomes
from tavolino.specs.parts import Mix, Reason


class Ending(NamedTuple):
    wins: bool
    loses: bool
    knocks_out: bool
    is_knocked_out: bool


def endings(battle: SumoPosition, seat: int) -> list[list[Ending]]:
    """A row for each of this seat's bids, with an ending for each of the rival's."""
    own, rival = battle.side(seat), battle.side(1 - seat)

    def ending(after: SumoPosition) -> Ending:
        return Ending(
            wins=has_won(after, seat),
            loses=has_won(after, 1 - seat),
            knocks_out=count(after.side(1 - seat).coins) < count(rival.coins),
            is_knocked_out=count(after.side(seat).coins) < count(own.coins),
        )

    return [[ending(each) for each in outcomes(battle, seat, bid)] for bid in battle.legal(seat)]


def sure_prize(table: list[list[Ending]]) -> str | None:
    """The best thing that one of these bids gets, whatever the rival's."""
    for prize in ("wins", "knocks_out"):
        if any(all(getattr(ending, prize) for ending in row) for row in table):
            return prize
    return None


def explain_attack(battle: SumoPosition, space: str, is_runner: bool) -> Reason | None:
    seat, rival = battle.mover.seat, battle.rival.seat
    table, own, theirs = endings(battle, seat), battle.mover.stones, battle.rival.stones
    if prize := sure_prize(table):
        return because(f"attack.{prize}", space=space, seat=rival)
    if is_runner:
        return because("attack.runner", space=space)
    if any(ending.knocks_out for row in table for ending in row):
        return because("attack.edge", space=space)
    if own > theirs:
        return because("attack.stronger", own=own, theirs=theirs, seat=rival)
    return because("attack.drain", seat=rival) if theirs else None


def explain_bid(battle: SumoPosition, seat: int, mix: Mix) -> Reason:
    table, rival, first = endings(battle, seat), 1 - seat, next(iter(mix))
    bid, mixed = first - BID, len(mix) > 1
    prize = None if mixed else sure_prize([table[bid]])
    if prize == "wins":
        return because("bid.wins", bid=bid, seat=rival)
    if not mixed and bid_forces(battle, seat, first, battle.turn):
        return because("bid.forces", bid=bid, seat=rival)
    if warning := _warning(battle, seat, mix):
        return warning
    if not battle.side(seat).stones:
        return because("bid.empty")
    if prize:
        return because(f"bid.{prize}", bid=bid, seat=rival)
    every = [ending for row in table for ending in row]
    stakes = ("loses", "wins", "is_knocked_out", "knocks_out")
    stake = next((name for name in stakes if any(getattr(e, name) for e in every)), "none")
    if mixed:
        return because("bid.mix", stake=stake, seat=rival)
    if stake in ("loses", "is_knocked_out") and not any(getattr(e, stake) for e in table[bid]):
        return because("bid.holds", stake=stake, bid=bid, seat=rival)
    if not bid:
        return because("bid.save")
    key = "bid.outbid" if bid > battle.side(rival).stones else "bid.part"
    return because(key, bid=bid, seat=rival)


def _warning(battle: SumoPosition, seat: int, mix: Mix) -> Reason | None:
    rival = 1 - seat
    if sure_prize(endings(battle, rival)) == "wins":
        return because("bid.lost", seat=rival)
    if can_force(battle, rival, battle.turn):
        return because("bid.doomed", seat=rival)
    if any(can_force(each, rival, battle.turn) for b in mix for each in outcomes(battle, seat, b)):
        return because("bid.risks", seat=rival, mixed=len(mix) > 1)
    return None
