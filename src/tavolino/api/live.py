"""A table's socket: documents go out and actions come in, as docs/reference/socket.md describes."""

import asyncio
import time
from functools import lru_cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.routing import WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from tavolino.api import identity
from tavolino.api.admission import count_refusal
from tavolino.api.caller import Caller
from tavolino.api.channel import Channel
from tavolino.api.node import Node
from tavolino.api.rates import FRAME_HEADER_BYTES, chatter_allowance
from tavolino.api.refusals import Reply, refuse
from tavolino.api.request import invite_url, parse_json
from tavolino.api.schemas.messages import Action, Hello, Numbered
from tavolino.runtime import rematches
from tavolino.runtime.cached_table import CachedTable, Watcher
from tavolino.tables.document import document_json
from tavolino.tables.holdings import Claim
from tavolino.tables.keys import handle_of
from tavolino.tables.refusals import TooMany, TooSlow, Unauthorized
from tavolino.tables.table import Table
from tavolino.wording import negotiate

_PROTOCOL = 2
_HELLO_SECONDS = 10


class _Live:
    """An ASGI application, which a route calls with no layer in between."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        channel = Channel(scope, receive, send)
        await channel.accept()
        if channel.open:
            await _serve(
                scope["tavolino.node"],
                scope["tavolino.caller"],
                channel,
                scope["path_params"]["id"],
            )


route = WebSocketRoute("/api/tables/{id}/live", _Live())


async def _serve(node: Node, caller: Caller, channel: Channel, table_id: str) -> None:
    try:
        with node.sockets.counted(caller.rate_key):
            hello = await _hello(node, channel)
            if hello.language:
                caller = caller._replace(language=negotiate(hello.language))
            with node.runtime.cache.hold(table_id) as cached:
                claim, watcher = await _identified(node, caller, hello, table_id)
                await _Feed(node, caller, channel, cached, hello, claim, watcher).run()
    except WebSocketDisconnect:
        pass
    except Exception as error:
        known = node.runtime.cache.tables.get(table_id)
        await _close(node, caller, channel, error, known.table if known else None)


async def _hello(node: Node, channel: Channel) -> Hello:
    try:
        async with asyncio.timeout(min(_HELLO_SECONDS, node.limits.request_seconds)):
            message = await channel.receive()
    except TimeoutError:
        raise TooSlow("too_slow") from None
    return Hello.model_validate(parse_json(message, node.limits.nesting))


async def _identified(
    node: Node, caller: Caller, hello: Hello, table_id: str
) -> tuple[Claim, Watcher]:
    caller = caller._replace(
        token=hello.token or None,
        player_token=hello.player or caller.player_token,
        handle="" if hello.handle == "none" else hello.handle or caller.handle,
    )
    claim = await identity.claim_of(node.runtime, caller)
    key = await identity.key_at_table(node.runtime, claim, table_id, fresh=False)
    device = await identity.device_of(node.runtime, caller) if claim.player and key else None
    return claim, Watcher(key, device=device)


async def _close(
    node: Node, caller: Caller, channel: Channel, error: Exception, table: Table | None
) -> None:
    reply = refuse(error, table, language=caller.language)
    count_refusal(node, reply, caller)
    await channel.send(to_json(reply.body))
    await channel.close(4000 + reply.status, reply.body["code"])


class _Feed:
    """One task answers the client's messages, and another pushes changes and heartbeats.

    Nothing is queued: a reader who falls behind gets the newest table once able.
    """

    def __init__(
        self,
        node: Node,
        caller: Caller,
        channel: Channel,
        cached: CachedTable,
        hello: Hello,
        claim: Claim,
        watcher: Watcher,
    ) -> None:
        self._node = node
        self._caller = caller
        self._channel = channel
        self._cached = cached
        self._claim = claim
        self._watcher = watcher
        self._invite_url = invite_url(caller, cached.id)
        self._since = hello.since or 0
        self._wants_beats = hello.heartbeat
        self._takes_actions = (hello.protocol or 1) >= _PROTOCOL
        self._sent: Table | None = None
        # While an answer is being prepared, news waits to go out with it.
        self._answering = False
        self._beat_due = True
        self._wakeup: asyncio.Future[None] | None = None

    async def run(self) -> None:
        cached, watcher = self._cached, self._watcher
        # Counted apart, so that a crowd of spectators cannot keep the players out.
        alike = sum(other.key == watcher.key for other in cached.watchers)
        if alike >= self._node.limits.sockets_per_table:
            raise TooMany("too_many_sockets")
        # Watch before reading, or news of a change in between would be passed over.
        cached.watchers.add(watcher)
        pushing = None
        try:
            await self._greet()
            watcher.changed = self._wake
            pushing = asyncio.create_task(self._push())
            await (self._answer_all() if self._takes_actions else self._ignore_all())
        finally:
            # This breaks a reference cycle, so the table's memory need not await a collection.
            watcher.changed = _nothing
            if pushing is not None:
                pushing.cancel()
            cached.watchers.remove(watcher)
            runtime, player = self._node.runtime, self._claim.player
            runtime.presence.miss(cached.id, watcher)
            if runtime.notifier and player and watcher.key and self._sent is not None:
                runtime.notifier.note_seen(self._sent, player)

    async def _greet(self) -> None:
        cached, table = self._cached, self._cached.table
        # If memory is behind, the newer version follows; but it must know this caller.
        if table is None or cached.heard > table.version or not self._is_ready(table):
            table = await self._node.runtime.cache.refresh(cached)
        table.viewer(self._watcher.key)
        await rematches.check_next(self._node.runtime.cache, table)
        self._watcher.ended = None  # Nothing has been shown yet.
        self._watcher.attends = self._wants_beats
        self._node.runtime.presence.arrive(cached, self._watcher)
        await self._send({"protocol": _PROTOCOL} if self._takes_actions else {})
        await self._beat()

    def _is_ready(self, table: Table) -> bool:
        if table.find(self._watcher.key) is None:
            return False
        return not self._since or self._since <= _event_count(table)

    async def _push(self) -> None:
        try:
            while self._channel.open:
                if self._has_news() and not self._answering:
                    await self._send({})
                elif self._beat_due:
                    await self._beat()
                else:
                    self._wakeup = asyncio.get_running_loop().create_future()
                    await self._wakeup
        except Exception as error:
            await _close(self._node, self._caller, self._channel, error, self._cached.table)

    def _has_news(self) -> bool:
        table = self._cached.table
        return self._watcher.ended is not None or (table is not None and table is not self._sent)

    def _wake(self) -> None:
        wanted = self._beat_due or not self._answering
        if wanted and self._wakeup is not None and not self._wakeup.done():
            self._wakeup.set_result(None)

    async def _ignore_all(self) -> None:
        chatter = chatter_allowance(self._node.limits)
        while True:
            message = await self._channel.receive()
            try:
                chatter.take("", len(message) + FRAME_HEADER_BYTES)
            except TooMany as refusal:
                await self._channel.close(WS_1008_POLICY_VIOLATION, refusal.code)
                return

    async def _answer_all(self) -> None:
        while True:
            message = await self._channel.receive()
            self._answering = True
            await self._answer(message)
            self._answering = False
            if self._has_news():
                self._wake()

    async def _answer(self, message: bytes) -> None:
        node, began, status = self._node, time.perf_counter(), 200
        try:
            node.requests.take(self._caller.rate_key)
            action = Action.model_validate(parse_json(message, node.limits.nesting))
            await node.runtime.act(self._cached.id, self._watcher.key, action.prompt, action.action)
        except Exception as error:
            status, refusal = reply = self._refuse(error)
            count_refusal(node, reply, self._caller)
            told = {"ack": _id_of(message), "refusal": refusal, "status": status}
            await self._channel.send(to_json(told))
            await self._send({})
            # A refusal may wait for nothing, and a run of them must not hold up other tables.
            await asyncio.sleep(0)
        else:
            await self._send({"ack": action.id})
        node.timed("act_on_socket", status, time.perf_counter() - began)

    def _refuse(self, error: Exception) -> Reply:
        return refuse(error, self._cached.table, language=self._caller.language)

    async def _send(self, fields: dict[str, Any]) -> None:
        """Send the document if it is news, and `fields` in it or alone."""
        table, watcher = self._cached.table, self._watcher
        if watcher.ended is not None:
            raise watcher.ended
        if table is not None and table is not self._sent and self._channel.open:
            if self._sent is None or table.room is not self._sent.room:
                self._check_holding(table)
            told = document_json(table, watcher.key, self._since, self._invite_url, fields)
            self._since, self._sent = _event_count(table), table
            await self._channel.send(told)
        elif fields:
            await self._channel.send(to_json(fields))

    def _check_holding(self, table: Table) -> None:
        """A key that came by a player or a lent token is this socket's only while they hold it."""
        key, claim = self._watcher.key, self._claim
        if key is not None and table.key_for(claim._replace(handle=handle_of(key))) != key:
            raise Unauthorized("wrong_token")

    async def _beat(self) -> None:
        self._beat_due = False
        self._node.heartbeats.schedule(self._ask_beat)
        table, trouble = self._sent, self._cached.trouble
        if not self._wants_beats:
            self._channel.show_alive()
        elif table is not None:
            beat = {
                "heartbeat": self._node.runtime.clock.now(),
                **self._node.runtime.presence.waits(table, self._watcher.key),
                "trouble": None if trouble is None else self._refuse(trouble).body,
            }
            await self._channel.send(to_json(beat))

    def _ask_beat(self) -> None:
        self._beat_due = True
        self._wake()


def _nothing() -> None:
    pass


# Every socket at a table asks in turn.
@lru_cache(maxsize=128)
def _event_count(table: Table) -> int:
    return table.event_count


def _id_of(message: bytes) -> int | None:
    try:
        return Numbered.model_validate_json(message).id
    except ValidationError:
        return None
