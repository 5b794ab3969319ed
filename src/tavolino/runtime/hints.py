"""Hints: one job for a decision, however often it is asked about, and always at full effort."""

import asyncio
from functools import partial
from typing import Any

from tavolino.runtime import jobs
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.cached_table import CachedTable
from tavolino.runtime.job_queue import PERSON_SECONDS, Job, JobQueue, Withdrawn
from tavolino.tables import play
from tavolino.tables.refusals import Conflict
from tavolino.tables.table import Table


async def hint(
    cache: TableCache, queue: JobQueue, background: BackgroundTasks, table_id: str, key: str | None
) -> dict[str, Any]:
    with cache.hold(table_id) as cached:
        table = await cache.refresh(cached)
        seat, history = play.hinted_seat(table, key), cached.history
        prompt = table.prompt_id(seat)
        asked, advice = history.hints.get(seat, (None, None))
        if advice is None or asked != prompt or _failed(advice):
            advice = background.run(_advise(queue, _job(cached, table, seat)))
            history.hints[seat] = prompt, advice
        # Shielded, since others may be waiting for the same one.
        told = await asyncio.shield(advice)

        def note(newest: Table) -> Table:
            if cached.history is not history:
                raise Conflict("not_awaited")
            return play.note_hint(newest, key, prompt)

        await cache.change(table_id, note)
    return {**told, "prompt": prompt}


def _failed(advice: asyncio.Future[Any]) -> bool:
    return advice.done() and (advice.cancelled() or advice.exception() is not None)


def _job(cached: CachedTable, table: Table, seat: int) -> Job[dict[str, Any]]:
    history, prompt = cached.history, table.prompt_id(seat)
    packed = history.pack(table, seat)

    def patience() -> float | None:
        return PERSON_SECONDS if cached.awaits(history, seat, prompt) else None

    kind = table.game.name, "hint", len(packed.legal_actions) > 1
    return Job(partial(jobs.in_full, jobs.hint, (packed,)), patience, kind)


async def _advise(queue: JobQueue, job: Job[dict[str, Any]]) -> dict[str, Any]:
    try:
        return await queue.run(job)
    except Withdrawn:
        raise Conflict("not_awaited") from None
