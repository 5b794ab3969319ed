"""Have bots answer: for their own seats, as stand-ins, and when a turn clock runs out."""

import logging
import secrets

from tavolino.core.errors import TavolinoError
from tavolino.storage.rows import Unavailable
from tavolino.tables import play, worker_jobs
from tavolino.tables.absence import STAND_IN
from tavolino.tables.cache import TableCache
from tavolino.tables.cached_table import CachedTable
from tavolino.tables.clock import Due, next_due
from tavolino.tables.refusals import Busy
from tavolino.tables.table import Table
from tavolino.tables.workers import Workers

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# After this many failed workers for one prompt, the fault is the bot's and not the machine's.
_FAILURES = 3


class Turns:
    """Two nodes may think about one prompt, but only one answer to it can ever be stored."""

    def __init__(self, cache: TableCache, workers: Workers) -> None:
        self._cache = cache
        self._workers = workers
        # For each table that a bot is thinking at: whether to plan again afterwards.
        self._thinking: dict[str, bool] = {}
        cache.on_duty = self.plan

    def plan(self, cached: CachedTable, not_before: float = 0.0, failures: int = 0) -> None:
        cached.silence()
        if cached.id in self._thinking:
            self._thinking[cached.id] = True
        elif cached.table is not None and (due := next_due(cached.table)) is not None:
            when = max(_start_at(cached, cached.table, due), not_before)
            cached.alarm = self._cache.clock.at(when, lambda: self._begin(cached.id, failures))

    def _begin(self, table_id: str, failures: int) -> None:
        if table_id not in self._thinking:
            self._thinking[table_id] = False
            self._cache.background.run(self._take(table_id, failures))

    async def _take(self, table_id: str, failures: int) -> None:
        try:
            with self._cache.hold(table_id) as cached:
                trouble = await self._try(cached, failures)
        finally:
            again = self._thinking.pop(table_id)
        if trouble is not None:
            cached.trouble = trouble
            failures += trouble.code == "worker_failed"
            self.plan(cached, self._cache.clock.now() + RETRY_SECONDS, failures)
        elif again:
            self.plan(cached)

    async def _try(self, cached: CachedTable, failures: int) -> TavolinoError | None:
        try:
            await self._answer(cached, failures)
        except Unavailable:
            return Busy("storage_unavailable")
        except TavolinoError as error:
            if error.code in ("no_table", "table_damaged"):
                raise
            return error if error.code == "server_busy" else Busy("worker_failed")
        return None

    async def _answer(self, cached: CachedTable, failures: int) -> None:
        table = cached.table or await self._cache.refresh(cached)
        due = next_due(table)
        if due is None:
            return
        seat, prompt = due.seat, table.prompt_id(due.seat)
        action = _ready(cached, prompt)
        if action is None and _start_at(cached, table, due) <= self._cache.clock.now():
            action = await self._think(table, seat, failures)
            cached.thought = prompt, action
        if action is None or due.when > self._cache.clock.now():
            self.plan(cached)
        else:
            await self._cache.change(cached.id, lambda new: self._play(new, seat, prompt, action))

    async def _think(self, table: Table, seat: int, failures: int) -> int:
        seen = table.state.observe(seat)
        if failures < _FAILURES:
            level = table.seats[seat].played_by or STAND_IN
            return await self._workers.run(worker_jobs.choose, level, seen)
        log.error("a bot keeps failing, so it plays at random", extra={"table": table.id})
        return secrets.choice(seen.legal_actions)

    def _play(self, table: Table, seat: int, prompt: str, action: int) -> Table:
        """While the bot thought, the person may have answered or taken the seat back."""
        now, clock = self._cache.clock.now(), table.setup.settings.clock
        if not play.is_open(table, seat, prompt):
            return table
        if not table.seats[seat].played_by:
            if clock is None or now < table.asked_at + clock:
                return table
            table = table.with_notice("timeout", seat)
        return play.advance(table, seat, action, now)


def _ready(cached: CachedTable, prompt: str) -> int | None:
    return cached.thought[1] if cached.thought and cached.thought[0] == prompt else None


def _start_at(cached: CachedTable, table: Table, due: Due) -> float:
    """A bot thinks during the table's pause and not after it, so a strong one is no slower."""
    unprepared = _ready(cached, table.prompt_id(due.seat)) is None
    return 0.0 if table.seats[due.seat].played_by and unprepared else due.when
