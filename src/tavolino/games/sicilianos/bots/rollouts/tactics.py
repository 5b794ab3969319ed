"""A playout's choices within a war, from what the acting seat may know."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import count, has, lowest
from tavolino.games.sicilianos.bots.reading import (
    ONE_SHORT,
    highest,
    longest_suit,
    money_unit,
    notes_held,
    sold,
    street,
    to_come,
    wars_left,
)
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.rules import actions
from tavolino.games.sicilianos.rules.actions import card_action
from tavolino.games.sicilianos.rules.cards import (
    ALLY_INFLUENCE,
    BODYGUARD,
    BOMB,
    FAMILIES,
    TURNCOAT,
    size,
    total,
)
from tavolino.games.sicilianos.rules.payday import colours_with, dirty_total
from tavolino.games.sicilianos.rules.tabletop import Family, Tabletop

NEVER: Final = -1000.0
_BLOCKING: Final = 20.0


def power(weights: RolloutWeights, cards: i64) -> float:
    extra = weights.bomb if has(cards, BOMB) else 0.0
    return float(total(cards)) + extra + (weights.bodyguard if has(cards, BODYGUARD) else 0.0)


def lead_with(colour: i64, cards: i64) -> i64:
    """The lowest plain card: the war may be won without the rest."""
    plain = cards & ~(1 << BOMB | 1 << TURNCOAT)
    return card_action(actions.PLAY, colour, lowest(plain or cards))


def spare_colour(table: Tabletop, weights: RolloutWeights, seat: i64, barred: i64) -> i64:
    """The colour that this seat would miss least. It must hold one that is not barred."""
    all_sold = sold(table)
    spare: i64 = 0
    least = -NEVER
    for colour in range(i64(FAMILIES)):
        if table.hand(seat, colour) and not has(barred, colour):
            missed = fondness(table, weights, all_sold, seat, colour)
            if missed < least:
                spare, least = colour, missed
    return spare


def fondness(
    table: Tabletop, weights: RolloutWeights, all_sold: i64, seat: i64, colour: i64
) -> float:
    appeal = weights.collect[street(table, all_sold, seat, colour) + 2]
    return power(weights, table.hand(seat, colour)) + appeal


def payday_appeal(table: Tabletop, weights: RolloutWeights, seat: i64) -> float:
    """How much a seat wants to stake one of its last notes, and so bring the end."""
    notes = notes_held(table, seat)
    if notes > 3:
        return 0.0
    best = NEVER
    for rival in range(table.players):
        if rival != seat:
            best = max(best, standing(table, weights, rival))
    lead = standing(table, weights, seat) - best
    lead /= 1.0 + abs(lead)
    return (
        weights.last_note + weights.last_note_ahead * lead if notes == 1 else weights.hurry * lead
    )


def standing(table: Tabletop, weights: RolloutWeights, seat: i64) -> float:
    """A guess at a seat's score, in units of money."""
    purse = table.purses[seat]
    money = float(purse.clean - dirty_total(table, seat)) / money_unit(table)
    return money + weights.holding * float(count(purse.businesses))


