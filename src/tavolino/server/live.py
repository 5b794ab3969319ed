"""A table's socket: documents go out and actions come in, as docs/socket.md describes."""

import asyncio
import time
from functools import lru_cache
from typing import Any

import orjson
from pydantic import ValidationError

from tavolino.server.admission import count_refusal
from tavolino.server.calls import invite_url, parse_json
from tavolino.server.messages import Action, Hello, Numbered
from tavolino.server.node import Node
from tavolino.server.refusals import Reply, refuse
from tavolino.server.visitor import Visitor
from tavolino.server.websocket import Closed, Socket, nothing
from tavolino.tables import presence, rematch
from tavolino.tables.cached_table import CachedTable, Watcher
from tavolino.tables.document import document_json
from tavolino.tables.keys import key_of
from tavolino.tables.refusals import TooMany, TooSlow
from tavolino.tables.table import Table
from tavolino.wording import negotiate

_PROTOCOL = 2
_HEARTBEAT_SECONDS = 4.0
_HELLO_SECONDS = 10


async def serve_socket(node: Node, visitor: Visitor, socket: Socket, table_id: str) -> None:
    try:
        with node.sockets.counted(socket, visitor.rate_key):
            hello = await _hello(node, visitor, socket)
            if hello.language:
                visitor = visitor._replace(language=negotiate(hello.language))
            with node.cache.hold(table_id) as cached:
                await _Feed(node, visitor, socket, cached, hello).run()
    except Closed:
        pass
    except Exception as error:
        known = node.cache.tables.get(table_id)
        _close(node, visitor, socket, error, known.table if known else None)


async def _hello(node: Node, visitor: Visitor, socket: Socket) -> Hello:
    late = asyncio.get_running_loop().call_later(
        min(_HELLO_SECONDS, node.limits.request_seconds),
        lambda: _close(node, visitor, socket, TooSlow("too_slow"), None),
    )
    try:
        message = await socket.receive()
    finally:
        late.cancel()
    return Hello.model_validate(parse_json(message, node.limits.nesting))


def _close(
    node: Node, visitor: Visitor, socket: Socket, error: Exception, table: Table | None
) -> None:
    reply = refuse(error, table, language=visitor.language)
    count_refusal(node, reply, visitor)
    socket.send(orjson.dumps(reply.body))
    socket.close(4000 + reply.status, reply.body["code"])


class _Feed:
    """Queues nothing: a reader who falls behind gets the newest table once able."""

    def __init__(
        self, node: Node, visitor: Visitor, socket: Socket, cached: CachedTable, hello: Hello
    ) -> None:
        self._node = node
        self._visitor = visitor
        self._socket = socket
        self._cached = cached
        self._watcher = Watcher(key_of(hello.token) if hello.token else None, changed=self._push)
        self._invite_url = invite_url(visitor, cached.id)
        self._since = hello.since or 0
        self._wants_beats = hello.heartbeat
        self._takes_actions = (hello.protocol or 1) >= _PROTOCOL
        self._sent: Table | None = None
        # While an answer is being prepared, news waits to go out with it.
        self._answering = True
        self._next_beat: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        cached, watcher, socket = self._cached, self._watcher, self._socket
        # Counted apart, so that a crowd of spectators cannot keep the players out.
        alike = sum(other.key == watcher.key for other in cached.watchers)
        if alike >= self._node.limits.sockets_per_table:
            raise TooMany("too_many_sockets")
        # Watch before reading, or news of a change in between would be passed over.
        cached.watchers.add(watcher)
        socket.on_writable = self._push
        try:
            await self._greet()
            while True:
                message = await socket.receive()
                if self._takes_actions:
                    await self._answer(message)
        finally:
            # With no circle of references left, the table's memory need not await a collection.
            socket.on_writable = watcher.changed = nothing
            if self._next_beat is not None:
                self._next_beat.cancel()
            cached.watchers.remove(watcher)
            presence.miss(self._node.cache, cached.id, watcher)

    def _push(self) -> None:
        if not self._answering and self._socket.writable:
            try:
                self._send({})
            except Exception as error:
                _close(self._node, self._visitor, self._socket, error, self._cached.table)

    async def _greet(self) -> None:
        cached, table = self._cached, self._cached.table
        # If memory is behind, the newer version follows; but it must know this caller.
        if table is None or cached.heard > table.version or not self._is_ready(table):
            table = await self._node.cache.refresh(cached)
        table.viewer(self._watcher.key)
        await rematch.check_next(self._node.cache, table)
        self._watcher.ended = None  # Nothing has been shown yet.
        self._watcher.attends = self._wants_beats
        presence.arrive(self._node.cache, cached, self._watcher)
        self._send({"protocol": _PROTOCOL} if self._takes_actions else {})
        self._answering = False
        self._beat()

    def _is_ready(self, table: Table) -> bool:
        if table.find(self._watcher.key) is None:
            return False
        return not self._since or self._since <= _event_count(table)

    async def _answer(self, message: bytes) -> None:
        node, began, status = self._node, time.perf_counter(), 200
        self._socket.refund(message)
        self._answering = True
        try:
            node.requests.take(self._visitor.rate_key)
            action = Action.model_validate(parse_json(message, node.limits.nesting))
            await node.act(self._cached.id, self._watcher.key, action.prompt, action.action)
        except Exception as error:
            status, refusal = reply = self._refuse(error)
            count_refusal(node, reply, self._visitor)
            self._socket.send(
                orjson.dumps({"ack": _id_of(message), "refusal": refusal, "status": status})
            )
            self._send({})
        else:
            self._send({"ack": action.id})
        self._answering = False
        node.timed("act_on_socket", status, time.perf_counter() - began)

    def _refuse(self, error: Exception) -> Reply:
        return refuse(error, self._cached.table, language=self._visitor.language)

    def _send(self, fields: dict[str, Any]) -> None:
        """Send the document if it is news, and `fields` in it or alone."""
        table, watcher = self._cached.table, self._watcher
        if watcher.ended is not None:
            raise watcher.ended
        if table is not None and table is not self._sent and self._socket.open:
            told = document_json(table, watcher.key, self._since, self._invite_url, fields)
            self._since, self._sent = _event_count(table), table
            self._socket.send(told)
        elif fields:
            self._socket.send(orjson.dumps(fields))

    def _beat(self) -> None:
        self._next_beat = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._beat)
        table, trouble, now = self._sent, self._cached.trouble, self._node.cache.clock.now()
        self._socket.check_alive()
        if not self._wants_beats:
            self._socket.show_alive()
        elif table is not None and self._socket.writable:
            beat = {
                "heartbeat": now,
                **presence.waits(self._node.cache, table, self._watcher.key),
                "trouble": None if trouble is None else self._refuse(trouble).body,
            }
            self._socket.send(orjson.dumps(beat))


# Every socket at a table asks in turn.
@lru_cache(maxsize=1)
def _event_count(table: Table) -> int:
    return table.event_count


def _id_of(message: bytes) -> int | None:
    try:
        return Numbered.model_validate_json(message).id
    except ValidationError:
        return None
