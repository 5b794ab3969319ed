"""Where each card of a colour may be, and how likely that is, if every hidden pick was blind.

A forward filter over one seat's trail. Sizes of decks and hands are public, so under blind picks
every way in which the cards can have moved is equally likely, and the ways need only be counted.
"""

from collections.abc import Collection
from typing import NamedTuple

from tavolino.core.bits import members
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.knowledge.layout import Layout, solve
from tavolino.games.sicilianos.knowledge.trail import UNSEEN, Trail
from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY

MOST_LAYOUTS = 10_000  # over a whole trail; past that, some layouts are drawn instead
DRAWN_LAYOUTS = 60


class Odds(NamedTuple):
    ways: list[tuple[Layout, int]]
    is_exact: bool

    def at(self, place: int, face_up: Collection[int] = ()) -> dict[int, float]:
        """For each value, the chance that it lies hidden in this place."""
        chances, total = dict.fromkeys(range(1, DECK_SIZE + 1), 0.0), sum(w for _, w in self.ways)
        for layout, ways in self.ways:
            for value, where in zip(layout.values, layout.places, strict=True):
                if where != place or value in face_up:
                    continue
                # A card that the seat has never seen is as likely to be any value that it has not.
                values = members(layout.unseen) if value == UNSEEN else [value]
                for each in values:
                    chances[each] += ways / total / len(values)
        return chances


def odds_of(trail: Trail) -> Odds:
    ways = [(Layout(list(range(DECK_SIZE)), [UNSEEN] * DECK_SIZE, WHOLE_FAMILY, 0), 1)]
    left = MOST_LAYOUTS
    for move, viable in zip(trail.moves, trail.viable[1:], strict=True):
        following: dict[int, tuple[Layout, int]] = {}
        for layout, before in ways:
            for card in layout.candidates(move):
                moved = layout.copy()
                moved.make(move, card)
                key = moved.outlook()
                following[key] = moved, before + (following[key][1] if key in following else 0)
                if (left := left - 1) < 0:
                    rng = Rng(0)
                    return Odds([(solve(trail, rng)[0], 1) for _ in range(DRAWN_LAYOUTS)], False)
        ways = [each for each in following.values() if each[0].is_viable(viable)]
    return Odds(ways, True)
