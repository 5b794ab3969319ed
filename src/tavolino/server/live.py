"""The socket: the document at each change, with only the events that are new."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import orjson
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from tavolino.server.calls import document_for, parse_json
from tavolino.server.node import Node
from tavolino.server.refusals import refuse
from tavolino.server.requests import Hello
from tavolino.server.visitor import Visitor
from tavolino.tables import presence
from tavolino.tables.cached_table import CachedTable, Watcher
from tavolino.tables.clock import overdue
from tavolino.tables.keys import key_of
from tavolino.tables.refusals import Busy, TooMany, TooSlow
from tavolino.tables.table import Table

_HEARTBEAT_SECONDS = 4.0
_HELLO_SECONDS = 10


async def live(table_id: str, scope: Scope, receive: Receive, send: Send) -> None:
    socket = WebSocket(scope, receive, send)
    node: Node = scope["tavolino.node"]
    visitor: Visitor = scope["tavolino.visitor"]
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with _counted(node, visitor.rate_key):
                hello = await _hello(socket, node)
                with node.cache.hold(table_id) as cached:
                    await _Feed(socket, node, visitor, cached, hello).run()
        except WebSocketDisconnect:
            raise
        except Exception as error:
            known = node.cache.tables.get(table_id)
            refusal = refuse(error, known.table if known else None)
            await _send(socket, refusal.body)
            await socket.close(4000 + refusal.status, refusal.body["code"])


@contextmanager
def _counted(node: Node, rate_key: str) -> Iterator[None]:
    if node.sockets[rate_key] >= node.limits.sockets_per_address:
        raise TooMany("too_many_sockets")
    if node.socket_count >= node.limits.sockets:
        raise Busy("server_busy")
    node.sockets[rate_key] += 1
    node.socket_count += 1
    try:
        yield
    finally:
        node.socket_count -= 1
        node.sockets[rate_key] -= 1
        if not node.sockets[rate_key]:
            del node.sockets[rate_key]


async def _hello(socket: WebSocket, node: Node) -> Hello:
    try:
        async with asyncio.timeout(min(_HELLO_SECONDS, node.limits.request_seconds)):
            message = await socket.receive()
    except TimeoutError:
        raise TooSlow("too_slow") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = message.get("bytes") or (message.get("text") or "").encode()
    return Hello.model_validate(parse_json(text, node.limits.nesting))


async def _send(socket: WebSocket, value: object) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": orjson.dumps(value).decode()})
    except RuntimeError:
        # uvicorn has closed it from below, as after a missed ping, and not yet told us.
        raise WebSocketDisconnect from None


class _Feed:
    """A slow reader blocks only its own `_send`, and then gets the newest table."""

    def __init__(
        self, socket: WebSocket, node: Node, visitor: Visitor, cached: CachedTable, hello: Hello
    ) -> None:
        self._socket = socket
        self._node = node
        self._visitor = visitor
        self._cached = cached
        self._watcher = Watcher(key_of(hello.token) if hello.token else None)
        self._since = hello.since or 0
        self._wants_beats = self._beat_due = hello.heartbeat
        self._next_beat: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        cached, watcher, cache = self._cached, self._watcher, self._node.cache
        # Counted apart, so that a crowd of spectators cannot keep the players out.
        alike = sum(other.key == watcher.key for other in cached.watchers)
        if alike >= self._node.limits.sockets_per_table:
            raise TooMany("too_many_sockets")
        # Watch before reading, or news of a change in between would be passed over.
        cached.watchers.add(watcher)
        reading = asyncio.create_task(self._read_until_closed())
        try:
            table = cached.table
            # If memory is behind, the newer version follows; but it must know this caller.
            if table is None or cached.heard > table.version or not self._is_ready(table):
                table = await cache.refresh(cached)
            table.viewer(watcher.key)
            watcher.attends = self._wants_beats
            await self._pump(table, reading)
        finally:
            reading.cancel()
            if self._next_beat is not None:
                self._next_beat.cancel()
            cached.watchers.remove(watcher)
            presence.miss(cache, cached.id, watcher)

    def _is_ready(self, table: Table) -> bool:
        if table.find(self._watcher.key) is None:
            return False
        return not self._since or self._since <= table.state.observe(None).event_count

    async def _pump(self, table: Table, reading: asyncio.Task[None]) -> None:
        watcher, sent = self._watcher, None
        while not reading.done():
            watcher.changed.clear()
            table = self._cached.table or table
            presence.confirm(self._node.cache, self._cached, watcher)
            if table is not sent:
                told = document_for(self._visitor, table, watcher.key, self._since)
                self._since, sent = told["events_from"] + len(told["events"]), table
                await _send(self._socket, told)
            if self._beat_due:
                await self._beat(table)
            await watcher.changed.wait()

    async def _beat(self, table: Table) -> None:
        now, trouble = self._node.cache.clock.now(), self._cached.trouble
        self._beat_due = False
        self._next_beat = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._ring)
        await _send(
            self._socket,
            {
                "heartbeat": now,
                "overdue": overdue(table, now, self._node.limits.patience_seconds),
                "trouble": None if trouble is None else refuse(trouble, table).body,
            },
        )

    def _ring(self) -> None:
        self._beat_due = True
        self._watcher.changed.set()

    async def _read_until_closed(self) -> None:
        try:
            while (await self._socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            self._watcher.changed.set()
