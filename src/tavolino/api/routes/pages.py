"""The browser client: one page at several addresses, and its files."""

import html
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse
from starlette.types import Receive, Scope, Send

from tavolino.api.compression import Compressed, compress
from tavolino.api.request import ApiRequest, Route
from tavolino.specs import game_names, spec_of
from tavolino.tables.refusals import NotFound
from tavolino.wording import Words, catalogue, languages

router = APIRouter(route_class=Route, include_in_schema=False)

_WEB = Path(__file__).parents[2] / "web"
_PAGES = (
    "/ /new/{game} /t/{id} /t/{id}/tv /t/{id}/replay /replay /rules/{game} /learn/{game}"
    " /you /parents /card /join/{code} /join/{code}/tv"
    " /tournament /tournament/{id} /tournament/{id}/tv"
    " /puzzles /puzzles/{game} /puzzles/{game}/{id}"
)
_INVITATION = re.compile("/(t|join|tournament)/")
# In index.html: a value, or the key of a notice that must show when no script can run.
_BLANK = re.compile(r"\{([\w.]+)\}")
# No part can begin with a dot, so no path leaves the folder.
_FILE = re.compile(r"(?:[\w-]{1,64}/){0,6}[\w-][\w.-]{0,64}", re.ASCII)
# Not `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


async def page(request: ApiRequest) -> Response:
    index, caller = _WEB / "index.html", request.caller
    invites = _INVITATION.match(request.scope["path"]) is not None
    content = _page(
        index, index.stat().st_mtime_ns, caller.prefix, caller.base_url, caller.language, invites
    )
    response = content.respond(request)
    response.headers.add_vary_header("Accept-Language")
    return response


async def without_slash(request: ApiRequest) -> Response:
    """Some programs add a slash to a link. Relative, so that it is right behind any proxy."""
    last = quote(request.scope["path"].split("/")[-2], safe="")
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"../{last}?{query}" if query else f"../{last}", 308)


@router.api_route("/family", methods=["GET", "HEAD"])
async def family(request: ApiRequest) -> Response:
    """The home page in the family theme, at an address short enough to copy from a projector."""
    return RedirectResponse("./?theme=family")


router.add_api_route("/family/", without_slash, methods=["GET", "HEAD"])
for _address in _PAGES.split():
    router.add_api_route(_address, page, methods=["GET", "HEAD"])
    if _address != "/":
        router.add_api_route(f"{_address}/", without_slash, methods=["GET", "HEAD"])


async def nowhere(scope: Scope, receive: Receive, send: Send) -> None:
    """A person who mistypes an address gets the client, which says so and leads home."""
    request = ApiRequest(scope, receive)
    if scope["path"].startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        raise NotFound("no_page")
    response = await page(request)
    response.status_code = 404 if response.status_code == 200 else response.status_code
    await response(scope, receive, send)


@router.api_route("/service-worker.js", methods=["GET", "HEAD"])
async def service_worker(request: ApiRequest) -> Response:
    """At the top, since a worker serves only the addresses below its own."""
    return await static(request, "workers/notifications.js")


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static(request: ApiRequest, name: str) -> Response:
    file = _static_file(name)
    if not (_FILE.fullmatch(name) and file.suffix in _TYPES and file.is_file()):
        raise NotFound("no_page")
    return _file(file, file.stat().st_mtime_ns).respond(request)


def _static_file(name: str) -> Path:
    """`games/NAME/` is that game's own `web` folder."""
    match name.split("/", 2):
        case ["games", game, rest] if game in game_names():
            return spec_of(game).folder / "web" / rest
    return _WEB / name


# The time of the last change is part of each key, so that an edited file is served at once.
@lru_cache(maxsize=64)
def _page(
    index: Path, _changed: int, prefix: str, site: str, language: str, invites: bool
) -> Compressed:
    words = Words(language=language)
    values = {"language": language, "languages": " ".join(languages()), "base": f"{prefix}/"}
    # A chat's preview says nothing of the table: the chat's own servers fetch it.
    values |= {"site": site, "preview": words.say("preview.invitation" if invites else "app.name")}
    page = filled(index.read_text(encoding="utf-8"), catalogue(None, language=language) | values)
    return compress(page.encode(), "text/html")


def filled(page: str, values: Mapping[str, str]) -> str:
    return _BLANK.sub(lambda blank: html.escape(values[blank[1]]), page)


@lru_cache(maxsize=512)
def _file(file: Path, _changed: int) -> Compressed:
    return compress(file.read_bytes(), _TYPES[file.suffix])
