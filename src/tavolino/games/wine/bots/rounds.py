"""The finished rounds of a game, which are wholly public, read from a seat's events."""

from collections.abc import Iterator
from typing import NamedTuple

from tavolino.core.game import Observation
from tavolino.games.wine.solver.round import Path
from tavolino.games.wine.solver.standings import GOBLETS, Standing, WineRules, after_drink


class Round(NamedTuple):
    standing: Standing
    seats: list[int]
    """The seat in each place."""
    path: Path
    returned: bool
    """Whether everybody peeked, so that the Sommelier drank."""
    goblet: int


def finished_rounds(seen: Observation) -> Iterator[Round]:
    players = seen.game.players
    standing = WineRules(**seen.game.options).opening
    seats: list[int] = []
    path: Path = ()
    for event in seen.events_since(0):
        if event["type"] == "round" and not seats:
            seats = [(event["seat"] + place) % players for place in range(players)]
        elif event["type"] in ("served", "passed") and not event.get("forced"):
            path = (*path, seats.index(event["to"]))
        elif event["type"] == "drank":
            goblet = GOBLETS.index(event["goblet"])
            yield Round(standing, seats, path, event["forced"], goblet)
            standing, places = after_drink(standing, seats.index(event["seat"]), goblet)
            seats, path = [seats[place] for place in places], ()
