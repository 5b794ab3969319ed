"""A pool of worker processes in which a death, a freeze or a hang costs one job.

Each worker has its own pipes. The pools of the standard library and of Pebble share one queue
and its lock, and time a job only once a worker takes it, so one frozen worker can stall them.
Nor is there a limit of 61 workers on Windows, since no thread waits for more than one.
"""

import math
import os
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from tavolino.workers.process import Worker, WorkerLost

T = TypeVar("T")

_START_SECONDS = 60.0
_CHECK_SECONDS = 0.25


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool(Executor):
    """Workers start when they are needed, and each first calls `prepare`.

    A job's future raises `WorkerLost` if its worker dies or freezes, or if it goes `seconds`
    without finishing or calling `report`. Shutting down ends the jobs that are running too.
    """

    def __init__(
        self, size: int, seconds: float = math.inf, prepare: Callable[[], object] = os.getpid
    ) -> None:
        self.size = size
        self._seconds = seconds
        self._prepare = pickle.dumps(prepare)
        self._threads = ThreadPoolExecutor(size, "tavolino-worker")
        self._lock = threading.Lock()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="tavolino-watchdog", daemon=True).start()

    def submit(self, job: Callable[..., T], /, *arguments: Any, **keywords: Any) -> Future[T]:
        return self.schedule(partial(job, *arguments, **keywords))

    def schedule(
        self,
        job: Callable[[], T],
        seconds: float | None = None,
        on_progress: Callable[[Any], None] | None = None,
    ) -> Future[T]:
        """`on_progress` is called in another thread, with whatever the job reports."""
        return self._threads.submit(self._run, job, seconds or self._seconds, on_progress)

    def release_idle(self) -> None:
        """Give back the memory of the workers that have nothing to do."""
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            self._remove(worker)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._threads.shutdown(wait=False, cancel_futures=cancel_futures)
        with self._lock:
            self._closed.set()
            for worker in self._workers:
                worker.kill("shutdown")
        self._threads.shutdown(wait)
        self.release_idle()

    def _run(
        self, job: Callable[[], Any], seconds: float, on_progress: Callable[[Any], None] | None
    ) -> Any:
        message = pickle.dumps(job)
        worker = self._take_idle() or self._start()
        try:
            return worker.run(message, seconds, on_progress)
        finally:
            if worker.alive:
                with self._lock:
                    self._idle.append(worker)
            else:
                self._remove(worker)

    def _take_idle(self) -> Worker | None:
        while True:
            with self._lock:
                worker = self._idle.pop() if self._idle else None
            if worker is None or worker.alive:
                return worker
            self._remove(worker)

    def _start(self) -> Worker:
        with self._lock:
            if self._closed.is_set():
                raise WorkerLost("shutdown")
            try:
                worker = Worker()
            except OSError as error:
                raise WorkerLost("start") from error
            self._workers.add(worker)
        try:
            worker.run(self._prepare, _START_SECONDS)
        except Exception as error:
            self._remove(worker)
            raise WorkerLost("start") from error
        return worker

    def _remove(self, worker: Worker) -> None:
        with self._lock:
            self._workers.discard(worker)
        worker.close()

    def _watch(self) -> None:
        # Checks are counted and no clock is read, so a parent that was suspended blames no job.
        while not self._closed.wait(_CHECK_SECONDS):
            with self._lock:
                for worker in self._workers:
                    worker.check(_CHECK_SECONDS)
