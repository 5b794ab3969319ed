"""Reviews of uploaded records, a part at a time: one job for a part, however many ask for it.

A part follows from the record alone, so any node can give any part, and readers take turns."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from functools import partial

from tavolino.coach.reviews import Review, ReviewPart, assembled
from tavolino.tables import worker_jobs
from tavolino.tables.background import BackgroundTasks
from tavolino.tables.refusals import Busy
from tavolino.tables.workers import NOBODY_SECONDS, PERSON_SECONDS, Job, Workers

_FINISHED_KEPT = 500
# With more readers than this at once, each gets less effort, so that a class is served in time.
_FULL_EFFORT_READERS = 4
_LEAST_SHARE = 0.2

_Key = tuple[bytes, int | None, int]


class Reviews:
    def __init__(self, workers: Workers, background: BackgroundTasks) -> None:
        self._workers = workers
        self._background = background
        self._parts: dict[_Key, asyncio.Task[ReviewPart]] = {}

    async def part(self, file: bytes, seat: int | None, number: int) -> ReviewPart:
        key, parts = (hashlib.sha256(file).digest(), seat, number), self._parts
        if key not in parts:
            for old in [old for old, each in parts.items() if each.done()][:-_FINISHED_KEPT]:
                del parts[old]
            parts[key] = self._background.run(self._work_out(file, seat, number))
            parts[key].add_done_callback(partial(self._drop_if_failed, key))
        # Shielded, since others may be waiting for the same one.
        return await asyncio.shield(parts[key])

    async def whole(
        self, file: bytes, seat: int | None, has_left: Callable[[], Awaitable[bool]]
    ) -> Review:
        parts = [await self.part(file, seat, 0)]
        for number in range(1, parts[0]["parts"]):
            if await has_left():
                raise Busy("server_busy")
            parts.append(await self.part(file, seat, number))
        return assembled(parts, seat)

    async def _work_out(self, file: bytes, seat: int | None, number: int) -> ReviewPart:
        share = max(_LEAST_SHARE, min(1.0, _FULL_EFFORT_READERS / (self._workers.jobs + 1)))
        work = partial(worker_jobs.in_full, worker_jobs.review_part, (file, seat, number, share))
        # Whoever has seen nothing yet goes first.
        patience = NOBODY_SECONDS if number else PERSON_SECONDS
        return await self._workers.run(Job(work, lambda: patience))

    def _drop_if_failed(self, key: _Key, task: asyncio.Future[ReviewPart]) -> None:
        if task.cancelled() or task.exception() is not None:
            self._parts.pop(key, None)
