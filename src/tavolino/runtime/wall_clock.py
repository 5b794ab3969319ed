"""The clock of a real runtime: wall time, because deadlines outlive a process."""

import asyncio
import time
from collections.abc import Callable

from tavolino.runtime.ports import Alarm


class WallClock:
    def now(self) -> float:
        return time.time()

    def at(self, when: float, ring: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0.0, when - self.now()), ring)
