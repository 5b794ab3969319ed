"""Copy a live SQLite database: to a backup file, or into PostgreSQL."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from tavolino.core.errors import TavolinoError
from tavolino.storage.database import explained, is_postgres, locate, title
from tavolino.storage.schema import metadata, tables
from tavolino.storage.upgrade import open_database

_ROWS_AT_ONCE = 2000


def back_up(source: sa.URL, target: Path) -> int:
    """Write one moment of `source` to a new file, and count its tables."""
    if is_postgres(source):
        raise TavolinoError("sqlite_only")
    original = Path(str(source.database))
    if not original.is_file():
        raise TavolinoError("database_missing", {"database": str(original)})
    if target.exists():
        raise TavolinoError("backup_exists", {"file": str(target)})
    try:
        # The copy takes its name last, so that a file of that name is always whole.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tavolino-") as folder:
            draft = Path(folder, "copy")
            count = _snapshot(original, draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else str(error)
        params = {"database": str(original), "file": str(target), "cause": reason}
        raise TavolinoError("backup_failed", params) from error
    return count


def _snapshot(original: Path, copy: Path) -> int:
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(original)) as reading, closing(sqlite3.connect(copy)) as writing:
        reading.backup(writing)
        writing.execute("PRAGMA journal_mode = DELETE")
        return int(writing.execute("SELECT count(*) FROM tables").fetchone()[0])


def transfer(source: sa.URL, target: sa.URL) -> int:
    """Put every table of `source` into an empty PostgreSQL database: all of them or none."""
    if not is_postgres(target):
        raise TavolinoError("postgres_only")
    with tempfile.TemporaryDirectory() as folder:
        # An older layout is upgraded in this copy, so the original stays as it is.
        copy = Path(folder, "copy.db")
        count = back_up(source, copy)
        reading = open_database(locate(str(copy)))
        try:
            _fill(target, reading)
        finally:
            reading.dispose()
    return count


def _fill(target: sa.URL, reading: sa.Engine) -> None:
    writing = open_database(target)
    try:
        with explained(target), reading.connect() as old, writing.begin() as new:
            if new.scalar(sa.select(tables.c.id).limit(1)) is not None:
                raise TavolinoError("database_in_use", {"database": title(target)})
            for table in metadata.sorted_tables:
                for rows in old.execute(sa.select(table)).mappings().partitions(_ROWS_AT_ONCE):
                    new.execute(sa.insert(table), [dict(row) for row in rows])
    finally:
        writing.dispose()
