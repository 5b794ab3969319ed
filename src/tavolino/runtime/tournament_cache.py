"""The tournaments in this node's memory. Nodes share nothing about them but the database."""

import asyncio
import logging
import math
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from tavolino.runtime.cache import TableCache
from tavolino.runtime.ports import Clock, Store
from tavolino.runtime.presence import Presence
from tavolino.runtime.rows import Mark, TournamentRow, ascii_json
from tavolino.tables import keys
from tavolino.tables.refusals import Busy, Gone, NotFound
from tavolino.tables.table import Table
from tavolino.tournaments import organising, tables
from tavolino.tournaments.snapshot import Reading, Snapshot
from tavolino.tournaments.standings import Result
from tavolino.tournaments.tournament import Seating, Tournament

log = logging.getLogger(__name__)

Command = Callable[[Snapshot], Tournament | Awaitable[Tournament]]

# Long enough for a whole club that joins in the same second.
_QUEUE_SECONDS = 20
_RETRY_SECONDS = 0.02
_STATE = TypeAdapter(Tournament)


@dataclass(slots=True)
class _Entry:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    snapshot: Snapshot | None = None
    # When the reading of the snapshot began: it holds everything that was stored by then.
    read_at: float = -math.inf
    used_at: float = 0.0


class TournamentCache:
    def __init__(self, cache: TableCache, presence: Presence, store: Store, clock: Clock) -> None:
        self._tables = cache
        self._presence = presence
        self._store = store
        self._clock = clock
        self._entries: dict[str, _Entry] = {}

    async def add(self, tournament: Tournament) -> Snapshot:
        """If its id is taken, the request is a repeat: give that tournament."""
        await self._store.add_tournament(self._row(tournament))
        return await self.look(tournament.id)

    async def exists(self, tournament_id: str) -> bool:
        return await self._store.read_tournament(tournament_id, 0) is not None

    async def look(self, tournament_id: str, max_age: float = 0.0) -> Snapshot:
        """As stored `max_age` seconds ago or later. Those who ask together share one reading."""
        oldest = time.perf_counter() - max_age
        async with self._turn(tournament_id) as entry:
            if entry.snapshot is not None and entry.read_at > oldest:
                return entry.snapshot
            return await self._refresh(tournament_id, entry)

    async def change(self, tournament_id: str, command: Command) -> Snapshot:
        """Run a command on the newest tournament, store the result, and have the tables follow."""
        async with self._turn(tournament_id) as entry:
            while True:
                old = await self._refresh(tournament_id, entry)
                result = command(old)
                new = result if isinstance(result, Tournament) else await result
                if new == old.tournament:
                    return old
                new = tables.note_outdated(old.tournament, new)
                row = self._row(new)
                if await self._store.replace_tournament(row, old.stamp):
                    return await self._refresh(tournament_id, entry, (row.stamp, new))
                await asyncio.sleep(random.uniform(0, _RETRY_SECONDS))

    def forget_idle(self, before: float) -> None:
        self._entries = {
            tournament_id: entry
            for tournament_id, entry in self._entries.items()
            if entry.used_at >= before or entry.lock.locked()
        }

    async def delete_idle(self, before: float) -> None:
        """Their tables are then idle too, and go with the next sweep."""
        if deleted := await self._store.delete_idle_tournaments(before):
            log.info("deleted idle tournaments", extra={"count": deleted})

    @asynccontextmanager
    async def _turn(self, tournament_id: str) -> AsyncIterator[_Entry]:
        if not keys.is_table_id(tournament_id):
            raise NotFound("no_tournament")
        entry = self._entries.setdefault(tournament_id, _Entry())
        entry.used_at = self._clock.now()
        try:
            async with asyncio.timeout(_QUEUE_SECONDS), entry.lock:
                yield entry
        except TimeoutError:
            raise Busy("server_busy") from None

    async def _refresh(
        self, tournament_id: str, entry: _Entry, written: tuple[int, Tournament] | None = None
    ) -> Snapshot:
        """Also finishes what a node that died left undone, and allows for a server's outage."""
        reached: set[str] = set()
        while True:
            seen = await self._read_round(tournament_id, entry, written)
            new = old = seen.tournament
            # If the tournament was replaced meanwhile, what was just aligned must be so again.
            reached.update(seating.table for seating in tables.outdated(old))
            if reached:
                await self._align_earlier(old, reached)
                new = replace(old, outdated=())
            timed = seen.in_play and old.ends_at is not None
            if timed and (outage := await self._presence.last_outage()):
                new = organising.allow_for_outage(new, *outage)
            if new == old and not reached:
                return seen
            row, written = self._row(new), None
            if await self._store.replace_tournament(row, seen.stamp):
                reached, written = set(), (row.stamp, new)

    async def _align_earlier(self, tournament: Tournament, table_ids: set[str]) -> None:
        for each in tournament.rounds[:-1]:
            for seating in each.seatings:
                if seating.table in table_ids:
                    with suppress(Gone, NotFound):
                        await self._align(tournament, seating)

    async def _read_round(
        self, tournament_id: str, entry: _Entry, written: tuple[int, Tournament] | None
    ) -> Snapshot:
        """Lay and align the present tables. After changing one it reads the tournament again, in
        case it has just followed a version that another node had replaced."""
        while True:
            began, known = time.perf_counter(), entry.snapshot
            stamp, tournament = written or await self._read(tournament_id, known)
            ids = [seating.table for seating in tournament.seatings]
            marks = await self._store.marks(ids) if ids else {}
            readings = {}
            if known is not None and known.stamp == stamp:
                readings = {t: r for t, r in known.readings.items() if r.mark == marks.get(t)}
                if len(readings) == len(ids):
                    entry.read_at = began
                    return known
            stale = [seating for seating in tournament.seatings if seating.table not in readings]
            found = await asyncio.gather(
                *(self._read_table(tournament, at, marks.get(at.table)) for at in stale)
            )
            readings.update((at.table, seen) for at, (seen, _) in zip(stale, found, strict=True))
            entry.snapshot, entry.read_at = Snapshot(tournament, stamp, readings), began
            if not any(changed for _, changed in found):
                return entry.snapshot
            written = None

    async def _read(self, tournament_id: str, known: Snapshot | None) -> tuple[int, Tournament]:
        stored = await self._store.read_tournament(tournament_id, known.stamp if known else 0)
        if stored is None:
            self._entries.pop(tournament_id, None)
            raise NotFound("no_tournament")
        stamp, state = stored
        if known is not None and state is None:
            return stamp, known.tournament
        try:
            return stamp, _STATE.validate_json(state or "")
        except ValidationError:
            log.error("damaged tournament", extra={"tournament": tournament_id})
            raise Gone("tournament_damaged") from None

    async def _read_table(
        self, tournament: Tournament, seating: Seating, mark: Mark | None
    ) -> tuple[Reading, bool]:
        """The reading, and whether the table had to be changed for it."""
        cache = self._tables
        try:
            with cache.hold(seating.table) as cached:
                if mark is None:
                    await cache.add(tables.lay(tournament, seating, self._clock.now()))
                elif cached.mark != mark:
                    await cache.refresh(cached)
                table = cached.table or await cache.refresh(cached)
                changed = tables.align(table, tournament, seating, self._clock.now()) is not table
                if changed:
                    table = await self._align(tournament, seating)
                # No mark, if the table has moved on already: it is then read again next time.
                mark = cached.mark if cached.table is table else Mark()
        except Gone:
            # One damaged table must not hold up the rest, so ending the round ends it too.
            count = len(seating.players)
            result = Result((1 / count,) * count) if tournament.rounds[-1].ended else None
            return Reading(mark or Mark(), None, result), False
        return Reading(mark, tables.progress(table), tables.result(table, seating)), changed

    async def _align(self, tournament: Tournament, seating: Seating) -> Table:
        now = self._clock.now()
        command = partial(tables.align, tournament=tournament, seating=seating, now=now)
        return await self._tables.change(seating.table, command)

    def _row(self, tournament: Tournament) -> TournamentRow:
        return TournamentRow(
            tournament.id,
            tournament.code,
            random.randrange(1, 2**62),
            bool(tournament.rounds),
            self._clock.now(),
            ascii_json(to_json(tournament).decode()),
        )
