"""What uvicorn has no settings for: deadlines for slow senders and readers, a limit on pings,
and refusals in our own shape.

uvicorn takes these two classes as its `http` and `ws` settings, and does all the parsing and
framing. It does not promise to keep the methods that they extend, so its version is pinned.
"""

import asyncio
import sys
from http import HTTPStatus
from typing import Any, cast

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidHandshake, SecurityError
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.protocol import State

from tavolino.api.admission import count_refusal
from tavolino.api.caller import language_of
from tavolino.api.channel import PONG_EXTENSION
from tavolino.api.node import Node
from tavolino.api.rates import FRAME_HEADER_BYTES, chatter_allowance
from tavolino.api.refusals import STATUSES, refuse
from tavolino.tables.refusals import HeadersTooLarge, Malformed, Refusal, TooMany

# A socket's bytes are counted and parsed this many at a time, so a flood is cut off early.
_SLICE_BYTES = 2048


class _Deadline:
    """Cuts a connection unless cancelled in time. A close would wait for a stalled reader."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._timer: asyncio.TimerHandle | None = None

    def start(self, transport: asyncio.Transport) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, transport.abort)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


class _Limited(asyncio.Protocol):
    """What requests and sockets share: a reader who leaves us unable to send is dropped."""

    transport: asyncio.Transport

    def __init__(self, node: Node, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._node = node
        self._reading = _Deadline(node.limits.reader_seconds)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # So that even a few unsent bytes start the deadline.
        cast(asyncio.Transport, transport).set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._reading.cancel()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        self._reading.start(self.transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._reading.cancel()
        super().resume_writing()

    def _refuse_head(self, too_large: bool) -> None:
        limit = {"limit": self._node.limits.header_bytes}
        error = HeadersTooLarge("headers_large", limit) if too_large else Malformed("bad_http")
        self._refuse(error, [])

    def _refuse(self, error: Refusal, headers: list[tuple[bytes, bytes]]) -> None:
        """Answer a request that never reaches the application."""
        reply = refuse(error, language=language_of(headers))
        count_refusal(self._node, reply, None)
        response = reply.response()
        head = [f"HTTP/1.1 {reply.status} {HTTPStatus(reply.status).phrase}".encode()]
        head += [b"%s: %s" % header for header in response.raw_headers]
        self.transport.write(b"\r\n".join([*head, b"connection: close", b"", response.body]))
        self.transport.close()


class LimitedHttp(_Limited, H11Protocol):
    """Limits the time that a request may take to arrive."""

    def __init__(self, node: Node, **uvicorn: Any) -> None:
        super().__init__(node, **uvicorn)
        # A second longer than the routes wait for a body, so that they can say why first.
        self._sending = _Deadline(node.limits.request_seconds + 1)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._sending.start(self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._sending.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        in_body = self.conn.their_state is h11.SEND_BODY
        self._sending.start(self.transport)
        super().data_received(data)
        if in_body and self.conn.their_state is h11.IDLE:
            # A body that was refused early has ended, and the next request gets its own time.
            self._sending.cancel()
            self._sending.start(self.transport)

    def handle_events(self) -> None:
        super().handle_events()
        if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            self._sending.cancel()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        # uvicorn would pass any version on as 1.1. h11 has checked that 1.1 comes with a Host.
        if event.http_version != b"1.1":
            self._refuse(Malformed("bad_handshake"), self.headers)
        else:
            self._sending.cancel()
            super().handle_websocket_upgrade(event)

    def send_400_response(self, msg: str) -> None:
        # uvicorn calls this while it handles h11's error.
        self._refuse_head(
            getattr(sys.exception(), "error_status_hint", 0) == STATUSES[HeadersTooLarge]
        )


class LimitedSocket(_Limited, WebSocketsSansIOProtocol):
    """Limits the frames that the application never sees, and lets it send a pong."""

    def __init__(self, node: Node, **uvicorn: Any) -> None:
        super().__init__(node, **uvicorn)
        self._chatter = chatter_allowance(node.limits)

    def handle_connect(self, event: Request) -> None:
        try:
            self.conn.process_request(event)
        except InvalidHandshake:
            wishes = ",".join(event.headers.get_all("Accept-Language")).encode(errors="replace")
            self._refuse(Malformed("bad_handshake"), [(b"accept-language", wishes)])
        else:
            super().handle_connect(event)
            self.scope["extensions"][PONG_EXTENSION] = {"send": self._pong}

    def handle_handshake_exception(self) -> None:
        self._refuse_head(isinstance(self.conn.handshake_exc, SecurityError))

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            return
        for start in range(0, len(data), _SLICE_BYTES):
            if self.transport.is_closing():
                return
            piece = data[start : start + _SLICE_BYTES]
            try:
                self._chatter.take("", len(piece))
            except TooMany as refusal:
                self._fail(CloseCode.POLICY_VIOLATION, refusal.code)
            else:
                super().data_received(piece)

    def send_receive_event_to_app(self) -> None:
        message = b"".join(self.frames)
        # The application counts whole messages itself.
        self._chatter.give_back("", len(message) + FRAME_HEADER_BYTES)
        try:
            if self.curr_msg_data_type == "text":
                message.decode()
        except UnicodeDecodeError:
            # uvicorn would close it too, but log an error, for which hosts are told to be woken.
            self._fail(CloseCode.INVALID_DATA, "not UTF-8")
        else:
            super().send_receive_event_to_app()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Both are reference cycles, which would keep a closed socket until a full collection.
        self.conn.parser.close()
        if self.handshake_initiated:
            del self.scope["extensions"][PONG_EXTENSION]

    def shutdown(self) -> None:
        # uvicorn would raise for a socket whose client is closing it.
        if not self.transport.is_closing():
            super().shutdown()

    def _pong(self) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_pong(b"")
            self.transport.write(b"".join(self.conn.data_to_send()))

    def _fail(self, code: CloseCode, reason: str) -> None:
        if self.conn.state is State.OPEN:
            self.conn.fail(code, reason)
        self.close_sent = True
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.close()
