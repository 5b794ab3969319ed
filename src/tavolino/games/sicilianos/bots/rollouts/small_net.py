"""Each seat's chances at the start of a turn, judged from a table with its secrets filled in."""

from typing import Final

from mypy_extensions import i64

from tavolino.bots.search.network import Features, Network
from tavolino.core.bits import count, has
from tavolino.core.position import NOBODY
from tavolino.games.sicilianos.bots.reading import (
    SOLD_OUT,
    highest,
    money_unit,
    notes_held,
    sold,
    street,
    wars_left,
)
from tavolino.games.sicilianos.rules import payday
from tavolino.games.sicilianos.rules.cards import (
    BODYGUARD,
    BOMB,
    FAMILIES,
    TURNCOAT,
    deck_size,
    size,
    total,
)
from tavolino.games.sicilianos.rules.tabletop import Tabletop

_STAGES: Final = [0, 0, 1, 2, 2, 3, 3, 4, 4, 5]  # by the wars left

# Where each block of features begins. These come once for each stage of the game.
_STAGE: Final = 0
_LEAD: Final = 1
_MONEY: Final = 2
_DIRTY: Final = 3
_TOP_NOTE: Final = 4
_SPARE_NOTES: Final = 5
_BUSINESSES: Final = 6
_EDGE: Final = 7
_BEST_SUIT: Final = 8
_STREETS: Final = 9  # with one business, and with two
_STAGED: Final = 11
# These come once.
_PLAYERS: Final = 6 * _STAGED
_WAIT: Final = _PLAYERS + 4
_ROOM: Final = _WAIT + 6
_KINDS: Final = _ROOM + 7  # for each kind, how far ahead of the best rival, and if any is owned
_VARIETY: Final = _KINDS + 10
_SECOND_SUIT: Final = _VARIETY + 1
_OTHER_CARDS: Final = _SECOND_SUIT + 1
_TURNCOATS: Final = _OTHER_CARDS + 1
_SUIT_LENGTH: Final = _TURNCOATS + 1
_SUIT_BOMB: Final = _SUIT_LENGTH + 7
_SUIT_BODYGUARD: Final = _SUIT_BOMB + 1
_SUIT_DECK: Final = _SUIT_BODYGUARD + 1
_SUIT_STREET: Final = _SUIT_DECK + 1
_AHEAD: Final = _SUIT_STREET + 5  # the best suit's lead, by the wait for a turn
_BEHIND: Final = _AHEAD + 6
_STREET_SUIT: Final = _BEHIND + 1  # these four for a street with one business, then with two
_STREET_EDGE: Final = _STREET_SUIT + 2
_STREET_AHEAD: Final = _STREET_EDGE + 2
_STREET_DECK: Final = _STREET_AHEAD + 2
_CAN_END: Final = _STREET_DECK + 2
FEATURES: Final = _CAN_END + 2

_SUIT_UNIT: Final = 20.0


def shares(table: Tabletop, network: Network) -> list[float]:
    if table.actor == NOBODY:
        return [table.share(seat) for seat in range(table.players)]
    survey = Survey(table)
    odds: list[float] = []
    whole = 0.0
    for seat in range(table.players):
        survey.describe(seat, network)
        odds.append(network.odds())
        whole += odds[-1]
    return [each / whole for each in odds]


