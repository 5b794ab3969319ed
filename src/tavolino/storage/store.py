"""The database as the event loop sees it: reads in a few threads, writes grouped in one."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa

from tavolino.storage import queries
from tavolino.storage.database import PATIENCE_SECONDS, cause, is_postgres
from tavolino.storage.listener import Listener
from tavolino.storage.rows import Change, Stored, Unavailable

T = TypeVar("T")

log = logging.getLogger(__name__)

# A notification names every table of its commit, and PostgreSQL allows it 8,000 bytes.
_LARGEST_GROUP = 128
# For a database that neither answers nor fails.
_GIVE_UP_SECONDS = 2 * PATIENCE_SECONDS + 2
_DELETE_AT_ONCE = 50
# An outage fails every request, and one line says as much as a thousand.
_QUIET_SECONDS = 5


class Store:
    """Each method raises `Unavailable` when the database is full, locked or out of reach."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(3, "tavolino-read")
        self._writer = ThreadPoolExecutor(1, "tavolino-write")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._listener: Listener | None = None
        self._quiet_until = 0.0
        self.commits = 0
        self.failures = 0

    async def read(self, table_id: str, version: int = 0, steps: int = 0) -> Stored | None:
        return await self._run(self._readers, queries.read, table_id, version, steps)

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        return await self._run(self._readers, queries.versions, ids)

    async def find_code(self, code: str, ended_after: float) -> str | None:
        return await self._run(self._readers, queries.find_code, code, ended_after)

    async def ping(self) -> None:
        await self._run(self._readers, queries.ping)

    async def claim_orphans(self, now: float, until: float) -> list[str]:
        return await self._run(self._writer, queries.claim_orphans, now, until)

    async def delete_idle(self, started: bool, before: float) -> list[str]:
        """Delete idle lobbies or games, a few to a commit so that play goes on in between."""
        ids = await self._run(self._readers, queries.find_idle, started, before, patience=None)
        deleted: list[str] = []
        for start in range(0, len(ids), _DELETE_AT_ONCE):
            some = ids[start : start + _DELETE_AT_ONCE]
            deleted += await self._run(self._writer, queries.delete_idle, some, started, before)
        return deleted

    def write(self, change: Change) -> asyncio.Future[bool]:
        """True once the change is on disk; False if one of its tables has moved on."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_groups())
        return stored

    def listen(self, heard: Callable[[str, int], None]) -> None:
        """Report each table and version that any node commits. SQLite has no such news."""
        if is_postgres(self._engine.url):
            self._listener = Listener(self._engine, asyncio.get_running_loop(), heard)
            self._listener.start()

    async def close(self) -> None:
        if self._listener is not None:
            self._listener.stop()
        if self._committing is not None:
            await self._committing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self._engine.dispose()

    async def _commit_groups(self) -> None:
        """Whatever arrives while one commit waits for the disk shares the next one."""
        while self._waiting:
            group, self._waiting = self._waiting[:_LARGEST_GROUP], self._waiting[_LARGEST_GROUP:]
            try:
                results = await self._run(self._writer, queries.write, [pair[0] for pair in group])
            except Exception as error:
                # Those behind would only wait to meet the same trouble.
                group, self._waiting = group + self._waiting, []
                for _, stored in group:
                    if not stored.done():
                        stored.set_exception(error)
                continue
            self.commits += 1
            for (_, stored), result in zip(group, results, strict=True):
                if not stored.done():
                    stored.set_result(result)
        self._committing = None

    async def _run(
        self,
        threads: ThreadPoolExecutor,
        query: Callable[..., T],
        *arguments: Any,
        patience: float | None = _GIVE_UP_SECONDS,
    ) -> T:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(patience):
                return await loop.run_in_executor(threads, query, self._engine, *arguments)
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, TimeoutError) as error:
            self.failures += 1
            reason = cause(error) or "no answer"
            if loop.time() >= self._quiet_until:
                self._quiet_until = loop.time() + _QUIET_SECONDS
                log.warning("database unavailable", extra={"cause": reason})
            raise Unavailable(reason) from error
