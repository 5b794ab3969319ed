"""Where one seat, from all it has seen, must allow each card of a colour to be."""

from mypy_extensions import i64

from tavolino.games.sicilianos.rules.card_sets import CardSets
from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY


class Recall:
    """Sets of values, as in `cards`. They never leave out the truth; 0 is an unseen value."""

    def __init__(self) -> None:
        self.deck = CardSets()  # from the top down
        self.deck_size: i64 = DECK_SIZE
        self.hands = CardSets()  # a face-down war card counts as still held
        self.held: i64 = 0  # four bits a seat: how many cards it has
        for depth in range(self.deck_size):
            self.deck.put(depth, WHOLE_FAMILY)

    def drew(self, seat: i64, value: i64) -> None:
        self.deck_size -= 1
        self._gain(seat, self.deck.pop_first(), value)

    def searched(self, deck: i64) -> None:
        for depth in range(self.deck_size):
            self.deck.put(depth, 1 << ((deck >> (4 * depth)) & 15))
        self.hands.strike(self.deck.union())

    def took(self, seat: i64, value: i64) -> None:
        deck, cards, above_it = self.deck, self.deck.union(), True
        self.deck_size -= 1
        for depth in range(self.deck_size):
            here, below = deck.get(depth), deck.get(depth + 1)
            if value:  # its taker has just seen the whole deck
                above_it = above_it and here != 1 << value
                deck.put(depth, here if above_it else below)
            else:
                deck.put(depth, here | below)
        deck.put(self.deck_size, 0)
        self._gain(seat, cards, value)

    def stole(self, seat: i64, victim: i64, value: i64) -> None:
        cards = self.hands.get(victim)
        self._lose(victim)
        self._gain(seat, cards, value)

    def flipped(self, seat: i64, value: i64) -> None:
        self._lose(seat)
        self._rule_out(1 << value)

    def buried(self, value: i64) -> None:
        self.deck.put(self.deck_size, 1 << value)
        self.deck_size += 1

    def _gain(self, seat: i64, cards: i64, value: i64) -> None:
        if value:
            cards = 1 << value
        if cards & (cards - 1) == 0:  # only one card that it can be
            self._rule_out(cards)
        self.hands.put(seat, self.hands.get(seat) | cards)
        self.held += 1 << (4 * seat)

    def _lose(self, seat: i64) -> None:
        self.held -= 1 << (4 * seat)
        if (self.held >> (4 * seat)) & 15 == 0:
            self.hands.put(seat, 0)

    def _rule_out(self, card: i64) -> None:
        self.deck.strike(card)
        self.hands.strike(card)
