"""Worker processes for thinking: started when needed, replaced when dead, with a bounded queue."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, NamedTuple, TypeVar

from tavolino.core.errors import TavolinoError
from tavolino.tables.refusals import Busy

T = TypeVar("T")

log = logging.getLogger(__name__)

_REST_SECONDS = 300


class _Worker(NamedTuple):
    """A pool of one, so that a death or a hang costs only the job that it held."""

    pool: ProcessPoolExecutor
    pid: asyncio.Future[int]

    def dismiss(self, busy: bool) -> None:
        if not self.pid.done():
            self.pid.cancel()
        elif busy and not self.pid.cancelled() and self.pid.exception() is None:
            for child in multiprocessing.active_children():
                if child.pid == self.pid.result():
                    child.kill()
        self.pool.shutdown(wait=False, cancel_futures=True)


class Workers:
    def __init__(self, size: int, queue: int, seconds: float) -> None:
        self._free = asyncio.Semaphore(size)
        self._queue = queue
        self._seconds = seconds
        self._idle: list[_Worker] = []
        self._used_at = 0.0
        self.jobs = 0
        self.failures = 0

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        if self.jobs >= self._queue:
            raise Busy("server_busy")
        self.jobs += 1
        try:
            async with self._free:
                return await self._run(job, arguments)
        finally:
            self.jobs -= 1
            self._used_at = time.monotonic()

    def rest(self) -> None:
        """Give the memory back when nobody has needed a worker for a while."""
        if time.monotonic() - self._used_at > _REST_SECONDS:
            self.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().dismiss(busy=False)

    async def _run(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        loop = asyncio.get_running_loop()
        worker, sound = None, False
        try:
            worker = self._idle.pop() if self._idle else _hire(loop)
            async with asyncio.timeout(self._seconds):
                await worker.pid
                result = await loop.run_in_executor(worker.pool, job, *arguments)
            sound = True
        except TavolinoError:
            sound = True
            raise
        except Exception as error:
            self.failures += 1
            # A death or a hang has no traceback worth reading; a bug has.
            lost = isinstance(error, BrokenExecutor | TimeoutError)
            details = {"job": job.__name__, "cause": type(error).__name__}
            log.error("a worker failed", extra=details, exc_info=not lost)
            raise Busy("worker_failed") from error
        finally:
            if worker is not None and sound:
                self._idle.append(worker)
            elif worker is not None:
                worker.dismiss(busy=True)
        return result


def _hire(loop: asyncio.AbstractEventLoop) -> _Worker:
    # A fork would copy the server's sockets, threads' locks and every table's secrets.
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
    return _Worker(pool, loop.run_in_executor(pool, os.getpid))


def _settle_in() -> None:
    # Ctrl-C reaches the whole process group, but it is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(2)  # People's taps come before bots' thoughts.
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    server = multiprocessing.parent_process()
    if server is not None:
        server.join()
        os._exit(0)
