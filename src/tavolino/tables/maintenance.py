"""The rounds that every node makes, so that nothing depends on one node or one message."""

from tavolino.runtime.cache import TableCache
from tavolino.runtime.saving import RESCUE_SECONDS

_DAY = 86_400
_CLAIM_SECONDS = 5.0
_RENEW_AFTER_SECONDS = RESCUE_SECONDS / 3


async def rescue(cache: TableCache) -> None:
    """Take up the bot turns and clocks of a node that died, or of this one before a restart."""
    now = cache.clock.now()
    # This node is alive, so a turn that waits for its workers is no orphan.
    if slow := [
        each for each, since in cache.thinking.items() if now >= since + _RENEW_AFTER_SECONDS
    ]:
        await cache.store.renew_claims(slow, now + RESCUE_SECONDS)
    for table_id in await cache.store.claim_orphans(now, now + _CLAIM_SECONDS):
        cache.background.run(cache.take_up(table_id))


async def compare_versions(cache: TableCache) -> None:
    """Catch up on what came with no news: a lost notification, a failover, a restore, a deletion,
    or a second process on a SQLite file."""
    watched = [(cached, cached.mark) for cached in cache.tables.values() if cached.watchers]
    stored = await cache.store.marks([cached.id for cached, _ in watched]) if watched else {}
    for cached, mark in watched:
        at_rest = cached.mark is mark and not cached.commands.locked()
        if at_rest and stored.get(cached.id) != mark:
            cache.background.run(cache.look(cached.id))


def clear_memory(cache: TableCache) -> None:
    before = cache.clock.now() - cache.limits.idle_seconds
    for cached in [cached for cached in cache.tables.values() if cached.used_at < before]:
        cache.forget(cached)


async def clear_storage(cache: TableCache, keep_days: float | None) -> None:
    """Unused lobbies expire. A game that began goes only under the host's own retention."""
    now = cache.clock.now()
    deleted = await cache.store.delete_idle(False, now - cache.limits.lobby_days * _DAY)
    if keep_days is not None:
        deleted += await cache.store.delete_idle(True, now - keep_days * _DAY)
    for table_id in deleted:
        if table_id in cache.tables:
            cache.forget(cache.tables[table_id])
