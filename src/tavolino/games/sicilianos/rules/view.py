"""What lies before one seat, built up from what it may know."""

from typing import Any, Final

from mypy_extensions import i64

from tavolino.core.bits import count, has, lowest, members
from tavolino.games.sicilianos.rules import payday, schema
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import (
    BOMB,
    COLOURS,
    FAMILIES,
    KINDS,
    TURNCOAT,
    deck_size,
    top_down,
)
from tavolino.games.sicilianos.rules.events import dice_view, kind_names, seat_or_none
from tavolino.games.sicilianos.rules.tabletop import (
    NO_DICE,
    OPENING,
    OVER,
    PEACE,
    PHASES,
    ROBBING,
    TAKING,
    Family,
    Tabletop,
    War,
)

# Filling a copy is quicker than growing a dictionary.
_BY_COLOUR: Final[dict[str, Any]] = dict.fromkeys(COLOURS, 0)


def table_view(table: Tabletop, watcher: i64) -> schema.View:
    view: schema.View = {
        "phase": PHASES[table.phase],
        "player": seat_or_none(table.player),
        "turn": max(table.turn, 1),
        "hand_limit": table.house.hand_limit,
        "turn_limit": table.house.turn_limit,
        "dice": None if table.dice == NO_DICE else dice_view(table.dice),
        "decks": _decks_view(table),
        "seats": [
            _seat_view(table, seat, seat == watcher or table.phase == OVER)
            for seat in range(table.players)
        ],
        "search": None,
        "theft": None,
        "opening": None,
        "war": None if table.war is PEACE else _war_view(table.war, watcher),
    }
    if table.phase == TAKING:
        cards = top_down(table.decks[table.colour]) if watcher == table.actor else None
        view["search"] = {"colour": COLOURS[table.colour], "cards": cards}
    elif table.phase == ROBBING:
        view["theft"] = {"colour": COLOURS[table.colour], "victim": table.victim}
    elif table.phase == OPENING:
        kinds = kind_names(table.for_sale(table.colour)) if watcher == table.actor else None
        view["opening"] = {"colour": COLOURS[table.colour], "kinds": kinds}
    return view


def _decks_view(table: Tabletop) -> dict[str, schema.Deck]:
    decks = _BY_COLOUR.copy()
    for colour in range(i64(FAMILIES)):
        size, left = deck_size(table.decks[colour]), count(table.for_sale(colour))
        decks[COLOURS[colour]] = {"size": size, "businesses": left}
    return decks


def _seat_view(table: Tabletop, seat: i64, known: bool) -> schema.SeatView:
    hand = None
    if known:
        hand = _BY_COLOUR.copy()
        for colour in range(i64(FAMILIES)):
            hand[COLOURS[colour]] = members(table.hand(seat, colour))
    backs = _BY_COLOUR.copy()
    for colour in range(i64(FAMILIES)):
        if cards := table.hand(seat, colour):
            backs[COLOURS[colour]] = count(cards)
    return {
        "backs": backs,
        "hand": hand,
        "dirty": table.dirty_notes(seat),
        "clean": table.purses[seat].clean,
        "businesses": [
            {"colour": COLOURS[business // 3], "kind": KINDS[business % 3] if known else None}
            for business in table.businesses_of(seat)
        ],
    }


def _war_view(war: War, watcher: i64) -> schema.WarView:
    return {
        "starter": war.families[0].seat,
        "round": war.round,
        "families": [_family_view(war, family, watcher) for family in war.families],
        "stayed_out": members(war.stayed_out),
        "shut_out": members(war.shut_out),
        "winner": seat_or_none(war.winner),
    }


def _family_view(war: War, family: Family, watcher: i64) -> schema.FamilyView:
    cards: list[schema.WarCard] = [
        {"value": value_of(card), "status": _status(family, value_of(card))}
        for card in war.shown
        if colour_of(card) == family.colour
    ]
    if family.down:
        cards.append({"value": family.down if watcher == family.seat else None, "status": "down"})
    return {
        "seat": family.seat,
        "colour": COLOURS[family.colour],
        "stake": family.stake if family.stake else None,
        "cards": cards,
        "influence": family.influence(),
        "passed": family.passed,
        "ally": seat_or_none(family.ally),
        "supports": seat_or_none(family.supports),
    }


def _status(family: Family, value: i64) -> schema.Status:
    if has(family.counting, value):
        return "undecided" if value == family.undecided else "counting"
    if has(family.bombed, value):
        return "bombed"
    if value == BOMB and family.exploded:
        return "exploded"
    return "defected" if value == TURNCOAT else "void"


def result_view(table: Tabletop) -> schema.Result:
    winners = members(table.winners)
    colour = payday.godfather_colour(table, table.purses[lowest(table.winners)])
    if colour != payday.NO_COLOUR:
        return {"reason": "godfather", "winners": winners, "colour": COLOURS[colour]}
    broke = payday.somebody_is_broke(table)
    scores = scores_view(table)
    return {"reason": "payday" if broke else "turn_limit", "winners": winners, "scores": scores}


def scores_view(table: Tabletop) -> list[schema.Score]:
    return [_score_view(table, seat) for seat in range(table.players)]


def _score_view(table: Tabletop, seat: i64) -> schema.Score:
    return {
        "seat": seat,
        "clean": table.purses[seat].clean,
        "dirty": payday.dirty_total(table, seat),
        "variety": table.house.variety_bonus if payday.has_variety(table.purses[seat]) else 0,
        "majorities": [name for at, name in enumerate(KINDS) if payday.majority(table, at) == seat],
        "bonus": payday.bonus(table, seat),
        "total": payday.score(table, seat),
    }
