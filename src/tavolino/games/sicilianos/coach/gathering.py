"""Reasons for drawing, searching and stealing. On the last turn a new card is of no use."""

from tavolino.coach.reason import because
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, TURNCOAT
from tavolino.specs.parts import Reason


def draw(table: Outlook, verb: str, colour: str) -> Reason:
    if table.is_last_turn():
        return because("gather.late")
    if table.needs_one(colour):
        return because("gather.third", colour=colour)
    if verb == "search" and table.view["decks"][colour]["size"] > 1:
        return because("search", colour=colour)
    for rival in table.rivals:
        if table.is_one_short(rival, colour):
            return because("gather.deny", colour=colour, seat=rival)
    if table.hand[colour]:
        return because("draw.more", colour=colour, total=table.total(colour))
    return because("draw.new", colour=colour)


def take(table: Outlook, verb: str, colour: str, word: str) -> Reason:
    value = int(word)
    if table.is_last_turn():
        return because("gather.late")
    if value == TURNCOAT:
        supported = table.options["turncoats"][colour]
        return because("take.turncoat", colour=supported, sold_out=table.is_sold_out(supported))
    if value == BOMB:
        return because("take.bomb", colours=table.options["bombs"][colour])
    if value == BODYGUARD and table.hand[colour]:
        return because("take.bodyguard", colour=colour)
    key = "take.highest" if value == max(table.view["search"]["cards"]) else "take.other"
    return because(key, colour=colour, total=table.total(colour) + value)


def steal(table: Outlook, verb: str, colour: str, word: str) -> Reason:
    victim = int(word)
    if table.is_last_turn():
        return because("gather.late")
    if table.is_one_short(victim, colour):
        return because("steal.threat", colour=colour, seat=victim)
    if table.is_best_colour(colour):
        return because("steal.own", colour=colour, seat=victim)
    return because("steal.family", colour=colour, seat=victim, count=table.backs(victim, colour))
