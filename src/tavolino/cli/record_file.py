"""The file in which `tavolino play` keeps its game."""

import secrets
from pathlib import Path

from tavolino.core.errors import TavolinoError
from tavolino.core.files import check_writable, replace_file, write_file, writing
from tavolino.core.text import printable
from tavolino.records import Record


class RecordFile:
    def __init__(self, path: Path) -> None:
        check_writable(path)
        self._path = path
        self._is_pipe = not path.is_file()
        self._saved = self._content()

    def save(self, record: Record) -> None:
        """If something else has written the file, as a second terminal may, both games are kept."""
        if self._is_pipe:
            return
        path, content = self._path, record.dumps().encode()
        is_ours = self._content() in (self._saved, content, b"")
        if not is_ours:
            self._path = path.with_stem(f"{path.stem}-{secrets.token_hex(4)}")
        try:
            replace_file(self._path, content)
        finally:
            self._saved = self._content()  # Ctrl-C may have come before the rename or after it.
        if not is_ours:
            params = {"source": printable(str(path)), "file": printable(str(self._path))}
            raise TavolinoError("record_changed", params)

    def finish(self, record: Record) -> None:
        """A pipe gets only this last record."""
        if self._is_pipe:
            write_file(self._path, record.dumps())
        else:
            self.save(record)

    def _content(self) -> bytes:
        with writing(self._path):
            return self._path.read_bytes() if self._path.is_file() else b""
