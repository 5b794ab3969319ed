"""Limits that only the connection can see: uvicorn's protocols, with an end to their patience."""

import asyncio
import time
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tavolino.server.refusals import refuse
from tavolino.tables.limits import Limits
from tavolino.tables.refusals import HeadersTooLarge

# After its first message a socket's client has only pongs to send.
_CHATTER_BYTES_A_SECOND = 1024


class AbortTimer:
    """Cuts a connection unless put out in time. Closing would wait for a reader who never reads."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._timer: asyncio.TimerHandle | None = None

    def light(self, transport: asyncio.Transport) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, transport.abort)

    def put_out(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


class _Cork:
    """Sends a response's head and body as one packet, where uvicorn would send two."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._head = b""

    def write(self, data: bytes) -> None:
        # A successful POST has a JSON body, so a second write is sure to follow.
        if data.startswith(b"HTTP/1.1 200 OK\r\n") and not self._head:
            self._head = data
        else:
            self._transport.write(self._head + data)
            self._head = b""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


class LimitedHttp(HttpToolsProtocol):
    def __init__(self, limits: Limits, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._limits = limits
        # A second longer than the routes wait for a body, so that they can say why first.
        self._sending = AbortTimer(limits.request_seconds + 1)
        self._reading = AbortTimer(limits.reader_seconds)
        # How many more bytes the present request's head may take; None within a body.
        self._head_room: int | None = limits.header_bytes
        self._whole = self._upgraded = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._sending.light(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._sending.put_out()
        self._reading.put_out()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not (self._upgraded or self.transport.is_closing()):
            size = len(data)
            if self._head_room == 0:
                self._refuse_head()
                return
            if self._head_room is not None:
                size = min(size, self._head_room)
                self._head_room -= size
            super().data_received(data[:size])
            data = data[size:]
        if self._upgraded or (self._whole and self.cycle and not self.cycle.response_complete):
            self._sending.put_out()
        else:
            self._sending.light(self.transport)

    def on_message_begin(self) -> None:
        self._whole = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_room = None
        super().on_headers_complete()
        if self.parser.get_method() == b"POST" and not self.parser.should_upgrade():
            self.cycle.transport = cast(asyncio.Transport, _Cork(self.transport))

    def on_message_complete(self) -> None:
        self._head_room, self._whole = self._limits.header_bytes, True
        self._sending.put_out()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._upgraded = True
        self._reading.put_out()
        super().handle_websocket_upgrade()

    def pause_writing(self) -> None:
        self._reading.light(self.transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._reading.put_out()
        super().resume_writing()

    def _refuse_head(self) -> None:
        error = HeadersTooLarge("headers_large", {"limit": self._limits.header_bytes})
        response = refuse(error).response()
        head = [b"HTTP/1.1 431 Request Header Fields Too Large", b"connection: close"]
        head += [b"%s: %s" % header for header in response.raw_headers]
        self.transport.write(b"\r\n".join([*head, b"", response.body]))
        self.transport.close()


class LimitedSocket(WebSocketsSansIOProtocol):
    def __init__(self, limits: Limits, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._reading = AbortTimer(limits.reader_seconds)
        self._most = self._allowance = limits.header_bytes + 16 * limits.message_bytes
        self._heard_at = time.monotonic()

    def connection_lost(self, exc: Exception | None) -> None:
        self._reading.put_out()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Counts bytes, since a flood of pings or fragments never reaches the application."""
        now = time.monotonic()
        earned = int((now - self._heard_at) * _CHATTER_BYTES_A_SECOND)
        allowed = min(self._most, self._allowance + earned)
        self._allowance, self._heard_at = allowed - len(data), now
        super().data_received(data[: max(0, allowed)])
        if self._allowance < 0 and not self.transport.is_closing():
            self.transport.abort()

    def pause_writing(self) -> None:
        self._reading.light(self.transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._reading.put_out()
        super().resume_writing()
