"""A short way to the calls that every game makes, and to the socket.

FastAPI's routing and dependency solving took a third of the time of an action. These calls reach
the same functions, with the same bodies, without them; anything unusual takes the long way.
"""

from collections.abc import Iterable
from typing import get_type_hints

from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from starlette.routing import BaseRoute, compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from tavolino.server.calls import Call
from tavolino.server.live import live
from tavolino.tables.refusals import NotFound

_LIVE = compile_path("/api/tables/{id}/live")[0]


class Express:
    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute]) -> None:
        self._app = app
        self._posts = [
            (route, TypeAdapter(get_type_hints(route.endpoint)["body"]))
            for route in routes
            if isinstance(route, APIRoute) and route.methods == {"POST"}
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            match = _LIVE.match(scope["path"])
            if match is None:
                raise NotFound("no_page")
            await live(match["id"], scope, receive, send)
            return
        if scope.get("method") == "POST" and not scope["query_string"]:
            for route, body_type in self._posts:
                if match := route.path_regex.match(scope["path"]):
                    scope["route"], scope["path_params"] = route, match.groupdict()
                    call = Call(scope, receive)
                    body = body_type.validate_python(await call.read_json())
                    response = await route.endpoint(call, body=body, **scope["path_params"])
                    await response(scope, receive, send)
                    return
        await self._app(scope, receive, send)
