"""A runtime's `Jobs`, in a pool of processes."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from tavolino.core.errors import TavolinoError
from tavolino.workers.pool import Pool
from tavolino.workers.process import WorkerLost

T = TypeVar("T")

log = logging.getLogger(__name__)

_REST_SECONDS = 300


class ProcessJobs:
    def __init__(self, size: int, seconds: float, niceness: int = 2) -> None:
        self.size = size
        self.failures = 0
        self.trouble: str | None = None
        self._pool = Pool(size, seconds, partial(_lower_priority, niceness))
        self._used_at = 0.0

    async def run(self, job: Callable[[], T]) -> T:
        try:
            answer = await asyncio.wrap_future(self._pool.schedule(job))
        except TavolinoError:
            raise
        except Exception as error:
            self._note_failure(error)
            raise
        finally:
            self._used_at = time.monotonic()
        self.trouble = None
        return answer

    def rest(self) -> None:
        """Give memory back when no worker has been needed for a while, and see if trouble ended."""
        if self.trouble is not None:
            self._pool.submit(int).add_done_callback(self._note_recovery)
        elif time.monotonic() - self._used_at > _REST_SECONDS:
            self._pool.release_idle()

    def close(self) -> None:
        self._pool.shutdown(wait=False)

    def _note_failure(self, error: Exception) -> None:
        self.failures += 1
        if not isinstance(error, WorkerLost):
            log.error("a worker failed", extra={"cause": type(error).__name__}, exc_info=error)
        elif error.cause != "start":
            log.error("a worker failed", extra={"cause": error.cause})
        elif self.trouble is None:
            self.trouble = f"no worker process starts ({error.__cause__})"
            log.error("a worker failed", extra={"cause": self.trouble})

    def _note_recovery(self, attempt: Future[int]) -> None:
        if not attempt.cancelled() and attempt.exception() is None:
            self.trouble = None


def _lower_priority(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)  # People's taps come before bots' thoughts.
