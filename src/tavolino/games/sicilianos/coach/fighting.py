"""Reasons for adding a card or stopping, and for what to do with a Bomb or a Turncoat."""

from tavolino.coach.reason import because
from tavolino.games.sicilianos.coach.outlook import Family, Outlook
from tavolino.games.sicilianos.rules.cards import ALLY_INFLUENCE, BOMB, TURNCOAT
from tavolino.specs.parts import Reason


def special_card(table: Outlook, colour: str, value: int) -> Reason | None:
    """For laying a Bomb or Turncoat that bears on someone in this war."""
    if value == TURNCOAT and (foe := table.foe_of(table.options["turncoats"][colour])):
        sold_out = table.is_sold_out(foe["colour"])
        return because("play.turncoat", seat=foe["seat"], colour=foe["colour"], sold_out=sold_out)
    for foe in table.foes if value == BOMB else []:
        if foe["colour"] in table.options["bombs"][colour]:
            return because("play.bomb", seat=foe["seat"], colour=foe["colour"])
    return None


def special(table: Outlook, verb: str, colour: str = "", word: str = "") -> Reason:
    own, supported = table.family["influence"], table.options["turncoats"][table.family["colour"]]
    if verb == "keep":
        card = next(each for each in table.family["cards"] if each["status"] == "undecided")
        if card["value"] == TURNCOAT and table.is_sold_out(supported):
            return because("keep.sold_out", colour=supported)
        return because("keep", value=card["value"], own=own)
    foe = next(each for each in table.foes if each["colour"] == (colour or supported))
    facts = {"seat": foe["seat"], "colour": foe["colour"]}
    if verb == "defect":
        theirs = foe["influence"] + ALLY_INFLUENCE
        return because("defect", theirs=theirs, sold_out=table.is_sold_out(supported), **facts)
    if table.is_one_short(foe["seat"], colour):
        return because("bomb.threat", **facts)
    own, theirs = own - BOMB, foe["influence"] - int(word)
    return because("bomb", seat=foe["seat"], own=own, theirs=theirs, level=own == theirs)


def add(table: Outlook, verb: str, colour: str = "", value: str = "") -> Reason | None:
    if verb == "pass":
        return _stop(table)
    if special := special_card(table, colour, int(value)):
        return special
    own, leader = table.family["influence"], table.leader()
    total = own + int(value)
    if foe := table.level_with(total):
        return because("add.levels", seat=foe["seat"], total=total)
    if foe := table.level_with(own):
        return because("add.tied", seat=foe["seat"], own=own, total=total)
    if leader is None or table.has_won_the_war():
        return None
    theirs, tie = leader["influence"], _tie(table, leader)
    if leader is table.family:
        return because("add.ahead", total=total, tie=tie)
    return because("add.behind", seat=leader["seat"], own=own, theirs=theirs, total=total, tie=tie)


def _tie(table: Outlook, leader: Family) -> dict[str, bool]:
    return {"above": table.has_tie_above(leader["influence"])}


def _stop(table: Outlook) -> Reason | None:
    own, leader = table.family["influence"], table.leader()
    if foe := table.level_with(own):
        return because("stop.tied", seat=foe["seat"], own=own)
    if leader is None:
        return None
    if leader is table.family:
        for foe in table.foes:
            if any(card["status"] == "down" for card in foe["cards"]):
                facts = {"seat": foe["seat"], "theirs": foe["influence"]}
                return because("stop.exposed", own=own, tie=_tie(table, leader), **facts)
        by_tie = any(foe["influence"] > own for foe in table.foes)
        return because("stop.won" if table.has_won_the_war() else "stop.ahead", by_tie=by_tie)
    facts = {"seat": leader["seat"], "theirs": leader["influence"]}
    most = own + table.total(table.family["colour"])
    if most < leader["influence"]:
        return because("stop.outmatched", most=most, **facts)
    return because(
        "stop.behind", own=own, last=table.is_last_war(), tie=_tie(table, leader), **facts
    )
