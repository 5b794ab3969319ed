"""Reasons for taking the money or a business, and for which business to open."""

from itertools import combinations

from tavolino.coach.reason import because
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.specs.parts import Reason


def choose(table: Outlook, verb: str, prize: str) -> Reason | None:
    colour, ally = table.family["colour"], table.family["ally"]
    families = table.view["war"]["families"]
    amount = sum(f["stake"] for f in families if f["seat"] in (table.seat, ally))
    if prize == "money":
        return because("choose.money", amount=amount, seat=ally)
    if table.is_one_short(ally, colour):
        return because("choose.deny", colour=colour, seat=ally)
    if table.options["variety_bonus"] or table.options["majority_bonus"]:
        return because("choose.business", amount=amount, seat=ally)
    return None


def open_business(table: Outlook, verb: str, kind: str) -> Reason | None:
    owned = table.seats[table.seat]["businesses"]
    opened = [*owned, {"colour": table.view["opening"]["colour"], "kind": kind}]
    variety, majority = table.options["variety_bonus"], table.options["majority_bonus"]
    if variety and _has_variety(opened) and not _has_variety(owned):
        return because("open.variety", kind=kind, bonus=variety)
    if majority:
        count = sum(each["kind"] == kind for each in opened)
        return because("open.majority", kind=kind, count=count, bonus=majority)
    return None


def _has_variety(businesses: list[dict[str, str]]) -> bool:
    """C21."""
    return any(
        len({each["kind"] for each in three}) == len({each["colour"] for each in three}) == 3
        for three in combinations(businesses, 3)
    )
