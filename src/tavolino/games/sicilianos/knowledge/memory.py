"""What some seats remember of a game, kept up to date as it happens, without writing events."""

from typing import Final

from mypy_extensions import i64

from tavolino.games.sicilianos.knowledge.recall import Recall
from tavolino.games.sicilianos.rules.cards import EVERY_COLOUR, FAMILIES

_EACH_PLACE: Final = 0o01_01_01_01_01_01  # times a set of colours, it is that set for six seats


class Memories:
    """Each list here has a place for each of `seats`, in which a spectator is NOBODY."""

    def __init__(self, seats: list[int]) -> None:
        self.seats = seats
        self.recalls = [[Recall(seat) for seat in seats] for _ in range(FAMILIES)]  # by colour
        self.sold = [0] * len(seats)  # the businesses known to be gone, as in a purse
        self._news: i64 = EVERY_COLOUR * _EACH_PLACE

    def of_colour(self, colour: i64) -> list[Recall]:
        """In order to change them."""
        self._news |= _EACH_PLACE << colour
        return self.recalls[colour]

    def learn_sold(self, seat: i64, businesses: i64) -> None:
        if seat in self.seats:
            self.sold[self.seats.index(seat)] |= businesses

    def take_news(self, place: i64) -> i64:
        """The colours that may have changed since this was last asked."""
        colours = (self._news >> (FAMILIES * place)) & EVERY_COLOUR
        self._news ^= colours << (FAMILIES * place)
        return colours
