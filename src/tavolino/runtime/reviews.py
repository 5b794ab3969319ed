"""Reviews of uploaded records, a part at a time: one job for a part, however many ask for it.

A part follows from the record alone, so any node can give any part, and readers take turns."""

import asyncio
import hashlib
from dataclasses import dataclass
from functools import partial

from tavolino.coach.reviews import Review, ReviewPart, assembled
from tavolino.runtime import jobs
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.job_queue import NOBODY_SECONDS, PERSON_SECONDS, Job, JobQueue

_FINISHED_KEPT = 500

_Key = tuple[bytes, int | None, int]
# A part, and whether it is known to be complete.
_Job = Job[tuple[ReviewPart, bool]]


@dataclass(slots=True)
class _Pending:
    job: _Job
    task: asyncio.Task[ReviewPart]
    readers: int = 0


class Reviews:
    """Cancelling the last call that waits for a part drops it, unless a worker has begun it."""

    def __init__(self, queue: JobQueue, background: BackgroundTasks) -> None:
        self._queue = queue
        self._background = background
        self._pending: dict[_Key, _Pending] = {}
        self._finished: dict[_Key, ReviewPart] = {}

    async def part(self, file: bytes, seat: int | None, number: int) -> ReviewPart:
        key = hashlib.sha256(file).digest(), seat, number
        if key in self._finished:
            return self._finished[key]
        with self._queue.holding(len(file)):
            return await self._wait_for(key, file)

    async def whole(self, file: bytes, seat: int | None) -> Review:
        digest = hashlib.sha256(file).digest()
        with self._queue.holding(len(file)):
            parts = [await self._wait_for((digest, seat, 0), file)]
            for number in range(1, parts[0]["parts"]):
                parts.append(await self._wait_for((digest, seat, number), file))
        return assembled(parts, seat)

    async def _wait_for(self, key: _Key, file: bytes) -> ReviewPart:
        if key in self._finished:
            return self._finished[key]
        pending = self._pending.get(key) or self._start(key, file)
        pending.readers += 1
        try:
            # Shielded, since others may be waiting for the same one.
            return await asyncio.shield(pending.task)
        finally:
            pending.readers -= 1
            if not pending.readers and not self._queue.is_running(pending.job):
                pending.task.cancel()
                self._forget(key, pending.task)
            del pending  # A failed task holds its error, whose traceback holds this frame.

    def _start(self, key: _Key, file: bytes) -> _Pending:
        _, seat, number = key
        work = partial(jobs.in_full, jobs.review_part, (file, seat, number))
        # Whoever has seen nothing yet goes first.
        patience = NOBODY_SECONDS if number else PERSON_SECONDS
        job = Job(work, lambda: patience)
        task = self._background.run(self._work_out(key, job))
        task.add_done_callback(partial(self._forget, key))
        self._pending[key] = _Pending(job, task)
        return self._pending[key]

    async def _work_out(self, key: _Key, job: _Job) -> ReviewPart:
        part, is_complete = await self._queue.run(job)
        if is_complete:
            self._finished[key] = part
            if len(self._finished) > _FINISHED_KEPT:
                del self._finished[next(iter(self._finished))]
        return part

    def _forget(self, key: _Key, task: asyncio.Task[ReviewPart]) -> None:
        if key in self._pending and self._pending[key].task is task:
            del self._pending[key]
