"""Subscriptions' rows. Each change is one statement, so a node that freezes holds no lock."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tavolino.players.notifications import START
from tavolino.runtime.rows import Subscriber, Subscription
from tavolino.storage.player_store import Run
from tavolino.storage.queries import CHUNK, unlocked
from tavolino.storage.schema import belongings, devices, site, subscriptions, tables, told

_b, _d, _s, _t = belongings.c, devices.c, subscriptions.c, tables.c
_KEY = "push_key"
_OF_PLAYERS = belongings.join(devices, _d.player == _b.player).join(subscriptions)
_THIS_TABLE = sa.and_(told.c.table_id == _b.table_id, told.c.device == _s.id)
_SUBSCRIBERS = (
    sa.select(_b.table_id, _b.player, sa.func.coalesce(told.c.rank, 0), _s.busy_until, _s.failures)
    .add_columns(_s.id, *(_s[name] for name in Subscription._fields[1:]))
    .select_from(_OF_PLAYERS.outerjoin(told, _THIS_TABLE))
    # Not of the games that were over before it was made.
    .where(sa.or_(told.c.rank.is_not(None), _b.began_at >= _s.created_at))
)


class SqlSubscriptions:
    """A runtime's `SubscriptionStore`. `write` gives the number of rows that it changed."""

    def __init__(
        self, read: Run, write: Callable[[sa.Executable], Awaitable[int]], on_postgres: bool
    ) -> None:
        self._read = read
        self._write = write
        self._insert: Callable[[sa.Table], Any] = (
            postgresql.insert if on_postgres else sqlite.insert
        )

    async def signing_key(self, candidate: str) -> str:
        await self._write(
            self._insert(site).values(id=_KEY, value=candidate).on_conflict_do_nothing()
        )
        return str((await self._read(sa.select(site.c.value).where(site.c.id == _KEY)))[0][0])

    async def add(self, subscription: Subscription, player: str, now: float) -> None:
        row = subscription._asdict()
        device = row.pop("device")
        await self._write(
            sa.delete(subscriptions).where(_s.endpoint == row["endpoint"], _s.id != device)
        )
        new = self._insert(subscriptions).values(
            **row, id=device, created_at=now, busy_until=0, failures=0
        )
        await self._write(new.on_conflict_do_update(index_elements=[_s.id], set_=row))
        games = sa.select(_b.table_id).where(_b.player == player, _b.state == "open")
        rank = sa.case((_t.status == "waiting", 0), else_=START)
        marks = sa.select(_t.id, sa.literal(device), rank).where(_t.id.in_(games))
        if await self._write(
            self._insert(told).from_select(told.c.keys(), marks).on_conflict_do_nothing()
        ):
            # Their clocks' warnings were dropped while nobody had subscribed.
            waking = unlocked(sa.select(_t.id).where(_t.id.in_(games)))
            await self._write(sa.update(tables).where(waking).values(notify_at=now))

    async def remove(self, device: str, endpoint: str | None = None) -> None:
        same = sa.true() if endpoint is None else _s.endpoint == endpoint
        await self._write(sa.delete(subscriptions).where(_s.id == device, same))

    async def claim_due(self, now: float, until: float) -> list[str]:
        due = sa.select(_t.id).where(_t.notify_at <= now).order_by(_t.notify_at).limit(CHUNK)
        if not await self._read(due):
            return []
        wanted = sa.exists().select_from(_OF_PLAYERS).where(_b.table_id == _t.id)
        later = sa.case((wanted, sa.literal(until, sa.Double)))
        await self._write(sa.update(tables).where(unlocked(due)).values(notify_at=later))
        return [row[0] for row in await self._read(sa.select(_t.id).where(_t.notify_at == until))]

    async def put_off(self, table_id: str, claimed: float, to: float | None) -> None:
        still = sa.select(_t.id).where(_t.id == table_id, _t.notify_at == claimed)
        await self._write(sa.update(tables).where(unlocked(still)).values(notify_at=to))

    async def subscribers(self, table_ids: Sequence[str]) -> list[Subscriber]:
        found = []
        for start in range(0, len(table_ids), CHUNK):
            some = _b.table_id.in_(table_ids[start : start + CHUNK])
            for row in await self._read(_SUBSCRIBERS.where(some)):
                found.append(Subscriber._make([*row[:5], Subscription(*row[5:])]))
        return found

    async def take(self, subscriber: Subscriber, rank: int, now: float, until: float) -> bool:
        device = subscriber.subscription.device
        knows = sa.exists().where(
            told.c.table_id == subscriber.table_id, told.c.device == device, told.c.rank >= rank
        )
        free = sa.update(subscriptions).where(_s.id == device, _s.busy_until <= now, ~knows)
        return bool(await self._write(free.values(busy_until=until)))

    async def release(self, device: str, not_before: float, failures: int) -> None:
        own = sa.update(subscriptions).where(_s.id == device)
        await self._write(own.values(busy_until=not_before, failures=failures))

    async def note_told(self, subscriber: Subscriber, rank: int) -> None:
        # Selected, since the table or the subscription may have gone meanwhile.
        both = sa.select(_t.id, _s.id, sa.literal(rank)).select_from(
            tables.join(subscriptions, sa.true())
        )
        both = both.where(_t.id == subscriber.table_id, _s.id == subscriber.subscription.device)
        new = self._insert(told).from_select(told.c.keys(), both)
        await self._write(
            new.on_conflict_do_update(
                index_elements=told.primary_key, set_={"rank": rank}, where=told.c.rank < rank
            )
        )
