"""Why a seat that is to act may not do something, told only from what that seat may know."""

from typing import Any, Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.core.rules import Cause
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, COLOURS
from tavolino.games.sicilianos.rules.tabletop import PHASES, Tabletop

_VERBS: Final = {
    "deal": ["draw"],
    "turn": ["roll", "play"],
    "pick": ["draw"],
    "one": ["draw", "search"],
    "take": ["take"],
    "steal": ["steal"],
    "join": ["play"],
    "stake": ["stake"],
    "special": ["bomb", "defect"],
    "add": ["play"],
    "choose": ["choose"],
    "open": ["open"],
}


def explain(table: Tabletop, seat: i64, text: str) -> Cause:
    words = text.split()
    verb, phase = words[0], PHASES[table.phase]
    if verb not in _VERBS[phase]:
        return "not_this_step", {"phase": phase}
    if verb == "roll":
        return "hand_is_full", {"hand_limit": table.house.hand_limit}
    if verb == "stake":
        return "note_not_held", {"note": int(words[1])}
    if verb in ("choose", "open"):
        return "sold_out" if verb == "choose" else "business_is_taken", {}
    if verb == "defect":
        return "not_that_card", {}

    colour = COLOURS.index(words[1])
    params: dict[str, Any] = {"colour": words[1]}
    if verb == "bomb":
        return _missed(table, colour), params
    if verb == "take":
        return "not_in_deck", params
    if verb == "play":
        if not has(table.hand(seat, colour), int(words[2])):
            return "card_not_held", params | {"value": int(words[2])}
        return "colour_is_at_war" if phase == "join" else "not_your_colour", params
    if phase == "deal":
        return "colour_already_held", params
    if verb != "steal" and not table.decks[colour]:
        return "deck_is_empty", params
    if not has(table.rolled(), colour):
        return "colour_not_rolled", params
    victim = int(words[2])
    return "victim_is_self" if victim == seat else "victim_has_none", params | {"seat": victim}


def _missed(table: Tabletop, colour: i64) -> str:
    family, victim = table.war.acting(), table.war.contender(colour)
    if family.undecided != BOMB:
        return "not_that_card"
    if not has(table.house.hits[family.colour], colour):
        return "out_of_reach"
    if victim is not None and has(victim.counting, BODYGUARD):
        return "bodyguard_first"
    return "not_a_target"
