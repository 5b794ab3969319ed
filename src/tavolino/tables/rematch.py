"""The same people at a new table, with the running score."""

from dataclasses import replace

from tavolino.tables import hosting, keys, lobby, permissions, series
from tavolino.tables.refusals import Forbidden
from tavolino.tables.room import Room, ThisGame
from tavolino.tables.table import Table, lay_table


def rematch(
    table: Table, key: str | None, start: bool, now: float, level: str | None = None
) -> tuple[Table, ...]:
    """The old table, pointing at the new one, and the new one unless there already is one."""
    permissions.check(table, key, "rematch")
    if level is not None and not permissions.is_host(table, key):
        raise Forbidden("host_only")
    seat = table.find(key)
    if seat is not None and (table.seats[seat].left or table.room.next is None):
        table = hosting.choose_host(table.with_person(seat, away=False, left=False))
    if table.room.next is not None:
        return (table,)
    sequel = lay_table(keys.table_id(), _next_room(table), table.game)
    if level is not None:
        sequel = series.with_level(sequel, level)
    if not table.game.first_actions:
        # The rules have seat 0 begin, so people take turns in it.
        sequel = lobby.rotate(sequel)
    leavers = [number for number, each in enumerate(sequel.seats) if each.left]
    for number in leavers:
        sequel = lobby.vacate(sequel, number)
    if start and not leavers:
        sequel = lobby.begin(sequel, shuffle=False, now=now)
    return table.with_room(next=sequel.id), sequel


def rejoin(table: Table, key: str | None) -> Table:
    """Seat someone again whose seat was opened for this table, if one is still open."""
    name = next((each.person.name for each in table.room.leavers if each.person.key == key), None)
    if key is None or name is None or all(seat.kind != "open" for seat in table.seats):
        return table
    return lobby.join(table, key, name)


def _next_room(table: Table) -> Room:
    """What belongs to the people goes on; what belonged to the game does not."""
    seats = tuple(
        replace(seat, score=wins, stand_in=None, resigned=False, hurried=False)
        for seat, wins in zip(table.labelled_seats(), table.score, strict=True)
    )
    return replace(
        table.room,
        seats=seats,
        settings=replace(table.room.settings, first=None),
        earlier_games=table.room.earlier_games + 1,
        series=series.so_far(table),
        **vars(ThisGame()),
    )
