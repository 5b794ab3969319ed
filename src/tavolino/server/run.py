"""Listen, serve until told to stop, and stop gracefully."""

import asyncio
import ctypes
import gc
import logging
import os
import platform
import signal
import socket
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any, cast

import uvicorn
import websockets.http11

from tavolino.api.app import build_app
from tavolino.api.caller import is_reachable
from tavolino.api.config import LanAddress
from tavolino.core.build import COMPILED
from tavolino.core.errors import TavolinoError
from tavolino.server import health
from tavolino.server.connection_limits import LimitedHttp, LimitedSocket
from tavolino.server.lan import lan_addresses
from tavolino.server.node import ServerNode

log = logging.getLogger(__name__)

_EVERY_INTERFACE = ("0.0.0.0", "::")
_BACKLOG = 4096
# After a signal: for requests to finish, and for the process to be gone.
_GRACE_SECONDS = 10
STOP_SECONDS = 15
# Longer than nginx keeps an idle connection, so that it is never we who close one under it.
_KEEP_ALIVE_SECONDS = 75
_PING_SECONDS = 20
# Every table waits during a garbage collection. With Python's (700, 10, 10), 8,000 sockets mean a
# long wait every few seconds. These keep the middle collections short, and the full ones rare.
_GC_THRESHOLDS = (5000, 0, 1200)
_M_MMAP_THRESHOLD = -3  # From glibc's malloc.h.
_LARGE_BLOCK_BYTES = 512 * 1024
_LOOP = "tavolino.server.windows_loop:new_event_loop" if sys.platform == "win32" else "auto"


def check_database_named(db: str | None, variables: Mapping[str, str]) -> None:
    """A platform sets PORT, and discards the default file whenever it restarts the server."""
    if db or not variables.get("PORT"):
        return
    if variables.get("DATABASE_URL"):
        raise TavolinoError("database_unnamed", {"variable": "DATABASE_URL"})
    # What is left of "$DATABASE_URL" when no database has been attached.
    if db == "" or variables.get("TAVOLINO_DB") == "":
        raise TavolinoError("database_unnamed", {"variable": "an empty --db or TAVOLINO_DB"})


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(
            "127.0.0.1" if host == "localhost" else host, port, type=socket.SOCK_STREAM
        )[0]
        return socket.create_server(
            address, family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise TavolinoError("cannot_listen", {"host": host, "port": port, "cause": cause}) from None


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "127.0.0.1" if host in _EVERY_INTERFACE else host
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def address_finder(listener: socket.socket) -> Callable[[], list[LanAddress]]:
    """Gives the server's present addresses for other devices, since a laptop changes networks."""
    host, port = listener.getsockname()[:2]
    if host in _EVERY_INTERFACE:
        return partial(lan_addresses, port)
    url = local_url(listener)
    return lambda: [{"base_url": url, "interface": host}] if is_reachable(url) else []


def run(
    node: ServerNode, listener: socket.socket, database: str, ready: Callable[[], None]
) -> None:
    if trouble := asyncio.run(node.readiness.check()):
        raise TavolinoError("database_unusable", {"database": database, "cause": trouble.cause})

    def started() -> None:
        log.info("started", extra={"compiled": COMPILED})
        ready()

    gc.set_threshold(*_GC_THRESHOLDS)
    _return_large_blocks()
    _allow_files(node.limits.sockets * 2)
    # Other sites on this host may have set more cookies than the library's 8 kB for a header.
    websockets.http11.MAX_LINE_LENGTH = node.limits.header_bytes
    config = uvicorn.Config(
        build_app(node, health.router.routes, started),
        http=cast(Any, partial(LimitedHttp, node)),
        h11_max_incomplete_event_size=node.limits.header_bytes,
        ws=cast(Any, partial(LimitedSocket, node)),
        ws_max_size=node.limits.message_bytes,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        # A document's compressed length would let rivals test guesses at its secrets.
        ws_per_message_deflate=False,
        loop=_LOOP,
        lifespan="on",
        backlog=_BACKLOG,
        log_config=None,
        # Its warnings are of callers' mistakes, which are counted as refusals.
        log_level=logging.ERROR,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    # uvicorn raises the signal again once it has stopped; a stop that was asked for is a success.
    for asked in (signal.SIGINT, signal.SIGTERM):
        signal.signal(asked, lambda *_: None)
    _Server(config).run([listener])
    log.info("stopped")


class _Server(uvicorn.Server):
    """Ends within `STOP_SECONDS` of a signal, even if the database never answers."""

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:
            deadline = threading.Timer(STOP_SECONDS, _give_up)
            deadline.daemon = True
            deadline.start()
        super().handle_exit(sig, frame)


def _give_up() -> None:
    # Whatever was acknowledged is already stored, so this is as safe as a crash.
    log.error("stopped without finishing, since the database or a worker did not answer")
    os._exit(1)


def _return_large_blocks() -> None:
    """Left to itself, glibc soon puts uploads in its heap, and keeps that memory once freed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def _allow_files(wanted: int) -> None:
    """The usual soft limit of 1,024 open files is reached long before our own on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
