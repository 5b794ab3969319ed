"""What runs inside a worker: jobs come in on standard input, and answers leave on its output."""

import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import IO

from tavolino.workers.messages import Kind, receive, send

_answers: IO[bytes] | None = None


def report(progress: object) -> None:
    """Tell the pool how far this job is, and restart its time limit. Elsewhere it does nothing."""
    _tell(_pack("progress", progress))


def work() -> None:
    global _answers
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    requests, _answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a job reads or prints must touch neither the pipes nor the parent's own output.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        _tell(_answer(jobs.get()))


def _listen(requests: IO[bytes], jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and the worker leaves even in mid-job."""
    try:
        while True:
            jobs.put(receive(requests))
    finally:
        os._exit(0)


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
            os._exit(0)
