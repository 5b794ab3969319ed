"""On a Dask worker, people's bots run in processes of their own.

A thread that hangs cannot be stopped, and a module cannot be unloaded; a process leaves nothing.
"""

import tempfile
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tavolino.lab.run.batches import prepare_worker
from tavolino.workers import Pool

_MOST_PROCESSES = 1024  # one starts only for each thread that Dask gives the run
_IDLE_SECONDS = 60  # for a run whose client never says that it has ended


class _Run:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="tavolino-", ignore_cleanup_errors=True)
        for name, code in files.items():
            Path(self.folder.name, name).write_bytes(code)
        self.pool = Pool(_MOST_PROCESSES, prepare=partial(prepare_worker, self.folder.name))
        self.jobs = 0
        self.idle: threading.Timer | None = None


_runs: dict[str, _Run] = {}
_lock = threading.RLock()


def run_isolated(key: str, files: dict[str, bytes], job: Callable[[], Any], timeout: float) -> Any:
    with _lock:
        run = _runs[key] = _runs.get(key) or _Run(files)
        run.jobs += 1
        if run.idle is not None:
            run.idle.cancel()
    try:
        return run.pool.schedule(job, timeout).result()
    finally:
        with _lock:
            run.jobs -= 1
            if not run.jobs:
                run.idle = threading.Timer(_IDLE_SECONDS, _end_if_idle, [key])
                run.idle.daemon = True
                run.idle.start()


def end(key: str) -> None:
    with _lock:
        run = _runs.pop(key, None)
    if run is not None:
        run.pool.shutdown()
        run.folder.cleanup()


def _end_if_idle(key: str) -> None:
    with _lock:
        if key in _runs and not _runs[key].jobs:
            end(key)
