"""Who is there. It is stored with the table, so every node gives the same answer."""

from tavolino.tables import play
from tavolino.tables.absence import mark_away
from tavolino.tables.cache import TableCache
from tavolino.tables.cached_table import CachedTable, Watcher
from tavolino.tables.clock import overdue
from tavolino.tables.table import Table

ROUND_SECONDS = 1.0


async def make_round(cache: TableCache) -> None:
    for cached in cache.tables.values():
        for watcher in cached.watchers:
            confirm(cache, cached, watcher)


def arrive(cache: TableCache, cached: CachedTable, watcher: Watcher) -> None:
    confirm(cache, cached, watcher)


def waits(cache: TableCache, table: Table, key: str | None = None) -> dict[str, list[int]]:
    return {"overdue": overdue(table, cache.clock.now(), cache.limits.patience_seconds)}


def answer_for(cache: TableCache, table: Table, seat: int, prompt: str, action: int) -> Table:
    """While the bot thought, the person may have answered or taken the seat back."""
    now, clock = cache.clock.now(), table.setup.settings.clock
    if not play.is_open(table, seat, prompt):
        return table
    if not table.seats[seat].played_by:
        if clock is None or now < table.asked_at + clock:
            return table
        table = table.with_notice("timeout", seat)
    return play.advance(table, seat, action, now)


def confirm(cache: TableCache, cached: CachedTable, watcher: Watcher) -> None:
    """Clear the away mark of someone who is connected here, whichever node set it."""
    key, table = watcher.key, cached.table
    if not watcher.attends or key is None or table is None:
        return
    seat = table.find(key)
    if seat is not None and table.seats[seat].away and not table.seats[seat].left:
        cache.background.run(cache.change(cached.id, lambda newest: mark_away(newest, key, False)))


def miss(cache: TableCache, table_id: str, watcher: Watcher) -> None:
    """A connection has ended. Unless its person is back soon, as after a reload, tell the table."""
    key = watcher.key
    if not watcher.attends or key is None:
        return

    def check() -> None:
        cached = cache.tables.get(table_id)
        if cached is None or not any(other.key == key for other in cached.watchers):
            cache.background.run(cache.change(table_id, lambda table: mark_away(table, key, True)))

    cache.clock.at(cache.clock.now() + cache.limits.away_seconds, check)
