"""Turn a request for a table's socket into that socket."""

import asyncio
import re

from starlette.types import Scope
from websockets.datastructures import Headers
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from tavolino.server.admission import admit
from tavolino.server.live import serve_socket
from tavolino.server.node import Node
from tavolino.server.visitor import Visitor
from tavolino.server.websocket import Socket
from tavolino.tables.refusals import Malformed, NotFound

_PATH = re.compile(r"/api/tables/([^/]+)/live")
_HANDSHAKE = (b"connection", b"upgrade", b"sec-websocket-key", b"sec-websocket-version")


def accept_socket(
    node: Node, visitor: Visitor, scope: Scope, transport: asyncio.Transport
) -> Socket:
    """Take over the transport; or raise a refusal, and leave it alone."""
    admit(node, visitor)
    match = _PATH.fullmatch(scope["path"])
    if match is None:
        raise NotFound("no_page")
    headers = Headers(
        (name.decode(), value.decode("latin-1"))
        for name, value in scope["headers"]
        if name in _HANDSHAKE
    )
    frames = ServerProtocol(state=State.OPEN, max_size=node.limits.message_bytes)
    response = frames.accept(Request(scope["path"], headers))
    if frames.handshake_exc is not None:
        raise Malformed("bad_handshake", {"cause": str(frames.handshake_exc)[:100]})
    socket = Socket(frames, node.limits)
    transport.set_protocol(socket)
    socket.connection_made(transport)
    transport.write(response.serialize())
    node.cache.background.run(serve_socket(node, visitor, socket, match[1]))
    return socket
