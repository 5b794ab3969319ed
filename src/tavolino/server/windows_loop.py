"""An event loop for Windows that goes on accepting connections after one has failed.

asyncio's own closes the listener for good if a client resets its connection while it is being
accepted. Its other loop, the selector, holds only 512 sockets there.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# So that a lasting failure, such as having no handles left, does not spin.
_RETRY_SECONDS = 0.01


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection that can be accepted. Raises only once the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_next(super().accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
