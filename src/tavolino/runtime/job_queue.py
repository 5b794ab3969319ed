"""The queue in front of a pool of workers: who goes next, and how long they may think.

Jobs run earliest deadline first, and cheap ones have a head start. While jobs have to queue, a
search gets the share of its usual effort that lets everyone behind it finish in time."""

import asyncio
import math
import time
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from statistics import median_low
from typing import Any, Generic, TypeVar

from tavolino.core.errors import TavolinoError
from tavolino.runtime import jobs
from tavolino.runtime.ports import Jobs
from tavolino.tables.refusals import Busy

T = TypeVar("T")

# How long someone who waits for a bot or a hint should have to, and a table that nobody attends.
PERSON_SECONDS = 1.5
NOBODY_SECONDS = 10.0

_CHEAP_SECONDS = 0.05
_HEAD_START_SECONDS = PERSON_SECONDS
# After a job has had to queue, more are expected for this long.
_BUSY_SECONDS = 10.0
_TIMINGS_KEPT = 7
# The memory that waiting requests may hold, and what each counts as besides its upload.
MOST_BYTES = 32 * 2**20
REQUEST_BYTES = 64 * 2**10


class Withdrawn(Exception):
    """Nobody wanted the job any more by the time that a worker was free."""


@dataclass(eq=False, slots=True)
class Job(Generic[T]):
    # Takes a share of the usual effort. Gives its answer, and the share that it could apply.
    work: Callable[[float], tuple[T, float]]
    # Seconds from when it was asked for until it should be done; None withdraws it.
    patience: Callable[[], float | None] = lambda: PERSON_SECONDS
    # Jobs of one kind take about as long as each other. Until one has been timed, this long.
    kind: Hashable | None = None
    seconds: float = 0.5
    least_share: float = 0.01
    since: float = field(default_factory=time.monotonic)


class JobQueue:
    def __init__(self, workers: Jobs, length: int) -> None:
        self.workers = workers
        self._length = length
        self._waiting: dict[Job[Any], asyncio.Future[float]] = {}
        self._running: set[Job[Any]] = set()
        self._timings: defaultdict[Hashable, deque[float]]
        self._timings = defaultdict(lambda: deque(maxlen=_TIMINGS_KEPT))
        self._busy_until = 0.0
        self.held_bytes = 0

    @property
    def jobs(self) -> int:
        return len(self._waiting) + len(self._running)

    def is_running(self, job: Job[Any]) -> bool:
        return job in self._running

    @contextmanager
    def holding(self, upload_bytes: int) -> Iterator[None]:
        """The last request may overstep the bound, so that no upload is too large to be served."""
        if self.held_bytes >= MOST_BYTES:
            raise Busy("server_busy")
        size = REQUEST_BYTES + upload_bytes
        self.held_bytes += size
        try:
            yield
        finally:
            self.held_bytes -= size

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run something that has no effort to lower. Bytes among the arguments are an upload."""
        with self.holding(sum(len(each) for each in arguments if isinstance(each, bytes))):
            return await self.run(Job(partial(jobs.in_full, function, arguments)))

    async def run(self, job: Job[T]) -> T:
        if self.jobs >= self._length:
            raise Busy("server_busy")
        turn = self._waiting[job] = asyncio.get_running_loop().create_future()
        try:
            self._dispatch()
            if not turn.done():
                self._busy_until = time.monotonic() + _BUSY_SECONDS
            return await self._work(job, await turn)
        finally:
            self._waiting.pop(job, None)
            self._running.discard(job)
            self._dispatch()

    def _dispatch(self) -> None:
        while self._waiting and len(self._running) < self.workers.size:
            deadlines: dict[Job[Any], float] = {}
            for job, turn in list(self._waiting.items()):
                if not turn.done() and (patience := job.patience()) is not None:
                    deadlines[job] = job.since + patience
                elif not self._waiting.pop(job).done():
                    turn.set_exception(Withdrawn())
            if deadlines:
                job = min(deadlines, key=lambda each: deadlines[each] - self._head_start(each))
                self._running.add(job)
                self._waiting.pop(job).set_result(self._share(job, deadlines))

    def _cost(self, job: Job[Any]) -> float:
        timings = self._timings.get(job.kind)
        return median_low(timings) if timings else job.seconds

    def _head_start(self, job: Job[Any]) -> float:
        untried = job.kind is not None and job.kind not in self._timings
        return _HEAD_START_SECONDS if untried or self._cost(job) < _CHEAP_SECONDS else 0.0

    def _share(self, job: Job[Any], deadlines: dict[Job[Any], float]) -> float:
        now, cost = time.monotonic(), self._cost(job)
        if cost < _CHEAP_SECONDS or (now > self._busy_until and len(deadlines) == 1):
            return 1.0
        dear = sorted(at for each, at in deadlines.items() if self._cost(each) >= _CHEAP_SECONDS)
        # Each must be done in time, after those before it and one that may yet cut in.
        slices = ((at - now) / (place // self.workers.size + 2) for place, at in enumerate(dear))
        return max(job.least_share, min(1.0, min(slices, default=math.inf) / cost))

    async def _work(self, job: Job[T], share: float) -> T:
        timed = partial(jobs.timed, job.work, share)
        try:
            answer, seconds = await self.workers.run(timed)
        except TavolinoError:
            raise
        except Exception as error:
            raise Busy("worker_failed") from error
        if job.kind is not None:
            self._timings[job.kind].append(seconds)
        return answer
