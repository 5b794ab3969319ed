"""Where one seat, from all it has seen, must allow each card of a colour to be."""

from mypy_extensions import i64

from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY


class Recall:
    """Sets of values, as in `cards`. They never leave out the truth; 0 is an unseen value."""

    def __init__(self, players: int) -> None:
        self.deck: list[int] = [WHOLE_FAMILY] * DECK_SIZE  # from the top down
        self.hands: list[int] = [0] * players  # a face-down war card counts as still held
        self.held: list[int] = [0] * players

    def in_deck(self) -> i64:
        cards: i64 = 0
        for depth in self.deck:
            cards |= depth
        return cards

    def drew(self, seat: int, value: i64) -> None:
        self._gain(seat, self.deck.pop(0), value)

    def searched(self, cards: list[int]) -> None:
        self.deck = [1 << value for value in cards]
        found = self.in_deck()
        self.hands = [hand & ~found for hand in self.hands]

    def took(self, seat: int, value: i64) -> None:
        deck, cards = self.deck, self.in_deck()
        if value:
            deck.remove(1 << value)  # its taker has just seen the whole deck
        else:
            self.deck = [deck[depth] | deck[depth + 1] for depth in range(len(deck) - 1)]
        self._gain(seat, cards, value)

    def stole(self, seat: int, victim: int, value: i64) -> None:
        cards = self.hands[victim]
        self._lose(victim)
        self._gain(seat, cards, value)

    def flipped(self, seat: int, value: i64) -> None:
        self._lose(seat)
        self._rule_out(1 << value)

    def buried(self, value: i64) -> None:
        self.deck.append(1 << value)

    def _gain(self, seat: int, cards: i64, value: i64) -> None:
        if value:
            cards = 1 << value
        if cards & (cards - 1) == 0:  # only one card that it can be
            self._rule_out(cards)
        self.hands[seat] |= cards
        self.held[seat] += 1

    def _lose(self, seat: int) -> None:
        self.held[seat] -= 1
        if self.held[seat] == 0:
            self.hands[seat] = 0

    def _rule_out(self, card: i64) -> None:
        _strike(self.deck, card)
        _strike(self.hands, card)


def _strike(places: list[int], card: i64) -> None:
    for place in range(i64(len(places))):
        places[place] = i64(places[place]) & ~card
