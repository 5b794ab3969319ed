"""Becoming a player, bringing them to another device, signing off, and being forgotten."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response

from tavolino.api import identity, qr
from tavolino.api.request import ApiRequest, Route, answer
from tavolino.api.schemas import player_bodies as bodies
from tavolino.api.schemas import responses
from tavolino.api.schemas.responses import NEEDS_PLAYER
from tavolino.tables.keys import key_of
from tavolino.tables.refusals import Unauthorized

router = APIRouter(prefix="/api", tags=["players"], route_class=Route)

_FORGETTING_SECONDS = 6


@router.post("/players", response_model=bodies.PlayerToken)
async def new_player(request: ApiRequest, body: bodies.NewPlayer | None = None) -> Response:
    """A new player, or with `link` a new device of a known one. A page also gets it as a cookie,
    and keeps the player that it has."""
    players, from_page = request.runtime.players, "origin" in request.headers
    held = await identity.player_token(request.runtime, request.caller) if from_page else None
    had, linked = (
        await _player_of(request, held),
        await _player_of(request, body.link if body else None),
    )
    if body and body.link is not None and linked is None:
        raise Unauthorized("stale_link")
    if held and had and linked in (None, had):
        token = held
    else:
        request.node.devices.take(request.caller.rate_key)
        token = await players.new_token(linked)
        if held and had:
            await players.sign_off([key_of(held)])
    response = answer({"token": token})
    return await with_cookie(request, response, token) if from_page else response


@router.post("/me/link", response_model=responses.Link, openapi_extra=NEEDS_PLAYER)
async def player_link(request: ApiRequest, base_url: str = "") -> Response:
    """A private link that brings the player to any device on which it is opened."""
    player, site = await own_player(request), qr.reached_at(request, base_url).base_url
    request.node.devices.take(request.caller.rate_key)
    return qr.private_link(f"{site}you", "player", await request.runtime.players.new_token(player))


@router.post("/me/seats", response_model=bodies.Taken, openapi_extra=NEEDS_PLAYER)
async def take_seats(request: ApiRequest, body: bodies.Handover) -> Response:
    """Hold what these tokens hold. It answers, for each, whether it held anything."""
    player, players = await own_player(request), request.runtime.players
    entered = [await players.take_entry(player, each.id, each.token) for each in body.tournaments]
    # One by one, so that a shared device's seats keep their order.
    seated = [await players.take_seat(player, each.id, each.token) for each in body.tables]
    return answer({"tables": seated, "tournaments": entered})


@router.post("/me/sign-off", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def sign_off(request: ApiRequest, others: bool = False) -> Response:
    """End this token; or with `others`, all the player's other devices and links."""
    player, players = await own_player(request), request.runtime.players
    own = await identity.device_of(request.runtime, request.caller)
    devices = await players.store.devices(player)
    await players.sign_off([each for each in devices if (each != own) == others])
    response = answer({"done": True})
    return response if others else await with_cookie(request, response, None)


@router.delete("/me", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def forget_me(request: ApiRequest) -> Response:
    """Forget the player. `done` is false if the server is still going through their games."""
    sweep = await request.runtime.players.forget(await own_player(request))
    await asyncio.wait([sweep], timeout=_FORGETTING_SECONDS)
    done = sweep.done() and not sweep.cancelled() and sweep.exception() is None
    return await with_cookie(request, answer({"done": done}), None)


async def own_player(request: ApiRequest) -> str:
    player = await request.player()
    if player is None:
        raise Unauthorized("player_needed")
    return player


async def with_cookie(request: ApiRequest, response: Response, token: str | None) -> Response:
    """A caller who uses the header keeps whatever cookie it has."""
    if token is not None or request.caller.player_token is None:
        name = await identity.cookie_name(request.runtime)
        identity.keep_in_cookie(response, request.caller, name, token)
    return response


async def _player_of(request: ApiRequest, token: str | None) -> str | None:
    with suppress(Unauthorized):
        return await request.runtime.players.player_of(key_of(token)) if token else None
    return None
