"""The start of a round at a real table, with seats and a history, which a standing leaves out."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from tavolino.core.game import Game, State
from tavolino.games.wine.solver.standings import (
    GOBLETS,
    POISONED,
    SAFE,
    Standing,
    WineRules,
    after_drink,
)


class Start(NamedTuple):
    standing: Standing
    seats: tuple[int, ...]
    """The seat in each place. One alone has won."""
    out: frozenset[tuple[int, int]]
    """Each seat that is out, with the safe drinks that it still needed."""
    first: int
    drunk: tuple[tuple[int, int], ...]
    """Each earlier round's drinker, as a place, and its goblet."""

    def drinks(self) -> Iterator[tuple[int, int]]:
        return product(range(len(self.seats)), (POISONED, SAFE))

    def after(self, drinker: int, goblet: int) -> "Start":
        standing, places = after_drink(self.standing, drinker, goblet)
        out = self.out
        if drinker not in places:
            out |= {(self.seats[drinker], self.standing[drinker][1])}
        seats = tuple(self.seats[place] for place in places)
        return Start(standing, seats, out, self.first, (*self.drunk, (drinker, goblet)))

    def replayed(self, game: Game) -> State:
        """By the shortest path to each drinker; with two players there is no other."""
        start = first_starts(WineRules(**game.options))[self.first]
        texts = [f"first {self.first}"]
        for drinker, goblet in self.drunk:
            seats = start.seats
            path = [seats[drinker]] if drinker else [*seats[1:], seats[0]]
            texts.append(f"serve {GOBLETS[goblet]} {path[0]}")
            texts += [text for seat in path[1:] for text in ("peek", f"pass {seat}")]
            texts.append("drink")
            start = start.after(drinker, goblet)
        state = game.new_state()
        for text in texts:
            state.apply(state.actors()[0], game.parse_action(text))
        return state


MEMORIES: dict[str, Callable[[Start], object]] = {
    "scores": lambda start: start.standing,
    "view": lambda start: start[:3],
    "history": lambda start: start[3:],
}
"""What a bot may go by, besides the round in hand: each gives the key of a start."""


def first_starts(rules: WineRules) -> list[Start]:
    seats = range(rules.players)
    return [
        Start(rules.opening, (*seats[first:], *seats[:first]), frozenset(), first, ())
        for first in seats
    ]


def every_start(
    rules: WineRules, memory: str, heartbeat: Callable[[], None] = lambda: None
) -> list[Start]:
    """One for each key."""
    key = MEMORIES[memory]
    found = list({key(start): start for start in first_starts(rules)}.values())
    known = set(map(key, found))
    for at, start in enumerate(found):
        if at % 1000 == 0:
            heartbeat()
        for drink in start.drinks():
            following = start.after(*drink)
            if len(following.seats) > 1 and key(following) not in known:
                known.add(key(following))
                found.append(following)
    return found
