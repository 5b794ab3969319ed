"""The application in the test's own process, called through ASGI with no server."""

from contextlib import asynccontextmanager

import httpx

from tavolino.api.app import build_app
from tavolino.api.config import Config
from tavolino.runtime.limits import Limits
from tavolino.server import health
from tavolino.server.node import ServerNode
from tavolino.storage.address import locate
from tavolino.storage.upgrade import open_database


@asynccontextmanager
async def in_process(file, **limits):
    node = ServerNode(Config(limits=Limits(**limits)), open_database(locate(str(file))))
    app = build_app(node, health.router.routes)
    try:
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            yield app, client
    finally:
        await node.runtime.stop()
