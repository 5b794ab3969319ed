"""What runs inside a worker: jobs come in on standard input, and answers leave on its output."""

import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import IO, NoReturn

import psutil

from tavolino.workers.descendants import kill_worker
from tavolino.workers.messages import Kind, receive, send

_answers: IO[bytes] | None = None


def report(progress: object) -> None:
    """Tell the pool how far this job is, and restart its time limit. Elsewhere it does nothing."""
    _tell(_pack("progress", progress))


def work() -> None:
    global _answers
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    requests, _answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    pipes = requests.fileno(), _answers.fileno()
    # What a job reads or prints must touch neither the pipes nor the parent's own output.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=lambda: _let_go_of(*pipes))
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        _tell(_answer(jobs.get()))


def _let_go_of(*pipes: int) -> None:
    """A job's fork that kept the pipes open would hide the worker's death from the pool."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for pipe in pipes:
        os.dup2(nothing, pipe, inheritable=False)
    os.close(nothing)


def _leave() -> NoReturn:
    try:
        kill_worker(psutil.Process())
    finally:
        os._exit(0)


def _listen(requests: IO[bytes], jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and the worker leaves even in mid-job."""
    try:
        while True:
            jobs.put(receive(requests))
    finally:
        _leave()


def _answer(job: bytes) -> bytes:
    try:
        return _pack("result", pickle.loads(job)())
    except Exception as error:
        trace = f"In a worker:\n{traceback.format_exc()}"
        try:
            portable = pickle.loads(pickle.dumps(error))
        except Exception:
            portable = RuntimeError(repr(error))
        portable.add_note(trace)
        return _pack("error", portable)


def _pack(kind: Kind, value: object) -> bytes:
    return pickle.dumps((kind, value))


def _tell(message: bytes) -> None:
    if _answers is not None:
        try:
            send(_answers, message)
        except OSError:
            _leave()
