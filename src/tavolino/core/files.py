"""Read and write users' files, with errors that name the file."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tavolino.core.errors import TavolinoError
from tavolino.core.text import decode, printable

# Before each new try at a rename: about five seconds in all.
_PAUSES = tuple(0.01 * 2**number for number in range(9))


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


def replace_file(path: Path, content: str | bytes) -> None:
    """A process that is killed meanwhile leaves the old content or the new, never a part."""
    target = path.resolve()
    draft = target.with_name(f".tavolino-{secrets.token_hex(8)}")
    with writing(path):
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            move_file(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def move_file(source: Path, target: Path) -> None:
    """Windows refuses a rename for as long as a virus scanner or a reader has either file open."""
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def check_writable(path: str | os.PathLike[str]) -> None:
    """Refuse a bad path before the work that would fill it, leaving any old content alone."""
    write_file(path, "", "a")


def check_unused(path: Path, content: str | None = None) -> None:
    """Refuse a file that holds anything but `content`. A pipe or a device has nothing to lose."""
    with writing(path):
        if not path.is_file() or not path.stat().st_size:
            return
        if content is None or path.read_text(encoding="utf-8", errors="replace") != content:
            raise TavolinoError("file_exists", {"source": printable(str(path))})
