"""Find one way that a colour's cards can have moved, given a seat's trail of them.

The search follows the trail forwards. A card gets its value only when the seat first sees it, so
the shuffle is never guessed; it branches only where an unseen card was taken, stolen or played.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import has, members
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.knowledge.trail import HANDS, UNSEEN, Move, Trail
from tavolino.games.sicilianos.rules.cards import DECK_SIZE, WHOLE_FAMILY

_PICKINESS: Final = 4  # a card that a searcher picked is the best of this many random ones
_TASTE: Final = 4  # how far tastes in cards differ


class Layout:
    """The eleven cards, numbered by their depth after the shuffle, once `made` moves are made."""

    def __init__(self, places: list[int], values: list[int], unseen: i64, made: i64) -> None:
        self.places = places
        self.values = values
        self.unseen = unseen  # the values that no card has yet
        self.made = made

    def copy(self) -> "Layout":
        return Layout(self.places.copy(), self.values.copy(), self.unseen, self.made)

    def candidates(self, move: Move) -> list[int]:
        """The cards that this move can have been."""
        wanted: i64 = UNSEEN if has(self.unseen, move.value) else move.value
        return [
            card
            for card, place in enumerate(self.places)
            if has(move.sources, place) and (move.value == UNSEEN or self.values[card] == wanted)
        ]

    def make(self, move: Move, card: i64) -> None:
        depth: i64 = self.places[card]
        if move.lifts:
            for other, place in enumerate(self.places):
                if depth < place < HANDS:
                    self.places[other] = place - 1
        self.places[card] = move.target
        if move.value != UNSEEN:
            self.values[card] = move.value
            self.unseen &= ~(1 << move.value)
        self.made += 1

    def is_viable(self, viable: list[int]) -> bool:
        """Whether each card, taken alone, can still do all that it was seen to do."""
        for card, value in enumerate(self.values):
            if value != UNSEEN and not has(viable[value], self.places[card]):
                return False
        matched = [UNSEEN] * DECK_SIZE
        for value in members(self.unseen):
            if not self._match(value, viable, matched, [False] * DECK_SIZE):
                return False
        return True

    def _match(self, value: int, viable: list[int], matched: list[int], tried: list[bool]) -> bool:
        """Give an unseen value a card, moving others along an augmenting path if need be."""
        for card, place in enumerate(self.places):
            if self.values[card] == UNSEEN and not tried[card] and has(viable[value], place):
                tried[card] = True
                if matched[card] == UNSEEN or self._match(matched[card], viable, matched, tried):
                    matched[card] = value
                    return True
        return False

    def outlook(self) -> int:
        """Equal for layouts with the same future: unseen cards are interchangeable."""
        key = int(self.made) << 60
        for card, value in enumerate(self.values):
            if value != UNSEEN:
                key |= self.places[card] << (5 * value)
        return key

    def dealt(self, rng: Rng, picked: i64 = 0) -> list[int]:
        """Every card's value, the unseen ones at random; the `picked` cards' tend to be high."""
        spare = members(self.unseen)
        values = self.values.copy()
        for card in members(picked):
            if values[card] == UNSEEN:
                at: i64 = 0
                for _ in range(i64(_PICKINESS)):
                    at = max(at, rng.below(len(spare)))
                values[card] = spare.pop(at)
        rng.shuffle(spare)
        return [spare.pop() if value == UNSEEN else value for value in values]

    def rank(self, cards: list[int], rng: Rng) -> None:
        """Put last the cards that a searcher would most likely have picked."""
        values = self.dealt(rng)
        ranks = sorted([(values[card] + rng.below(_TASTE)) << 4 | card for card in cards])
        cards[:] = [rank & 15 for rank in ranks]


def solve(trail: Trail, rng: Rng, shrewd: bool = False) -> tuple[Layout, list[int]]:
    """The final layout, and the card that each move was.

    Depth first, in random order; if `shrewd`, an order in which most searchers take good cards.
    """
    moves = trail.moves
    layout = Layout(list(range(DECK_SIZE)), [UNSEEN] * DECK_SIZE, WHOLE_FAMILY, 0)
    moved = [0] * len(moves)
    forks: list[tuple[Layout, list[int]]] = []
    visited: set[int] = set()
    while layout.made < len(moves):
        move = moves[layout.made]
        cards = layout.candidates(move)
        if cards and (len(cards) == 1 or move.value != UNSEEN):
            card = moved[layout.made] = rng.pick(cards)
            layout.make(move, card)
            continue
        if cards and layout.outlook() not in visited:
            visited.add(layout.outlook())
            if shrewd and move.chosen and rng.below(3):
                layout.rank(cards, rng)
            else:
                rng.shuffle(cards)
            forks.append((layout, cards))
        layout = _next_branch(trail, forks, moved)
    return layout, moved


def _next_branch(trail: Trail, forks: list[tuple[Layout, list[int]]], moved: list[int]) -> Layout:
    # What really happened is one of the branches, so the forks never run out.
    while True:
        fork, cards = forks[-1]
        if not cards:
            forks.pop()
            continue
        layout = fork.copy()
        card = moved[fork.made] = cards.pop()
        layout.make(trail.moves[fork.made], card)
        if layout.is_viable(trail.viable[layout.made]):
            return layout
