"""A very long game as its latest turns, so that a search costs no more as the game goes on.

What came before is replaced by a prologue in which each seat simply draws the cards, and opens the
businesses, that it had when those turns began.
"""

from typing import Any, Final, NamedTuple

from tavolino.core.game import Observation
from tavolino.core.log import Event

RECALLED: Final = 2_000  # events; games under the usual rules have fewer


class Abridged(NamedTuple):
    prologue: list[Event]
    turns: list[Event]
    dirty: list[list[int]]
    clean: list[int]


def recalled(seen: Observation) -> list[Event]:
    return seen.events_since(seen.event_count - RECALLED)


def abridge(seen: Observation) -> Abridged:
    """Undo the latest turns' events on the view, the newest first."""
    events = recalled(seen)
    turns = events[next(at for at, event in enumerate(events) if event["type"] == "turn") :]
    seats: list[dict[str, Any]] = seen.view["seats"]
    hands = [_cards(each) for each in seats]
    businesses = [list(each["businesses"]) for each in seats]
    dirty, clean = [list(each["dirty"]) for each in seats], [each["clean"] for each in seats]

    def card(holder: int, event: Event) -> tuple[str, int | None]:
        return event["colour"], event["value"] if holder == seen.seat else None

    for event in reversed(turns):
        kind, seat = event["type"], event.get("seat", 0)
        if kind in ("drew", "took", "stole"):
            hands[seat].remove(card(seat, event))
        if kind in ("played", "stole"):
            holder: int = event["victim" if kind == "stole" else "seat"]
            hands[holder].append(card(holder, event))
        elif kind == "staked":
            dirty[seat].append(event["note"])
        elif kind == "laundered":
            clean[seat] -= event["amount"]
        elif kind == "opened":
            businesses[seat].pop()

    prologue: list[Event] = []
    for seat, hand in enumerate(hands):
        prologue += [{"type": "drew", "seat": seat, "colour": c, "value": v} for c, v in hand]
        prologue += [{"type": "opened", "seat": seat, **each} for each in businesses[seat]]
    return Abridged(prologue, turns, dirty, clean)


def _cards(seat: dict[str, Any]) -> list[tuple[str, int | None]]:
    if seat["hand"] is None:
        return [(colour, None) for colour, held in seat["backs"].items() for _ in range(held)]
    return [(colour, value) for colour, values in seat["hand"].items() for value in values]
