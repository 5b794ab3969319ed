"""Why a puzzle's answer wins. Each reason is tested on the position; one with none is left."""

import math
from bisect import bisect_left
from functools import reduce
from operator import or_

from tavolino.core.bits import count, has, members
from tavolino.core.game import Observation
from tavolino.games.sicilianos.rules import actions, payday
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import (
    BODYGUARD,
    BOMB,
    COLOURS,
    KINDS,
    TURNCOAT,
    WHOLE_FAMILY,
)
from tavolino.games.sicilianos.rules.position import SicilianosPosition as Table
from tavolino.games.sicilianos.rules.tabletop import Family
from tavolino.games.sicilianos.solver.hands import Hands, subsets
from tavolino.games.sicilianos.solver.prover import Prover
from tavolino.specs.parts import Reason
from tools.puzzles.finds import after, say

_MOST_TO_REMEMBER = 3
_LARGEST_LEAD = 640_000


def goal(table: Table) -> Reason:
    return say("goal.payday" if payday.somebody_is_broke(table) else "goal.war")


def for_move(table: Table, seen: Observation, answers: list[int]) -> Reason | None:
    """About the last answer, which is the highest card or note."""
    action = answers[-1]
    if table.phase == phases.OPENING:
        return _for_opening(table, answers)
    if table.phase == phases.SHARING:
        return say("money" if action == actions.CHOOSE_MONEY else "business")
    if table.phase == phases.STAKING:
        note = table.house.notes[action - actions.stake_block(table.players)]
        return say("stake", note=note) if action == seen.legal_actions[-1] else None
    if action == actions.PASS:
        return say("stay_out" if table.phase == phases.JOINING else "stop")
    if table.phase != phases.DECIDING:
        return _for_card(table, action)
    family = table.war.acting()
    if action == actions.KEEP:
        return say("keep", value=family.undecided, influence=family.influence())
    if action == actions.DEFECT:
        return say("defect", colour=COLOURS[table.house.supports[family.colour]])
    return _for_bomb(table, action)


def _card(action: int) -> dict[str, object]:
    return {"colour": COLOURS[colour_of(action)], "value": value_of(action)}


def _for_card(table: Table, action: int) -> Reason:
    colour, value = colour_of(action), value_of(action)
    hand = table.hand(table.actor, colour)
    foes = [each.colour for each in _foes(table)]
    if value == BODYGUARD and any(has(table.house.hits[each], colour) for each in foes):
        return say("bodyguard", **_card(action))
    if value == BOMB and any(has(table.house.hits[colour], each) for each in foes):
        return say("play_bomb", **_card(action))
    if value == TURNCOAT and table.house.supports[colour] in foes:
        return say("turncoat", **_card(action), supports=COLOURS[table.house.supports[colour]])
    if table.phase == phases.JOINING:
        return say("join", **_card(action), total=sum(members(hand)))
    if value < (top := members(hand)[-1]):
        return say("hold_back", **_card(action), top=top)
    return say("add", **_card(action), influence=table.war.acting().influence() + value)


def _for_bomb(table: Table, action: int) -> Reason:
    victim, value = table.war.contender(colour_of(action)), value_of(action)
    left = victim.influence() - value
    if value == victim.undecided:
        return say("bomb.first", **_card(action))
    level = [each for each in _foes(table) if each is not victim and each.influence() == left]
    if level and left:
        return say("bomb.level", **_card(action), other=COLOURS[level[0].colour], influence=left)
    return say("bomb", **_card(action), influence=left)


def _for_opening(table: Table, answers: list[int]) -> Reason:
    seat, kind = table.actor, KINDS[answers[-1] - actions.OPEN]
    varied = [
        action
        for action in table.legal(seat)
        if payday.has_variety(after(table, seat, action).purses[seat])
    ]
    if varied == answers:
        return say("variety", kind=kind)
    owned = count(payday.colours_with(table.purses[seat], KINDS.index(kind))) + 1
    return say("majority", kind=kind, count=owned)


