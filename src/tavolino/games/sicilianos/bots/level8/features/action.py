"""What the policy network is told of each legal action."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.games.sicilianos.bots.level8.features import encoding
from tavolino.games.sicilianos.bots.level8.features.decision import Decision
from tavolino.games.sicilianos.bots.level8.features.encoding import (
    NOTES,
    STEP,
    SUITS,
    one_hots,
    signed,
)
from tavolino.games.sicilianos.bots.reading import ONE_SHORT, SPOILT
from tavolino.games.sicilianos.rules import actions
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, FAMILIES, TURNCOAT, size, total
from tavolino.games.sicilianos.rules.payday import colours_with

# An action's kind is its own number up to OPEN, and then one of these.
_DRAW: Final = actions.OPEN + 1
_SEARCH: Final = _DRAW + 1
_PLAY: Final = _SEARCH + 1
_TAKE: Final = _PLAY + 1
_THROW: Final = _TAKE + 1
_STEAL: Final = _THROW + 1
_STAKE: Final = _STEAL + 1
_KINDS: Final = one_hots(_STAKE + 1)
_NO_CARD: Final = bytes(10)
_NO_PRIZE: Final = bytes(5)
_NO_VICTIM: Final = bytes(8)
_NO_COLOUR: Final = bytes(29)
_HABIT: Final = [b"\0", b"\1"]


def describe_action(decision: Decision, action: i64, is_habit: bool, row: list[bytes]) -> None:
    table, own = decision.table, decision.own
    card, prize, victim = _NO_CARD, _NO_PRIZE, _NO_VICTIM
    kind, colour = action, i64(-1) if own is None else own.colour
    if action >= actions.stake_block(table.players):
        kind, prize = _STAKE, _note(decision, action - actions.stake_block(table.players))
    elif action >= actions.STEAL:
        kind, colour = _STEAL, (action - actions.STEAL) % FAMILIES
        robbed = (action - actions.STEAL) // FAMILIES
        victim = _victim(decision, robbed, colour, table.hand(robbed, colour))
    elif action >= actions.THROW:
        kind, card = _THROW, _card(decision, value_of(action), 0)
        hit = table.war.contender(colour_of(action))
        assert hit is not None
        victim = _victim(decision, hit.seat, hit.colour, hit.counting | decision.to_come(hit))
    elif action >= actions.PLAY:
        kind, colour = i64(_TAKE if action >= actions.TAKE else _PLAY), colour_of(action)
        card = _card(decision, value_of(action), table.hand(decision.seat, colour))
    elif action >= actions.DRAW:
        kind = i64(_SEARCH if action >= actions.SEARCH else _DRAW)
        colour = (action - actions.DRAW) % FAMILIES
    elif action >= actions.OPEN:
        kind, colour, prize = actions.OPEN, table.colour, _kind(decision, action - actions.OPEN)
    row.append(_HABIT[int(is_habit)])
    row.append(_KINDS[kind])
    row.append(card)
    row.append(prize)
    row.append(victim)
    row.append(_NO_COLOUR if colour < 0 else _colour(decision, colour))


def _colour(decision: Decision, colour: i64) -> bytes:
    if not decision.colours[colour]:
        cards = decision.table.hand(decision.seat, colour)
        decision.colours[colour] = SUITS[cards] + _prospects(decision, colour, cards)
    return decision.colours[colour]


def _prospects(decision: Decision, colour: i64, cards: i64) -> bytes:
    table, house, foe, own = decision.table, decision.table.house, decision.foe, decision.own
    answer: i64 = 0
    better_suits: i64 = 0
    for other in range(i64(FAMILIES)):
        if other != colour:
            answer = max(answer, i64(decision.answers[other]))
            better_suits += int(total(table.hand(decision.seat, other)) > total(cards))
    deck: i64 = table.decks[colour]
    top = decision.count.worth(colour, 1 << (deck & 15)) if deck else i64(0)
    stock: i64 = 0
    while deck:
        stock |= 1 << (deck & 15)
        deck >>= 4
    high_cards: i64 = 0
    for value in range(i64(9), i64(12)):
        high_cards += decision.count.eighths(colour, stock, value)
    might = total(cards) + (0 if own is None else own.influence() + own.down)
    edge = might - max(answer, decision.foe_might)
    supported: i64 = house.supports[colour]
    friend, way = table.war.contender(supported), decision.street(decision.seat, colour)
    return bytes(
        [
            better_suits,
            size(table.purses[decision.seat].kinds(colour)),
            size(~decision.sold >> (3 * colour) & 7),
            way == ONE_SHORT,
            way == 1,
            way == SPOILT,
            way < SPOILT,
            size(stock),
            top,
            high_cards,
            decision.count.eighths(colour, stock, TURNCOAT),
            decision.rival_suits[colour],
            decision.threats[colour],
            answer,
            signed(edge, 24),
            signed(edge, 6),
            decision.answers[supported],
            0 if friend is None else decision.might(friend),
            friend is not None and friend is foe,
            0 if friend is None else friend.stake // STEP,
            friend is not None and decision.street(friend.seat, supported) == ONE_SHORT,
            foe is not None and has(house.hits[colour], foe.colour),
            foe is not None and has(house.hits[foe.colour], colour),
        ]
    )


def _card(decision: Decision, value: i64, suit: i64) -> bytes:
    own = decision.own
    shown = value + (0 if own is None else own.influence())
    return bytes(
        [
            value,
            value == BODYGUARD,
            value == BOMB,
            value == TURNCOAT,
            size(suit & ((1 << value) - 1)),
            size(suit >> (value + 1)),
            signed(shown - decision.foe_shown, 10),
            signed(shown - decision.foe_might, 10),
            shown > decision.foe_might,
            shown == decision.foe_might,
        ]
    )


def _note(decision: Decision, note: i64) -> bytes:
    step: i64 = NOTES[note]
    bigger: i64 = 0
    smaller: i64 = 0
    for other in encoding.notes(decision.table.purses[decision.seat]):
        bigger += int(other > step)
        smaller += int(other < step)
    return bytes([step, bigger, smaller, 0, 0])


def _kind(decision: Decision, kind: i64) -> bytes:
    owned = encoding.businesses(colours_with(decision.table.purses[decision.seat], kind))
    return bytes([0, 0, 0, owned, owned == 0])


def _victim(decision: Decision, seat: i64, colour: i64, cards: i64) -> bytes:
    table, worth = decision.table, decision.count.worth(colour, cards)
    best: i64 = 0
    for other in range(i64(FAMILIES)):
        best = max(best, decision.count.worth(other, table.hand(seat, other)))
    return bytes(
        [
            worth,
            size(cards),
            worth // size(cards),
            worth >= best,
            decision.street(seat, colour) + 2,
            decision.street(seat, colour) == ONE_SHORT,
            decision.lead_of(seat),
            table.held[seat],
        ]
    )
