"""A node's open sockets, counted against its limits."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from websockets.frames import CloseCode

from tavolino.server.websocket import Socket
from tavolino.tables.limits import Limits
from tavolino.tables.refusals import Busy, TooMany


class OpenSockets:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._all: set[Socket] = set()
        self._by_address: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._all)

    @contextmanager
    def counted(self, socket: Socket, rate_key: str) -> Iterator[None]:
        if self._by_address[rate_key] >= self._limits.sockets_per_address:
            raise TooMany("too_many_sockets")
        if len(self._all) >= self._limits.sockets:
            raise Busy("server_busy")
        self._all.add(socket)
        self._by_address[rate_key] += 1
        try:
            yield
        finally:
            self._all.remove(socket)
            self._by_address[rate_key] -= 1
            if not self._by_address[rate_key]:
                del self._by_address[rate_key]

    def close_all(self) -> None:
        for socket in self._all:
            socket.close(CloseCode.SERVICE_RESTART)
