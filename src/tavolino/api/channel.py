"""A WebSocket that two tasks can share, and that outlasts its client's leaving."""

import asyncio

from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

# An ASGI extension of our own, which a server may offer: {"send": a function that sends a pong}.
PONG_EXTENSION = "tavolino.pong"


class Channel:
    """Once the client has gone, sending does nothing, and what it had sent can still be read."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.open = True
        self._scope = scope
        self._receive = receive
        self._transmit = send
        # Keeps messages in order while a slow reader makes their senders wait.
        self._sending = asyncio.Lock()
        self._closed_here = False

    async def accept(self) -> None:
        await self._receive()
        await self._send({"type": "websocket.accept"})

    async def receive(self) -> bytes:
        """The next message, text or binary. Raises `WebSocketDisconnect` after the last."""
        message = await self._receive()
        if message["type"] == "websocket.disconnect" or self._closed_here:
            raise WebSocketDisconnect
        text: str | None = message.get("text")
        return message["bytes"] if text is None else text.encode()

    async def send(self, text: bytes) -> None:
        await self._send({"type": "websocket.send", "text": text.decode()})

    async def close(self, code: int, reason: str) -> None:
        self._closed_here = True
        await self._send({"type": "websocket.close", "code": code, "reason": reason})
        self.open = False

    def show_alive(self) -> None:
        """Show a proxy that this end lives, with a pong that needs no answer."""
        if pong := self._scope.get("extensions", {}).get(PONG_EXTENSION):
            pong["send"]()

    async def _send(self, message: Message) -> None:
        async with self._sending:
            try:
                if self.open:
                    await self._transmit(message)
            # The client has gone, or the server has itself begun to close the socket.
            except (OSError, RuntimeError):
                self.open = False