def for_ending(table: Table, seen: Observation, prover: Prover, action: int) -> Reason | None:
    """How the game is then won, if always in the same way."""
    purse, short = table.purses[table.actor], table.house.businesses_to_win - 1
    colours = {each.colour for each in table.war.families}
    if table.phase == phases.JOINING and action != actions.PASS:
        colours.add(colour_of(action))
    needed = [
        each for each in colours if count(purse.kinds(each)) == short and table.for_sale(each)
    ]
    if needed:
        sure = len(needed) == 1 and Prover(seen, prover.hands, math.inf).is_right(table, action)
        return say("ending.business", colour=COLOURS[needed[0]]) if sure else None
    unit = math.gcd(*table.house.notes, table.house.variety_bonus, table.house.majority_bonus)
    leads = range(unit, _LARGEST_LEAD, unit)
    too_much = bisect_left(
        leads, True, key=lambda lead: not Prover(seen, prover.hands, lead).is_right(table, action)
    )
    return say("ending.payday", lead=leads[too_much - 1])


def for_hidden_cards(
    table: Table, seen: Observation, prover: Prover, answers: list[int]
) -> list[Reason] | None:
    """What must be remembered, and a card that beats a wrong move. None if that is too much."""
    plain, told = _at_a_glance(table), []
    if Prover(seen, plain).right(table) != answers:
        if (memory := _to_remember(table, seen, prover, answers)) is None:
            return None
        told.append(memory)
    for foe in filter(lambda each: _has_more(table, each), _foes(table)):
        for value in reversed(members(_possible(prover.hands, foe) & ~_shown(table, foe.colour))):
            hands = _without(prover.hands, foe, 1 << value)
            if hands(foe.seat, foe.colour) and Prover(seen, hands).right(table) != answers:
                card = {"seat": foe.seat, "colour": COLOURS[foe.colour], "value": value}
                return [*told, say("danger", **card)]
    return told


def _to_remember(
    table: Table, seen: Observation, prover: Prover, answers: list[int]
) -> Reason | None:
    """A few cards that one rival cannot have, which are enough to know."""
    plain = _at_a_glance(table)
    for foe in _foes(table):
        cards = _possible(plain, foe) & ~_possible(prover.hands, foe)
        if not cards or Prover(seen, _without(plain, foe, cards)).right(table) != answers:
            continue
        for value in members(cards):
            fewer = cards & ~(1 << value)
            if Prover(seen, _without(plain, foe, fewer)).right(table) == answers:
                cards = fewer
        if count(cards) <= _MOST_TO_REMEMBER:
            return say("memory", seat=foe.seat, colour=COLOURS[foe.colour], values=members(cards))
    return None


def _at_a_glance(table: Table) -> Hands:
    """The hands that someone who remembers nothing must allow for."""

    def hands(seat: int, colour: int) -> frozenset[int]:
        shown = _shown(table, colour)
        down = any(each.down for each in table.war.families if each.seat == seat)
        size = count(table.hand(seat, colour)) + (down and has(table.war.colours, colour))
        spare = WHOLE_FAMILY & ~shown & ~table.hand(table.actor, colour)
        return frozenset(shown | each for each in subsets(spare, size))

    return hands


def _without(hands: Hands, foe: Family, cards: int) -> Hands:
    def narrowed(seat: int, colour: int) -> frozenset[int]:
        barred = cards if (seat, colour) == (foe.seat, foe.colour) else 0
        return frozenset(hand for hand in hands(seat, colour) if not hand & barred)

    return narrowed


def _possible(hands: Hands, foe: Family) -> int:
    return reduce(or_, hands(foe.seat, foe.colour))


def _shown(table: Table, colour: int) -> int:
    return sum(1 << value_of(card) for card in table.war.shown if colour_of(card) == colour)


def _foes(table: Table) -> list[Family]:
    fighting = table.phase < phases.SHARING
    return [f for f in table.war.families if fighting and f.seat != table.actor and f.contends()]


def _has_more(table: Table, foe: Family) -> bool:
    return bool(foe.down or (not foe.passed and table.hand(foe.seat, foe.colour)))
