"""Where one seat, from all it has seen, must allow each card of a colour to be."""

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.games.sicilianos.knowledge.card_sets import (
    CardSets,
    set_at,
    struck,
    union,
    with_set,
    without_first,
)
from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY


class Recall:
    """Sets of values, as in `cards`. They never leave out the truth; 0 is an unseen value."""

    def __init__(self, owner: i64) -> None:
        self.owner = owner
        self.deck: CardSets = (0, 0, 0)  # from the top down
        self.deck_size: i64 = DECK_SIZE
        self.hands: CardSets = (0, 0, 0)  # a face-down war card counts as still held
        self.held: i64 = 0  # four bits a seat: how many cards it has
        self.written: CardSets = (0, 0, 0)  # for its reader: what that last made of it
        for depth in range(i64(DECK_SIZE)):
            self.deck = with_set(self.deck, depth, WHOLE_FAMILY)

    def seen(self, value: i64, knowers: i64) -> i64:
        """A secret card's value, or 0 if the owner is not among those who see it."""
        return value if self.owner >= 0 and has(knowers, self.owner) else 0

    def drew(self, seat: i64, value: i64) -> None:
        top = set_at(self.deck, 0)
        self.deck = without_first(self.deck)
        self.deck_size -= 1
        self._gain(seat, top, value)

    def searched(self, deck: i64) -> None:
        for depth in range(self.deck_size):
            self.deck = with_set(self.deck, depth, 1 << ((deck >> (4 * depth)) & 15))
        self.hands = struck(self.hands, union(self.deck))

    def took(self, seat: i64, value: i64) -> None:
        before, above_it = self.deck, True
        self.deck = (0, 0, 0)
        self.deck_size -= 1
        for depth in range(self.deck_size):
            here, below = set_at(before, depth), set_at(before, depth + 1)
            if value:  # its taker has just seen the whole deck
                above_it = above_it and here != 1 << value
                self.deck = with_set(self.deck, depth, here if above_it else below)
            else:
                self.deck = with_set(self.deck, depth, here | below)
        self._gain(seat, union(before), value)

    def stole(self, seat: i64, victim: i64, value: i64) -> None:
        cards = set_at(self.hands, victim)
        self._lose(victim)
        self._gain(seat, cards, value)

    def flipped(self, seat: i64, value: i64) -> None:
        self._lose(seat)
        self._rule_out(1 << value)

    def buried(self, value: i64) -> None:
        self.deck = with_set(self.deck, self.deck_size, 1 << value)
        self.deck_size += 1

    def _gain(self, seat: i64, cards: i64, value: i64) -> None:
        if value:
            cards = 1 << value
        if cards & (cards - 1) == 0:  # only one card that it can be
            self._rule_out(cards)
        self.hands = with_set(self.hands, seat, set_at(self.hands, seat) | cards)
        self.held += 1 << (4 * seat)

    def _lose(self, seat: i64) -> None:
        self.held -= 1 << (4 * seat)
        if (self.held >> (4 * seat)) & 15 == 0:
            self.hands = with_set(self.hands, seat, 0)

    def _rule_out(self, card: i64) -> None:
        self.deck = struck(self.deck, card)
        self.hands = struck(self.hands, card)
