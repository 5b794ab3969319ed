"""The tables in this node's memory. The database alone decides order; this is a cache of it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from tavolino.core.errors import TavolinoError
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cached_table import CachedTable
from tavolino.runtime.ports import Clock, Store
from tavolino.runtime.rows import Damaged, Mark
from tavolino.runtime.saving import continues, restore, to_write
from tavolino.tables import keys
from tavolino.tables.refusals import Busy, Gone, NotFound
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

# Gives the same table for "nothing to do", or the next one, or that and a new table beside it.
Command = Callable[[Table], Table | tuple[Table, ...]]

_ATTEMPTS = 12
_QUEUE_SECONDS = 5.0
# After a game ends, its code still leads late comers to the table for this long.
_CODE_SECONDS = 86_400


class TableCache:
    def __init__(self, store: Store, clock: Clock, background: BackgroundTasks, size: int) -> None:
        self._store = store
        self._clock = clock
        self._background = background
        self._size = size
        self.tables: dict[str, CachedTable] = {}
        self.damaged: set[str] = set()
        self.counts: Counter[str] = Counter()
        # Called when this node is to schedule a table's next bot turn or clock.
        self.on_schedule: Callable[[CachedTable], None] = lambda cached: None

    @contextmanager
    def hold(self, table_id: str) -> Iterator[CachedTable]:
        cached = self.tables.get(table_id) or self._new_entry(table_id)
        cached.holders += 1
        try:
            yield cached
        finally:
            cached.holders -= 1
            cached.used_at = self._clock.now()
            if cached.table is None and not cached.holders:
                del self.tables[table_id]

    async def add(self, table: Table) -> Table:
        """Store a new table. If its id is taken, the request is a repeat: give that table."""
        table = replace(table, version=1)
        with self.hold(table.id) as cached:
            write = to_write(None, table, self._clock.now())
            if await self._store.write((write,)):
                self.counts["tables"] += 1
                if cached.table is not None and cached.mark != write.mark:
                    await self._catch_up(cached)  # It may be of a table that has been deleted.
                self._show_own(cached, table, write.mark)
                return table
            return await self.refresh(cached)

    async def look(self, table_id: str) -> Table:
        """The table as stored now, whichever node changed it last."""
        with self.hold(table_id) as cached:
            return await self.refresh(cached)

    async def change(self, table_id: str, command: Command) -> Table:
        """Run a command on the newest table, and store the result before anyone sees it."""
        with self.hold(table_id) as cached:
            if cached.table is None or cached.heard > cached.table.version:
                await self.refresh(cached)
            await self._queue(cached)
            try:
                for _ in range(_ATTEMPTS):
                    if (table := await self._attempt(cached, command)) is not None:
                        return table
            finally:
                cached.commands.release()
        raise Busy("server_busy")

    async def refresh(self, cached: CachedTable) -> Table:
        if cached.table is None:
            # Six phones that reconnect together need only one replay.
            await self._queue(cached)
            try:
                if cached.table is None:
                    return await self._catch_up(cached)
            finally:
                cached.commands.release()
        return await self._catch_up(cached)

    async def schedule(self, table_id: str) -> None:
        """Schedule a table's next bot turn or clock, which this node has stored or claimed."""
        with self.hold(table_id) as cached:
            await self.refresh(cached)
            self.on_schedule(cached)

    def hear(self, table_id: str, version: int) -> None:
        """Another node has stored this version."""
        cached = self.tables.get(table_id)
        if cached is None or cached.table is None:
            return
        if version > cached.table.version:
            cached.heard = max(cached.heard, version)
            if cached.watchers:
                self._background.run(self.look(table_id))

    async def exists(self, table_id: str) -> bool:
        return table_id in await self._store.marks([table_id])

    async def find_code(self, code: str) -> str | None:
        return await self._store.find_code(code, self._clock.now() - _CODE_SECONDS)

    async def free_code(self) -> str:
        while await self.find_code(code := keys.new_code()):
            pass
        return code

    def forget(self, cached: CachedTable) -> None:
        """Drop a table from memory. Its clock is not lost: the stored row says when it is due."""
        if not cached.holders:
            cached.cancel()
            del self.tables[cached.id]

    def forget_idle(self, before: float) -> None:
        for cached in [cached for cached in self.tables.values() if cached.used_at < before]:
            self.forget(cached)

    async def delete_idle(self, started: bool, before: float) -> None:
        for table_id in await self._store.delete_idle(started, before):
            if table_id in self.tables:
                self.forget(self.tables[table_id])

    async def compare_versions(self) -> None:
        """Catch up on what came with no news: a lost notification, a failover, a restore, a
        deletion, or a second process on a SQLite file."""
        watched = [(cached, cached.mark) for cached in self.tables.values() if cached.watchers]
        stored = await self._store.marks([cached.id for cached, _ in watched]) if watched else {}
        for cached, mark in watched:
            at_rest = cached.mark is mark and not cached.commands.locked()
            if at_rest and stored.get(cached.id) != mark:
                self._background.run(self.look(cached.id))

    def _new_entry(self, table_id: str) -> CachedTable:
        if not keys.is_table_id(table_id):
            raise NotFound("no_table")
        if len(self.tables) >= self._size:
            spare = next((cached for cached in self.tables.values() if not cached.holders), None)
            if spare is None:
                raise Busy("server_busy")
            self.forget(spare)
        cached = self.tables[table_id] = CachedTable(table_id)
        return cached

    async def _queue(self, cached: CachedTable) -> None:
        if not cached.commands.locked():
            await cached.commands.acquire()
            return
        try:
            async with asyncio.timeout(_QUEUE_SECONDS):
                await cached.commands.acquire()
        except TimeoutError:
            raise Busy("server_busy") from None

    async def _attempt(self, cached: CachedTable, command: Command) -> Table | None:
        """None if the stored table had moved on, so that the command must be judged again."""
        old = cached.table or await self._catch_up(cached)
        mark, history = cached.mark, cached.history
        try:
            result = command(old)
        except TavolinoError:
            if await self._catch_up(cached) is old:
                raise
            return None
        new, *sequels = result if isinstance(result, tuple) else (result,)
        if new is old:
            return old if await self._catch_up(cached) is old else None
        now = self._clock.now()
        new = replace(new, version=old.version + 1)
        write = to_write(old, new, now, mark)
        extras = [to_write(None, replace(sequel, version=1), now) for sequel in sequels]
        if not await self._store.write((write, *extras)):
            self.counts["conflicts"] += 1
            if await self._catch_up(cached) is old:
                raise self._damaged(cached, "actions beyond the last step")
            return None
        self.counts["actions"] += len(write.actions)
        if cached.history is history:
            self._show_own(cached, new, write.mark)
        for sequel in sequels:
            self.counts["tables"] += 1
            self._background.run(self.schedule(sequel.id))
        return new

    def _show_own(self, cached: CachedTable, table: Table, mark: Mark) -> None:
        cached.show(table, mark)
        if cached.mark == mark:
            self.on_schedule(cached)

    def _damaged(self, cached: CachedTable, cause: str) -> TavolinoError:
        if cached.id not in self.damaged:
            self.damaged.add(cached.id)
            log.error("damaged table", extra={"table": cached.id, "cause": cause})
        return Gone("table_damaged")

    async def _catch_up(self, cached: CachedTable) -> Table:
        """Reads take no lock, so memory may have moved on by the time that one comes back."""
        while True:
            known, mark, history = cached.table, cached.mark, cached.history
            found = await self._read(cached, known, mark)
            if cached.table is not known:
                overtaken = isinstance(found, tuple) and found[1].version <= cached.mark.version
                if overtaken and cached.history is history and cached.table is not None:
                    return cached.table
            elif isinstance(found, tuple):
                if cached.show(*found):
                    cached.cancel()  # The node that stored it schedules what follows.
                return found[0]
            elif known is None:
                raise found
            else:
                if found.code == "history_replaced":
                    log.warning("a table's history was replaced", extra={"table": cached.id})
                cached.discard(found)

    async def _read(
        self, cached: CachedTable, known: Table | None, mark: Mark
    ) -> tuple[Table, Mark] | TavolinoError:
        """The stored table if it continues `known`, or else why it does not."""
        try:
            stored = await self._store.read(cached.id, known.state.steps if known else 0)
        except Damaged:
            return self._damaged(cached, "unreadable rows")
        if stored is None:
            return NotFound("no_table")
        if known is not None and stored.mark == mark:
            return known, mark
        try:
            if known is not None and not continues(stored, known, mark):
                return Busy("history_replaced")
            table = await restore(cached.id, known, stored)
        except Exception as error:
            # Only the kind of error is logged: its text could quote a hand or a key.
            return self._damaged(cached, type(error).__name__)
        self.damaged.discard(cached.id)
        return table, stored.mark
