"""Reviews of uploaded records: one job for a record, however many ask about it."""

import asyncio
import hashlib
import time
from functools import partial
from typing import Any

from typing_extensions import TypedDict

from tavolino.tables import worker_jobs
from tavolino.tables.background import BackgroundTasks
from tavolino.tables.refusals import Busy
from tavolino.tables.workers import Job, Withdrawn, Workers

_FINISHED_KEPT = 128
# What a review of a long game takes, and how soon the last of a class should have theirs.
_USUAL_SECONDS = 15.0
_PATIENCE_SECONDS = 90.0
_LEAST_SHARE = 0.2
_FORGOTTEN_SECONDS = 60.0


class ReviewProgress(TypedDict):
    """`ahead` other reviews come first; `done` is how far this one is, from 0 to 1."""

    ahead: int
    done: float


class PendingReview:
    def __init__(self, file: bytes, workers: Workers, background: BackgroundTasks) -> None:
        self._workers = workers
        self._waiters = 0
        self._asked_at = time.monotonic()
        self._done = 0.0
        self._job: Job[dict[str, Any]] | None = Job(
            partial(worker_jobs.review, file),
            self._patience,
            seconds=_USUAL_SECONDS,
            least_share=_LEAST_SHARE,
            on_progress=self._note,
        )
        self.task = background.run(self._run(self._job))

    @property
    def progress(self) -> ReviewProgress:
        ahead = self._workers.ahead_of(self._job) if self._job else 0
        return {"ahead": ahead, "done": round(self._done, 2)}

    async def wait(self, seconds: float | None) -> dict[str, Any] | None:
        """The review, or None if it is not ready within that time."""
        self._waiters += 1
        try:
            await asyncio.wait([self.task], timeout=seconds)
        finally:
            self._waiters -= 1
            self._asked_at = time.monotonic()
        return self.task.result() if self.task.done() else None

    async def _run(self, job: Job[dict[str, Any]]) -> dict[str, Any]:
        try:
            return await self._workers.run(job)
        except Withdrawn:
            raise Busy("server_busy") from None
        finally:
            self._job = None  # It holds the whole file.

    def _patience(self) -> float | None:
        wanted = self._waiters or time.monotonic() < self._asked_at + _FORGOTTEN_SECONDS
        return _PATIENCE_SECONDS if wanted else None

    def _note(self, done: float) -> None:
        self._done = done


class Reviews:
    def __init__(self, workers: Workers, background: BackgroundTasks) -> None:
        self._workers = workers
        self._background = background
        self._by_digest: dict[bytes, PendingReview] = {}

    def of(self, file: bytes) -> PendingReview:
        digest, reviews = hashlib.sha256(file).digest(), self._by_digest
        if digest not in reviews:
            for old in [old for old, each in reviews.items() if each.task.done()][:-_FINISHED_KEPT]:
                del reviews[old]
            reviews[digest] = PendingReview(file, self._workers, self._background)
            reviews[digest].task.add_done_callback(partial(self._drop_if_failed, digest))
        return reviews[digest]

    def _drop_if_failed(self, digest: bytes, task: asyncio.Future[Any]) -> None:
        if task.cancelled() or task.exception() is not None:
            self._by_digest.pop(digest, None)
