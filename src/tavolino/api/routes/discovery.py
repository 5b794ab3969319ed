"""What a client needs before it has a seat: the games, their words, and ways to a table."""

from functools import cache

from fastapi import APIRouter, Response
from pydantic_core import to_json

from tavolino import specs
from tavolino.api import qr
from tavolino.api.caller import is_reachable
from tavolino.api.compression import Compressed, compress
from tavolino.api.request import ApiRequest, Route, answer, invite_url
from tavolino.api.schemas import responses
from tavolino.api.schemas.requests import Theme
from tavolino.bots.ladder import LADDER, NAMED
from tavolino.core.build import COMPILED
from tavolino.runtime.limits import Limits
from tavolino.runtime.rows import Unavailable
from tavolino.tables import keys
from tavolino.tables.refusals import NotFound
from tavolino.wording import ENGLISH, THEMES, Words, catalogue, languages, negotiate

router = APIRouter(prefix="/api", tags=["without a table"], route_class=Route)


@router.get("/games", response_model=responses.Games)
async def list_games(request: ApiRequest, language: str = ENGLISH) -> Response:
    """The games, their options, and what this server can do."""
    caller, config = request.caller, request.node.config
    return answer(
        describe_site(negotiate(language), request.node.limits)
        | {
            "reachable": is_reachable(caller.base_url),
            "base_url": caller.base_url,
            "addresses": caller.addresses,
            "passphrase": bool(config.passphrase),
            "contact": config.contact,
        }
    )


def describe_site(language: str, limits: Limits) -> dict[str, object]:
    """As it is with no server, which has more to say of itself."""
    return {
        "games": [_described(name, language) for name in specs.game_names()],
        "levels": NAMED,
        "ladder": LADDER,
        "themes": THEMES,
        "languages": languages(),
        "compiled": COMPILED,
        "reachable": True,
        "addresses": [],
        "passphrase": False,
        "contact": None,
        "limits": {
            "name_length": limits.name_length,
            "chat_length": limits.chat_length,
            "upload_bytes": limits.upload_bytes,
        },
    }


@router.get("/wording", response_model=dict[str, object])
async def wording(
    request: ApiRequest,
    game: str = "",
    theme: Theme = "classic",
    language: str = ENGLISH,
    untranslated: bool = True,
) -> Response:
    """The shared catalogue, merged with a game's if one is named. What is missing is English."""
    found = negotiate(language)
    response = _catalogue(_known(game) if game else None, theme, found, untranslated).respond(
        request
    )
    response.headers["Content-Language"] = found
    return response


@router.get("/codes/{code}", response_model=responses.Found)
async def find_code(request: ApiRequest, code: str) -> Response:
    """The table or tournament that a short code leads to. Wrong guesses are limited."""
    node, rate_key = request.node, request.caller.rate_key
    letters = keys.read_code(code)
    if letters is None:
        raise NotFound("no_code")  # What cannot be a code is no guess.
    # Taken first, so that guesses sent all at once are counted too.
    node.guesses.take(rate_key)
    try:
        table_id = await node.runtime.cache.find_code(letters)
    except Unavailable:
        node.guesses.give_back(rate_key)
        raise
    if table_id is None:
        raise NotFound("no_code")
    node.guesses.give_back(rate_key)
    if await node.runtime.tournaments.exists(table_id):
        return answer({"id": table_id, "tournament": True})
    return answer({"id": table_id})


@router.get("/tables/{id}/qr.svg", response_class=Response, responses=responses.DRAWING)
async def invite_qr(request: ApiRequest, id: str, base_url: str = "") -> Response:
    """The invite link as a QR code."""
    table = await request.runtime.cache.look(id)
    return qr.response(invite_url(qr.reached_at(request, base_url), table.id))


@router.get("/games/{game}/qr.svg", response_class=Response, responses=responses.DRAWING)
async def rules_qr(
    request: ApiRequest, game: str, theme: Theme = "classic", base_url: str = ""
) -> Response:
    """The address of a game's rules page as a QR code."""
    query = "" if theme == "classic" else f"?theme={theme}"
    site = qr.reached_at(request, base_url).base_url
    return qr.response(f"{site}rules/{_slug(_known(game), theme)}{query}")


def _known(game: str) -> str:
    if game not in specs.game_names():
        raise NotFound("no_page")
    return game


@cache
def _described(name: str, language: str) -> dict[str, object]:
    texts = {
        field: {theme: Words(name, theme, (), language).say(f"game.{field}") for theme in THEMES}
        for field in ("title", "blurb")
    }
    slugs = {theme: _slug(name, theme) for theme in THEMES}
    web = sorted(file.name for file in specs.spec_of(name).folder.glob("web/*.[jc]s*"))
    words = Words(name, language=language)
    minutes = words.say("game.minutes") if "game.minutes" in words else None
    return {**specs.describe(name), **texts, "slug": slugs, "web": web, "minutes": minutes}


def _slug(name: str, theme: str) -> str:
    """What a game is called in addresses."""
    words = Words(name, theme)
    return words.say("game.slug") if "game.slug" in words else name


@cache
def _catalogue(game: str | None, theme: str, language: str, untranslated: bool) -> Compressed:
    return compress(to_json(catalogue(game, theme, language, untranslated)), "application/json")
