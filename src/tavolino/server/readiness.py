"""Whether a node can do its work. Each change is logged, whether or not anyone asks."""

import asyncio
import logging
from collections.abc import Collection
from typing import NamedTuple

from tavolino.runtime.ports import Jobs
from tavolino.runtime.rows import Unavailable
from tavolino.storage.store import SqlStore

log = logging.getLogger(__name__)

# A commit that takes longer has kept players waiting too.
_COMMIT_SECONDS = 5


class Trouble(NamedTuple):
    code: str
    # For the host and never a caller: it may name a path or a database.
    cause: str


class Readiness:
    def __init__(self, store: SqlStore, workers: Collection[Jobs]) -> None:
        self._store = store
        self._workers = workers
        self.trouble: Trouble | None = None

    async def check(self) -> Trouble | None:
        trouble = await self._find_trouble()
        before, self.trouble = self.trouble, trouble
        if trouble is not None and (before is None or before.code != trouble.code):
            log.error("not ready", extra=trouble._asdict())
        elif trouble is None and before is not None:
            log.info("ready again")
        return trouble

    async def _find_trouble(self) -> Trouble | None:
        try:
            async with asyncio.timeout(_COMMIT_SECONDS):
                await self._store.ping()
        except (Unavailable, TimeoutError) as error:
            return Trouble("storage_unavailable", str(error) or "a commit got no answer")
        causes = [each.trouble for each in self._workers if each.trouble]
        return Trouble("worker_failed", causes[0]) if causes else None
