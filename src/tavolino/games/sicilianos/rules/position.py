"""What may be done in each phase, and which rule then carries it out."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import Subsets, add_members, lowest, members
from tavolino.games.sicilianos.rules import actions, dice, spoils, turns, war
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import card_action, colour_of, value_of
from tavolino.games.sicilianos.rules.cards import (
    DECK_SIZE,
    EVERY_COLOUR,
    FAMILIES,
    KINDS,
    in_deck,
)
from tavolino.games.sicilianos.rules.options import MOST_NOTES
from tavolino.games.sicilianos.rules.tabletop import PEACE, HouseRules, Purse, Tabletop


def _by_colour(block: i64, *always: int) -> list[Subsets]:
    """For each colour, the actions of this block that name a set of its cards."""
    return [Subsets(DECK_SIZE + 1, card_action(block, each, 0), always) for each in range(FAMILIES)]


_PLAYS: Final = _by_colour(actions.PLAY)
_ROLL_OR_PLAYS: Final = _by_colour(actions.PLAY, actions.ROLL)
_PASS_OR_PLAYS: Final = _by_colour(actions.PLAY, actions.PASS)
_TAKES: Final = _by_colour(actions.TAKE)
_STOLEN: Final = _by_colour(actions.STOLEN)
_DRAWS: Final = Subsets(FAMILIES, actions.DRAW)
_SEARCHES: Final = Subsets(FAMILIES, actions.SEARCH)
_OPENINGS: Final = Subsets(len(KINDS), actions.OPEN)
_STAKES: Final = [Subsets(MOST_NOTES, actions.stake_block(players)) for players in range(7)]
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
        twin.suits = self.suits
        twin.opened = self.opened
        twin.war = PEACE if self.war is PEACE else self.war.copy()
        twin.phase = self.phase
        twin.player = self.player
        twin.turn = self.turn
        twin.dice = self.dice
        twin.colour = self.colour
        twin.victim = self.victim
        if self.unstacked:
            twin.unstacked = self.unstacked.copy()
        return twin

    def legal(self, seat: i64) -> list[int]:
        phase, colour = self.phase, self.colour
        if phase == phases.TURN:  # C4
            may_roll = turns.may_roll(self, seat)
            return self._plays(_ROLL_OR_PLAYS if may_roll else _PLAYS, seat, EVERY_COLOUR)
        if phase == phases.JOINING:  # C10
            return self._plays(_PASS_OR_PLAYS, seat, ~self.war.colours)
        if phase == phases.ADDING:  # C14
            return self._plays(_PASS_OR_PLAYS, seat, 1 << self.war.acting().colour)
        if phase == phases.STAKING:  # C9
            return _STAKES[self.players].listed(self.purses[seat].notes())
        if phase == phases.ROLLING:  # C5
            return _DICE_OUTCOMES
        if phase == phases.STACKING:  # C2
            return self.unstacked
        if phase == phases.DEALING:  # C3
            return _DRAWS.listed(EVERY_COLOUR & ~self.colours_held(seat))
        if phase == phases.PICKING:  # C6
            return _DRAWS.listed(self.rolled() & self.stocked())
        if phase == phases.CHOOSING_ONE:  # C7
            stocked = self.stocked()
            return _DRAWS.listed(stocked) + _SEARCHES.listed(self.rolled() & stocked)
        if phase == phases.TAKING:
            return _TAKES[colour].listed(in_deck(self.decks[colour]))
        if phase == phases.STEALING:  # C8
            return dice.thefts(self)
        if phase == phases.ROBBING:
            return _STOLEN[colour].listed(self.hand(self.victim, colour))
        if phase == phases.DECIDING:  # C11
            return war.decisions(self, self.war.acting())
        if phase == phases.SHARING:  # C18
            return _MONEY_OR_BUSINESS if self.for_sale(colour) else _MONEY_ONLY
        if phase == phases.OPENING:  # C17
            return _OPENINGS.listed(self.for_sale(colour))
        return members((1 << self.players) - 1, actions.first_block(self.players))  # C1

    def _plays(self, lists: list[Subsets], seat: i64, colours: i64) -> list[int]:
        """One of `lists` for the first of these colours that the seat holds, and then the rest."""
        colours &= self.colours_held(seat)
        first = lowest(colours) if colours else 0
        found = lists[first].listed(self.hand(seat, first))
        colours &= colours - 1
        if colours:
            found = found.copy()
        while colours:
            colour = lowest(colours)
            add_members(found, self.hand(seat, colour), card_action(actions.PLAY, colour, 0))
            colours &= colours - 1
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
