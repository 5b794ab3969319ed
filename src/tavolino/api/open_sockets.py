"""A node's open sockets, counted against its limits."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from tavolino.runtime.limits import Limits
from tavolino.tables.refusals import Busy, TooMany


class OpenSockets:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._count = 0
        self._by_address: Counter[str] = Counter()

    def __len__(self) -> int:
        return self._count

    @contextmanager
    def counted(self, rate_key: str) -> Iterator[None]:
        if self._by_address[rate_key] >= self._limits.sockets_per_address:
            raise TooMany("too_many_sockets")
        if self._count >= self._limits.sockets:
            raise Busy("server_busy")
        self._count += 1
        self._by_address[rate_key] += 1
        try:
            yield
        finally:
            self._count -= 1
            self._by_address[rate_key] -= 1
            if not self._by_address[rate_key]:
                del self._by_address[rate_key]
