"""Put a node's routes together as an ASGI application."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from importlib import import_module
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp, Lifespan, Receive, Scope, Send

from tavolino import __version__
from tavolino.api import live
from tavolino.api.middleware import Middleware
from tavolino.api.node import Node
from tavolino.api.request import Route
from tavolino.api.routes import pages
from tavolino.api.schemas import openapi
from tavolino.tables.refusals import NotFound

_SUMMARY = "Take a seat at a table. Its socket is at /api/tables/{id}/live."

# A route takes time to build, which a phone should not spend on those that it cannot use.
ON_ONE_DEVICE = [
    "play",
    "table",
    "bots",
    "seats",
    "me",
    "history",
    "practice",
    "discovery",
    "study",
    "puzzles",
    "coach",
]
ROUTES = [*ON_ONE_DEVICE, "notifications", "tournaments"]


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            routes = [each.described() if isinstance(each, Route) else each for each in self.routes]
            about = get_openapi(
                title=self.title, version=self.version, summary=self.summary, routes=routes
            )
            self.openapi_schema = openapi.complete(about)
        return self.openapi_schema


def build_api(
    more: Sequence[BaseRoute] = (), lifespan: Lifespan[FastAPI] | None = None, served: bool = True
) -> FastAPI:
    """The routes alone, which are enough to describe them."""
    app = _Api(
        title="Tavolino",
        summary=_SUMMARY,
        version=__version__,
        lifespan=lifespan,
        # Their pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        # A redirect would not know the proxy's address.
        redirect_slashes=False,
        # Its traces would hold URLs and bodies, and so tokens and secrets.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # In one list: an included router matches each request a second time.
    for name in ROUTES if served else ON_ONE_DEVICE:
        app.routes.extend(import_module(f"tavolino.api.routes.{name}").router.routes)
    app.routes.extend([*more, *(pages.router.routes if served else ())])
    return app


def build_app(
    node: Node,
    more: Sequence[BaseRoute] = (),
    started: Callable[[], None] = lambda: None,
    served: bool = True,
) -> ASGIApp:
    """`more` are routes of whatever runs the application, such as a server's health checks.
    Unless it is `served`, it has only the routes that one device needs."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        node.start()
        started()
        yield
        await node.runtime.stop()

    app = build_api(more, lifespan, served)
    app.router.default = pages.nowhere
    # Every refusal goes up to the middleware, which gives them all one shape.
    for kind in [*app.exception_handlers, Exception]:
        app.add_exception_handler(kind, _pass_up)
    # Apart, since FastAPI's middleware does nothing for a socket and would stay in memory with it.
    sockets = Router([live.route], redirect_slashes=False, default=_no_socket)
    return Middleware(app, sockets, node)


async def _no_socket(scope: Scope, receive: Receive, send: Send) -> None:
    raise NotFound("no_page")


async def _pass_up(_: object, error: Exception) -> Any:
    raise error
