"""What the lab counts in a game that names nothing of its own."""

from tavolino.core.log import Event

TURNS = "Events"
OPENING = 1
SECTIONS: dict[str, str] = {}
ENDINGS: dict[str, str] = {}
MEASURES: dict[str, tuple[str, str]] = {}


def count(events: list[Event], of_type: dict[str, list[Event]]) -> dict[str, tuple[int, int]]:
    return {"turns": (len(events), 1)}
