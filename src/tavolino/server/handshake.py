"""Turn a request for a table's socket into that socket."""

import asyncio
import re

from starlette.types import Scope
from websockets.utils import accept_key

from tavolino.server.admission import admit
from tavolino.server.live import serve_socket
from tavolino.server.node import Node
from tavolino.server.visitor import Visitor
from tavolino.server.websocket import Socket
from tavolino.tables.refusals import Malformed, NotFound

_PATH = re.compile(r"/api/tables/([^/]+)/live")
_KEY = re.compile(rb"[A-Za-z0-9+/]{22}==")
_ACCEPTED = (
    b"HTTP/1.1 101 Switching Protocols\r\n"
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n"
)


def accept_socket(
    node: Node, visitor: Visitor, scope: Scope, transport: asyncio.Transport
) -> Socket:
    """Take over the transport; or raise a refusal, and leave it alone."""
    admit(node, visitor)
    match = _PATH.fullmatch(scope["path"])
    if match is None:
        raise NotFound("no_page")
    headers = dict(scope["headers"])
    key = headers.get(b"sec-websocket-key", b"")
    if headers.get(b"sec-websocket-version") != b"13" or not _KEY.fullmatch(key):
        raise Malformed("bad_handshake")
    socket = Socket(node.limits)
    transport.set_protocol(socket)
    socket.connection_made(transport)
    transport.write(_ACCEPTED % accept_key(key.decode()).encode())
    node.cache.background.run(serve_socket(node, visitor, socket, match[1]))
    return socket
