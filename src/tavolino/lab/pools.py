"""Where games are played: this machine's cores or a Dask cluster, behind one interface."""

import importlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from tavolino.core.errors import TavolinoError, quoted
from tavolino.extras import needs

_SECONDS_TO_CONNECT = 10


class Pool(NamedTuple):
    executor: Executor
    size: Callable[[], int]  # how many batches can be played at once, now


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _become_worker, (lifeline,))
    try:
        yield Pool(executor, lambda: jobs)
    except BrokenExecutor:
        raise TavolinoError("worker_lost", {"why": "a process died"}) from None
    finally:
        held.close()
        executor.shutdown(cancel_futures=True)
        lifeline.close()


def _become_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which saves first
    sys.stdout = sys.stderr  # what a bot prints must not spoil --json

    def leave_with_the_parent() -> None:
        # The pipe closes however the parent ends, so no worker is left in the middle of a game.
        lifeline.poll(None)
        os._exit(0)

    threading.Thread(target=leave_with_the_parent, daemon=True).start()


@contextmanager
def dask_pool(address: str, modules: list[Path]) -> Iterator[Pool]:
    """`modules` are files of people's bots, for workers that do not have them."""
    with needs("dask"):
        dask = importlib.import_module("distributed")

    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # faults are told in one line
    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        raise TavolinoError("scheduler_unreachable", {"value": quoted(address)}) from None
    try:
        for module in modules:
            client.upload_file(str(module))
        yield Pool(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
    except (CancelledError, dask.KilledWorker, OSError) as fault:
        raise TavolinoError("worker_lost", {"why": type(fault).__name__}) from None
    finally:
        client.close()
