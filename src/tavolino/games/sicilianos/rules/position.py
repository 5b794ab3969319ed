"""What may be done in each phase, and which rule then carries it out."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import add_members, has, members
from tavolino.games.sicilianos.rules import actions, dice, spoils, turns, war
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import card_action, colour_of, value_of
from tavolino.games.sicilianos.rules.cards import FAMILIES, WHOLE_FAMILY, in_deck
from tavolino.games.sicilianos.rules.tabletop import PEACE, HouseRules, Purse, Tabletop

_EVERY_COLOUR: Final = 63
_DICE_OUTCOMES: Final = list(range(actions.DICE, actions.STEAL))
_MONEY_ONLY: Final = [actions.CHOOSE_MONEY]
_MONEY_OR_BUSINESS: Final = [actions.CHOOSE_MONEY, actions.CHOOSE_BUSINESS]


class SicilianosPosition(Tabletop):
    def copy(self) -> "SicilianosPosition":
        twin = SicilianosPosition(
            self.house, self.decks.copy(), self.hands.copy(), self.held.copy(), self.purses.copy()
        )
        twin.actor = self.actor
        twin.winners = self.winners
        twin.opened = self.opened
        twin.war = PEACE if self.war is PEACE else self.war.copy()
        twin.phase = self.phase
        twin.player = self.player
        twin.turn = self.turn
        twin.dice = self.dice
        twin.colour = self.colour
        twin.victim = self.victim
        return twin

    def legal(self, seat: i64) -> list[int]:
        phase, colour = self.phase, self.colour
        if phase == phases.TURN:  # C4
            first: list[int] = [actions.ROLL] if turns.may_roll(self, seat) else []
            return self._with_plays(first, seat, _EVERY_COLOUR)
        if phase == phases.JOINING:  # C10
            return self._with_plays([actions.PASS], seat, ~self.war.colours)
        if phase == phases.ADDING:  # C14
            return self._with_plays([actions.PASS], seat, 1 << self.war.acting().colour)
        if phase == phases.STAKING:  # C9
            return self._stakes(seat)
        if phase == phases.ROLLING:  # C5
            return _DICE_OUTCOMES
        if phase == phases.STACKING:  # C2
            unstacked = WHOLE_FAMILY & ~in_deck(self.decks[colour])
            return members(unstacked, card_action(actions.STACK, colour, 0))
        if phase == phases.DEALING:  # C3
            return members(_EVERY_COLOUR & ~self.colours_held(seat), actions.DRAW)
        if phase == phases.PICKING:  # C6
            return members(self.rolled() & self.stocked(), actions.DRAW)
        if phase == phases.CHOOSING_ONE:  # C7
            choices = members(self.stocked(), actions.DRAW)
            add_members(choices, self.rolled() & self.stocked(), actions.SEARCH)
            return choices
        if phase == phases.TAKING:
            return members(in_deck(self.decks[colour]), card_action(actions.TAKE, colour, 0))
        if phase == phases.STEALING:  # C8
            return dice.thefts(self)
        if phase == phases.ROBBING:
            return members(self.hand(self.victim, colour), card_action(actions.STOLEN, colour, 0))
        if phase == phases.DECIDING:  # C11
            return war.decisions(self, self.war.acting())
        if phase == phases.SHARING:  # C18
            return _MONEY_OR_BUSINESS if self.for_sale(colour) else _MONEY_ONLY
        if phase == phases.OPENING:  # C17
            return members(self.for_sale(colour), actions.OPEN)
        return members((1 << self.players) - 1, actions.first_block(self.players))  # C1

    def _with_plays(self, found: list[int], seat: i64, colours: i64) -> list[int]:
        for colour in range(i64(FAMILIES)):
            if has(colours, colour):
                add_members(found, self.hand(seat, colour), card_action(actions.PLAY, colour, 0))
        return found

    def _stakes(self, seat: i64) -> list[int]:
        purse, block = self.purses[seat], actions.stake_block(self.players)
        found: list[int] = []
        for note in range(i64(len(self.house.notes))):
            if purse.holds(note):
                found.append(block + note)
        return found

    def play(self, seat: i64, action: i64) -> None:
        if self.phase >= phases.JOINING:
            self._play_in_war(seat, action)
        elif self.phase >= phases.TURN:
            self._play_in_peace(seat, action)
        elif self.phase == phases.STACKING:
            turns.stack(self, value_of(action))
        elif self.phase == phases.DEALING:
            turns.deal(self, seat, action - actions.DRAW)
        else:
            turns.name_first(self, action - actions.first_block(self.players))

    def _play_in_peace(self, seat: i64, action: i64) -> None:
        phase = self.phase
        if action == actions.ROLL:
            dice.roll(self)
        elif phase == phases.TURN:
            war.enter(self, seat, colour_of(action), value_of(action))
        elif phase == phases.ROLLING:
            dice.land(self, action - actions.DICE)
        elif phase == phases.TAKING:
            dice.take(self, value_of(action))
        elif phase == phases.STEALING:
            theft = action - actions.STEAL
            dice.rob(self, theft % FAMILIES, theft // FAMILIES)
        elif phase == phases.ROBBING:
            dice.steal(self, value_of(action))
        elif action < actions.SEARCH:
            dice.draw(self, action - actions.DRAW)
        else:
            dice.search(self, action - actions.SEARCH)

    def _play_in_war(self, seat: i64, action: i64) -> None:
        phase = self.phase
        if phase == phases.JOINING:
            if action == actions.PASS:
                war.stay_out(self, seat)
            else:
                war.enter(self, seat, colour_of(action), value_of(action))
        elif phase == phases.STAKING:
            war.stake(self, seat, action - actions.stake_block(self.players))
        elif phase == phases.ADDING:
            if action == actions.PASS:
                war.stop_adding(self)
            else:
                war.add(self, value_of(action))
        elif phase == phases.OPENING:
            spoils.open_business(self, seat, action - actions.OPEN)
        elif phase == phases.SHARING:
            spoils.share(self, action == actions.CHOOSE_MONEY)
        elif action == actions.KEEP:
            war.keep(self)
        elif action == actions.DEFECT:
            war.defect(self)
        else:
            war.bomb(self, colour_of(action), value_of(action))


def empty_table(house: HouseRules) -> SicilianosPosition:
    """C1: before the shuffle, with two of each note for every seat."""
    seats = int(house.players)
    purse = Purse(0xAAAA & ((1 << (2 * len(house.notes))) - 1), 0, 0)
    hands = [0] * (seats * FAMILIES)
    return SicilianosPosition(house, [0] * FAMILIES, hands, [0] * seats, [purse] * seats)
