"""Every hand that a seat cannot rule out, enumerated from its events.

Colours are independent, and in a war each is played by one seat. So the hands of one seat in one
colour are all that a proof needs of the deal.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from tavolino.core.bits import members
from tavolino.core.errors import OutOfBudget
from tavolino.core.game import Observation
from tavolino.games.sicilianos.knowledge.layout import Layout
from tavolino.games.sicilianos.knowledge.trail import AT_WAR, HANDS, UNSEEN, Trail, read_trails
from tavolino.games.sicilianos.rules.cards import COLOURS, DECK_SIZE, WHOLE_FAMILY

Hands = Callable[[int, int], frozenset[int]]
"""For a seat and a colour, the sets of values that it may have, its cards in the war included."""

_MOST_LAYOUTS = 3_000
_MOST_EVENTS = 2_000


def any_hands(seen: Observation) -> Hands:
    """A quick superset of `possible_hands`: a rival may have any card that the seat has not."""
    own = seen.view["seats"][seen.seat]["hand"]
    unheld = [WHOLE_FAMILY & ~sum(1 << value for value in own[colour]) for colour in COLOURS]
    return lambda seat, colour: frozenset([unheld[colour]])


def possible_hands(seen: Observation) -> Hands:
    trails = read_trails(seen.events_since(0))
    families = seen.view["war"]["families"] if seen.view["war"] else []
    at_war = {(each["seat"], COLOURS.index(each["colour"])) for each in families}
    layouts = cache(lambda colour: _layouts(trails[colour]))

    @cache
    def hands(seat: int, colour: int) -> frozenset[int]:
        places = {HANDS + seat, AT_WAR} if (seat, colour) in at_war else {HANDS + seat}
        shapes = set()
        for layout in layouts(colour):
            cards = zip(layout.values, layout.places, strict=True)
            values = [value for value, place in cards if place in places]
            known = sum(1 << value for value in values if value != UNSEEN)
            shapes.add((known, layout.unseen, values.count(UNSEEN)))
        return frozenset(known | rest for known, *spare in shapes for rest in subsets(*spare))

    return hands


def remembered_hands(seen: Observation) -> Hands:
    """`possible_hands` where they can be counted in a live game, and `any_hands` elsewhere."""
    loose = any_hands(seen)
    if seen.event_count > _MOST_EVENTS:
        return loose
    exact = possible_hands(seen)

    @cache
    def hands(seat: int, colour: int) -> frozenset[int]:
        try:
            return exact(seat, colour)
        except OutOfBudget:
            return loose(seat, colour)

    return hands


def subsets(values: int, size: int) -> list[int]:
    return [sum(1 << value for value in each) for each in combinations(members(values), size)]


def _layouts(trail: Trail) -> list[Layout]:
    layouts = [Layout(list(range(DECK_SIZE)), [UNSEEN] * DECK_SIZE, WHOLE_FAMILY, 0)]
    for move in trail.moves:
        following = {}
        for layout in layouts:
            for card in layout.candidates(move):
                moved = layout.copy()
                moved.make(move, card)
                following[moved.outlook()] = moved
        if len(following) > _MOST_LAYOUTS:
            raise OutOfBudget
        layouts = list(following.values())
    return layouts
