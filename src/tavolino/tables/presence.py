"""Who is there. It is stored with the table, so every node gives the same answer."""

from tavolino.tables.absence import mark_away
from tavolino.tables.hall import Hall
from tavolino.tables.room import Room, Watcher


def confirm(hall: Hall, room: Room, watcher: Watcher) -> None:
    """Clear the away mark of someone who is connected here, whichever node set it."""
    key, table = watcher.key, room.table
    if not watcher.attends or key is None or table is None:
        return
    seat = table.find(key)
    if seat is not None and table.seats[seat].away and not table.seats[seat].left:
        hall.errands.run(hall.change(room.id, lambda newest: mark_away(newest, key, False)))


def miss(hall: Hall, table_id: str, watcher: Watcher) -> None:
    """A connection has ended. Unless its person is back soon, as after a reload, tell the table."""
    key = watcher.key
    if not watcher.attends or key is None:
        return

    def check() -> None:
        room = hall.rooms.get(table_id)
        if room is None or not any(other.key == key for other in room.watchers):
            hall.errands.run(hall.change(table_id, lambda table: mark_away(table, key, True)))

    hall.clock.at(hall.clock.now() + hall.limits.away_seconds, check)
