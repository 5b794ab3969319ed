"""A game in progress, with each seat's events as text: OpenSpiel's information-state strings."""

import json
from typing import Any

from tavolino.core.game import State
from tavolino.core.log import Event

_compact = json.JSONEncoder(separators=(",", ":")).encode


class Transcribed:
    """OpenSpiel clones by deepcopy and serialises by pickle, so both are kept cheap."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._told: dict[int | None, tuple[int, str]] = {}

    def transcript(self, seat: int | None) -> str:
        seen = self.state.observe(seat)
        count, text = self._told.get(seat) or (0, heading(seat))
        text += "".join(map(_line, seen.events_since(count)))
        self._told[seat] = seen.event_count, text
        return text

    def __deepcopy__(self, memo: object) -> "Transcribed":
        twin = Transcribed(self.state.clone())
        twin._told = self._told.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return Transcribed, (self.state,)


def heading(seat: int | None) -> str:
    return "public" if seat is None else f"seat {seat}"


def view_text(state: State, seat: int | None) -> str:
    return f"{heading(seat)}\n{_compact(state.observe(seat).view)}"


def _line(event: Event) -> str:
    fields = [
        f"{key}={_compact(value) if isinstance(value, list | dict) else value}"
        for key, value in event.items()
        if key != "type" and value is not None
    ]
    return f"\n{event['type']} {' '.join(fields)}"
