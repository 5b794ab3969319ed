"""Who is there, by their pages' sockets. It is stored with the table, so every node agrees.

A seat lists the nodes that hold its person's pages. Each node adds and removes itself, and any
node removes one that has died. Someone who is expected and does not come is away; whoever
else never opens a page is taken for a program, which is always there.
"""

from collections.abc import Iterator
from dataclasses import replace

from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.cached_table import CachedTable, Watcher
from tavolino.runtime.limits import Limits
from tavolino.runtime.nodes import BEAT_SECONDS, Nodes
from tavolino.runtime.ports import Clock, Store
from tavolino.runtime.rows import Unavailable
from tavolino.tables import absence, clock, hosting, permissions, play
from tavolino.tables.refusals import Gone, NotFound
from tavolino.tables.room import Seat
from tavolino.tables.table import Table

ROUND_SECONDS = 1.0
# Pages that open together are stored together. Any longer, and a crash could forget one.
_GATHER_SECONDS = 0.1


class Presence:
    def __init__(
        self,
        cache: TableCache,
        store: Store,
        clock: Clock,
        background: BackgroundTasks,
        limits: Limits,
    ) -> None:
        self._cache = cache
        self._store = store
        self._clock = clock
        self._background = background
        self._limits = limits
        self._nodes = Nodes(clock.now())

    def arrive(self, cached: CachedTable, watcher: Watcher) -> None:
        """A connection has begun. It costs a write only if the table does not know of it."""
        key, table = watcher.key, cached.table
        if key is None or table is None:
            return
        if absence.come(table, key, 0) is not table:
            self._background.run(self.greet(cached.id, key))
        if not watcher.attends:
            return
        self._nodes.missing.get(cached.id, {}).pop(key, None)
        if _welcome_back(table, key, 0) is not table:
            change = self._cache.change(
                cached.id, lambda old: _welcome_back(old, key, self._clock.now())
            )
            self._background.run(change)
        seat = table.find(key)
        if seat is None or table.seats[seat].away:
            self._review(cached.id)
        elif self._nodes.own not in table.seats[seat].nodes:
            self._clock.at(self._clock.now() + _GATHER_SECONDS, lambda: self._review(cached.id))

    async def greet(self, table_id: str, key: str | None) -> Table:
        return await self._cache.change(
            table_id, lambda old: absence.come(old, key, self._clock.now())
        )

    def miss(self, table_id: str, watcher: Watcher) -> None:
        """A connection has ended. Tell the table, unless its person is soon back from a reload."""
        if watcher.attends and watcher.key is not None and watcher.key not in self._here(table_id):
            away_at = self._clock.now() + self._limits.away_seconds
            self._nodes.missing.setdefault(table_id, {})[watcher.key] = away_at
            self._clock.at(away_at, lambda: self._review(table_id))

    def expect(self, sequel: Table) -> Table:
        """Answer for the pages of a new rematch until they have had time to follow."""
        own, away_at = (self._nodes.own,), self._clock.now() + self._limits.away_seconds
        expected = {key: away_at for key, nodes in _connections(sequel) if nodes}
        if expected:
            self._nodes.missing[sequel.id] = expected
        seats = tuple(replace(seat, nodes=own) if seat.nodes else seat for seat in sequel.seats)
        return sequel.with_room(seats=seats, host_nodes=own if sequel.room.host_nodes else ())

    async def beat(self) -> None:
        """Show that this node lives, if that is due."""
        nodes = self._nodes
        async with nodes.beating:
            now = self._clock.now()
            if nodes.beat_at is not None and 0 <= now - nodes.beat_at < BEAT_SECONDS:
                return
            try:
                seen = await self._store.beat(nodes.own, now)
            except Unavailable:
                nodes.beat_failed()
                raise
            nodes.beat_stored(seen, self._clock.now(), self._limits.away_seconds)

    async def last_outage(self) -> tuple[float, float] | None:
        """The latest time in which no node was serving, if this node was the first back."""
        await self.beat()
        return self._nodes.outage

    async def make_round(self) -> None:
        """Beat, and correct the tables in this node's memory."""
        await self.beat()
        nodes = self._nodes
        for table_id in nodes.settled.keys() - self._cache.tables.keys():
            del nodes.settled[table_id]
        now = self._clock.now()
        unsettled = {
            table_id
            for table_id, cached in self._cache.tables.items()
            if cached.table is not None and nodes.settled.get(table_id) is not cached.table.room
        }
        late = (
            key for key, away_at in nodes.missing.items() if min(away_at.values(), default=0) <= now
        )
        for table_id in unsettled.union(late):
            self._review(table_id)

    def patience(self, table: Table) -> float:
        """How long after a prompt a stand-in may be seated. An outage is nobody's delay."""
        outage = self._nodes.serving_since(self._clock.now()) - table.asked_at
        return self._limits.patience_seconds + max(0.0, outage)

    def waits(self, table: Table, key: str | None = None) -> dict[str, list[int]]:
        """What the mere passing of time changes, for a heartbeat."""
        now, allowed = self._clock.now(), self.patience(table)
        warning = min(clock.WARNING_SECONDS, self._limits.patience_seconds / 2)
        # As at most tables, most of the time.
        if now < table.asked_at + allowed - warning and not any(seat.away for seat in table.seats):
            return {"overdue": [], "warned": [], "may_stand_in": []}
        overdue = clock.overdue(table, now, allowed)
        others = [seat for seat in overdue if table.knows(key) and seat != table.find(key)]
        return {
            "overdue": overdue,
            "warned": clock.overdue(table, now, allowed - warning),
            "may_stand_in": sorted({*permissions.replaceable(table, key), *others}),
        }

    def answer_for(self, table: Table, seat: int, prompt: str, choice: play.Choice) -> Table:
        """Play a bot's choice. A clock runs out only if someone was there, and able to play."""
        now = self._clock.now()
        if not table.seats[seat].played_by:
            table = self._corrected(table)
            deadline = clock.deadline(table)
            if deadline is not None and now >= deadline and not self._can_run_out(table, seat):
                return clock.after_break(table, now)
        return play.answer_by_bot(table, seat, prompt, choice, now)

    def _review(self, table_id: str) -> None:
        nodes, cached = self._nodes, self._cache.tables.get(table_id)
        table, now = cached.table if cached else None, self._clock.now()
        if table_id in nodes.correcting:
            nodes.correcting[table_id] = True
        elif table is not None and self._corrected(table) is table:
            self._settle(table, now)
        elif table is not None or table_id in nodes.missing:
            nodes.correcting[table_id] = False
            nodes.settled.pop(table_id, None)
            self._background.run(self._correct(table_id))

    async def _correct(self, table_id: str) -> None:
        began = self._clock.now()
        try:
            await self._cache.change(table_id, lambda table: self._corrected(table))
        except (NotFound, Gone):
            self._nodes.missing.pop(table_id, None)
            return
        finally:
            again = self._nodes.correcting.pop(table_id)
        self._forget_missing(table_id, began)
        if again:
            self._review(table_id)

    def _settle(self, table: Table, now: float) -> None:
        self._forget_missing(table.id, now)
        room = table.room
        deputy_due = room.host_away_since is not None and not (room.deputy or room.next)
        if not (
            (deputy_due and clock.is_attended(table)) or (absence.awaited(table) and not room.next)
        ):
            self._nodes.settled[table.id] = room

    def _forget_missing(self, table_id: str, before: float) -> None:
        missing = self._nodes.missing.pop(table_id, {})
        if still := {key: away_at for key, away_at in missing.items() if away_at > before}:
            self._nodes.missing[table_id] = still

    def _corrected(self, table: Table) -> Table:
        """The table, with all that this node knows of who is there."""
        if table.room.next:
            return table
        nodes, now = self._nodes, self._clock.now()
        own, here, missing = nodes.own, self._here(table.id), nodes.missing.get(table.id, {})
        arrived = [
            number
            for number, seat in enumerate(table.seats)
            if seat.key in here and seat.present and own not in seat.nodes
        ]
        if arrived:
            table = table.with_node(own, arrived)
        for key, listed in _connections(table):
            holding = tuple(node for node in listed if not nodes.is_dead(node, now))
            if listed and not (holding or key in here) and table.find(key) in clock.timed(table):
                # It was their node that failed, and not they.
                table = clock.after_break(table, now)
            if key in here:
                table = absence.connect(
                    table, key, holding if own in holding else (*holding, own), now
                )
            elif key in missing and missing[key] <= now:
                table = absence.connect(table, key, tuple(n for n in holding if n != own), now)
            else:
                if own in holding and key not in missing:
                    self.miss(table.id, Watcher(key, attends=True))
                if holding != listed:
                    table = absence.connect(table, key, holding, now)
        for number in absence.awaited(table):
            seat = table.seats[number]
            since = max(seat.expected_since or 0, nodes.serving_since(now))
            if seat.key and now >= since + self._limits.away_seconds:
                table = absence.connect(table, seat.key, (), now)
        if clock.deadline(table) is not None:
            table = clock.after_break(table, nodes.serving_since(now))
        return hosting.watch_host(table, now, self._limits.patience_seconds)

    def _can_run_out(self, table: Table, seat: int) -> bool:
        """Not if the player's node is silent, or if all have gone and are not yet marked away."""
        if table.room.settings.over_days:
            return True
        nodes, now = self._nodes, self._clock.now()
        here, missing = self._here(table.id), nodes.missing.get(table.id, {})

        def is_there(person: Seat) -> bool:
            if person.key in here or not (person.nodes or person.key in missing):
                return True
            return any(nodes.is_serving(node, now) for node in person.nodes)

        awaited = table.seats[seat]
        if not (is_there(awaited) or awaited.key in missing):
            return False
        return any(is_there(person) for person in table.seats if person.present)

    def _here(self, table_id: str) -> set[str | None]:
        cached = self._cache.tables.get(table_id)
        return {watcher.key for watcher in cached.watchers if watcher.attends} if cached else set()


def _welcome_back(table: Table, key: str, now: float) -> Table:
    """Someone who left, and opens the table after the end, is there for the rematch."""
    seat = table.find(key)
    if seat is None or not table.seats[seat].left or table.status != "over" or table.room.next:
        return table
    return absence.reclaim(table, key, now)


def _connections(table: Table) -> Iterator[tuple[str, tuple[str, ...]]]:
    room = table.room
    yield from ((seat.key, seat.nodes) for seat in room.seats if seat.key)
    if room.host_watches:
        yield room.host, room.host_nodes
