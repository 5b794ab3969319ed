"""One node's tables and tournaments, and the chores that keep them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Literal

from tavolino.runtime import hints, notifier, players
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.job_queue import JobQueue
from tavolino.runtime.limits import Limits
from tavolino.runtime.notifier import Notifier
from tavolino.runtime.players import Players
from tavolino.runtime.ports import Clock, Jobs, PushServices, Store, SubscriptionStore
from tavolino.runtime.presence import ROUND_SECONDS, Presence
from tavolino.runtime.reviews import Reviews
from tavolino.runtime.rows import Unavailable
from tavolino.runtime.tournament_cache import TournamentCache
from tavolino.runtime.turns import Turns
from tavolino.tables import play
from tavolino.tables.room import DAY
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

# Each kind of job has its own queue, so that a long review cannot delay a bot or a replay.
JobKind = Literal["bots", "reviews", "replays"]


class Runtime:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        jobs: Mapping[JobKind, Jobs],
        limits: Limits,
        keep_days: float | None = None,
        push: tuple[SubscriptionStore, PushServices] | None = None,
    ) -> None:
        self.clock = clock
        self.limits = limits
        self._store = store
        self._keep_days = keep_days
        self.queues: dict[JobKind, JobQueue] = {
            "bots": JobQueue(jobs["bots"], limits.bot_queue),
            "reviews": JobQueue(jobs["reviews"], limits.review_queue),
            "replays": JobQueue(jobs["replays"], limits.replay_queue),
        }
        background = self._background = BackgroundTasks()
        cache = self.cache = TableCache(store, clock, background, limits.tables)
        self.presence = Presence(cache, store, clock, background, limits)
        self.turns = Turns(cache, self.presence, self.queues["bots"], store, clock, background)
        self.tournaments = TournamentCache(cache, self.presence, store, clock)
        self.players = Players(store.players, cache, self.tournaments, clock, background)
        self.reviews = Reviews(self.queues["reviews"], background)
        self.notifier = Notifier(*push, cache, clock, background) if push else None

    def start(self) -> None:
        """Every node does every chore, so that nothing depends on one node or one message."""
        self._store.listen(self.cache.hear)
        self.every(1, self.turns.rescue)
        self.every(ROUND_SECONDS, self.presence.make_round)
        self.every(2, self.cache.compare_versions)
        self.every(min(10, self.limits.idle_seconds), self.clear_memory)
        self.every(players.ROUND_SECONDS, self.players.hear_of_sign_offs)
        self.every(30, self.players.go_on_forgetting)
        self.every(3600, self.clear_storage)
        if self.notifier:
            self.every(notifier.ROUND_SECONDS, self.notifier.make_round)

    async def stop(self) -> None:
        """A bot's unfinished thought is dropped; the stored table says that it is still due."""
        await self._background.close()
        for queue in self.queues.values():
            queue.workers.close()
        if self.notifier:
            await self.notifier.services.close()
        await self._store.close()

    async def act(self, table_id: str, key: str | None, prompt: str, action: str) -> Table:
        """Answer a prompt. It returns once that is stored."""
        return await self.cache.change(
            table_id, lambda table: play.answer(table, key, prompt, action, self.clock.now())
        )

    async def hint(self, table_id: str, key: str | None) -> dict[str, Any]:
        return await hints.hint(self.cache, self.queues["bots"], self._background, table_id, key)

    async def clear_memory(self) -> None:
        before = self.clock.now() - self.limits.idle_seconds
        self.cache.forget_idle(before)
        self.tournaments.forget_idle(before)

    async def clear_storage(self) -> None:
        """Unused lobbies expire. Games and tournaments go only under the host's own retention."""
        now = self.clock.now()
        await self.cache.delete_idle(False, now - self.limits.lobby_days * DAY)
        await self._store.players.clear(now - DAY)
        if self._keep_days is not None:
            await self.tournaments.delete_idle(now - self._keep_days * DAY)
            await self.cache.delete_idle(True, now - self._keep_days * DAY)

    def every(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await chore()
                except Unavailable:
                    pass  # The store has logged why.
                except Exception:
                    log.exception("maintenance failed")
                await asyncio.sleep(seconds)

        self._background.run(repeat())
