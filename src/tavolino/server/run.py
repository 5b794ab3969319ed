"""Listen, serve until told to stop, and stop gracefully."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import uvicorn

from tavolino.core.build import COMPILED
from tavolino.core.errors import TavolinoError
from tavolino.server.app import build_app
from tavolino.server.connection_limits import LimitedHttp, LimitedServer
from tavolino.server.gc_tuning import shorten_pauses
from tavolino.server.lan import lan_address
from tavolino.server.node import Node
from tavolino.server.visitor import is_reachable

log = logging.getLogger(__name__)

_BACKLOG = 4096
# After a signal: for requests to finish, and for the process to be gone.
_GRACE_SECONDS = 10
_STOP_SECONDS = 15
# Longer than nginx keeps an idle connection, so that it is never we who close one under it.
_KEEP_ALIVE_SECONDS = 75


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


def origins(listener: socket.socket) -> tuple[str, str | None]:
    """The server's address for this machine, and for others on the network if they have one."""
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        lan = lan_address()
        return f"http://127.0.0.1:{port}", lan and f"http://{lan}:{port}"
    origin = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return origin, origin if is_reachable(origin) else None


def run(node: Node, listener: socket.socket, ready: Callable[[], None]) -> None:
    def started() -> None:
        shorten_pauses()
        log.info("started", extra={"compiled": COMPILED})
        ready()

    _allow_files(node.limits.sockets * 2)
    config = uvicorn.Config(
        build_app(node, started),
        http=cast(Any, partial(LimitedHttp, node)),
        ws="none",
        lifespan="on",
        backlog=_BACKLOG,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    # uvicorn raises the signal again once it has stopped; a stop that was asked for is a success.
    for asked in (signal.SIGINT, signal.SIGTERM):
        signal.signal(asked, lambda *_: None)
    LimitedServer(config, node, _STOP_SECONDS).run([listener])
    log.info("stopped")


def _allow_files(wanted: int) -> None:
    """The usual soft limit of 1,024 open files is reached long before our own on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
