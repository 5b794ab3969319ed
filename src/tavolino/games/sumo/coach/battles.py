"""Reasons for an attack or a bid, from how the battle ends for every pair of bids."""

from typing import NamedTuple

from tavolino.coach.reason import because
from tavolino.core.game import State
from tavolino.specs.parts import Mix, Reason


class Ending(NamedTuple):
    wins: bool
    loses: bool
    knocks_out: bool
    is_knocked_out: bool
    locks: bool


def endings(battle: State, seat: int) -> list[list[Ending]]:
    """By this seat's bid, and then the rival's."""
    before, rival = battle.observe(None).view, 1 - seat

    def ending(bid: int, answer: int) -> Ending:
        state = battle.clone()
        state.apply(seat, bid)
        state.apply(rival, answer)
        view, shares = state.observe(None).view, state.returns()
        return Ending(
            wins=shares[seat] == 1,
            loses=shares[rival] == 1,
            knocks_out=view["knocked_out"][rival] > before["knocked_out"][rival],
            is_knocked_out=view["knocked_out"][seat] > before["knocked_out"][seat],
            locks=len(view["locked"][seat]) > len(before["locked"][seat]),
        )

    answers = battle.legal_actions(rival)
    return [[ending(bid, answer) for answer in answers] for bid in battle.legal_actions(seat)]


def sure_prize(table: list[list[Ending]]) -> str | None:
    """The best thing that one of these bids gets, whatever the rival's."""
    for prize in ("wins", "knocks_out", "locks"):
        if any(all(getattr(ending, prize) for ending in row) for row in table):
            return prize
    return None


def explain_attack(battle: State, seat: int, stops_runner: bool) -> Reason:
    view, table = battle.observe(None).view, endings(battle, seat)
    own, theirs = view["stones"][seat], view["stones"][1 - seat]
    facts = {"space": view["battle"]["to"], "seat": 1 - seat, **_pools(own, theirs)}
    if prize := sure_prize(table):
        return because(f"attack.{prize}", **facts)
    if stops_runner:
        return because("attack.runner", **facts)
    if any(ending.knocks_out for row in table for ending in row):
        return because("attack.edge", **facts)
    return because("attack.stronger" if own > theirs else "attack.drain", **facts)


def explain_bid(battle: State, seat: int, mix: Mix) -> Reason:
    table = endings(battle, seat)
    own, theirs = len(table) - 1, len(table[0]) - 1
    bid = battle.legal_actions(seat).index(next(iter(mix)))
    facts = {"bid": {"count": bid}, "seat": 1 - seat, **_pools(own, theirs)}
    if not own:
        return because("bid.empty", **facts)
    if len(mix) == 1 and (prize := sure_prize([table[bid]])):
        return because(f"bid.{prize}", **facts)
    every = [ending for row in table for ending in row]
    stakes = ("loses", "wins", "is_knocked_out", "knocks_out")
    stake = next((name for name in stakes if any(getattr(e, name) for e in every)), "none")
    if len(mix) > 1:
        return because("bid.mix", stake=stake, **facts)
    if stake in ("loses", "is_knocked_out") and not any(getattr(e, stake) for e in table[bid]):
        return because("bid.holds", stake=stake, **facts)
    return because("bid.save" if not bid else "bid.outbid" if bid > theirs else "bid.part", **facts)


def _pools(own: int, theirs: int) -> dict[str, dict[str, int]]:
    return {"own": {"count": own}, "theirs": {"count": theirs}}
