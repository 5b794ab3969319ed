"""Games' rows, which arrive in any order and may outgrow memory, until they are written out."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tavolino.core.errors import TavolinoError
from tavolino.lab.run.batches import GameRow

_SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS games (
    variant, series, deal, rotation, cells, PRIMARY KEY (variant, series, deal, rotation)
)"""


class Spool:
    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _database(self) -> sqlite3.Connection:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            return _opened(str(self._path))
        except (OSError, sqlite3.Error):
            return _opened("")  # a temporary file: the run goes on, but cannot be resumed

    def add(self, series: int, rows: list[GameRow]) -> None:
        values = [(v, series, deal, turn, json.dumps(cells)) for v, deal, turn, cells in rows]
        try:
            with self._database as database:
                database.executemany("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", values)
        except sqlite3.Error as fault:
            params = {"source": str(self._path), "why": str(fault)}
            raise TavolinoError("file_unwritable", params) from None

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM games").fetchone()[0])

    def __iter__(self) -> Iterator[tuple[int, GameRow]]:
        """Each row with its series, in the order of the results' matches."""
        for variant, series, deal, rotation, cells in self._database.execute(
            "SELECT * FROM games ORDER BY variant, series, deal, rotation"
        ):
            yield series, GameRow(variant, deal, rotation, json.loads(cells))

    def discard(self) -> None:
        if "_database" in vars(self):
            self._database.close()
        with suppress(OSError):
            self._path.unlink()


def _opened(file: str) -> sqlite3.Connection:
    database = sqlite3.connect(file)
    database.executescript(_SCHEMA)
    return database
