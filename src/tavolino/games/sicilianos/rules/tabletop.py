"""Everything that lies on a Sicilianos table. The rules that move it are beside this file."""

from typing import Any, Final, get_args

from mypy_extensions import i64, mypyc_attr

from tavolino.core.bits import has, members
from tavolino.core.position import CHANCE, NOBODY, Position
from tavolino.games.sicilianos.knowledge.memory import Memories
from tavolino.games.sicilianos.rules.cards import (
    ALLY_INFLUENCE,
    COLOURS,
    EVERY_COLOUR,
    FAMILIES,
    total,
)
from tavolino.games.sicilianos.rules.schema import Phase

NAMING: Final = 0
STACKING: Final = 1
DEALING: Final = 2
TURN: Final = 3
ROLLING: Final = 4
PICKING: Final = 5
CHOOSING_ONE: Final = 6
TAKING: Final = 7
STEALING: Final = 8
ROBBING: Final = 9
JOINING: Final = 10
STAKING: Final = 11
DECIDING: Final = 12
ADDING: Final = 13
SHARING: Final = 14
OPENING: Final = 15
OVER: Final = 16
PHASES: Final[list[Phase]] = list(get_args(Phase))
NO_DICE: Final = -1


class HouseRules:
    """The options, as numbers."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.players: i64 = options["players"]
        self.hand_limit: i64 = options["hand_limit"]
        self.turn_limit: i64 = options["turn_limit"]
        self.businesses_to_win: i64 = options["businesses_to_win"]
        self.variety_bonus: i64 = options["variety_bonus"]
        self.majority_bonus: i64 = options["majority_bonus"]
        self.notes: list[int] = options["notes"]
        self.supports = [COLOURS.index(options["turncoats"][colour]) for colour in COLOURS]
        self.hits: list[int] = [
            sum(1 << COLOURS.index(hit) for hit in options["bombs"][colour]) for colour in COLOURS
        ]


@mypyc_attr(free_list_len=1)
class Purse:
    """One seat's money and businesses. It is replaced, never changed, so copies share it."""

    def __init__(self, dirty: i64, clean: i64, businesses: i64) -> None:
        self.dirty = dirty  # two bits a note: how many are held
        self.clean = clean
        self.businesses = businesses  # three bits a colour: the kinds owned

    def holds(self, note: i64) -> i64:
        return (self.dirty >> (2 * note)) & 3

    def notes(self) -> i64:
        """The set of notes of which any is held: one bit for each two, with the gaps closed."""
        notes = (self.dirty | self.dirty >> 1) & 0x5555
        notes = (notes | notes >> 1) & 0x3333
        notes = (notes | notes >> 2) & 0x0F0F
        return (notes | notes >> 4) & 0x00FF

    def kinds(self, colour: i64) -> i64:
        return (self.businesses >> (3 * colour)) & 7


@mypyc_attr(free_list_len=1)
class Family:
    """One seat's side in a war."""

    def __init__(self, seat: i64, colour: i64) -> None:
        self.seat = seat
        self.colour = colour
        self.stake: i64 = 0
        self.down: i64 = 0  # the value lying face down, if any
        self.undecided: i64 = 0  # the value of a Bomb or Turncoat still to be decided, if any
        self.counting: i64 = 0
        self.bombed: i64 = 0
        self.exploded = False  # its own Bomb has been used
        self.passed = False
        self.ally: i64 = NOBODY
        self.supports: i64 = NOBODY

    def copy(self) -> "Family":
        twin = Family(self.seat, self.colour)
        twin.stake = self.stake
        twin.down = self.down
        twin.undecided = self.undecided
        twin.counting = self.counting
        twin.bombed = self.bombed
        twin.exploded = self.exploded
        twin.passed = self.passed
        twin.ally = self.ally
        twin.supports = self.supports
        return twin

    def contends(self) -> bool:
        return self.supports == NOBODY

    def influence(self) -> i64:
        """C15."""
        allied = self.ally != NOBODY and self.contends()
        return total(self.counting) + (ALLY_INFLUENCE if allied else 0)


