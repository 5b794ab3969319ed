"""The database as the event loop sees it: reads in a few threads, and writes in groups."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from tavolino.runtime.rows import Change, Locked, Mark, Outcome, Stored, TournamentRow, Unavailable
from tavolino.storage import queries, tournament_queries
from tavolino.storage.address import is_postgres
from tavolino.storage.database import PATIENCE_SECONDS, cause, failures
from tavolino.storage.listener import Listener
from tavolino.storage.player_store import SqlPlayers
from tavolino.storage.postgres_writes import new_sender
from tavolino.storage.subscription_store import SqlSubscriptions
from tavolino.storage.threads import DaemonThreads, settle

T = TypeVar("T")

log = logging.getLogger(__name__)

# A notification names every table of its commit, and PostgreSQL allows it 8,000 bytes.
_LARGEST_GROUP = 128
# For a database that neither answers nor fails.
_GIVE_UP_SECONDS = 2 * PATIENCE_SECONDS + 2
_CLOSE_SECONDS = 1.5
_FIRST_RETRY_SECONDS = 0.002
# On a busy node, changes gather for this long: many in one commit cost far less than one in each.
_GATHER_SECONDS = 0.01
_DELETE_AT_ONCE = 50
# An outage fails every request, and one line says as much as a thousand.
_QUIET_SECONDS = 5


class _Pending(NamedTuple):
    change: Change
    stored: asyncio.Future[bool]
    since: float


class SqlStore:
    """A runtime's `Store`. It is `Unavailable` when full, locked or out of reach."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._failures: tuple[type[Exception], ...] = (Unavailable, *failures(engine))
        self._readers = DaemonThreads(3, "tavolino-read")
        # SQLite takes one writer. A second connection to PostgreSQL can get past a stuck one.
        self._writers = DaemonThreads(2 if is_postgres(engine.url) else 1, "tavolino-write")
        self._waiting: list[_Pending] = []
        self._committing: asyncio.Task[None] | None = None
        self._probing: asyncio.Task[None] | None = None
        self._sender = new_sender()
        self._listener: Listener | None = None
        self._closed = False
        self._quiet_until = 0.0
        self.commits = 0
        self.failures = 0
        self.players = SqlPlayers(
            partial(self._run, self._readers, queries.execute),
            partial(self._run, self._writers, queries.execute),
            is_postgres(engine.url),
        )
        self.subscriptions = SqlSubscriptions(
            partial(self._run, self._readers, queries.execute),
            partial(self._run, self._writers, queries.change),
            is_postgres(engine.url),
        )

    async def read(self, table_id: str, steps: int = 0) -> Stored | None:
        return await self._run(self._readers, queries.read, table_id, steps)

    async def marks(self, ids: Sequence[str]) -> dict[str, Mark]:
        return await self._run(self._readers, queries.marks, ids)

    async def find_code(self, code: str, ended_after: float) -> str | None:
        return await self._run(self._readers, queries.find_code, code, ended_after)

    async def read_tournament(
        self, tournament_id: str, known: int
    ) -> tuple[int, str | None] | None:
        return await self._run(self._readers, tournament_queries.read, tournament_id, known)

    async def add_tournament(self, row: TournamentRow) -> None:
        await self._run(self._writers, tournament_queries.insert, row)

    async def replace_tournament(self, row: TournamentRow, follows: int) -> bool:
        return await self._run(self._writers, tournament_queries.replace, row, follows)

    async def delete_idle_tournaments(self, before: float) -> int:
        return await self._run(self._writers, tournament_queries.delete_idle, before)

    async def ping(self) -> None:
        """Returns only if a write would succeed. Those who ask together share one commit."""
        if self._probing is None or self._probing.done():
            self._probing = asyncio.create_task(self._run(self._writers, queries.probe))
            # Whoever asked may have hung up, and the failure is logged already.
            self._probing.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._probing)

    async def claim_orphans(self, now: float, until: float) -> list[str]:
        return await self._run(self._writers, queries.claim_orphans, now, until)

    async def renew_claims(self, ids: Sequence[str], until: float) -> None:
        await self._run(self._writers, queries.renew_claims, ids, until)

    async def beat(self, node: str, now: float) -> dict[str, float]:
        return await self._run(self._writers, queries.beat, node, now)

    async def delete_idle(self, started: bool, before: float) -> list[str]:
        """Delete idle lobbies or games, a few to a commit so that play goes on in between."""
        ids = await self._run(self._readers, queries.find_idle, started, before, patient=True)
        deleted: list[str] = []
        for start in range(0, len(ids), _DELETE_AT_ONCE):
            some = ids[start : start + _DELETE_AT_ONCE]
            deleted += await self._run(self._writers, queries.delete_idle, some, started, before)
        return deleted

    def write(self, change: Change) -> asyncio.Future[bool]:
        loop = asyncio.get_running_loop()
        pending = _Pending(change, loop.create_future(), loop.time())
        self._enqueue(pending)
        return pending.stored

    def listen(self, heard: Callable[[str, int], None]) -> None:
        """SQLite has no such news."""
        if is_postgres(self._engine.url):
            self._listener = Listener(self._engine, self._sender, heard)
            self._listener.start()

    async def close(self) -> None:
        """Waits a little for the last commit, and no longer for a database that hangs."""
        if self._closed:
            return
        self._closed = True
        if self._listener is not None:
            self._listener.stop()
        if self._probing is not None:
            self._probing.cancel()
        if (committing := self._committing) is not None:
            await asyncio.wait([committing], timeout=_CLOSE_SECONDS)
            committing.cancel()
        await asyncio.wait([self._readers.run(self._engine.dispose)], timeout=_CLOSE_SECONDS)
        self._readers.close()
        self._writers.close()

    def _enqueue(self, pending: _Pending) -> None:
        if self._closed:
            settle(pending.stored, Unavailable("closed"))
            return
        self._waiting.append(pending)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_groups())

    async def _commit_groups(self) -> None:
        """Whatever arrives while one commit waits for the disk shares the next one."""
        group: list[_Pending] = []
        try:
            while self._waiting:
                group = self._waiting[:_LARGEST_GROUP]
                del self._waiting[:_LARGEST_GROUP]
                changes = [pending.change for pending in group]
                outcomes = await self._run(self._writers, queries.write, changes, self._sender)
                self.commits += True in outcomes
                for pending, outcome in zip(group, outcomes, strict=True):
                    self._answer(pending, outcome)
                if 1 < len(group) + len(self._waiting) < _LARGEST_GROUP:
                    await asyncio.sleep(_GATHER_SECONDS)
        except (Unavailable, asyncio.CancelledError):
            # The database hangs, and those behind would only wait to meet the same trouble.
            for pending in group + self._waiting:
                settle(pending.stored, Unavailable("no answer"))
            self._waiting.clear()
        finally:
            self._committing = None

    def _answer(self, pending: _Pending, outcome: Outcome) -> None:
        if isinstance(outcome, Locked):
            loop = pending.stored.get_loop()
            waited = loop.time() - pending.since
            if waited < PATIENCE_SECONDS:
                loop.call_later(_FIRST_RETRY_SECONDS + waited / 4, self._enqueue, pending)
                return
        if isinstance(outcome, self._failures):
            outcome = self._unavailable(outcome)
        settle(pending.stored, outcome)

    async def _run(
        self,
        threads: DaemonThreads,
        query: Callable[..., T],
        *arguments: Any,
        patient: bool = False,
    ) -> T:
        try:
            async with asyncio.timeout(None if patient else _GIVE_UP_SECONDS):
                return await threads.run(partial(query, self._engine, *arguments))
        except self._failures as error:
            raise self._unavailable(error) from error

    def _unavailable(self, error: Exception) -> Unavailable:
        self.failures += 1
        reason, now = cause(error) or "no answer", asyncio.get_running_loop().time()
        if now >= self._quiet_until:
            self._quiet_until = now + _QUIET_SECONDS
            log.warning("database unavailable", extra={"cause": reason})
        return Unavailable(reason)
