"""Stop work whose caller has hung up. An ASGI server lets a request run on regardless."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from starlette.requests import Request

from tavolino.tables.refusals import Busy

T = TypeVar("T")


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """Await `work`, and cancel it if the caller goes. The body must have been read."""
    try:
        async with asyncio.timeout(None) as deadline:
            watcher = asyncio.create_task(_expire_on_disconnect(request, deadline))
            try:
                return await work
            finally:
                watcher.cancel()
    except TimeoutError:
        raise Busy("server_busy") from None


async def _expire_on_disconnect(request: Request, deadline: asyncio.Timeout) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    deadline.reschedule(0)
