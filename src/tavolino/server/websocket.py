"""A WebSocket on an asyncio transport. The websockets library reads and writes its frames.

It does not go through ASGI, where every message to every seat would wake a task of its own.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from tavolino.server.abort_timer import AbortTimer
from tavolino.tables.limits import Limits

_PING_SECONDS = 20
_CLOSE_SECONDS = 10
# Parsed at a time, so that one busy client cannot hold up the event loop.
_SLICE_BYTES = 2048
# For what gets no answer: pings, pongs, fragments and ignored messages.
_CHATTER_BYTES_A_SECOND = 1024
_FRAME_HEADER_BYTES = 8


class Closed(Exception):
    """No more messages will arrive."""


class Socket(asyncio.Protocol):
    """One task calls `receive`; anyone may `send`. A client that sends ahead waits in TCP."""

    def __init__(self, limits: Limits) -> None:
        self.open = True
        # False while the client is not reading; `on_writable` is called when it has caught up.
        self.writable = True
        self.on_writable: Callable[[], object] = nothing
        self._frames = Protocol(Side.SERVER, max_size=limits.message_bytes)
        self._unread = b""
        self._fragments: list[Frame] = []
        self._messages: deque[bytes] = deque()
        self._wakeup: asyncio.Future[None] | None = None
        self._most = self._allowance = 16 * limits.message_bytes
        self._heard_at = self._pinged_at = time.monotonic()
        self._closing = AbortTimer(_CLOSE_SECONDS)
        self._stalled = AbortTimer(limits.reader_seconds)

    async def receive(self) -> bytes:
        if self._messages or self._unread:
            await asyncio.sleep(0)
        while not self._messages:
            if self._unread and self.writable:
                self._parse()
                if not self._messages:
                    await asyncio.sleep(0)
            elif self.open:
                self._wakeup = self._loop.create_future()
                await self._wakeup
            else:
                raise Closed
        return self._messages.popleft()

    def send(self, text: bytes) -> None:
        if self.open and not self._transport.is_closing():
            self._transport.write(_text_header(len(text)) + text)

    def check_alive(self) -> None:
        """Call this every few seconds. It pings now and then, and closes if nothing comes back."""
        now = time.monotonic()
        if not self.open or now < self._pinged_at + _PING_SECONDS:
            return
        if self._heard_at < self._pinged_at:
            self.close(CloseCode.INTERNAL_ERROR, "no answer to a ping")
        else:
            self._pinged_at = now
            self._frames.send_ping(b"")
            self._flush()

    def show_alive(self) -> None:
        """Show a proxy that this end lives, with a pong that needs no answer."""
        if self.open:
            self._frames.send_pong(b"")
            self._flush()

    def refund(self, message: bytes) -> None:
        """This message is answered and counted as a request, so it is not chatter."""
        self._allowance += len(message) + _FRAME_HEADER_BYTES

    def close(self, code: int, reason: str = "") -> None:
        if self.open:
            self._frames.fail(code, reason)
            self._flush()
        self._unread = b""
        self._messages.clear()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._loop = asyncio.get_running_loop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closing.cancel()
        self._stalled.cancel()
        self._end()

    def data_received(self, data: bytes) -> None:
        if self.open:
            self._unread += data
            if len(self._unread) > _SLICE_BYTES:
                self._transport.pause_reading()
            self._wake()

    def pause_writing(self) -> None:
        self.writable = False
        self._stalled.start(self._transport)

    def resume_writing(self) -> None:
        self.writable = True
        self._stalled.cancel()
        self._wake()
        self.on_writable()

    def _parse(self) -> None:
        data, self._unread = self._unread[:_SLICE_BYTES], self._unread[_SLICE_BYTES:]
        if not self._unread and self.open:
            self._transport.resume_reading()
        now = time.monotonic()
        earned = int((now - self._heard_at) * _CHATTER_BYTES_A_SECOND)
        self._allowance, self._heard_at = min(self._most, self._allowance + earned) - len(data), now
        if self._allowance < 0:
            self.close(CloseCode.POLICY_VIOLATION, "too_fast")
            return
        self._frames.receive_data(data)
        for frame in cast(list[Frame], self._frames.events_received()):
            if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._fragments.append(frame)
                if frame.fin:
                    self._messages.append(b"".join([part.data for part in self._fragments]))
                    self._fragments.clear()
        self._flush()

    def _flush(self) -> None:
        for data in self._frames.data_to_send():
            if not self.open or self._transport.is_closing():
                self._end()
            elif data:
                self._transport.write(data)
            else:
                self._hang_up()

    def _hang_up(self) -> None:
        self._end()
        if self._frames.close_rcvd is not None and not self._transport.get_write_buffer_size():
            self._transport.close()
        else:
            self._closing.start(self._transport)
            # Closing with bytes unread would reset the connection, and could lose the reason.
            with suppress(OSError):
                self._transport.write_eof()
            self._transport.resume_reading()

    def _end(self) -> None:
        self.open, self.writable = False, True
        self._wake()

    def _wake(self) -> None:
        if self._wakeup is not None and not self._wakeup.done():
            self._wakeup.set_result(None)


@lru_cache(maxsize=4096)
def _text_header(length: int) -> bytes:
    """A server's frame is not masked, so what comes before its text depends only on the length."""
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[: -length or None]


def nothing() -> None:
    pass
