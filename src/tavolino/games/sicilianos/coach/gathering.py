"""Reasons for drawing, searching and stealing."""

from tavolino.coach.reason import because
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, TURNCOAT
from tavolino.specs.parts import Reason


def draw(table: Outlook, verb: str, colour: str) -> Reason:
    if table.is_one_short(table.seat, colour):
        return because("gather.third", colour=colour)
    if verb == "search":
        return because("search", colour=colour, size=table.view["decks"][colour]["size"])
    for rival in table.rivals:
        if table.is_one_short(rival, colour):
            return because("gather.deny", colour=colour, seat=rival)
    if table.hand[colour]:
        return because("draw.more", **table.holding(colour))
    holders = [rival for rival in table.rivals if table.backs(rival, colour)]
    return because("draw.new", colour=colour, seats=holders)


def take(table: Outlook, verb: str, colour: str, word: str) -> Reason:
    value = int(word)
    if value == max(table.view["search"]["cards"]):
        return because("take.highest", colour=colour, total=sum(table.hand[colour]) + value)
    if value == BOMB:
        return because("take.bomb", colours=table.options["bombs"][colour])
    if value == TURNCOAT:
        return because("take.turncoat", colour=table.options["turncoats"][colour])
    if value == BODYGUARD:
        return because("take.bodyguard", colour=colour)
    return because("take.other", colour=colour, total=sum(table.hand[colour]) + value)


def steal(table: Outlook, verb: str, colour: str, word: str) -> Reason:
    victim = int(word)
    held = table.backs(victim, colour)
    facts = {"colour": colour, "seat": victim, "cards": {"count": held}}
    if table.is_one_short(victim, colour):
        return because("steal.threat", **facts)
    if table.is_best_colour(colour):
        return because("steal.own", **facts)
    return because("steal.family" if held > 1 else "steal.last", **facts)
