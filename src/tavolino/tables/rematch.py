"""The same people at a new table, with the running score."""

from dataclasses import replace

from tavolino.tables import keys, lobby
from tavolino.tables.absence import vacate
from tavolino.tables.cache import TableCache
from tavolino.tables.table import Table, lay_table


def rematch(table: Table, key: str | None, start: bool, now: float) -> tuple[Table, ...]:
    """The old table, pointing at the new one, and the new one unless there already is one."""
    table.member(key)
    table.check_status("over")
    if table.setup.next is not None:
        return (table,)
    seats = tuple(
        replace(seat, score=wins, stand_in=None, left=seat.left and seat.key != key)
        for seat, wins in zip(table.seats, score(table), strict=True)
    )
    setup = replace(
        table.setup,
        seats=seats,
        settings=replace(table.setup.settings, first=None),
        started=False,
        notices=(),
        earlier_games=table.setup.earlier_games + 1,
    )
    sequel = lay_table(keys.table_id(), setup, table.game)
    leavers = [number for number, seat in enumerate(seats) if seat.left]
    for number in leavers:
        sequel = vacate(sequel, number)
    if start and not leavers:
        sequel = lobby.start(sequel, setup.host, shuffle=False, now=now)
    return table.with_setup(next=sequel.id), sequel


def score(table: Table) -> list[float]:
    returns = table.state.returns()
    return [seat.score + share for seat, share in zip(table.seats, returns, strict=True)]


async def check_next(cache: TableCache, table: Table) -> Table:
    """The table, without its `next` if that lobby has expired."""
    sequel = table.setup.next
    if sequel is None or sequel in await cache.store.versions([sequel]):
        return table
    return await cache.change(
        table.id, lambda old: old.with_setup(next=None) if old.setup.next == sequel else old
    )
