"""A group of changes as one SQLite transaction.

It takes the same few statements however large the group is, since the writing thread must win
Python's lock back from the event loop after each."""

import sqlite3
from collections.abc import Sequence
from itertools import chain

from tavolino.runtime.rows import Change, Outcome, Write

# SQLite binds 32,766 values at most.
_ROWS_AT_ONCE = 2000

_CREATE = """
    INSERT INTO tables (id, code, version, status, steps, created_at, changed_at, asked_at,
        rescue_at, setup, stamp, checksum, awaited, notify_at)
    VALUES {rows}
"""
_ADVANCE = """
    UPDATE tables
    SET version = column2, status = column3, steps = column4, changed_at = column5,
        asked_at = column6, rescue_at = column7, setup = coalesce(column8, setup),
        stamp = column9, checksum = column10, awaited = column12, notify_at = column13
    FROM (VALUES {rows})
    WHERE id = column1 AND version = column2 - 1 AND stamp = column11
"""
_ACT = "INSERT INTO actions (table_id, step, seat, action) VALUES {rows}"
_BELONG = """
    INSERT OR REPLACE INTO belongings (table_id, player, began_at, state, game, beaten, summary)
    SELECT id, column2, created_at, column3, column4, column5, column6
    FROM (VALUES {rows}) JOIN tables ON id = column1
"""
_LET_GO = "DELETE FROM belongings WHERE table_id = ? AND player = ?"


def commit(connection: sqlite3.Connection, changes: Sequence[Change]) -> list[Outcome] | None:
    """None, with nothing stored, if any of them comes too late."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if not _write(connection, [part for change in changes for part in change]):
            connection.rollback()
            return None
    return [True] * len(changes)


def probe(connection: sqlite3.Connection, scratch: Write) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        _write(connection, [scratch])
        connection.execute("DELETE FROM tables WHERE id = ?", (scratch.id,))


def _write(connection: sqlite3.Connection, writes: list[Write]) -> bool:
    advanced = [_advanced(part) for part in writes if part.version > 1]
    if _run(connection, _ADVANCE, advanced) < len(advanced):
        return False
    _run(connection, _CREATE, [_created(part) for part in writes if part.version == 1])
    _run(connection, _ACT, [row for part in writes for row in part.action_rows()])
    if rows := [(part.id, *row) for part in writes for row in part.belongings]:
        _run(connection, _BELONG, [row for row in rows if row[2]])
        connection.executemany(_LET_GO, [row[:2] for row in rows if not row[2]])
    return True


def _created(part: Write) -> tuple[object, ...]:
    times = part.changed_at, part.changed_at, part.asked_at, part.rescue_at
    identity = part.id, part.code, part.version
    marks = part.stamp, part.checksum
    return (
        *identity,
        part.status,
        part.steps,
        *times,
        part.setup,
        *marks,
        part.awaited,
        part.notify_at,
    )


def _advanced(part: Write) -> tuple[object, ...]:
    times = part.changed_at, part.asked_at, part.rescue_at
    marks = part.stamp, part.checksum, part.follows
    return (
        part.id,
        part.version,
        part.status,
        part.steps,
        *times,
        part.setup,
        *marks,
        part.awaited,
        part.notify_at,
    )


def _run(connection: sqlite3.Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    changed = 0
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        blanks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
        changed += connection.execute(statement.format(rows=blanks), [*chain(*some)]).rowcount
    return changed
