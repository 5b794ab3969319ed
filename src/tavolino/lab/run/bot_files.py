"""The files that people's bots read, so that no figure mixes a bot with a changed one."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

Stamps = dict[str, str]
"""For each path: its size and time when it was read, "missing", or WRITTEN."""

WRITTEN = "written"  # by the bot itself, as a log or a cache is

_OURS = (str(Path(__file__).parents[2]) + os.sep, "/proc/", "/sys/", "/dev/")
_STANDARD = sysconfig.get_path("stdlib") + os.sep
_stamps: Stamps = {}


@cache
def watch() -> None:
    """From now on, note each file that this process opens. Call it before loading a bot."""
    sys.addaudithook(_note)


def stamps(without: Iterable[Path]) -> Stamps:
    for module in list(sys.modules.values()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and file not in _stamps and _is_theirs(file):
            _stamps[file] = _stamp(file)
    # A copy, since another thread may open a file meanwhile.
    left_out = set(map(str, without))
    return {path: stamp for path, stamp in _stamps.copy().items() if path not in left_out}


def changed(kept: Stamps, now: Mapping[str, str] | None = None) -> str | None:
    """A file that differs from its stamp: in `now`, or else on this disk."""
    for path, stamp in kept.items():
        found = _stamp(path) if now is None else now.get(path, stamp)
        if found != stamp and WRITTEN not in (found, stamp):
            return path
    return None


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and isinstance(arguments[0], str | bytes | os.PathLike):
        path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100
        if _is_theirs(path) and _stamps.get(path) != WRITTEN:
            _stamps[path] = WRITTEN if arguments[2] & (os.O_WRONLY | os.O_RDWR) else _stamp(path)


def _is_theirs(path: str) -> bool:
    is_standard = path.startswith(_STANDARD) and "-packages" not in path
    return not (is_standard or path.startswith(_OURS) or "__pycache__" in path)


def _stamp(path: str) -> str:
    try:
        found = Path(path).stat()
    except (OSError, ValueError):
        return "missing"
    return "folder" if Path(path).is_dir() else f"{found.st_size} {found.st_mtime_ns}"
