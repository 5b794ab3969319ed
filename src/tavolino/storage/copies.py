"""Copy a live SQLite database: to a backup file, or into PostgreSQL."""

import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tavolino.core.errors import TavolinoError, quoted
from tavolino.core.files import move_file
from tavolino.runtime.rows import ascii_json
from tavolino.storage.address import is_postgres, locate, title
from tavolino.storage.database import PATIENCE_SECONDS, error_code, explained, transaction
from tavolino.storage.schema import devices, metadata, nodes, site, tables, tournaments
from tavolino.storage.upgrade import open_database

_ROWS_AT_ONCE = 2000
# A NUL, or a byte that was not UTF-8.
_UNSTORABLE = re.compile("[\x00\udc80-\udcff]")


def back_up(source: sa.URL, target: Path) -> int:
    """Write one moment of `source` to a new file, and count its tables."""
    with _failure_explained(source, str(target)), closing(_open(source)) as original:
        if os.path.lexists(target):
            raise TavolinoError("backup_exists", {"file": str(target)})
        # The copy takes its name last, so that a file of that name is always whole.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tavolino-") as folder:
            draft = Path(folder, "copy")
            count = _snapshot(original, draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if os.path.lexists(target):  # Something took the name while we copied.
                raise TavolinoError("backup_exists", {"file": str(target)})
            move_file(draft, target)
    return count


def transfer(source: sa.URL, target: sa.URL) -> int:
    """Put every table of `source` into an empty PostgreSQL database: all of them or none."""
    if not is_postgres(target):
        raise TavolinoError("postgres_only")
    with (
        _failure_explained(source, title(target)),
        closing(_open(source)) as original,
        tempfile.TemporaryDirectory() as folder,
    ):
        _lock_out_servers(original, source)
        # An older layout is upgraded in this copy, so the original stays as it is.
        copy = Path(folder, "copy.db")
        count = _snapshot(original, copy)
        reading = open_database(locate(str(copy)))
        try:
            _fill(target, source, reading)
        finally:
            reading.dispose()
    return count


@contextmanager
def _failure_explained(source: sa.URL, target: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else str(error)
        params = {"database": title(source), "file": target, "cause": reason}
        raise TavolinoError("backup_failed", params) from error


def _open(source: sa.URL) -> sqlite3.Connection:
    if is_postgres(source):
        raise TavolinoError("sqlite_only")
    file = Path(str(source.database))
    if not file.is_file():
        raise TavolinoError("database_missing", {"database": title(source)})
    return sqlite3.connect(file, timeout=PATIENCE_SECONDS)


def _lock_out_servers(original: sqlite3.Connection, source: sa.URL) -> None:
    """Hold the file until the connection closes. A server of any release, even a frozen one,
    keeps a shared lock on it, which only ends with its process."""
    original.executescript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE")
    try:
        original.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.OperationalError as error:
        if not error_code(error).startswith("SQLITE_BUSY"):
            raise
        raise TavolinoError("database_served", {"database": title(source)}) from None


def _snapshot(original: sqlite3.Connection, copy: Path) -> int:
    copy.touch(mode=0o600)
    # A read fails if the file is locked, where `backup` would wait for ever.
    original.execute("SELECT count(*) FROM sqlite_master").fetchone()
    with closing(sqlite3.connect(copy)) as writing:
        original.backup(writing)
        writing.execute("PRAGMA journal_mode = DELETE")
        return int(writing.execute("SELECT count(*) FROM tables").fetchone()[0])


def _fill(target: sa.URL, source: sa.URL, reading: sa.Engine) -> None:
    writing = open_database(target)
    try:
        with explained(target), transaction(writing) as new:
            if any(
                new.scalar(sa.select(each.c.id).limit(1)) for each in (tables, tournaments, devices)
            ):
                raise TavolinoError("database_in_use", {"database": title(target)})
            new.execute(sa.delete(site))  # Players' cookies are named after the source's.
            for table in (each for each in metadata.sorted_tables if each is not nodes):
                for rows in _rows(source, reading, table):
                    new.execute(sa.insert(table), rows)
    finally:
        writing.dispose()


def _rows(source: sa.URL, reading: sa.Engine, table: sa.Table) -> Iterator[list[dict[str, Any]]]:
    with explained(source), reading.connect() as old:
        for rows in old.execute(sa.select(table)).mappings().partitions(_ROWS_AT_ONCE):
            yield [_checked(source, table, dict(row)) for row in rows]


def _checked(source: sa.URL, table: sa.Table, row: dict[str, Any]) -> dict[str, Any]:
    """SQLite holds any bytes in any column. PostgreSQL would refuse them, and quote them."""
    for column in table.columns:
        value = row[column.name]
        fits = value is None or isinstance(value, column.type.python_type)
        if not fits or (isinstance(value, str) and _UNSTORABLE.search(value)):
            owner = quoted(row.get("table_id") or row.get("id") or row["player"])
            raise TavolinoError("database_damaged", {"database": title(source), "table": owner})
    return row | {"setup": ascii_json(row["setup"])} if table is tables else row
