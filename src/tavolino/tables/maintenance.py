"""The rounds that every node makes, so that nothing depends on one node or one message."""

import logging

from tavolino.tables.cache import TableCache

log = logging.getLogger(__name__)

_DAY = 86_400
_CLAIM_SECONDS = 5.0


async def rescue(cache: TableCache) -> None:
    """Take up the bot turns and clocks of a node that died, or of this one before a restart."""
    now = cache.clock.now()
    for table_id in await cache.store.claim_orphans(now, now + _CLAIM_SECONDS):
        cache.background.run(_adopt(cache, table_id))


async def _adopt(cache: TableCache, table_id: str) -> None:
    with cache.hold(table_id) as cached:
        await cache.refresh(cached)
        cache.on_duty(cached)


async def compare_versions(cache: TableCache) -> None:
    """Catch up on changes whose news was lost, or that a second process made to a SQLite file."""
    watched = [cached.id for cached in cache.tables.values() if cached.watchers]
    if watched:
        for table_id, version in (await cache.store.versions(watched)).items():
            cache.hear(table_id, version)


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
    if deleted:
        log.info("deleted idle tables", extra={"count": len(deleted)})
