"""Read and write users' files, with errors that name the file."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tavolino.core.errors import TavolinoError
from tavolino.core.text import decode, printable


def read_file(path: str | os.PathLike[str], limit: int) -> str:
    source = printable(os.fspath(path))
    try:
        with Path(path).open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as fault:
        raise TavolinoError("file_unreadable", {"source": source, "why": fault.strerror}) from None
    if len(raw) > limit:
        raise TavolinoError("file_too_large", {"source": source, "limit": limit})
    return decode(raw)


@contextmanager
def writing(path: str | os.PathLike[str]) -> Iterator[None]:
    """Report a failure to write as an error that names this file or folder."""
    try:
        yield
    except OSError as fault:
        params = {"source": printable(os.fspath(path)), "why": fault.strerror}
        raise TavolinoError("file_unwritable", params) from None


def write_file(path: str | os.PathLike[str], text: str, mode: str = "w") -> None:
    with writing(path), Path(path).open(mode, encoding="utf-8") as file:
        file.write(text)


def replace_file(path: Path, text: str) -> None:
    """A process that is killed meanwhile leaves the old content or the new, never a part."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    with writing(path):
        draft.write_text(text, encoding="utf-8")
        shutil.copymode(target, draft)
        draft.replace(target)


def check_writable(path: str | os.PathLike[str]) -> None:
    """Refuse a bad path before the work that would fill it, leaving any old content alone."""
    write_file(path, "", "a")
