"""Follow a table to its rematches, which are other tables in the store."""

from tavolino.runtime.cache import TableCache
from tavolino.tables.rematch import rejoin
from tavolino.tables.table import Table


async def catch_up(cache: TableCache, table: Table, key: str | None) -> None:
    """Bring someone who had left this table to its newest rematch."""
    seat = table.find(key)
    if seat is not None and table.seats[seat].left and table.room.next is not None:
        while table.room.next is not None:
            table = await check_next(cache, await cache.look(table.room.next))
        await cache.change(table.id, lambda newest: rejoin(newest, key))


async def check_next(cache: TableCache, table: Table) -> Table:
    """The table, without its `next` if that lobby has expired."""
    sequel = table.room.next
    if sequel is None or await cache.exists(sequel):
        return table
    return await cache.change(
        table.id, lambda old: old.with_room(next=None) if old.room.next == sequel else old
    )
