"""Limits that uvicorn has no settings for, and the hand-over of a connection to its socket.

This is the only file that relies on uvicorn's private parts, which is why its version is pinned.
"""

import asyncio
import logging
import os
import socket
import threading
from http import HTTPStatus
from types import FrameType
from typing import Any, cast

import httptools
import uvicorn
from starlette.types import Scope
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tavolino.server.abort_timer import AbortTimer
from tavolino.server.admission import count_refusal, visitor_of
from tavolino.server.handshake import accept_socket
from tavolino.server.node import Node
from tavolino.server.refusals import refuse
from tavolino.server.visitor import Visitor, language_of
from tavolino.tables.refusals import HeadersTooLarge, Malformed

log = logging.getLogger(__name__)


class LimitedHttp(HttpToolsProtocol):
    """Limits the size of a request's head, and the time to send it and to read the answer."""

    def __init__(self, node: Node, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._node = node
        # A second longer than the routes wait for a body, so that they can say why first.
        self._sending = AbortTimer(node.limits.request_seconds + 1)
        self._reading = AbortTimer(node.limits.reader_seconds)
        # How many more bytes the present request's head may take; None within a body.
        self._head_room: int | None = node.limits.header_bytes
        self._whole = False
        self._visitor: Visitor | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        # uvicorn's own makes a socket object to learn the addresses: 3% of a busy node's time.
        self.connections.add(self)
        self.transport, self.flow, self.scheme = transport, FlowControl(transport), "http"
        peer = transport.get_extra_info("peername")
        self.client = peer[:2] if peer else None
        self._sending.start(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._sending.cancel()
        self._reading.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            while data and self in self.connections and not self.transport.is_closing():
                data = self._parse(data)
        except httptools.HttpParserError:
            self._refuse(Malformed("bad_http"))
        except Exception as error:
            self._refuse(error)
        answering = self._whole and self.cycle and not self.cycle.response_complete
        if answering or self not in self.connections:
            self._sending.cancel()
        else:
            self._sending.start(self.transport)

    def on_message_begin(self) -> None:
        self._whole = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_room = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_room, self._whole = self._node.limits.header_bytes, True
        self._sending.cancel()
        super().on_message_complete()

    def pause_writing(self) -> None:
        self._reading.start(self.transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._reading.cancel()
        super().resume_writing()

    def _should_upgrade(self) -> bool:
        """uvicorn leaves every request for an upgrade to `_upgrade`."""
        return True

    def _parse(self, data: bytes) -> bytes:
        """Parse as much as the limit on a head allows, and return the rest."""
        size = len(data)
        if self._head_room == 0:
            raise HeadersTooLarge("headers_large", {"limit": self._node.limits.header_bytes})
        if self._head_room is not None:
            size = min(size, self._head_room)
            self._head_room -= size
        try:
            self.parser.feed_data(data[:size])
        except httptools.HttpParserUpgrade as upgrade:
            return self._upgrade(data[upgrade.args[0] :])
        return data[size:]

    def _upgrade(self, rest: bytes) -> bytes:
        method = self.parser.get_method()
        if method == b"CONNECT":
            raise Malformed("bad_http")
        if method != b"GET" or self._get_upgrade() != b"websocket":
            # Any other offer, such as h2c, is declined. The parser has skipped the body because
            # of it, so a new one reads the request again without it.
            version = self.parser.get_http_version().encode()
            head = [b"%s %s HTTP/%s" % (method, self.url, version)]
            head += [b"%s:%s" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser = httptools.HttpRequestParser(self)
            return b"\r\n".join([*head, b"", rest])
        path = httptools.parse_url(self.url).path or b""
        scope = cast(Scope, self.scope | {"path": path.decode("latin-1")})
        self._visitor = visitor_of(self._node, scope)
        accept_socket(self._node, self._visitor, scope, self.transport).data_received(rest)
        self.connections.discard(self)
        self._reading.cancel()
        del self.parser  # It refers back to us, so we could not be freed.
        return b""

    def _refuse(self, error: Exception) -> None:
        """Answer a request that never reaches the application."""
        reply = refuse(error, language=language_of(self.headers or ()))
        count_refusal(self._node, reply, self._visitor)
        response = reply.response()
        head = [f"HTTP/1.1 {reply.status} {HTTPStatus(reply.status).phrase}".encode()]
        head += [b"%s: %s" % header for header in response.raw_headers]
        self.transport.write(b"\r\n".join([*head, b"connection: close", b"", response.body]))
        self.transport.close()


class LimitedServer(uvicorn.Server):
    """Ends within `seconds` of a signal, even if the database never answers."""

    def __init__(self, config: uvicorn.Config, node: Node, seconds: float) -> None:
        super().__init__(config)
        self._node = node
        self._deadline = threading.Timer(seconds, _give_up)
        self._deadline.daemon = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        first = not self.should_exit
        super().handle_exit(sig, frame)
        if first:
            self._deadline.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._node.sockets.close_all()
        await super().shutdown(sockets)


def _give_up() -> None:
    # Whatever was acknowledged is already stored, so this is as safe as a crash.
    log.error("stopped without finishing, since the database or a worker did not answer")
    os._exit(1)
