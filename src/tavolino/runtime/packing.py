"""Send observations to workers at a cost that does not grow with the game.

The node packs each event of a seat once, and a worker unpacks each once. All the packed events go
with every job, as plain bytes, so any worker can take any job."""

import secrets
from typing import Any, NamedTuple

from tavolino.core.game import Game, Observation

# In each worker: for the newest transcripts, how many bytes were read and what they made.
_SEATS_REMEMBERED = 40
_remembered: dict[bytes, tuple[int, Observation]] = {}


class PackedObservation(NamedTuple):
    transcript: bytes
    events: bytes
    game: Game
    seat: int | None
    view: dict[str, Any]
    legal_actions: list[int]

    def unpack(self) -> Observation:
        read, earlier = _remembered.pop(self.transcript, (0, None))
        if earlier is None or read > len(self.events):
            read, earlier = 0, Observation(self.game, self.seat, {}, [], None, None)
        seen = earlier.continued(self.events[read:], self.view, self.legal_actions)
        _remembered[self.transcript] = len(self.events), seen
        if len(_remembered) > _SEATS_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        return seen


class Transcript:
    """What one seat has seen in one game. Each observation must continue the one before."""

    def __init__(self) -> None:
        self._name = secrets.token_bytes(16)
        self._events = b""
        self._count = 0

    def pack(self, seen: Observation) -> PackedObservation:
        self._events += seen.packed_events(self._count)
        self._count = seen.event_count
        return PackedObservation(
            self._name, self._events, seen.game, seen.seat, seen.view, seen.legal_actions
        )
