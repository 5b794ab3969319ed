"""Table talk: typed lines, and taunts that each reader's catalogue words."""

from tavolino.tables.names import clean_text
from tavolino.tables.refusals import Forbidden, Invalid
from tavolino.tables.table import KEPT, ChatLine, Table
from tavolino.wording import Words


def say(table: Table, key: str | None, text: str, limit: int) -> Table:
    seat = table.seat_of(key)
    if not table.setup.settings.chat:
        raise Forbidden("chat_off")
    return _add(table, seat, clean_text(text, "chat", limit), None)


def taunt(table: Table, key: str | None, entry: str) -> Table:
    seat = table.seat_of(key)
    words = Words(table.setup.game, table.setup.settings.theme)
    if not (entry.startswith("taunt.") and entry in words):
        raise Invalid("no_taunt")
    return _add(table, seat, None, entry)


def _add(table: Table, seat: int, text: str | None, entry: str | None) -> Table:
    chat = table.setup.chat
    line = ChatLine(chat[-1].id + 1 if chat else 1, seat, table.seats[seat].name, text, entry)
    return table.with_setup(chat=(*chat, line)[-KEPT:])
