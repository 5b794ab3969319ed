"""The rounds that every node makes, so that nothing depends on one node or one message."""

import logging

from tavolino.tables.hall import Hall

log = logging.getLogger(__name__)

_DAY = 86_400
_CLAIM_SECONDS = 5.0


async def rescue(hall: Hall) -> None:
    """Take up the bot turns and clocks of a node that died, or of this one before a restart."""
    now = hall.clock.now()
    for table_id in await hall.store.claim_orphans(now, now + _CLAIM_SECONDS):
        hall.errands.run(_adopt(hall, table_id))


async def _adopt(hall: Hall, table_id: str) -> None:
    with hall.hold(table_id) as room:
        await hall.refresh(room)
        hall.on_duty(room)


async def compare_versions(hall: Hall) -> None:
    """Catch up on changes whose news was lost, or that a second process made to a SQLite file."""
    watched = [room.id for room in hall.rooms.values() if room.watchers]
    if watched:
        for table_id, version in (await hall.store.versions(watched)).items():
            hall.hear(table_id, version)


def clear_memory(hall: Hall) -> None:
    before = hall.clock.now() - hall.limits.idle_seconds
    for room in [room for room in hall.rooms.values() if room.used_at < before]:
        hall.forget(room)


async def clear_storage(hall: Hall, keep_days: float | None) -> None:
    """Unused lobbies expire. A game that began goes only under the host's own retention."""
    now = hall.clock.now()
    deleted = await hall.store.delete_idle(False, now - hall.limits.lobby_days * _DAY)
    if keep_days is not None:
        deleted += await hall.store.delete_idle(True, now - keep_days * _DAY)
    for table_id in deleted:
        if table_id in hall.rooms:
            hall.forget(hall.rooms[table_id])
    if deleted:
        log.info("deleted idle tables", extra={"count": len(deleted)})
