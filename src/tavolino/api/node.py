"""One running server: its tables, workers and allowances, and the rounds that keep them."""

import asyncio
import functools
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

import sqlalchemy as sa
from prometheus_client import Histogram

from tavolino.api.config import Config
from tavolino.api.open_sockets import OpenSockets
from tavolino.api.rates import Rate
from tavolino.runtime import presence
from tavolino.runtime.cache import TableCache
from tavolino.runtime.job_queue import Workers
from tavolino.runtime.reviews import Reviews
from tavolino.runtime.rows import Unavailable
from tavolino.runtime.tournament_cache import TournamentCache
from tavolino.runtime.turns import Turns
from tavolino.server.readiness import Readiness
from tavolino.storage.store import Store
from tavolino.tables import maintenance, play
from tavolino.tables.clock import Clock
from tavolino.tables.receipts import Retries
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

# A class that opens its pages together needs this many seconds' allowance at once.
_BURST_SECONDS = 20
# The top level thinks for 1.5 s, so a worker that takes this long has hung or is very slow.
_DECISION_SECONDS = 8
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Node:
    def __init__(self, config: Config, engine: sa.Engine) -> None:
        limits = self.limits = config.limits
        self.config = config
        self.addresses = config.find_addresses()
        self.store = Store(engine)
        self.cache = TableCache(self.store, limits, Clock())
        self.tournaments = TournamentCache(self.cache)
        # Apart, so that a long review never keeps a bot or a replay waiting.
        self.workers = {
            "bots": Workers(
                limits.bot_workers, limits.bot_queue, min(limits.job_seconds, _DECISION_SECONDS)
            ),
            "reviews": Workers(1, limits.review_queue, limits.job_seconds, niceness=10),
            "replays": Workers(1, limits.replay_queue, limits.job_seconds),
        }
        self.readiness = Readiness(self.store, self.workers)
        self.retries = Retries()
        self.turns = Turns(self.cache, self.workers["bots"])
        self.requests = Rate(
            "too_fast", limits.requests_per_second * _BURST_SECONDS, _BURST_SECONDS
        )
        self.creations = Rate("too_many_tables", limits.tables_per_hour, 3600)
        self.guesses = Rate("too_many_guesses", limits.guesses_per_minute, 60)
        # Apart, so that a class's mistyped codes cannot lock its teacher out.
        self.passphrases = Rate("too_many_guesses", limits.guesses_per_minute, 60)
        self.chats = Rate("chat_fast", limits.chats_per_minute, 60)
        self.sockets = OpenSockets(limits)
        self.refusals: Counter[str] = Counter()
        self.timings = Histogram(
            "tavolino_request_seconds",
            "Time to answer, by call and status.",
            ["call", "status"],
            buckets=_BUCKETS,
            registry=None,
        )
        self._timing = functools.cache(self.timings.labels)
        self.warned_of_proxy = False
        self.uploads = 0
        self.reviews = Reviews(self.workers["reviews"], self.cache.background)

    def start(self) -> None:
        cache = self.cache
        self.store.listen(cache.hear)
        self._every(1, lambda: maintenance.rescue(cache))
        self._every(presence.ROUND_SECONDS, lambda: presence.make_round(cache))
        self._every(2, lambda: maintenance.compare_versions(cache))
        self._every(5, self.readiness.check)
        self._every(min(10, self.limits.idle_seconds), self._tidy)
        self._every(3600, self._clear_storage)

    async def stop(self) -> None:
        """A bot's unfinished thought is dropped; the stored table says that it is still due."""
        await self.cache.background.close()
        for workers in self.workers.values():
            workers.close()
        await self.store.close()

    async def act(self, table_id: str, key: str | None, prompt: str, action: str) -> Table:
        """Answer a prompt, for HTTP and the socket alike. It returns once that is stored."""
        now = self.cache.clock.now
        return await self.cache.change(
            table_id, lambda table: play.answer(table, key, prompt, action, now())
        )

    def timed(self, call: str, status: int, seconds: float) -> None:
        self._timing(call, status).observe(seconds)
        if log.isEnabledFor(logging.DEBUG):
            log.debug("request", extra={"call": call, "status": status, "seconds": seconds})

    async def _tidy(self) -> None:
        self.addresses = self.config.find_addresses()
        maintenance.clear_memory(self.cache)
        self.tournaments.clear_memory()
        for rate in (self.requests, self.creations, self.guesses, self.passphrases, self.chats):
            rate.forget_rested()
        for workers in self.workers.values():
            workers.rest()

    async def _clear_storage(self) -> None:
        await self.tournaments.clear_storage(self.config.keep_days)
        await maintenance.clear_storage(self.cache, self.config.keep_days)

    def _every(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await chore()
                except Unavailable:
                    pass  # The store has logged why.
                except Exception:
                    log.exception("maintenance failed")
                await asyncio.sleep(seconds)

        self.cache.background.run(repeat())
