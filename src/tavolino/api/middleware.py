"""What every call passes on its way in and out: admission, headers, refusals and timing."""

import asyncio
import time
from contextlib import suppress
from functools import lru_cache

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tavolino.api.admission import admit, caller_of, count_refusal
from tavolino.api.caller import Caller
from tavolino.api.identity import cookie_name, keep_in_cookie
from tavolino.api.node import Node
from tavolino.api.refusals import refuse
from tavolino.tables.refusals import Busy, Refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src {}; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_NO_STORE = (b"cache-control", b"no-store")


class Middleware:
    def __init__(self, app: ASGIApp, sockets: ASGIApp, node: Node) -> None:
        self._app = app
        self._sockets = sockets
        self._node = node

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope["tavolino.node"] = self._node
        caller = scope["tavolino.caller"] = caller_of(self._node, scope)
        serve = self._request if scope["type"] == "http" else self._socket
        await serve(caller, scope, receive, send)

    async def _socket(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            admit(self._node, caller, scope)
            await self._sockets(scope, receive, send)
        except Refusal as error:
            # The handshake is refused. Once it has accepted, the route gives its own refusals.
            with suppress(OSError):
                await self._refuse(scope, caller, error)(scope, receive, send)

    async def _request(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        node, began, status = self._node, time.perf_counter(), 0

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], message["headers"]
                cached = any(name == b"cache-control" for name, _ in headers)
                added = [_policy(caller.hosts), *_HEADERS, *(() if cached else (_NO_STORE,))]
                message["headers"] = [*headers, *added]
            await send(message)

        try:
            admit(node, caller, scope)
            await self._app(scope, receive, send_guarded)
        except (Exception, asyncio.CancelledError) as error:
            if status:
                raise
            # Only a shutdown that can wait no longer cancels a request.
            response = self._refuse(
                scope, caller, error if isinstance(error, Exception) else Busy("server_busy")
            )
            if getattr(error, "code", "") == "unknown_player" and caller.player_token is None:
                # So that the browser's next call is a fresh start.
                keep_in_cookie(response, caller, await cookie_name(node.runtime), None)
            await response(scope, receive, send_guarded)
        # The route's name and never its URL, where a careless client may have put a token.
        route = getattr(scope.get("route"), "name", "none")
        node.timed(route, status, time.perf_counter() - began)

    def _refuse(self, scope: Scope, caller: Caller, error: Exception) -> Response:
        cached = self._node.runtime.cache.tables.get(scope.get("path_params", {}).get("id", ""))
        table = cached.table if cached else None
        reply = refuse(error, table, scope.get("tavolino.theme", "classic"), caller.language)
        count_refusal(self._node, reply, caller)
        response = reply.response()
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        return response


@lru_cache(maxsize=16)
def _policy(hosts: tuple[str, ...]) -> tuple[bytes, bytes]:
    # In Safari 15, 'self' does not cover a socket. A policy has no way to name an IPv6 address.
    sockets = [f"ws://{host} wss://{host}" for host in hosts if "[" not in host]
    return b"content-security-policy", _POLICY.format(" ".join(["'self'", *sockets])).encode()
