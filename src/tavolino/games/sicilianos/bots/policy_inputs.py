"""A decision as the policy network sees it: one context, and a row for each legal action.

It tells only what the seat to act holds, what lies open, and what `Count` makes of the rest. No
input names a colour or a seat, so what is learned of one holds for all.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.core.position import NOBODY
from tavolino.games.sicilianos.bots import encoding
from tavolino.games.sicilianos.bots.counting import Count
from tavolino.games.sicilianos.bots.encoding import NOTES, STEP, SUITS, one_hots, signed
from tavolino.games.sicilianos.bots.reading import ONE_SHORT, SPOILT, sold, street
from tavolino.games.sicilianos.rules import actions
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, FAMILIES, TURNCOAT, size, total
from tavolino.games.sicilianos.rules.payday import colours_with
from tavolino.games.sicilianos.rules.tabletop import PEACE, Family, Tabletop

CONTEXT: Final = 112
ROW: Final = 67

_PHASES: Final = one_hots(phases.OVER)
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
_NO_WAR: Final = bytes(14)
_NO_FOE: Final = bytes(16)
_HABIT: Final = [b"\0", b"\1"]
_BUSINESS: Final = 6  # what a business of unknown kind is taken for, in steps of money


class Decision:
    def __init__(self, table: Tabletop, exposed: list[int]) -> None:
        self.table = table
        self.seat = table.actor
        self.count = Count(table, exposed)
        self.sold = sold(table)
        self.colours: list[bytes] = [b""] * FAMILIES
        # By colour: the strongest suit of any rival, of one who can still join a war, and of one
        # who is a business short of Godfather in it (plus 1).
        self.rival_suits = [0] * FAMILIES
        self.answers = [0] * FAMILIES
        self.threats = [0] * FAMILIES
        self.unheard: i64 = 0
        self._read_rivals()
        self.own: Family | None = None
        self.foe: Family | None = None
        self.second_foe: Family | None = None
        self.foe_might: i64 = 0
        self.foe_shown: i64 = 0
        self._read_war()

    def _read_rivals(self) -> None:
        table = self.table
        to_speak = table.war is PEACE or table.phase in (phases.JOINING, phases.STAKING)
        rival = table.left_of(self.seat)
        while rival != self.seat:
            to_speak = to_speak and (table.war is PEACE or rival != table.player)
            self.unheard += int(to_speak)
            purse = table.purses[rival]
            for colour in range(i64(FAMILIES)):
                worth = self.count.worth(colour, table.hand(rival, colour))
                if worth > self.rival_suits[colour]:
                    self.rival_suits[colour] = worth
                if to_speak and worth > self.answers[colour] and not has(table.war.colours, colour):
                    self.answers[colour] = worth
                if purse.kinds(colour) and self._street(rival, colour) == ONE_SHORT:
                    self.threats[colour] = worth + 1
            rival = table.left_of(rival)

    def _read_war(self) -> None:
        second: i64 = -1
        for family in self.table.war.families:
            if family.seat == self.seat:
                self.own = family
            elif family.contends():
                might = self._might(family)
                self.foe_shown = max(self.foe_shown, family.influence())
                if self.foe is None or might > self.foe_might:
                    self.second_foe, second = self.foe, self.foe_might
                    self.foe, self.foe_might = family, might
                elif might > second:
                    self.second_foe, second = family, might

    def describe(self, context: list[bytes]) -> None:
        context.append(encoding.stage(self.table))
        context.append(_PHASES[self.table.phase])
        context.append(self._purses())
        context.append(self._hands())
        context.append(_NO_WAR if self.table.war is PEACE else self._war())
        context.append(self._family(self.foe))
        context.append(self._family(self.second_foe))

    def describe_action(self, action: i64, is_habit: bool, row: list[bytes]) -> None:
        table, own = self.table, self.own
        card, prize, victim = _NO_CARD, _NO_PRIZE, _NO_VICTIM
        kind, colour = action, i64(-1) if own is None else own.colour
        if action >= actions.stake_block(table.players):
            kind, prize = _STAKE, self._note(action - actions.stake_block(table.players))
        elif action >= actions.STEAL:
            kind, colour = _STEAL, (action - actions.STEAL) % FAMILIES
            robbed = (action - actions.STEAL) // FAMILIES
            victim = self._victim(robbed, colour, table.hand(robbed, colour))
        elif action >= actions.THROW:
            kind, card = _THROW, self._card(value_of(action), 0)
            hit = table.war.contender(colour_of(action))
            assert hit is not None
            victim = self._victim(hit.seat, hit.colour, hit.counting | self._to_come(hit))
        elif action >= actions.PLAY:
            kind, colour = i64(_TAKE if action >= actions.TAKE else _PLAY), colour_of(action)
            card = self._card(value_of(action), table.hand(self.seat, colour))
        elif action >= actions.DRAW:
            kind = i64(_SEARCH if action >= actions.SEARCH else _DRAW)
            colour = (action - actions.DRAW) % FAMILIES
        elif action >= actions.OPEN:
            kind, colour, prize = actions.OPEN, table.colour, self._kind(action - actions.OPEN)
        row.append(_HABIT[int(is_habit)])
        row.append(_KINDS[kind])
        row.append(card)
        row.append(prize)
        row.append(victim)
        row.append(_NO_COLOUR if colour < 0 else self._colour(colour))

    def _purses(self) -> bytes:
        table, purse = self.table, self.table.purses[self.seat]
        notes = encoding.notes(purse)
        richest: i64 = -1000
        leader: i64 = -1000
        most_businesses: i64 = 0
        fewest_notes: i64 = 10
        most_notes: i64 = 0
        for rival in range(table.players):
            if rival != self.seat:
                other = table.purses[rival]
                richest = max(richest, encoding.money(other))
                leader = max(leader, self._standing(rival))
                most_businesses = max(most_businesses, encoding.businesses(other.businesses))
                fewest_notes = min(fewest_notes, i64(len(encoding.notes(other))))
                most_notes = max(most_notes, i64(len(encoding.notes(other))))
        kinds: i64 = 0
        most_of_a_kind: i64 = 0
        for kind in range(i64(3)):
            owned = encoding.businesses(colours_with(purse, kind))
            kinds += min(owned, i64(1))
            most_of_a_kind = max(most_of_a_kind, owned)
        lead = self._standing(self.seat) - leader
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
                encoding.businesses(self.sold),
                fewest_notes,
                fewest_notes == 0,
                fewest_notes == 1,
                most_notes,
            ]
        )

    def _hands(self) -> bytes:
        table, seat = self.table, self.seat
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
            second_answer = max(second_answer, min(answer, i64(self.answers[colour])))
            answer = max(answer, i64(self.answers[colour]))
            rival_suit = max(rival_suit, i64(self.rival_suits[colour]))
            threat = max(threat, i64(self.threats[colour]))
            if not has(table.war.colours, colour):
                playable = max(playable, suit)
            if table.purses[seat].kinds(colour) and self._street(seat, colour) == ONE_SHORT:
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
                signed(playable - max(answer, self.foe_might), 20),
                one_short,
                one_short > 0,
                self.unheard,
                answer,
                second_answer,
                rival_suit,
                threat,
                threat > 0,
                fullest,
                fullest == table.house.hand_limit,
                4 * held // (table.players - 1),
                table.held[table.left_of(seat)],
                self._street(seat, table.colour) + 2 if table.phase >= phases.SHARING else 0,
                self._ally_street(),
                self._ally_stake(),
                self._ally_lead(),
            ]
        )

    def _ally(self) -> Family | None:
        own = self.own
        for family in self.table.war.families:
            if own is not None and family.seat == own.ally:
                return family
        return None

    def _ally_street(self) -> i64:
        ally, own = self._ally(), self.own
        return 0 if ally is None or own is None else self._street(ally.seat, own.colour) + 3

    def _ally_stake(self) -> i64:
        ally = self._ally()
        return 0 if ally is None else ally.stake // STEP

    def _ally_lead(self) -> i64:
        ally = self._ally()
        return 0 if ally is None else self._lead_of(ally.seat)

    def _war(self) -> bytes:
        war, own = self.table.war, self.own
        shown: i64 = 0
        cards: i64 = 0
        stake: i64 = 0
        down: i64 = 0
        if own is not None:
            shown, stake, down = own.influence(), own.stake // STEP, own.down
            cards = self.table.hand(self.seat, own.colour)
        might = shown + down + total(cards)
        return bytes(
            [
                len(war.families),
                min(war.round, i64(6)),
                self.seat == self.table.player,
                shown,
                down,
                down == TURNCOAT,
                stake,
                might,
                signed(might - self.foe_might, 20),
                signed(might - self.foe_might, 4),
                signed(shown - self.foe_might, 12),
                signed(shown - self.foe_shown, 12),
                shown > self.foe_might,
                might <= self.foe_shown,
            ]
        )

    def _family(self, foe: Family | None) -> bytes:
        if foe is None:
            return _NO_FOE
        house, own, cards = self.table.house, self.own, self._to_come(foe)
        at_me = own is not None and has(house.hits[foe.colour], own.colour)
        for_me = own is not None and house.supports[foe.colour] == own.colour
        return bytes(
            [
                1,
                foe.influence(),
                self._might(foe),
                size(cards),
                size(cards & self.count.unplaced[foe.colour]),
                foe.down != 0,
                cards == 0,
                foe.stake // STEP,
                self._street(foe.seat, foe.colour) + 2,
                self._street(foe.seat, foe.colour) == ONE_SHORT,
                self._lead_of(foe.seat),
                has(foe.counting, BODYGUARD),
                foe.ally != NOBODY,
                self.count.eighths(foe.colour, cards, BOMB) if at_me else 0,
                self.count.eighths(foe.colour, cards, TURNCOAT) if for_me else 0,
                own is not None and own.influence() == foe.influence(),
            ]
        )

    def _colour(self, colour: i64) -> bytes:
        if not self.colours[colour]:
            cards = self.table.hand(self.seat, colour)
            self.colours[colour] = SUITS[cards] + self._prospects(colour, cards)
        return self.colours[colour]

    def _prospects(self, colour: i64, cards: i64) -> bytes:
        table, house, foe, own = self.table, self.table.house, self.foe, self.own
        answer: i64 = 0
        better_suits: i64 = 0
        for other in range(i64(FAMILIES)):
            if other != colour:
                answer = max(answer, i64(self.answers[other]))
                better_suits += int(total(table.hand(self.seat, other)) > total(cards))
        deck: i64 = table.decks[colour]
        top = self.count.worth(colour, 1 << (deck & 15)) if deck else i64(0)
        stock: i64 = 0
        while deck:
            stock |= 1 << (deck & 15)
            deck >>= 4
        high_cards: i64 = 0
        for value in range(i64(9), i64(12)):
            high_cards += self.count.eighths(colour, stock, value)
        might = total(cards) + (0 if own is None else own.influence() + own.down)
        edge = might - max(answer, self.foe_might)
        supported: i64 = house.supports[colour]
        friend, way = table.war.contender(supported), self._street(self.seat, colour)
        return bytes(
            [
                better_suits,
                size(table.purses[self.seat].kinds(colour)),
                size(~self.sold >> (3 * colour) & 7),
                way == ONE_SHORT,
                way == 1,
                way == SPOILT,
                way < SPOILT,
                size(stock),
                top,
                high_cards,
                self.count.eighths(colour, stock, TURNCOAT),
                self.rival_suits[colour],
                self.threats[colour],
                answer,
                signed(edge, 24),
                signed(edge, 6),
                self.answers[supported],
                0 if friend is None else self._might(friend),
                friend is not None and friend is foe,
                0 if friend is None else friend.stake // STEP,
                friend is not None and self._street(friend.seat, supported) == ONE_SHORT,
                foe is not None and has(house.hits[colour], foe.colour),
                foe is not None and has(house.hits[foe.colour], colour),
            ]
        )

    def _card(self, value: i64, suit: i64) -> bytes:
        own = self.own
        shown = value + (0 if own is None else own.influence())
        return bytes(
            [
                value,
                value == BODYGUARD,
                value == BOMB,
                value == TURNCOAT,
                size(suit & ((1 << value) - 1)),
                size(suit >> (value + 1)),
                signed(shown - self.foe_shown, 10),
                signed(shown - self.foe_might, 10),
                shown > self.foe_might,
                shown == self.foe_might,
            ]
        )

    def _note(self, note: i64) -> bytes:
        step: i64 = NOTES[note]
        bigger: i64 = 0
        smaller: i64 = 0
        for other in encoding.notes(self.table.purses[self.seat]):
            bigger += int(other > step)
            smaller += int(other < step)
        return bytes([step, bigger, smaller, 0, 0])

    def _kind(self, kind: i64) -> bytes:
        owned = encoding.businesses(colours_with(self.table.purses[self.seat], kind))
        return bytes([0, 0, 0, owned, owned == 0])

    def _victim(self, seat: i64, colour: i64, cards: i64) -> bytes:
        table, worth = self.table, self.count.worth(colour, cards)
        best: i64 = 0
        for other in range(i64(FAMILIES)):
            best = max(best, self.count.worth(other, table.hand(seat, other)))
        return bytes(
            [
                worth,
                size(cards),
                worth // size(cards),
                worth >= best,
                self._street(seat, colour) + 2,
                self._street(seat, colour) == ONE_SHORT,
                self._lead_of(seat),
                table.held[seat],
            ]
        )

    def _to_come(self, family: Family) -> i64:
        """Its face-down card with those that it may yet lay, so as not to say which is which."""
        if family.passed:
            return 0
        return (self.table.hand(family.seat, family.colour) | 1 << family.down) & ~1

    def _might(self, family: Family) -> i64:
        return family.influence() + self.count.worth(family.colour, self._to_come(family))

    def _street(self, seat: i64, colour: i64) -> i64:
        return street(self.table, self.sold, seat, colour)

    def _standing(self, seat: i64) -> i64:
        purse = self.table.purses[seat]
        return encoding.money(purse) + _BUSINESS * encoding.businesses(purse.businesses)

    def _lead_of(self, rival: i64) -> i64:
        return signed(self._standing(rival) - self._standing(self.seat), 50)
