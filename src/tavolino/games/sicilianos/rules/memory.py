"""What one seat remembers of a game, kept up to date as it happens, without writing events."""

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.games.sicilianos.rules.cards import EVERY_COLOUR, FAMILIES
from tavolino.games.sicilianos.rules.recall import Recall


class Memory:
    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.recalls = [Recall() for _ in range(FAMILIES)]
        self.sold: i64 = 0  # the businesses that it knows to be gone, as in a purse
        self.news: i64 = EVERY_COLOUR  # the colours that its reader has not caught up on

    def recall(self, colour: i64) -> Recall:
        """In order to change it."""
        self.news |= 1 << colour
        return self.recalls[colour]

    def is_among(self, seats: i64) -> bool:
        return self.seat >= 0 and has(seats, self.seat)

    def seen(self, value: i64, knowers: i64) -> i64:
        """A secret card's value, or 0 if this seat is not among those who see it."""
        return value if self.is_among(knowers) else 0
