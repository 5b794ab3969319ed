"""A request as the routes see it: its body read within limits, and its caller known."""

import asyncio
import codecs
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from typing import Any

from fastapi.routing import APIRoute
from pydantic_core import from_json, to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope

from tavolino.api import identity
from tavolino.api.caller import Caller
from tavolino.api.node import Node
from tavolino.api.schemas.responses import REFUSALS
from tavolino.runtime.runtime import Runtime
from tavolino.tables.document import document_json
from tavolino.tables.holdings import Claim
from tavolino.tables.refusals import Busy, Malformed, TooLarge, TooSlow
from tavolino.tables.table import Table
from tavolino.wording import THEMES

# However many phones ask for news, a node reads a tournament this often.
NEWS_SECONDS = 0.5


class ApiRequest(Request):
    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        self.until_answered = AsyncExitStack()
        self.claim = Claim()
        self.key: str | None = None

    @property
    def node(self) -> Node:
        node: Node = self.scope["tavolino.node"]
        return node

    @property
    def runtime(self) -> Runtime:
        return self.node.runtime

    @property
    def caller(self) -> Caller:
        caller: Caller = self.scope["tavolino.caller"]
        return caller

    async def player(self) -> str | None:
        """None for a caller who shows no player. An unknown one is refused."""
        device = await identity.device_of(self.runtime, self.caller)
        return device and await self.runtime.players.player_of(device)

    async def identify(self) -> None:
        """Find `key`, at the table or in the tournament that the path names."""
        runtime, path, place = self.runtime, self.scope["path"], self.path_params["id"]
        claim = self.claim = await identity.claim_of(runtime, self.caller)
        if path.startswith("/api/tournaments/"):
            self.key = await identity.key_in_tournament(runtime, claim, place, NEWS_SECONDS)
        else:
            self.key = await identity.key_at_table(
                runtime, claim, place, not path.endswith("/actions")
            )

    def speak_in(self, theme: object) -> None:
        """Word this call's refusals in a theme, where there is no table to say which."""
        if theme in THEMES:
            self.scope["tavolino.theme"] = theme

    async def read(self, limit: int) -> bytes:
        declared = self.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise TooLarge("body_large", {"limit": limit})
        body = bytearray()
        with suppress(TimeoutError):
            async with asyncio.timeout(self.node.limits.request_seconds):
                while (message := await self.receive())["type"] == "http.request":
                    body += message["body"]
                    if len(body) > limit:
                        raise TooLarge("body_large", {"limit": limit})
                    if not message["more_body"]:
                        return bytes(body)
        raise TooSlow("too_slow")

    async def record_file(self) -> bytes:
        return await self.upload(self.node.limits.upload_bytes)

    async def upload(self, limit: int) -> bytes:
        """Read a body that may be large, and may then wait for a worker.

        A large one counts against the limit on uploads until it is answered. If the caller leaves
        before that, the route is cancelled.
        """
        with ExitStack() as place:
            place.enter_context(self._counted())
            body = await self.read(limit)
            if len(body) > self.node.limits.body_bytes:
                self.until_answered.enter_context(place.pop_all())
        await self.until_answered.enter_async_context(self._while_connected())
        return body

    @contextmanager
    def _counted(self) -> Iterator[None]:
        node = self.node
        if node.uploads >= node.limits.uploads:
            raise Busy("server_busy")
        node.uploads += 1
        try:
            yield
        finally:
            node.uploads -= 1

    @asynccontextmanager
    async def _while_connected(self) -> AsyncIterator[None]:
        async def watch() -> None:
            while (await self.receive())["type"] != "http.disconnect":
                pass
            deadline.reschedule(0)

        try:
            async with asyncio.timeout(None) as deadline:
                watching = asyncio.create_task(watch())
                try:
                    yield
                finally:
                    watching.cancel()
        except TimeoutError:
            if not deadline.expired():
                raise
            raise TooSlow("too_slow") from None

    def take_json(self, content: bytes) -> None:
        self._content = content
        nesting = self.node.limits.nesting
        self._parsed = parse_json(self._content, nesting) if self._content else None

    async def body(self) -> bytes:
        return self._content

    async def json(self) -> Any:
        return self._parsed

    def document(
        self, table: Table, since: int, extra: dict[str, Any] | None = None, seated: bool = True
    ) -> Response:
        told = document_json(
            table, self.key if seated else None, since, invite_url(self.caller, table.id), extra
        )
        return Response(told, media_type="application/json")


class Route(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **described: Any) -> None:
        described["operation_id"] = endpoint.__name__
        self._described = described | {"responses": REFUSALS | described["responses"]}
        # Only OpenAPI reads the answers' models, and building them slows every start.
        described.update(response_model=None, responses={})
        super().__init__(path, endpoint, **described)

    def described(self) -> APIRoute:
        return APIRoute(self.path, self.endpoint, **self._described)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()
        takes_json = self.body_field is not None
        takes_token = {"token": []} in (self.openapi_extra or {}).get("security", ())

        async def handle(plain: Request) -> Response:
            request = ApiRequest(plain.scope, plain.receive)
            async with request.until_answered:
                if takes_json:
                    # Here, since FastAPI would turn any refusal raised while it reads into a 400.
                    request.take_json(await self.read_body(request))
                if takes_token:
                    await request.identify()
                response = await handler(request)
            return response  # noqa: RET504 (mypy cannot tell that the stack swallows no error)

        return handle

    async def read_body(self, request: ApiRequest) -> bytes:
        return await request.read(request.node.limits.body_bytes)


class UploadRoute(Route):
    """Its body can also hold a file, in base64."""

    async def read_body(self, request: ApiRequest) -> bytes:
        limits = request.node.limits
        return await request.upload(limits.body_bytes + limits.upload_bytes * 4 // 3)


def parse_json(text: bytes, nesting: int) -> Any:
    try:
        value = from_json(text.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError:
        raise Malformed("bad_json") from None
    if text.count(b"[") + text.count(b"{") <= nesting:
        return value
    level = [value]
    for _ in range(nesting + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return value
        level = [item for n in nests for item in (n.values() if isinstance(n, dict) else n)]
    raise Malformed("too_deep", {"limit": nesting})


def invite_url(caller: Caller, table_id: str) -> str:
    return f"{caller.base_url}t/{table_id}"


def answer(value: object) -> Response:
    return Response(to_json(value, inf_nan_mode="null"), media_type="application/json")
