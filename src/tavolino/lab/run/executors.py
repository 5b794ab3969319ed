"""Where games are played: this machine's cores or a Dask cluster, behind one interface."""

import importlib
import logging
import math
import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tavolino.bots.own.building import why
from tavolino.core.errors import TavolinoError, quoted
from tavolino.extras import needs
from tavolino.lab.run import isolation
from tavolino.lab.run.batches import prepare_worker
from tavolino.workers import Pool, WorkerLost

_SECONDS_TO_CONNECT = 10
_SECONDS_TO_ANSWER = 60

Job = Callable[[], Any]


class Workers(NamedTuple):
    # A job, and whether it runs people's bots. Such a job reports each bot as it sets to work.
    submit: Callable[[Job, bool], Future[Any]]
    size: Callable[[], int]  # how many jobs can run at once, now


@contextmanager
def local_workers(jobs: int, timeout: float) -> Iterator[Workers]:
    with _naming_the_bot(timeout), Pool(jobs, prepare=prepare_worker) as pool:
        yield Workers(
            lambda job, own: pool.schedule(job, timeout if own else math.inf), lambda: jobs
        )


@contextmanager
def dask_workers(address: str, timeout: float, modules: list[Path]) -> Iterator[Workers]:
    """`modules` are files of people's bots, for workers that do not have them."""
    logging.disable()  # faults are told in one line, not in Dask's tracebacks
    try:
        yield from _on_dask(address, timeout, modules)
    finally:
        logging.disable(logging.NOTSET)


def _on_dask(address: str, timeout: float, modules: list[Path]) -> Iterator[Workers]:
    with needs("dask"):
        dask = importlib.import_module("distributed")

    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise TavolinoError("scheduler_unreachable", {"value": quoted(address)}) from None
    executor = client.get_executor(pure=False)
    run, files = secrets.token_hex(8), {module.name: module.read_bytes() for module in modules}

    def submit(job: Job, own: bool) -> Future[Any]:
        call = (isolation.run_isolated, run, files, job, timeout) if own else (job,)
        future: Future[Any] = executor.submit(*call)
        return future

    def size() -> int:
        return sum(client.nthreads(callback_timeout=_SECONDS_TO_ANSWER).values())

    try:
        with _naming_the_bot(timeout):
            yield Workers(submit, size)
    except TavolinoError as fault:
        if fault.code not in ("bot_module", "bot_class", "bot_unbuilt"):
            raise
        cause = {"code": fault.code, "params": fault.params}
        raise TavolinoError("on_worker", {"cause": cause}) from None
    except Exception as fault:  # Dask has no one type for a lost connection
        if client.status != "running" or isinstance(fault, OSError | CancelledError):
            raise TavolinoError("scheduler_lost", {"value": quoted(address)}) from None
        raise TavolinoError("worker_lost", {"why": why(fault)}) from None
    finally:
        with suppress(Exception):  # a worker that cannot be told clears up by itself
            if client.status == "running":
                executor.shutdown(wait=False)
                client.run(isolation.end, run, callback_timeout=_SECONDS_TO_CONNECT)
        with suppress(Exception):
            client.close(timeout=_SECONDS_TO_CONNECT)


@contextmanager
def _naming_the_bot(timeout: float) -> Iterator[None]:
    try:
        yield
    except WorkerLost as lost:
        params = {"bot": lost.progress and quoted(lost.progress), "cause": lost.cause}
        if lost.cause == "timeout" and lost.progress:
            raise TavolinoError("bot_hangs", params | {"seconds": f"{timeout:g}"}) from None
        raise TavolinoError("process_lost", params) from None