@mypyc_attr(free_list_len=1)
class War:
    def __init__(self, families: list[Family], shown: list[int]) -> None:
        self.families = families  # clockwise from the starter
        self.shown = shown  # the `play` actions of the face-up cards, in the order played
        self.round: i64 = 1
        self.up: i64 = 0  # the place in `families` of the one that is acting
        self.colours: i64 = 0
        self.stayed_out: i64 = 0
        self.shut_out: i64 = 0
        self.winner: i64 = NOBODY

    def copy(self) -> "War":
        twin = War([family.copy() for family in self.families], self.shown.copy())
        twin.round = self.round
        twin.up = self.up
        twin.colours = self.colours
        twin.stayed_out = self.stayed_out
        twin.shut_out = self.shut_out
        twin.winner = self.winner
        return twin

    def acting(self) -> Family:
        return self.families[self.up]

    def contender(self, colour: i64) -> Family | None:
        for family in self.families:
            if family.colour == colour and family.contends():
                return family
        return None


PEACE: Final = War([], [])  # stands in between wars, and is never changed
_NO_CARDS: Final[list[int]] = []


class Tabletop(Position):
    def __init__(
        self,
        house: HouseRules,
        decks: list[int],
        hands: list[int],
        held: list[int],
        purses: list[Purse],
    ) -> None:
        super().__init__(house.players, CHANCE)
        self.house = house
        self.decks = decks
        self.hands = hands  # a set of values for each seat and colour
        self.held = held  # how many cards each seat has
        self.suits: i64 = 0  # the places in `hands` that are not empty
        self.purses = purses
        self.opened: tuple[int, ...] = ()  # in order, each as 3 × colour + kind
        self.war = PEACE
        self.phase: i64 = NAMING
        self.player: i64 = NOBODY
        self.turn: i64 = 0
        self.dice: i64 = NO_DICE  # 36 × face + 6 × colour + colour
        self.colour: i64 = 0  # of the deck being stacked or searched, or the card being stolen
        self.victim: i64 = NOBODY
        self.unstacked = _NO_CARDS  # the `stack` actions of the cards still to go into that deck
        self.memories: Memories | None = None  # for a learner; a copy has none

    def ask(self, seat: i64, phase: i64) -> None:
        self.actor = seat
        self.phase = phase

    def left_of(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else 0

    def hand(self, seat: i64, colour: i64) -> i64:
        return self.hands[seat * FAMILIES + colour]

    def colours_held(self, seat: i64) -> i64:
        return (self.suits >> (seat * FAMILIES)) & EVERY_COLOUR

    def give(self, seat: i64, colour: i64, value: i64) -> None:
        place = seat * FAMILIES + colour
        self.hands[place] = self.hand(seat, colour) | 1 << value
        self.held[seat] = i64(self.held[seat]) + 1
        self.suits |= 1 << place

    def remove(self, seat: i64, colour: i64, value: i64) -> None:
        place, rest = seat * FAMILIES + colour, self.hand(seat, colour) & ~(1 << value)
        self.hands[place] = rest
        self.held[seat] = i64(self.held[seat]) - 1
        if not rest:
            self.suits &= ~(1 << place)

    def stocked(self) -> i64:
        """The colours whose decks have cards."""
        colours: i64 = 0
        for colour in range(i64(FAMILIES)):
            if self.decks[colour]:
                colours |= 1 << colour
        return colours

    def rolled(self) -> i64:
        return 1 << (self.dice // 6 % 6) | 1 << (self.dice % 6)

    def for_sale(self, colour: i64) -> i64:
        """The kinds of business of this colour that remain."""
        kinds: i64 = 7
        for purse in self.purses:
            kinds &= ~purse.kinds(colour)
        return kinds

    def businesses_of(self, seat: i64) -> list[int]:
        return [each for each in self.opened if has(self.purses[seat].businesses, each)]

    def dirty_notes(self, seat: i64) -> list[int]:
        purse, amounts = self.purses[seat], self.house.notes
        return [amounts[n] for n in range(i64(len(amounts))) for _ in range(purse.holds(n))]


def colour_names(colours: i64) -> list[str]:
    return [COLOURS[colour] for colour in members(colours)]