class Survey:
    """What every seat is compared by."""

    def __init__(self, table: Tabletop) -> None:
        self.table = table
        self.sold = sold(table)
        self.unit = money_unit(table)
        self.wars_left = wars_left(table)
        self.stage: i64 = _STAGED * _STAGES[min(self.wars_left, i64(9))]
        self.dirty = [int(payday.dirty_total(table, seat)) for seat in range(table.players)]
        self.scores: list[int] = []
        for seat, purse in enumerate(table.purses):
            variety = table.house.variety_bonus if payday.has_variety(purse) else 0
            self.scores.append(purse.clean - self.dirty[seat] + variety)
        for kind in range(i64(3)):
            leader = payday.majority(table, kind)
            if leader != NOBODY:
                self.scores[leader] += table.house.majority_bonus

    def describe(self, seat: i64, features: Features) -> None:
        table = self.table
        wait = (seat + table.players - table.player) % table.players
        features.add(self.stage + _STAGE)
        features.add(_PLAYERS + table.players - 3)
        features.add(_WAIT + wait)
        features.add(_ROOM + min(table.house.hand_limit - table.held[seat], i64(6)))
        self._describe_money(seat, features)
        self._describe_businesses(seat, features)
        self._describe_hand(seat, wait, features)

    def _describe_money(self, seat: i64, features: Features) -> None:
        table, stage, unit = self.table, self.stage, self.unit
        purse = table.purses[seat]
        best: i64 = -(1 << 40)
        clean: i64 = 0
        for rival in range(table.players):
            clean += table.purses[rival].clean - self.dirty[rival]
            if rival != seat:
                best = max(best, i64(self.scores[rival]))
        lead = float(self.scores[seat] - best) / unit
        money = float(purse.clean - self.dirty[seat] - clean // table.players) / unit
        notes = notes_held(table, seat)
        features.add(stage + _LEAD, lead / (1.0 + abs(lead)))
        features.add(stage + _MONEY, money / 2.0)
        features.add(stage + _DIRTY, float(self.dirty[seat]) / unit / 2.0)
        features.add(stage + _TOP_NOTE, float(table.house.notes[highest(purse.dirty) >> 1]) / unit)
        features.add(stage + _SPARE_NOTES, float(min(notes - self.wars_left, i64(8))) / 4.0)
        if notes == 1:
            features.add(_CAN_END + 1 if lead > 0.0 else _CAN_END)

    def _describe_businesses(self, seat: i64, features: Features) -> None:
        table = self.table
        purse, worth = table.purses[seat], float(table.house.majority_bonus) / self.unit
        features.add(self.stage + _BUSINESSES, worth * float(count(purse.businesses)) / 2.0)
        if payday.has_variety(purse):
            features.add(_VARIETY, float(2 * table.house.variety_bonus) / self.unit)
        for kind in range(i64(3)):
            most: i64 = 0
            for rival in range(table.players):
                if rival != seat:
                    most = max(most, count(payday.colours_with(table.purses[rival], kind)))
            owned = count(payday.colours_with(purse, kind))
            ahead = max(i64(-2), min(i64(2), owned - most))
            features.add(_KINDS + ahead + (7 if owned else 2), worth)

    def _describe_hand(self, seat: i64, wait: i64, features: Features) -> None:
        table = self.table
        best: i64 = 0
        first: i64 = -1
        second: i64 = 0
        everything: i64 = 0
        for colour in range(i64(FAMILIES)):
            cards = table.hand(seat, colour)
            strength = total(cards)
            everything += strength
            second = max(second, min(first, strength))
            if strength > first:
                best, first = colour, strength
            if has(cards, TURNCOAT):
                features.add(_TURNCOATS)
            begun = street(table, self.sold, seat, colour) - 1
            if begun >= 0:
                edge = self._edge(seat, colour)
                features.add(self.stage + _STREETS + begun)
                features.add(_STREET_SUIT + begun, float(strength) / _SUIT_UNIT)
                features.add(_STREET_EDGE + begun, edge)
                features.add(_STREET_AHEAD + begun, max(0.0, min(1.0, 2.0 * edge + 0.5)))
                features.add(_STREET_DECK + begun, float(deck_size(table.decks[colour])) / 8.0)

        cards, edge = table.hand(seat, best), self._edge(seat, best)
        features.add(self.stage + _BEST_SUIT, float(first) / _SUIT_UNIT)
        features.add(self.stage + _EDGE, edge)
        features.add(_AHEAD + wait if edge > 0.0 else _BEHIND, min(1.0, 3.0 * abs(edge)))
        features.add(_SECOND_SUIT, float(second) / _SUIT_UNIT)
        features.add(_OTHER_CARDS, float(everything - first - second) / _SUIT_UNIT)
        features.add(_SUIT_LENGTH + min(size(cards), i64(6)))
        features.add(_SUIT_DECK, float(deck_size(table.decks[best])) / 8.0)
        features.add(_SUIT_STREET + street(table, self.sold, seat, best) - SOLD_OUT)
        if has(cards, BOMB):
            features.add(_SUIT_BOMB)
        if has(cards, BODYGUARD):
            features.add(_SUIT_BODYGUARD)

    def _edge(self, seat: i64, colour: i64) -> float:
        """By how much this seat's cards of a colour beat the best that could be played at them."""
        table = self.table
        answer: i64 = 0
        for rival in range(table.players):
            if rival != seat:
                for other in range(i64(FAMILIES)):
                    if other != colour:
                        answer = max(answer, total(table.hand(rival, other)))
        return float(total(table.hand(seat, colour)) - answer) / _SUIT_UNIT
