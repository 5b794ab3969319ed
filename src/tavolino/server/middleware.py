"""What every request passes on its way in and out: origin, rate, headers, refusals, counting."""

import asyncio
import logging
import time

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tavolino.core.errors import TavolinoError
from tavolino.server.metrics import Metrics
from tavolino.server.node import Node
from tavolino.server.refusals import refuse
from tavolino.server.visitor import Visitor, identify
from tavolino.tables.refusals import Busy, Forbidden

log = logging.getLogger(__name__)

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_NO_STORE = (b"cache-control", b"no-store")
# Worth a line in the log, since they may be someone trying doors.
_SUSPICIOUS = frozenset(("wrong_token", "wrong_passphrase", "wrong_origin", "no_code"))


class Middleware:
    def __init__(self, app: ASGIApp, node: Node, metrics: Metrics) -> None:
        self._app = app
        self._node = node
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        visitor = identify(scope, self._node.config)
        scope["tavolino.node"], scope["tavolino.visitor"] = self._node, visitor
        # A proxy may or may not have taken the prefix off.
        if visitor.prefix and (scope["path"] + "/").startswith(visitor.prefix + "/"):
            scope["path"] = scope["path"].removeprefix(visitor.prefix) or "/"
        if scope["type"] == "http":
            await self._http(scope, receive, send, visitor)
            return
        try:
            await self._admit(scope, receive, send, visitor)
        except TavolinoError as error:
            # Before the handshake; the socket words its own refusals after it.
            await self._refuse(scope, error)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send, visitor: Visitor) -> None:
        if not visitor.from_our_pages:
            raise Forbidden("wrong_origin")
        self._node.requests.take(visitor.rate_key)
        await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send, visitor: Visitor) -> None:
        began, status = time.perf_counter(), 0

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], message["headers"]
                cached = any(name == b"cache-control" for name, _ in headers)
                message["headers"] = [*headers, *_HEADERS, *(() if cached else (_NO_STORE,))]
            await send(message)

        try:
            await self._admit(scope, receive, send_guarded, visitor)
        except (Exception, asyncio.CancelledError) as error:
            if status:
                raise
            # Only a shutdown that can wait no longer cancels a request.
            cause = error if isinstance(error, Exception) else Busy("server_busy")
            await self._refuse(scope, cause)(scope, receive, send_guarded)
        # The call's name and never its URL, where a careless client may have put a token.
        call = getattr(scope.get("route"), "name", "none")
        seconds = time.perf_counter() - began
        self._metrics.requests.labels(call, status).observe(seconds)
        if log.isEnabledFor(logging.DEBUG):
            log.debug("request", extra={"call": call, "status": status, "seconds": seconds})

    def _refuse(self, scope: Scope, error: Exception) -> Response:
        cached = self._node.cache.tables.get(scope.get("path_params", {}).get("id", ""))
        table = cached.table if cached else None
        refusal = refuse(error, table, scope.get("tavolino.theme", "classic"))
        code = refusal.body["code"]
        self._metrics.refusals.labels(code).inc()
        if code in _SUSPICIOUS:
            log.info("refused", extra={"code": code, "address": scope["tavolino.visitor"].address})
        response = refusal.response()
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        return response
