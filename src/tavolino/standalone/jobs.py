"""A runtime's `Jobs`, in a second worker, so that the first can answer while a bot thinks."""

import pickle
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

from tavolino.core.errors import TavolinoError

T = TypeVar("T")


class WorkerJobs:
    # More than one device ever asks for. They take turns in the worker, and none is hurried.
    size = 16
    trouble: str | None = None

    def __init__(self, send: Callable[[bytes], Awaitable[bytes]]) -> None:
        """`send` has `work` called in the other worker."""
        self._send = send

    async def run(self, job: Callable[[], T]) -> T:
        answer, refusal = pickle.loads(await self._send(pickle.dumps(job)))
        if refusal is not None:
            raise refusal
        return cast(T, answer)

    def close(self) -> None:
        pass


def work(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except TavolinoError as refusal:
        return pickle.dumps((None, refusal))
