"""Which build this is: compiled or interpreted, and from what source."""

import hashlib
from functools import cache
from pathlib import Path

from tavolino.core import game

COMPILED = not game.__file__.endswith((".py", ".pyc"))

_PACKAGE = Path(__file__).parents[1]
_DECIDING = ("core", "specs", "bots", "games", "lab")


@cache
def source_digest() -> str:
    """Of all that decides how bots play and what the lab counts. Two commits share a version."""
    digest = hashlib.sha256()
    files = [file for folder in _DECIDING for file in (_PACKAGE / folder).rglob("*.*")]
    for name, file in sorted((file.relative_to(_PACKAGE).as_posix(), file) for file in files):
        if file.suffix in (".py", ".json", ".npz") and "/wording/" not in name:
            digest.update(name.encode() + file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:8]
