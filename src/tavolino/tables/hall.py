"""The tables in this node's memory. The database alone decides order; this is a cache of it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from tavolino.core.errors import TavolinoError
from tavolino.storage.store import Store
from tavolino.tables import keys
from tavolino.tables.clock import Clock
from tavolino.tables.errands import Errands
from tavolino.tables.limits import Limits
from tavolino.tables.room import Room
from tavolino.tables.saving import restore, to_write
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

# Gives the same table for "nothing to do", or the next one, or that and a new table beside it.
Command = Callable[[Table], Table | tuple[Table, ...]]

_ATTEMPTS = 12
_QUEUE_SECONDS = 5.0
# After a game ends, its code still leads late comers to the table for this long.
_CODE_SECONDS = 86_400


class Hall:
    def __init__(self, store: Store, limits: Limits, clock: Clock) -> None:
        self.store = store
        self.limits = limits
        self.clock = clock
        self.errands = Errands()
        self.rooms: dict[str, Room] = {}
        self.damaged: set[str] = set()
        self.counts: Counter[str] = Counter()
        # Called when a table's next bot turn or clock has become this node's to see to.
        self.on_duty: Callable[[Room], None] = lambda room: None

    @contextmanager
    def hold(self, table_id: str) -> Iterator[Room]:
        room = self.rooms.get(table_id) or self._new_room(table_id)
        room.holders += 1
        try:
            yield room
        finally:
            room.holders -= 1
            room.used_at = self.clock.now()
            if room.table is None and not room.holders:
                del self.rooms[table_id]

    async def add(self, table: Table) -> Table:
        """Store a new table. If its id is taken, the request is a repeat: give that table."""
        table = replace(table, version=1)
        with self.hold(table.id) as room:
            if await self.store.write((to_write(None, table, self.clock.now()),)):
                self.counts["tables"] += 1
                room.show(table)
                return table
            return await self.refresh(room)

    async def look(self, table_id: str) -> Table:
        """The table as stored now, whichever node changed it last."""
        with self.hold(table_id) as room:
            return await self.refresh(room)

    async def change(self, table_id: str, command: Command) -> Table:
        """Run a command on the newest table, and store the result before anyone sees it."""
        with self.hold(table_id) as room:
            if room.table is None or room.heard > room.table.version:
                await self.refresh(room)
            await self._queue(room)
            try:
                for _ in range(_ATTEMPTS):
                    if (table := await self._attempt(room, command)) is not None:
                        return table
            finally:
                room.commands.release()
        raise TavolinoError("server_busy")

    async def refresh(self, room: Room) -> Table:
        if room.table is None:
            # Six phones that reconnect together need only one replay.
            await self._queue(room)
            try:
                if room.table is None:
                    table = await self._catch_up(room)
                    self.on_duty(room)
                    return table
            finally:
                room.commands.release()
        return await self._catch_up(room)

    def hear(self, table_id: str, version: int) -> None:
        """Some node has stored this version."""
        room = self.rooms.get(table_id)
        if room is None or room.table is None:
            return
        if version > max(room.table.version, room.storing):
            room.heard = max(room.heard, version)
            if room.watchers:
                self.errands.run(self.look(table_id))

    async def find_code(self, code: str) -> str | None:
        return await self.store.find_code(code, self.clock.now() - _CODE_SECONDS)

    async def free_code(self) -> str:
        while await self.find_code(code := keys.new_code()):
            pass
        return code

    def forget(self, room: Room) -> None:
        """Drop a table from memory. Its clock is not lost: the stored row says when it is due."""
        if not room.holders:
            room.silence()
            del self.rooms[room.id]

    def _new_room(self, table_id: str) -> Room:
        if not keys.is_table_id(table_id):
            raise TavolinoError("no_table")
        if len(self.rooms) >= self.limits.tables:
            spare = next((room for room in self.rooms.values() if not room.holders), None)
            if spare is None:
                raise TavolinoError("server_busy")
            self.forget(spare)
        room = self.rooms[table_id] = Room(table_id)
        return room

    async def _queue(self, room: Room) -> None:
        if not room.commands.locked():
            await room.commands.acquire()
            return
        try:
            async with asyncio.timeout(_QUEUE_SECONDS):
                await room.commands.acquire()
        except TimeoutError:
            raise TavolinoError("server_busy") from None

    async def _attempt(self, room: Room, command: Command) -> Table | None:
        """None if another node had moved on, so that the command must be judged again."""
        old = room.table or await self._catch_up(room)
        try:
            result = command(old)
        except TavolinoError:
            if await self._catch_up(room) is old:
                raise
            return None
        new, *sequels = result if isinstance(result, tuple) else (result,)
        if new is old:
            return old if await self._catch_up(room) is old else None
        now = self.clock.now()
        new = replace(new, version=old.version + 1)
        extras = (to_write(None, replace(sequel, version=1), now) for sequel in sequels)
        change = (to_write(old, new, now), *extras)
        room.storing = new.version
        try:
            stored = await self.store.write(change)
        finally:
            room.storing = 0
        if not stored:
            self.counts["conflicts"] += 1
            if await self._catch_up(room) is old:
                await self._start_over(room, old)
            return None
        self.counts["actions"] += len(change[0].actions)
        room.show(new)
        self.on_duty(room)
        for sequel in sequels:
            self.counts["tables"] += 1
            self.errands.run(self.look(sequel.id))
        return new

    async def _start_over(self, room: Room, old: Table) -> None:
        """A write was turned down though nothing newer is stored, so memory is what is wrong."""
        if (await self.store.versions([room.id])).get(room.id) == old.version:
            raise self._damaged(room, "actions beyond the last step")
        # The table was deleted, or a replica that was behind has taken over.
        room.table, room.heard = None, 0

    def _damaged(self, room: Room, cause: str) -> TavolinoError:
        if room.id not in self.damaged:
            self.damaged.add(room.id)
            log.error("damaged table", extra={"table": room.id, "cause": cause})
        return TavolinoError("table_damaged")

    async def _catch_up(self, room: Room) -> Table:
        known = room.table
        version, steps = (known.version, known.state.steps) if known else (0, 0)
        stored = await self.store.read(room.id, version, steps)
        if stored is not None:
            try:
                table = await restore(room.id, known, stored)
            except Exception as error:
                # Only the kind of error is logged: its text could quote a hand or a key.
                raise self._damaged(room, type(error).__name__) from error
            self.damaged.discard(room.id)
            if room.show(table):
                room.silence()  # The node that stored it sees to what follows.
        if room.table is None:
            raise TavolinoError("no_table")
        return room.table
