"""Tasks that outlive the request that began them, and end with the node."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from tavolino.core.errors import TavolinoError
from tavolino.runtime.rows import Unavailable

T = TypeVar("T")

log = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def run(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(job)
        if self._closed:
            task.cancel()
        self._running.add(task)
        task.add_done_callback(self._finish)
        return task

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
