"""Have bots answer: for their own seats, as stand-ins, and when a turn clock runs out."""

import logging
import secrets
from functools import partial

from tavolino.core.errors import TavolinoError
from tavolino.core.game import Observation
from tavolino.runtime import bot_memory, jobs
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.cached_table import CachedTable
from tavolino.runtime.job_queue import NOBODY_SECONDS, PERSON_SECONDS, Job, JobQueue, Withdrawn
from tavolino.runtime.ports import Clock, Store
from tavolino.runtime.presence import Presence
from tavolino.runtime.rows import Unavailable
from tavolino.runtime.saving import RESCUE_SECONDS
from tavolino.tables.absence import STAND_IN
from tavolino.tables.clock import Due, next_due
from tavolino.tables.play import Choice
from tavolino.tables.refusals import Busy
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
_CLAIM_SECONDS = 5.0
_RENEW_SECONDS = RESCUE_SECONDS / 3
# After this many failed queue for one prompt, the fault is the bot's and not the machine's.
_FAILURES = 3
_SHARE_AFTER_FAILURE = 0.25


class Turns:
    """The node that stored a change schedules what follows, until another stores or claims it."""

    def __init__(
        self,
        cache: TableCache,
        presence: Presence,
        queue: JobQueue,
        store: Store,
        clock: Clock,
        background: BackgroundTasks,
    ) -> None:
        self._cache = cache
        self._presence = presence
        self._queue = queue
        self._store = store
        self._clock = clock
        self._background = background
        # The tables at which a bot of this node is thinking or waiting to, and since when.
        self.thinking: dict[str, float] = {}
        # Tables that changed while a bot was thinking at them.
        self._to_replan: set[str] = set()
        cache.on_schedule = self.plan

    async def rescue(self) -> None:
        """Schedule the turns and clocks of a node that died, or of this one before a restart."""
        now = self._clock.now()
        # This node is alive, so a turn that waits for its workers is no orphan.
        if slow := [each for each, since in self.thinking.items() if now >= since + _RENEW_SECONDS]:
            await self._store.renew_claims(slow, now + RESCUE_SECONDS)
        for table_id in await self._store.claim_orphans(now, now + _CLAIM_SECONDS):
            self._background.run(self._cache.schedule(table_id))

    def plan(self, cached: CachedTable, not_before: float = 0.0, failures: int = 0) -> None:
        cached.cancel()
        cached.scheduled = True
        if cached.id in self.thinking:
            self._to_replan.add(cached.id)
        elif cached.table is not None and (due := next_due(cached.table)) is not None:
            when = max(_start_at(cached, cached.table, due), not_before)
            cached.alarm = self._clock.at(when, lambda: self._begin(cached.id, failures))

    def _begin(self, table_id: str, failures: int) -> None:
        if table_id not in self.thinking:
            self.thinking[table_id] = self._clock.now()
            self._background.run(self._take(table_id, failures))

    async def _take(self, table_id: str, failures: int) -> None:
        try:
            with self._cache.hold(table_id) as cached:
                trouble = await self._try(cached, failures)
        finally:
            del self.thinking[table_id]
            again = table_id in self._to_replan
            self._to_replan.discard(table_id)
        if not cached.scheduled:
            return
        if trouble is not None:
            cached.trouble = trouble
            # While no worker can start, the bot waits rather than play at random.
            failures += trouble.code == "worker_failed" and self._queue.workers.trouble is None
            self.plan(cached, self._clock.now() + RETRY_SECONDS, failures)
        elif again:
            self.plan(cached)

    async def _try(self, cached: CachedTable, failures: int) -> TavolinoError | None:
        try:
            await self._answer(cached, failures)
        except Withdrawn:
            pass
        except Unavailable:
            return Busy("storage_unavailable")
        except TavolinoError as error:
            if error.code in ("no_table", "table_damaged"):
                raise
            return error if error.code == "server_busy" else Busy("worker_failed")
        return None

    async def _answer(self, cached: CachedTable, failures: int) -> None:
        table = cached.table or await self._cache.refresh(cached)
        due, history = next_due(table), cached.history
        if due is None:
            return
        seat, prompt = due.seat, table.prompt_id(due.seat)
        choice = _ready(cached, prompt)
        if choice is None and _start_at(cached, table, due) <= self._clock.now():
            choice = await self._think(cached, table, due, failures)
            history.thought = prompt, choice
        if choice is None or due.when > self._clock.now():
            self._to_replan.add(cached.id)
            return

        def play(newest: Table) -> Table:
            if cached.history is not history:
                return newest
            return self._presence.answer_for(newest, seat, prompt, choice)

        await self._cache.change(cached.id, play)

    async def _think(self, cached: CachedTable, table: Table, due: Due, failures: int) -> Choice:
        history, seat, prompt = cached.history, due.seat, table.prompt_id(due.seat)
        legal = table.state.legal_actions(seat)
        if len(legal) == 1:
            return Choice(legal[0])
        if failures >= _FAILURES:
            log.error("a bot keeps failing, so it plays at random", extra={"table": table.id})
            return Choice(secrets.choice(legal), hurried=True)
        pause = max(0.0, due.when - self._clock.now())

        def patience() -> float | None:
            if not (cached.scheduled and cached.awaits(history, seat, prompt)):
                return None
            return max(pause, PERSON_SECONDS if _is_attended(cached) else NOBODY_SECONDS)

        level = table.seats[seat].played_by or STAND_IN
        packed, earlier = history.pack(table, seat), await self._earlier(cached, table, seat)
        # On a slow machine the last try may have been cut off, so each thinks less than the last.
        most = _SHARE_AFTER_FAILURE**failures
        work = partial(jobs.choose, level, packed, earlier=earlier, most=most)
        return await self._queue.run(Job(work, patience, (table.game.name, level)))

    async def _earlier(self, cached: CachedTable, table: Table, seat: int) -> list[Observation]:
        if not bot_memory.reads_habits(table, seat):
            return []
        known, asked = cached.history.earlier, (seat, table.room.former)
        if asked not in known:
            known[asked] = await bot_memory.earlier(self._cache, table, seat)
        return known[asked]


def _is_attended(cached: CachedTable) -> bool:
    seats = cached.table.seats if cached.table else ()
    return bool(cached.watchers) or any(seat.key and not (seat.away or seat.left) for seat in seats)


def _ready(cached: CachedTable, prompt: str) -> Choice | None:
    thought = cached.history.thought
    return thought[1] if thought and thought[0] == prompt else None


def _start_at(cached: CachedTable, table: Table, due: Due) -> float:
    """A bot thinks during the table's pause and not after it, so a strong one is no slower."""
    unprepared = _ready(cached, table.prompt_id(due.seat)) is None
    return 0.0 if table.seats[due.seat].played_by and unprepared else due.when
