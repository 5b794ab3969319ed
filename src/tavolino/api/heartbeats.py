"""When each socket's next heartbeat is due. A timer wheel: one timer serves a whole batch."""

import asyncio
from collections.abc import Callable

_SECONDS = 4.0
_BATCH_SECONDS = 0.02


class Heartbeats:
    def __init__(self) -> None:
        self._batches: dict[int, list[Callable[[], None]]] = {}

    def schedule(self, beat: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()
        number = int((loop.time() + _SECONDS) / _BATCH_SECONDS)
        if number not in self._batches:
            self._batches[number] = []
            loop.call_at(number * _BATCH_SECONDS, self._ring, number)
        self._batches[number].append(beat)

    def _ring(self, number: int) -> None:
        for beat in self._batches.pop(number):
            beat()
