"""Reasons for starting a war, joining it or staying out, and for the stake."""

from typing import Any

from tavolino.coach.reason import because
from tavolino.games.sicilianos.coach.fighting import special_card
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.rules.cards import BODYGUARD
from tavolino.specs.parts import Reason


def turn(table: Outlook, verb: str, colour: str = "", value: str = "") -> Reason:
    if verb == "roll":
        best = max(map(table.total, table.hand))
        return because("roll.last") if table.is_last_turn() else because("roll", total=best)
    facts, held = _holding(table, colour, int(value)), len(table.hand[colour])
    most = max(table.longest(rival, colour) for rival in table.rivals)
    if table.needs_one(colour):
        return because("war.third", **facts)
    if not most:
        return because("start.alone")
    if _leads_into_payday(table):
        return because("war.payday")
    if most < held:
        return because("start.longest", count=held, most=most, **facts)
    full = sum(map(len, table.hand.values())) >= table.view["hand_limit"]
    if table.is_best_colour(colour):
        return because("start.best", full=full, **facts)
    return because("start.shed", full=full)


def join(table: Outlook, verb: str, colour: str = "", value: str = "") -> Reason:
    longest = max(table.foes, key=table.to_come)
    if verb == "pass":
        if table.is_last_war():
            return because("join.last")
        own = max(len(cards) for each, cards in table.hand.items() if not table.foe_of(each))
        if table.to_come(longest) <= own:
            return because("join.save")
        theirs = table.to_come(longest)
        return because("join.outnumbered", seat=longest["seat"], theirs=theirs, own=own)
    special = special_card(table, colour, int(value))
    if special and special["params"].get("sold_out"):
        return special
    if table.needs_one(colour):
        return because("war.third", **_holding(table, colour, int(value)))
    for foe in table.foes:
        if table.is_one_short(foe["seat"], foe["colour"]):
            return because("join.block", seat=foe["seat"], colour=foe["colour"])
    if special:
        return special
    if _leads_into_payday(table):
        return because("war.payday")
    if len(table.hand[colour]) >= table.to_come(longest):
        return because("join.match", **_holding(table, colour, int(value)))
    return because("join.shed")


def stake(table: Outlook, verb: str, word: str) -> Reason:
    note, largest = int(word), max(table.seats[table.seat]["dirty"])
    if note < largest and not table.is_last_war():
        return because("stake.keeps", prize=2 * note, largest=largest)
    return because("stake.pays", note=note, prize=2 * note)


def _holding(table: Outlook, colour: str, value: int) -> dict[str, Any]:
    """The seat's cards of a colour, and why this one of them goes first."""
    highest = max(table.hand[colour])
    why = "highest" if value == highest else "bodyguard" if value == BODYGUARD else "holds_back"
    return {"colour": colour, "total": table.total(colour), "lead": {"why": why, "top": highest}}


def _leads_into_payday(table: Outlook) -> bool:
    lead = table.score_so_far(table.seat) > max(map(table.score_so_far, table.rivals))
    return lead and len(table.seats[table.seat]["dirty"]) == 1
