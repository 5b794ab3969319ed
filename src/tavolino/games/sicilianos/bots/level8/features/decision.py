"""What the seat to act makes of a table, from which the policy network's inputs are written.

It goes only by what that seat holds, what lies open, and what `Count` makes of the rest. No input
names a colour or a seat, so what is learned of one holds for all.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.games.sicilianos.bots.level8.features import encoding
from tavolino.games.sicilianos.bots.level8.features.counting import Count
from tavolino.games.sicilianos.bots.level8.features.encoding import signed
from tavolino.games.sicilianos.bots.reading import ONE_SHORT, sold, street
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.cards import FAMILIES
from tavolino.games.sicilianos.rules.tabletop import PEACE, Family, Tabletop

_BUSINESS: Final = 6  # what a business of unknown kind is taken for, in steps of money


class Decision:
    def __init__(self, table: Tabletop, exposed: list[int]) -> None:
        self.table = table
        self.seat = table.actor
        self.count = Count(table, exposed)
        self.sold = sold(table)
        self.colours: list[bytes] = [b""] * FAMILIES  # each one's inputs, once they are written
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
                if purse.kinds(colour) and self.street(rival, colour) == ONE_SHORT:
                    self.threats[colour] = worth + 1
            rival = table.left_of(rival)

    def _read_war(self) -> None:
        second: i64 = -1
        for family in self.table.war.families:
            if family.seat == self.seat:
                self.own = family
            elif family.contends():
                might = self.might(family)
                self.foe_shown = max(self.foe_shown, family.influence())
                if self.foe is None or might > self.foe_might:
                    self.second_foe, second = self.foe, self.foe_might
                    self.foe, self.foe_might = family, might
                elif might > second:
                    self.second_foe, second = family, might

    def to_come(self, family: Family) -> i64:
        """Its face-down card with those that it may yet lay, so as not to say which is which."""
        if family.passed:
            return 0
        return (self.table.hand(family.seat, family.colour) | 1 << family.down) & ~1

    def might(self, family: Family) -> i64:
        return family.influence() + self.count.worth(family.colour, self.to_come(family))

    def street(self, seat: i64, colour: i64) -> i64:
        return street(self.table, self.sold, seat, colour)

    def standing(self, seat: i64) -> i64:
        purse = self.table.purses[seat]
        return encoding.money(purse) + _BUSINESS * encoding.businesses(purse.businesses)

    def lead_of(self, rival: i64) -> i64:
        return signed(self.standing(rival) - self.standing(self.seat), 50)
