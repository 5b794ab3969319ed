"""Background tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from tavolino.core.errors import TavolinoError
from tavolino.storage.rows import Unavailable

log = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def run(self, job: Coroutine[Any, Any, Any]) -> None:
        if self._closed:
            job.close()
            return
        task = asyncio.create_task(job)
        self._running.add(task)
        task.add_done_callback(self._finish)

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # Refusals and database trouble are logged where they arise, and maintenance tries again.
        if error is not None and not isinstance(error, TavolinoError | Unavailable):
            log.error("a background task failed", exc_info=error)
