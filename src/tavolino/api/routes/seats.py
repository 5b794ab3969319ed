"""What a player holds at a table, and the links that lend a seat or give it back."""

from fastapi import APIRouter, Response

from tavolino.api import qr
from tavolino.api.request import ApiRequest, Route, answer, invite_url
from tavolino.api.routes.me import own_player
from tavolino.api.schemas import requests, responses
from tavolino.api.schemas.responses import NEEDS_PLAYER, NEEDS_TOKEN, TAKES_PLAYER
from tavolino.tables import belonging, keys

router = APIRouter(prefix="/api/tables/{id}", tags=["players"], route_class=Route)


@router.get("/held", response_model=belonging.Held, openapi_extra=TAKES_PLAYER)
async def list_held(request: ApiRequest, id: str) -> Response:
    """A handle for each of the player's seats here, or for a host's controls."""
    return answer(belonging.held(await request.runtime.cache.look(id), await request.player()))


@router.delete("/held/{handle}", response_model=belonging.Held, openapi_extra=NEEDS_PLAYER)
async def let_go(request: ApiRequest, id: str, handle: str) -> Response:
    """Stop holding a seat. It stays at the table, for whoever else holds it or has its link."""
    player = await own_player(request)
    table = await request.runtime.cache.change(
        id, lambda old: belonging.let_go(old, handle, player)
    )
    return answer(belonging.held(table, player))


@router.post("/lend", response_model=responses.Link, openapi_extra=NEEDS_TOKEN)
async def lend(
    request: ApiRequest, id: str, body: requests.NewLink | None = None, base_url: str = ""
) -> Response:
    """Another token for your seat, and a private link with it."""
    token = keys.accept_token(body.token if body else None)
    url, lent = invite_url(qr.reached_at(request, base_url), id), keys.key_of(token)
    await request.runtime.cache.change(id, lambda old: belonging.lend(old, request.key, lent))
    return qr.private_link(url, "token", token)


@router.post("/give-back", response_model=responses.Link, openapi_extra=NEEDS_TOKEN)
async def give_back(
    request: ApiRequest, id: str, body: requests.GiveBack, base_url: str = ""
) -> Response:
    """The host replaces all that held a lost seat by one new link. The table is told."""
    token = keys.accept_token(body.token)
    url, new = invite_url(qr.reached_at(request, base_url), id), keys.key_of(token)
    await request.runtime.cache.change(
        id, lambda old: belonging.give_back(old, request.key, body.seat, new)
    )
    return qr.private_link(url, "token", token)
