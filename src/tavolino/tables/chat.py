"""Table talk: typed lines, and taunts that each reader's catalogue words."""

from tavolino.tables import permissions
from tavolino.tables.keys import handle_of
from tavolino.tables.names import clean_text
from tavolino.tables.refusals import Invalid
from tavolino.tables.room import KEPT, ChatLine
from tavolino.tables.table import Table
from tavolino.wording import Words


def say(table: Table, key: str | None, text: str, limit: int) -> Table:
    permissions.check(table, key, "chat")
    return _add(table, table.seat_of(key), clean_text(text, "chat", limit), None)


def taunt(table: Table, key: str | None, entry: str) -> Table:
    permissions.check(table, key, "taunt")
    words = Words(table.room.game, table.room.settings.theme)
    if not (entry.startswith("taunt.") and entry in words):
        raise Invalid("no_taunt")
    return _add(table, table.seat_of(key), None, entry)


def _add(table: Table, seat: int, text: str | None, entry: str | None) -> Table:
    chat = table.room.chat
    number = max(chat[-1].id if chat else 0, table.room.last_erased_line) + 1
    by = handle_of(table.seats[seat].key)
    line = ChatLine(number, seat, table.room.labels[seat], text, entry, by)
    return table.with_room(chat=(*chat, line)[-KEPT:])
