"""Informed playouts. Each seat goes by its own cards and what lies open, never by a secret."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.core.position import CHANCE, NOBODY
from tavolino.games.sicilianos.bots.reading import ONE_SHORT, sold, street, wars_left
from tavolino.games.sicilianos.bots.rollouts import tactics
from tavolino.games.sicilianos.bots.rollouts.tactics import NEVER, fondness, lead_with, power
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.rules import actions
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.cards import FAMILIES, size
from tavolino.games.sicilianos.rules.tabletop import Tabletop

_WORD: Final = 0xFFFFFFFF


def play_until(table: Tabletop, turn: i64, weights: list[RolloutWeights], luck: i64) -> None:
    """Play up to the start of a turn, or to the end.

    `luck` fixes each turn's dice, so that rival actions can be tried on the very same rolls.
    """
    while table.actor != NOBODY and table.turn < turn:
        seat = table.actor
        if seat == CHANCE:
            table.play(CHANCE, chance_action(table, luck))
        else:
            table.play(seat, rollout_action(table, weights[seat]))


def chance_action(table: Tabletop, luck: i64) -> i64:
    outcomes = table.legal(CHANCE)
    return outcomes[(scramble(luck + 32 * table.turn + table.phase) * len(outcomes)) >> 32]


def scramble(number: i64) -> i64:
    for _ in range(i64(2)):
        number = (((number >> 16) ^ number) & _WORD) * 0x45D9F3B & _WORD
    return (number >> 16) ^ number


def rollout_action(table: Tabletop, weights: RolloutWeights) -> i64:
    """What the seat to act would do without thinking ahead."""
    seat, phase = table.actor, table.phase
    if phase == phases.TURN:
        return _roll_or_start(table, weights, seat)
    if phase == phases.JOINING:
        return tactics.join(table, weights, seat)
    if phase == phases.ADDING:
        return tactics.add(table, weights, seat)
    if phase == phases.STAKING:
        return tactics.stake(table, weights, seat)
    if phase == phases.STEALING:
        return _rob(table, weights, seat)
    if phase in (phases.CHOOSING_ONE, phases.PICKING):
        return _collect(table, weights, seat)
    if phase == phases.TAKING:
        return _take(table, weights)
    if phase == phases.DECIDING:
        return tactics.use_special(table, weights)
    if phase == phases.SHARING:
        return tactics.share_spoils(table, weights, seat)
    if phase == phases.OPENING:
        return tactics.open_business(table, weights, seat)
    colours = table.legal(seat)  # the deal
    return colours[(seat + table.held[seat]) % len(colours)]


def _roll_or_start(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    # The longest suit that any rival shows, and the longest of any other colour.
    longest: i64 = 0
    longest_colour: i64 = 0
    runner_up: i64 = 0
    for colour in range(i64(FAMILIES)):
        backs: i64 = 0
        for rival in range(table.players):
            if rival != seat:
                backs = max(backs, size(table.hand(rival, colour)))
        runner_up = max(runner_up, min(backs, longest))
        if backs > longest:
            longest, longest_colour = backs, colour

    all_sold = sold(table)
    best: i64 = 0
    most = NEVER
    for colour in range(i64(FAMILIES)):
        cards = table.hand(seat, colour)
        if cards:
            answer = runner_up if colour == longest_colour else longest
            edge = power(weights, cards) - weights.start_back * float(answer)
            edge += weights.fight[street(table, all_sold, seat, colour) + 2]
            if edge > most:
                best, most = colour, edge

    room = table.house.hand_limit - table.held[seat]
    if room > 0:
        keen = weights.start + weights.start_per_room * float(room)
        left = wars_left(table)
        keen += weights.start_last_war if left <= 1 else weights.start_per_war_left * float(left)
        if street(table, all_sold, seat, best) == ONE_SHORT:
            keen += weights.start_one_short
        if most == NEVER or most + keen + tactics.payday_appeal(table, weights, seat) <= 0.0:
            return actions.ROLL
    elif most < weights.feint:
        best = tactics.spare_colour(table, weights, seat, 0)
    return lead_with(best, table.hand(seat, best))


def _collect(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    all_sold, rolled = sold(table), table.rolled()
    picking = table.phase == phases.PICKING
    action: i64 = 0
    most = NEVER
    for colour in range(i64(FAMILIES)):
        if table.decks[colour] and (has(rolled, colour) or not picking):
            searches = has(rolled, colour) and not picking
            score = fondness(table, weights, all_sold, seat, colour)
            score += weights.search if searches else 0.0
            if score > most:
                action, most = (actions.SEARCH if searches else actions.DRAW) + colour, score
    return action


def _take(table: Tabletop, weights: RolloutWeights) -> i64:
    deck: i64 = table.decks[table.colour]
    best = deck & 15
    while deck:
        if weights.take[deck & 15] > weights.take[best]:
            best = deck & 15
        deck >>= 4
    return actions.card_action(actions.TAKE, table.colour, best)


def _rob(table: Tabletop, weights: RolloutWeights, seat: i64) -> i64:
    all_sold, rolled = sold(table), table.rolled()
    action: i64 = 0
    most = NEVER
    for colour in range(i64(FAMILIES)):
        if not has(rolled, colour):
            continue
        gain = fondness(table, weights, all_sold, seat, colour)
        victim = table.left_of(seat)
        while victim != seat:
            backs = size(table.hand(victim, colour))
            if backs:
                begun = max(i64(0), street(table, all_sold, victim, colour))
                harm = weights.rob_long_suit * float(backs) + weights.rob_street * float(begun)
                harm += weights.rob_leader * tactics.standing(table, weights, victim)
                if gain + harm > most:
                    action, most = actions.steal_action(colour, victim), gain + harm
            victim = table.left_of(victim)
    return action
