"""What the policy network is told of a decision as a whole."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.core.position import NOBODY
from tavolino.games.sicilianos.bots.level8.features import encoding
from tavolino.games.sicilianos.bots.level8.features.decision import Decision
from tavolino.games.sicilianos.bots.level8.features.encoding import STEP, one_hots, signed
from tavolino.games.sicilianos.bots.reading import ONE_SHORT
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, FAMILIES, TURNCOAT, size, total
from tavolino.games.sicilianos.rules.payday import colours_with
from tavolino.games.sicilianos.rules.tabletop import PEACE, Family

_PHASES: Final = one_hots(phases.OVER)
_NO_ALLY: Final = bytes(3)
_NO_WAR: Final = bytes(14)
_NO_FOE: Final = bytes(16)


def describe_context(decision: Decision, context: list[bytes]) -> None:
    context.append(encoding.stage(decision.table))
    context.append(_PHASES[decision.table.phase])
    context.append(_purses(decision))
    context.append(_hands(decision))
    context.append(_ally(decision))
    context.append(_NO_WAR if decision.table.war is PEACE else _war(decision))
    context.append(_family(decision, decision.foe))
    context.append(_family(decision, decision.second_foe))


def _purses(decision: Decision) -> bytes:
    table, purse = decision.table, decision.table.purses[decision.seat]
    notes = encoding.notes(purse)
    richest: i64 = -1000
    leader: i64 = -1000
    most_businesses: i64 = 0
    fewest_notes: i64 = 10
    most_notes: i64 = 0
    for rival in range(table.players):
        if rival != decision.seat:
            other = table.purses[rival]
            richest = max(richest, encoding.money(other))
            leader = max(leader, decision.standing(rival))
            most_businesses = max(most_businesses, encoding.businesses(other.businesses))
            fewest_notes = min(fewest_notes, i64(len(encoding.notes(other))))
            most_notes = max(most_notes, i64(len(encoding.notes(other))))
    kinds: i64 = 0
    most_of_a_kind: i64 = 0
    for kind in range(i64(3)):
        owned = encoding.businesses(colours_with(purse, kind))
        kinds += min(owned, i64(1))
        most_of_a_kind = max(most_of_a_kind, owned)
    lead = decision.standing(decision.seat) - leader
    return bytes(
        [
            len(notes),
            len(notes) == 1,
            notes[0] if notes else 0,
            notes[-1] if notes else 0,
            encoding.debt(purse),
            encoding.debt(purse, encoding.wars_to_payday(table)),
            signed(encoding.money(purse) - richest, 80),
            signed(lead, 80),
            signed(lead, 12),
            encoding.businesses(purse.businesses),
            kinds,
            most_of_a_kind,
            most_businesses,
            encoding.businesses(decision.sold),
            fewest_notes,
            fewest_notes == 0,
            fewest_notes == 1,
            most_notes,
        ]
    )


def _hands(decision: Decision) -> bytes:
    table, seat = decision.table, decision.seat
    best: i64 = 0
    second: i64 = 0
    answer: i64 = 0
    second_answer: i64 = 0
    rival_suit: i64 = 0
    threat: i64 = 0
    one_short: i64 = 0
    playable: i64 = 0
    for colour in range(i64(FAMILIES)):
        suit = total(table.hand(seat, colour))
        second, best = max(second, min(best, suit)), max(best, suit)
        second_answer = max(second_answer, min(answer, i64(decision.answers[colour])))
        answer = max(answer, i64(decision.answers[colour]))
        rival_suit = max(rival_suit, i64(decision.rival_suits[colour]))
        threat = max(threat, i64(decision.threats[colour]))
        if not has(table.war.colours, colour):
            playable = max(playable, suit)
        if table.purses[seat].kinds(colour) and decision.street(seat, colour) == ONE_SHORT:
            one_short = max(one_short, suit + 1)
    fullest: i64 = 0
    held: i64 = 0
    for rival in range(table.players):
        if rival != seat:
            fullest = max(fullest, i64(table.held[rival]))
            held += table.held[rival]
    return bytes(
        [
            table.held[seat],
            table.held[seat] == table.house.hand_limit,
            table.held[seat] + 1 == table.house.hand_limit,
            size(table.colours_held(seat)),
            best,
            second,
            playable,
            signed(playable - max(answer, decision.foe_might), 20),
            one_short,
            one_short > 0,
            decision.unheard,
            answer,
            second_answer,
            rival_suit,
            threat,
            threat > 0,
            fullest,
            fullest == table.house.hand_limit,
            4 * held // (table.players - 1),
            table.held[table.left_of(seat)],
            decision.street(seat, table.colour) + 2 if table.phase >= phases.SHARING else 0,
        ]
    )


def _ally(decision: Decision) -> bytes:
    own = decision.own
    for family in decision.table.war.families:
        if own is not None and family.seat == own.ally:
            way = decision.street(family.seat, own.colour)
            return bytes([way + 3, family.stake // STEP, decision.lead_of(family.seat)])
    return _NO_ALLY


def _war(decision: Decision) -> bytes:
    war, own = decision.table.war, decision.own
    shown: i64 = 0
    cards: i64 = 0
    stake: i64 = 0
    down: i64 = 0
    if own is not None:
        shown, stake, down = own.influence(), own.stake // STEP, own.down
        cards = decision.table.hand(decision.seat, own.colour)
    might = shown + down + total(cards)
    return bytes(
        [
            len(war.families),
            min(war.round, i64(6)),
            decision.seat == decision.table.player,
            shown,
            down,
            down == TURNCOAT,
            stake,
            might,
            signed(might - decision.foe_might, 20),
            signed(might - decision.foe_might, 4),
            signed(shown - decision.foe_might, 12),
            signed(shown - decision.foe_shown, 12),
            shown > decision.foe_might,
            might <= decision.foe_shown,
        ]
    )


def _family(decision: Decision, foe: Family | None) -> bytes:
    if foe is None:
        return _NO_FOE
    house, own, cards = decision.table.house, decision.own, decision.to_come(foe)
    at_me = own is not None and has(house.hits[foe.colour], own.colour)
    for_me = own is not None and house.supports[foe.colour] == own.colour
    return bytes(
        [
            1,
            foe.influence(),
            decision.might(foe),
            size(cards),
            size(cards & decision.count.unplaced[foe.colour]),
            foe.down != 0,
            cards == 0,
            foe.stake // STEP,
            decision.street(foe.seat, foe.colour) + 2,
            decision.street(foe.seat, foe.colour) == ONE_SHORT,
            decision.lead_of(foe.seat),
            has(foe.counting, BODYGUARD),
            foe.ally != NOBODY,
            decision.count.eighths(foe.colour, cards, BOMB) if at_me else 0,
            decision.count.eighths(foe.colour, cards, TURNCOAT) if for_me else 0,
            own is not None and own.influence() == foe.influence(),
        ]
    )
