"""One worker process, as its parent sees it."""

import math
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import psutil

from tavolino.workers.descendants import kill_worker
from tavolino.workers.messages import receive, send

Cause = Literal["died", "frozen", "timeout", "start", "shutdown"]

_FROZEN_SECONDS = 2.0


class WorkerLost(Exception):
    """A job got no answer. `progress` is the last that it reported, or None."""

    def __init__(self, cause: Cause, progress: Any = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.progress = progress


class Worker:
    """A new interpreter: a fork would copy the parent's sockets, locks and secrets, and
    multiprocessing cannot spawn once the parent's working directory has been removed."""

    def __init__(self) -> None:
        path = os.pathsep.join(entry for entry in sys.path if Path(entry).is_absolute())
        self._process = psutil.Popen(
            [sys.executable, "-P", "-m", "tavolino.workers"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": path},
            # Out of Ctrl-C's reach, and hung up on by the system if it is orphaned while stopped.
            process_group=0,
        )
        self._cause: Cause | None = None
        self._seconds_left = math.inf
        self._seconds_stopped = 0.0

    @property
    def alive(self) -> bool:
        return self._cause is None and self._process.poll() is None

    def run(
        self, job: bytes, seconds: float, on_progress: Callable[[Any], None] | None = None
    ) -> Any:
        progress = None
        self._seconds_left = seconds
        try:
            send(self._process.stdin, job)
            while True:
                kind, value = pickle.loads(receive(self._process.stdout))
                if kind != "progress":
                    break
                progress, self._seconds_left = value, seconds
                if on_progress is not None:
                    on_progress(progress)
        except (EOFError, OSError):
            self.kill("died")
            raise WorkerLost(self._cause or "died", progress) from None
        except BaseException:
            self.kill("died")  # The rest of its answer would be taken for the next job's.
            raise
        finally:
            self._seconds_left = math.inf
        if kind == "error":
            raise value
        return value

    def check(self, elapsed: float) -> None:
        """Kill the worker if it is stopped, or its job is out of time."""
        self._seconds_left -= elapsed
        with suppress(psutil.Error):
            stopped = self._process.status() == psutil.STATUS_STOPPED
            self._seconds_stopped = self._seconds_stopped + elapsed if stopped else 0.0
        if self._seconds_stopped >= _FROZEN_SECONDS:
            self.kill("frozen")
        elif self._seconds_left < 0:
            self.kill("timeout")

    def kill(self, cause: Cause) -> None:
        """Only once, since the system may afterwards give its number to another process."""
        if self._cause is None:
            self._cause = cause
            kill_worker(self._process)

    def close(self) -> None:
        self.kill("shutdown")
        with suppress(OSError):
            self._process.stdin.close()
        self._process.stdout.close()
        self._process.wait()
