"""Count a command once, however often it is sent: a table keeps a receipt for each."""

import hashlib
from collections.abc import Callable

from tavolino.tables.table import Table

_KEPT = 64


def fingerprint(*parts: str | None) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def once(table: Table, receipt: str, command: Callable[[Table], Table]) -> Table:
    if receipt in table.room.receipts:
        return table
    changed = command(table)
    if changed is table:
        return table
    return changed.with_room(receipts=(*changed.room.receipts, receipt)[-_KEPT:])
