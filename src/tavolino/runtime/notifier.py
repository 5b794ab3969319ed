"""Send notifications, apart from the moves that cause them. A move only stores when to look."""

import asyncio
import logging
from contextlib import suppress

from pydantic_core import to_json

from tavolino.players import notifications
from tavolino.players.notifications import Notification
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.ports import Clock, PushServices, SubscriptionStore
from tavolino.runtime.rows import Receipt, Subscriber, Subscription
from tavolino.tables import clock, keys
from tavolino.tables.refusals import Gone, NotFound
from tavolino.tables.room import DAY
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

ROUND_SECONDS = 1
# Longer than two sendings take. After it, another node goes on with the work of one that died.
CLAIM_SECONDS = 25
_LOOK_AGAIN_SECONDS = 60
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 2, 3600
_MOST_FAILURES = 100  # about four days of them
_EXPIRED, _TOO_LARGE, _PASSING = (404, 410), 413, (0, 408, 429)


class Notifier:
    def __init__(
        self,
        store: SubscriptionStore,
        services: PushServices,
        cache: TableCache,
        clock: Clock,
        background: BackgroundTasks,
    ) -> None:
        self.store = store
        self.services = services
        self._cache = cache
        self._clock = clock
        self._background = background
        self._key = ""
        # By table and player: the rank of what a page showed as it closed.
        self._seen: dict[tuple[str, str], int] = {}

    async def public_key(self) -> str:
        return await self.services.public_key(await self._signing_key())

    async def subscribe(self, subscription: Subscription, player: str) -> None:
        await self.services.check(subscription)
        await self.store.add(subscription, player, self._clock.now())

    def note_seen(self, table: Table, player: str) -> None:
        if seen := notifications.latest(table, player, self._clock.now()):
            self._seen[table.id, player] = seen.rank

    async def make_round(self) -> None:
        seen, self._seen = self._seen, {}
        for each in await self.store.subscribers([*{id for id, _ in seen}]) if seen else ():
            if (rank := seen.get((each.table_id, each.player), 0)) > each.told:
                await self.store.note_told(each, rank)
        now = self._clock.now()
        for table_id in await self.store.claim_due(now, now + CLAIM_SECONDS):
            self._background.run(self._tell_all(table_id, now + CLAIM_SECONDS))

    async def _signing_key(self) -> str:
        self._key = self._key or await self.store.signing_key(await self.services.new_key())
        return self._key

    async def _tell_all(self, table_id: str, claimed: float) -> None:
        times: list[float | None] = []
        with suppress(NotFound, Gone):
            table, now = await self._cache.look(table_id), self._clock.now()
            subscribers = await self.store.subscribers([table_id])
            times += await asyncio.gather(*(self._tell(table, each, now) for each in subscribers))
            if (warning := notifications.warning_at(table)) is not None and warning > now:
                times.append(warning)
        await self.store.put_off(table_id, claimed, min(filter(None, times), default=None))

    async def _tell(self, table: Table, to: Subscriber, now: float) -> float | None:
        """When to try again, if at all."""
        news = notifications.latest(table, to.player, now)
        if news is None or news.rank <= to.told:
            return None
        if notifications.is_looking(table, to.player):
            # Their closing the page is a change, and brings us back. Their node's death is none.
            return now + _LOOK_AGAIN_SECONDS if news.kind == "clock" else None
        if not await self.store.take(to, news.rank, now, now + CLAIM_SECONDS):
            return max(now + ROUND_SECONDS, to.busy_until if to.failures else 0)
        receipt = await self._send(table, to, news, named=True)
        if receipt.status == _TOO_LARGE:
            receipt = await self._send(table, to, news, named=False)
        return await self._settle(to, news, receipt)

    async def _send(self, table: Table, to: Subscriber, news: Notification, named: bool) -> Receipt:
        own, deadline = to.subscription, clock.deadline(table)
        told = notifications.message(table, to.player, news.kind, own.language, own.theme, named)
        is_timed = deadline is not None and news.kind in ("turn", "clock")
        seconds = max(0, (deadline or 0) - self._clock.now()) if is_timed else DAY
        # The service can read a topic, and a table's id is its invitation.
        topic = keys.key_of(table.id + own.auth)[:32]
        key = await self._signing_key()
        return await self.services.send(own, key, to_json(told), topic, int(seconds))

    async def _settle(self, to: Subscriber, news: Notification, receipt: Receipt) -> float | None:
        """As RFC 8030 asks. Any other refusal would only be repeated, so that one is let go."""
        status, own = receipt.status, to.subscription
        if not 200 <= status < 300:
            log.info("notification not taken", extra={"status": status})
        if status in _EXPIRED or to.failures >= _MOST_FAILURES:
            await self.store.remove(own.device, own.endpoint)
        elif status in _PASSING or status >= 500:
            wait = min(_FIRST_WAIT_SECONDS * 2**to.failures, _LONGEST_WAIT_SECONDS)
            again: float = self._clock.now() + max(wait, min(receipt.retry_after or 0, DAY))
            await self.store.release(own.device, again, to.failures + 1)
            return again
        else:
            await self.store.note_told(to, news.rank)
            await self.store.release(own.device, 0, 0)
        return None