def join(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    """Fight, side with a strong family, lay a spare card to be rid of a note, or stay out."""
    all_sold, barred = sold(table), table.war.colours
    room, left = float(table.house.hand_limit - table.held[seat]), wars_left(table)
    eager = payday_appeal(table, weights, seat) + (weights.join_last_war if left <= 1 else 0.0)
    keen = weights.join + weights.join_per_room * room + eager
    keen += weights.join_per_foe * float(len(table.war.families) - 2)
    if any(_one_short(table, all_sold, family) for family in table.war.families):
        keen += weights.block

    spare = spare_colour(table, weights, seat, barred)
    top_note: i64 = table.house.notes[highest(table.purses[seat].dirty) >> 1]
    shed = weights.shed + weights.shed_per_note * float(top_note) / money_unit(table) + eager
    shed += weights.shed_per_room * room + weights.shed_per_war_left * float(left)
    action: i64 = actions.PASS
    if shed > fondness(table, weights, all_sold, seat, spare):
        action = lead_with(spare, table.hand(seat, spare))
        keen += weights.rather_fight

    to_beat = _to_beat(table, weights, seat, weights.back)
    most = 0.0
    for colour in range(i64(FAMILIES)):
        cards = table.hand(seat, colour)
        if not cards or has(barred, colour):
            continue
        opposition = max(to_beat, _unheard(table, weights, seat, barred | 1 << colour))
        fight = power(weights, cards) - opposition + keen
        fight += weights.join_per_card * float(size(cards) - 2)
        fight += weights.fight[street(table, all_sold, seat, colour) + 2]
        if fight > most:
            action, most = lead_with(colour, cards), fight
        friend = table.war.contender(table.house.supports[colour])
        if has(cards, TURNCOAT) and friend is not None and not _one_short(table, all_sold, friend):
            siding = _might(table, weights, seat, friend, weights.back) - opposition
            siding += weights.side_with + eager - weights.side_with_cost * float(total(cards) - 8)
            if siding > most:
                action, most = card_action(actions.PLAY, colour, TURNCOAT), siding
    return action


def stake(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    """The biggest note on a likely win; otherwise the biggest that no later war will want."""
    own, purse = table.war.acting(), table.purses[seat]
    opposition = max(
        _to_beat(table, weights, seat, weights.back),
        _unheard(table, weights, seat, table.war.colours),
    )
    edge = power(weights, table.hand(seat, own.colour) | 1 << own.down) - opposition
    left = wars_left(table)
    saved = weights.stake_saved * float(left - 1)
    saved += weights.stake_spare * float(notes_held(table, seat) - left)
    if edge > weights.stake_high:
        saved = 0.0
    note = highest(purse.dirty) >> 1
    while note > lowest(purse.dirty) >> 1 and saved >= float(purse.holds(note)):
        saved -= float(purse.holds(note))
        note -= 1
    return actions.stake_block(table.players) + note


def add(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    own = table.war.acting()
    cards, shown = table.hand(seat, own.colour), float(own.influence())
    short = _to_beat(table, weights, seat, weights.safe) - shown
    if short < 0.0:
        return actions.PASS
    if has(cards, BOMB) and _best_bomb(table, weights, own) != actions.KEEP:
        return card_action(actions.PLAY, own.colour, BOMB)
    if has(cards, TURNCOAT) and _should_defect(table, weights, own):
        return card_action(actions.PLAY, own.colour, TURNCOAT)
    if shown + float(total(cards)) < _to_beat(table, weights, seat, weights.hopeless):
        return actions.PASS
    enough = cards & -(2 << min(i64(short), i64(12)))
    if enough:
        return card_action(actions.PLAY, own.colour, lowest(enough))
    low = lowest(cards)
    if low != BODYGUARD and float(total(cards) - low) > short:  # the lowest card can be saved
        cards &= cards - 1
    return lead_with(own.colour, cards)


def use_special(table: Tabletop, weights: RolloutWeights) -> i64:
    own = table.war.acting()
    if own.undecided == BOMB:
        return _best_bomb(table, weights, own)
    return actions.DEFECT if _should_defect(table, weights, own) else actions.KEEP


def share_spoils(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    if not table.for_sale(table.colour):
        return actions.CHOOSE_MONEY
    stakes: i64 = 0
    for family in table.war.families:
        if family.seat == seat or family.supports == seat:
            stakes += family.stake
            if street(table, sold(table), family.seat, table.colour) > 0:
                return actions.CHOOSE_BUSINESS
    rich = float(stakes) / money_unit(table) > weights.business
    return actions.CHOOSE_MONEY if rich else actions.CHOOSE_BUSINESS


def open_business(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    kinds = table.for_sale(table.colour)
    best: i64 = 0
    most = NEVER
    for turn in range(i64(3)):
        kind = (turn + table.turn) % 3  # no kind is every seat's first choice
        owned = min(count(colours_with(table.purses[seat], kind)), i64(2))
        if has(kinds, kind) and weights.open[owned] > most:
            best, most = kind, weights.open[owned]
    return actions.OPEN + best


def _best_bomb(table: Tabletop, weights: RolloutWeights, own: Family) -> i64:
    """The hit that most helps against the strongest foe, or stops a Godfather; else KEEP."""
    to_beat = _to_beat(table, weights, own.seat, weights.back)
    lost = own.influence() + total(table.hand(own.seat, own.colour)) < i64(to_beat) - 6
    action: i64 = actions.KEEP
    most = 0.0
    for foe in table.war.families:
        if foe.counting and has(table.house.hits[own.colour], foe.colour):
            value = BODYGUARD if has(foe.counting, BODYGUARD) else highest(foe.counting)
            gain = (
                float(value - BOMB) + _might(table, weights, own.seat, foe, weights.back) - to_beat
            )
            if lost and _one_short(table, sold(table), foe):
                gain += _BLOCKING
            if gain > most:
                action, most = card_action(actions.THROW, foe.colour, value), gain
    return action


def _should_defect(table: Tabletop, weights: RolloutWeights, own: Family) -> bool:
    friend = table.war.contender(table.house.supports[own.colour])
    if friend is None or _one_short(table, sold(table), friend):
        return False
    alone = float(own.influence() + total(table.hand(own.seat, own.colour)))
    to_beat = _to_beat(table, weights, own.seat, weights.back)
    together = _might(table, weights, own.seat, friend, weights.back) + ALLY_INFLUENCE
    return alone < to_beat + weights.defect and together > alone


def _might(
    table: Tabletop, weights: RolloutWeights, seat: i64, family: Family, back: float
) -> float:
    """What `seat` expects a family to come to. High cards in sight make the unseen ones lower."""
    in_sight = table.hand(seat, family.colour) | family.counting
    surplus = float(total(in_sight) - 6 * size(in_sight)) / float(12 - size(in_sight))
    down = weights.back - weights.known_back * surplus if family.down else 0.0
    later = (back - weights.known_back * surplus) * float(to_come(table, family))
    return float(family.influence()) + down + later


def _to_beat(table: Tabletop, weights: RolloutWeights, seat: i64, back: float) -> float:
    most = 0.0
    for family in table.war.families:
        if family.seat != seat and family.contends():
            most = max(most, _might(table, weights, seat, family, back))
    return most


def _unheard(table: Tabletop, weights: RolloutWeights, seat: i64, barred: i64) -> float:
    """The most that a seat which has yet to speak may bring."""
    longest: i64 = 0
    rival = table.left_of(seat)
    while rival != table.player:
        longest = max(longest, longest_suit(table, rival, barred))
        rival = table.left_of(rival)
    return weights.unheard * float(longest)


def _one_short(table: Tabletop, all_sold: i64, family: Family) -> bool:
    return street(table, all_sold, family.seat, family.colour) == ONE_SHORT
