"""The API as one device meets it: requests and sockets become ASGI calls, with no network."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import Message, Scope

from tavolino.api.app import build_app
from tavolino.api.config import Config
from tavolino.api.node import Node
from tavolino.runtime.limits import Limits
from tavolino.runtime.runtime import Runtime
from tavolino.runtime.wall_clock import WallClock
from tavolino.standalone.jobs import WorkerJobs
from tavolino.standalone.rows import Rows
from tavolino.standalone.store import RowStore

_HOST = "device"


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


class Device:
    """It keeps the player's cookie beside the games, so that neither is lost without the other."""

    def __init__(
        self, rows: Rows, think: Callable[[bytes], Awaitable[bytes]], base_url: str
    ) -> None:
        jobs = WorkerJobs(think)
        runtime = Runtime(
            RowStore(rows), WallClock(), {"bots": jobs, "reviews": jobs, "replays": jobs}, Limits()
        )
        self._rows = rows
        self._node = Node(Config(public_origin=base_url.removesuffix("/")), runtime)
        self._app = build_app(self._node, served=False)
        self._node.start()

    async def request(
        self, method: str, path: str, headers: Mapping[str, str], body: bytes
    ) -> Answer:
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": body, "more_body": False})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        await self._app({**self._scope("http", path, headers), "method": method}, inbox.get, send)
        start, *parts = sent
        told = {name.decode(): value.decode("latin-1") for name, value in start["headers"]}
        cookie = told.pop("set-cookie", "").partition(";")[0]
        if cookie and cookie != self._rows["browser"].get("cookie"):
            await self._rows.change({"browser/cookie": cookie})
        return Answer(start["status"], told, b"".join(part.get("body", b"") for part in parts))

    def connect(self, path: str, hear: Callable[[str | int], None]) -> "Line":
        """`hear` gets each message, and last the code with which the socket closed."""
        line = Line()

        async def send(message: Message) -> None:
            if message["type"] != "websocket.accept":
                hear(message.get("text") or message.get("code", 1006))

        line.serving = asyncio.ensure_future(
            self._app(self._scope("websocket", path, {}), line.inbox.get, send)
        )
        return line

    async def stop(self) -> None:
        await self._node.runtime.stop()

    def _scope(self, kind: str, path: str, headers: Mapping[str, str]) -> Scope:
        cookie = self._rows["browser"].get("cookie", "")
        sent = {**headers, "host": _HOST, "origin": f"http://{_HOST}", "cookie": cookie}
        route, _, query = path.partition("?")
        return {
            "type": kind,
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "scheme": "http" if kind == "http" else "ws",
            "path": unquote(route),
            "query_string": query.encode(),
            "headers": [
                (name.lower().encode(), value.encode("latin-1")) for name, value in sent.items()
            ],
        }


class Line:
    """The page's end of a socket."""

    serving: asyncio.Future[None]

    def __init__(self) -> None:
        self.inbox: asyncio.Queue[Message] = asyncio.Queue()
        self.inbox.put_nowait({"type": "websocket.connect"})

    def send(self, text: str) -> None:
        self.inbox.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self.inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
