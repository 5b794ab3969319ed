"""The start of a turn as the value network sees it: one context, and a row for each seat.

The table is a sampled one, and all of its secrets are used.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.games.sicilianos.bots.level8.features import encoding
from tavolino.games.sicilianos.bots.level8.features.encoding import STEP, SUITS, one_hots, signed
from tavolino.games.sicilianos.bots.reading import ONE_SHORT, SPOILT, sold, street
from tavolino.games.sicilianos.rules import payday
from tavolino.games.sicilianos.rules.cards import BOMB, FAMILIES, TURNCOAT, size, total
from tavolino.games.sicilianos.rules.tabletop import Tabletop

_WAITS: Final = one_hots(6)
_STYLES: Final = one_hots(3)
_NO_SUIT: Final = bytes(23)
_NONE: Final = -1000


class Prospects:
    def __init__(self, table: Tabletop, exposed: list[int]) -> None:
        self.table = table
        self.exposed = exposed
        self.sold = sold(table)
        self.wars = encoding.wars_to_payday(table)
        self.kinds: list[int] = []  # by seat and kind: how many businesses
        for purse in table.purses:
            for kind in range(i64(3)):
                self.kinds.append(encoding.businesses(payday.colours_with(purse, kind)))
        self.ahead: list[int] = []  # likewise: how many more than any rival
        self.scores: list[int] = []
        self.outlooks: list[int] = []  # the scores, once the biggest notes have been shed
        for seat in range(table.players):
            self._score(seat)
        self.answers = [0] * FAMILIES  # the strongest rival suits, for the seat being described

    def _score(self, seat: i64) -> None:
        table, purse = self.table, self.table.purses[seat]
        bonus = table.house.variety_bonus if payday.has_variety(purse) else i64(0)
        for kind in range(i64(3)):
            most: i64 = 0
            for rival in range(table.players):
                if rival != seat:
                    most = max(most, i64(self.kinds[3 * rival + kind]))
            ahead = i64(self.kinds[3 * seat + kind]) - most
            self.ahead.append(ahead)
            if ahead > 0:
                bonus += table.house.majority_bonus
        wealth = (purse.clean + bonus) // STEP
        self.scores.append(wealth - encoding.debt(purse))
        self.outlooks.append(wealth - encoding.debt(purse, self.wars))

    def describe(self, context: list[bytes]) -> None:
        table = self.table
        held: i64 = 0
        fullest: i64 = 0
        strongest: i64 = 0
        one_short: i64 = 0
        for seat in range(table.players):
            held += table.held[seat]
            fullest = max(fullest, i64(table.held[seat]))
            for colour in range(i64(FAMILIES)):
                strongest = max(strongest, total(table.hand(seat, colour)))
                one_short += int(size(table.purses[seat].kinds(colour)) == 2 and self._open(colour))
        opened = encoding.businesses(self.sold)
        context.append(encoding.stage(table))
        context.append(
            bytes([4 * held // table.players, fullest, strongest, one_short, opened, opened == 0])
        )

    def describe_seat(self, seat: i64, style: i64, row: list[bytes]) -> None:
        table = self.table
        first: i64 = 0
        second: i64 = 0
        begun: i64 = -1
        first_total: i64 = -1
        second_total: i64 = -1
        begun_rank: i64 = 0
        streets: i64 = 0
        everything: i64 = 0
        turncoats: i64 = 0
        for colour in range(i64(FAMILIES)):
            self.answers[colour] = self._strongest_rival(seat, colour)
            suit = total(table.hand(seat, colour))
            everything += suit
            turncoats += int(has(table.hand(seat, colour), TURNCOAT))
            if suit > first_total:
                second, second_total, first, first_total = first, first_total, colour, suit
            elif suit > second_total:
                second, second_total = colour, suit
            if table.purses[seat].kinds(colour):
                way = street(table, self.sold, seat, colour)
                streets += max(i64(0), way)
                if way > 0 and 100 * way + suit > begun_rank:
                    begun, begun_rank = colour, 100 * way + suit
        room = table.house.hand_limit - table.held[seat]
        row.append(_WAITS[(seat + table.players - table.player) % table.players])
        row.append(_STYLES[style])
        rest = everything - first_total - second_total
        colours = size(table.colours_held(seat))
        row.append(bytes([room, room == 0, room == 1, colours, rest, turncoats, streets]))
        row.append(self._money(seat))
        self._describe_kinds(seat, row)
        self._describe_suit(seat, first, row)
        self._describe_suit(seat, second, row)
        self._describe_suit(seat, begun, row)

    def _money(self, seat: i64) -> bytes:
        table, purse = self.table, self.table.purses[seat]
        notes = encoding.notes(purse)
        best: i64 = _NONE
        best_outlook: i64 = _NONE
        richest: i64 = _NONE
        outlooks: i64 = 0
        most_businesses: i64 = 0
        for rival in range(table.players):
            if rival != seat:
                other = table.purses[rival]
                best = max(best, i64(self.scores[rival]))
                best_outlook = max(best_outlook, i64(self.outlooks[rival]))
                richest = max(richest, other.clean // STEP - encoding.debt(other, self.wars))
                outlooks += self.outlooks[rival]
                most_businesses = max(most_businesses, encoding.businesses(other.businesses))
        lead, outlook = i64(self.scores[seat]) - best, i64(self.outlooks[seat])
        return bytes(
            [
                len(notes),
                len(notes) == 1,
                len(notes) == self.wars,
                notes[0],
                notes[1] if len(notes) > 1 else 0,
                notes[-1],
                encoding.debt(purse),
                encoding.debt(purse, self.wars),
                signed(lead, 100),
                signed(lead, 10),
                signed(outlook - best_outlook, 100),
                signed(outlook - best_outlook, 20),
                signed(outlook - best_outlook, 4),
                signed(outlook - outlooks // (table.players - 1), 100),
                signed(purse.clean // STEP - encoding.debt(purse, self.wars) - richest, 100),
                encoding.businesses(purse.businesses),
                most_businesses,
                payday.has_variety(purse),
                self._kinds_owned(seat) == 2,
                self._kinds_owned(seat),
            ]
        )

    def _describe_kinds(self, seat: i64, row: list[bytes]) -> None:
        """From the kind in which it stands best to the one in which it stands worst."""
        a, b, c = self._standing(seat, 0), self._standing(seat, 1), self._standing(seat, 2)
        high, low = max(a, max(b, c)), min(a, min(b, c))
        row.append(_kind(high))
        row.append(_kind(a + b + c - high - low))
        row.append(_kind(low))

    def _standing(self, seat: i64, kind: i64) -> i64:
        """A kind in one number, three bits apart: the lead, how many it owns, how many are left."""
        left = encoding.businesses(~self.sold >> kind & 0o111111)
        at = 3 * seat + kind
        return signed(self.ahead[at], 3) << 6 | i64(self.kinds[at]) << 3 | left

    def _describe_suit(self, seat: i64, colour: i64, row: list[bytes]) -> None:
        if colour < 0:
            row.append(_NO_SUIT)
            return
        table, cards = self.table, self.table.hand(seat, colour)
        answer: i64 = 0
        bombs: i64 = 0
        allies: i64 = 0
        for other in range(i64(FAMILIES)):
            if other != colour:
                answer = max(answer, i64(self.answers[other]))
                if has(table.house.hits[other], colour):
                    bombs = max(bombs, self._suit_with(seat, other, BOMB))
                if table.house.supports[other] == colour:
                    allies = self._suit_with(seat, other, TURNCOAT)
        deck: i64 = table.decks[colour]
        top, stock, highest = deck & 15, i64(0), i64(0)
        while deck:
            stock, highest = stock + 1, max(highest, deck & 15)
            deck >>= 4
        way, edge = street(table, self.sold, seat, colour), total(cards) - answer
        row.append(SUITS[cards])
        row.append(
            bytes(
                [
                    size(table.purses[seat].kinds(colour)),
                    size(~self.sold >> (3 * colour) & 7),
                    way == ONE_SHORT,
                    way == 1,
                    way == SPOILT,
                    way < SPOILT,
                    self._prize(seat, colour),
                    signed(edge, 30),
                    signed(edge, 6),
                    edge > 0,
                    self.answers[colour],
                    bombs,
                    allies,
                    stock,
                    top,
                    highest,
                    size(cards & ~i64(self.exposed[colour])),
                ]
            )
        )

    def _prize(self, seat: i64, colour: i64) -> i64:
        """Roughly what the best business left in a colour would do for its bonuses."""
        best: i64 = 0
        for kind in range(i64(3)):
            if not has(self.sold, 3 * colour + kind):
                ahead: i64 = self.ahead[3 * seat + kind]
                prize: i64 = 4 if ahead == 0 else 2 if ahead in (-1, 1) else 1
                if self.kinds[3 * seat + kind] == 0 and self._kinds_owned(seat) == 2:
                    prize += 2
                best = max(best, prize)
        return best

    def _kinds_owned(self, seat: i64) -> i64:
        owned: i64 = 0
        for kind in range(i64(3)):
            owned += int(self.kinds[3 * seat + kind] > 0)
        return owned

    def _open(self, colour: i64) -> bool:
        return self.sold >> (3 * colour) & 7 != 7

    def _strongest_rival(self, seat: i64, colour: i64) -> i64:
        strongest: i64 = 0
        for rival in range(self.table.players):
            if rival != seat:
                strongest = max(strongest, total(self.table.hand(rival, colour)))
        return strongest

    def _suit_with(self, seat: i64, colour: i64, value: i64) -> i64:
        """The total of the rival's suit that holds this card, if any does."""
        for rival in range(self.table.players):
            if rival != seat and has(self.table.hand(rival, colour), value):
                return total(self.table.hand(rival, colour))
        return 0


def _kind_inputs(standing: int) -> bytes:
    ahead, owned = (standing >> 6) - 3, standing >> 3 & 7
    return bytes([ahead + 3, ahead > 0, ahead == 0, ahead == -1, owned, standing & 7])


_KIND_INPUTS: Final = [_kind_inputs(standing) for standing in range(7 << 6)]


def _kind(standing: i64) -> bytes:
    return _KIND_INPUTS[standing]
