"""Playing a game: create, join, start, look, act, and take the record home."""

import hmac
import logging
from typing import Any

from fastapi import APIRouter, Response

from tavolino.api.request import ApiRequest, Route, answer, invite_url
from tavolino.api.schemas import requests, responses
from tavolino.api.schemas.requests import Since
from tavolino.runtime import rematches
from tavolino.tables import absence, belonging, keys, lobby, recording
from tavolino.tables.holdings import Claim
from tavolino.tables.names import clean_text
from tavolino.tables.refusals import Conflict, Forbidden
from tavolino.tables.room import Settings
from tavolino.tables.table import Table

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api/tables", tags=["playing"], route_class=Route)

# How a call that needs a token and answers with the document is described.
SEATED: dict[str, Any] = {
    "response_model": responses.Document,
    "openapi_extra": responses.NEEDS_TOKEN,
}


@router.post("", response_model=responses.Created, openapi_extra=responses.TAKES_PLAYER)
async def create(request: ApiRequest, body: requests.Create) -> Response:
    """Lay a table. The caller is its host, in the first open seat unless `sit` is false."""
    node, caller = request.node, request.caller
    settings = Settings(**body.settings.model_dump()) if body.settings else Settings()
    request.speak_in(settings.theme)
    check_passphrase(request, body.passphrase)
    token = keys.accept_token(body.token)
    key = keys.key_of(token)
    code = await node.runtime.cache.free_code()
    name = clean_name(request, body.name or "") if body.sit and lobby.OPEN in body.seats else None
    table = lobby.create(body.game, body.options or {}, body.seats, settings, key, code, name)
    table = belonging.hold(table, key, await request.player())
    node.creations.take(caller.rate_key)
    return created(request, await node.runtime.cache.add(_expecting(request, table, key)), token)


@router.post("/{id}/join", response_model=responses.Joined, openapi_extra=responses.TAKES_PLAYER)
async def join(request: ApiRequest, id: str, body: requests.Join) -> Response:
    """Take the first open seat. A player who sends no `token` gets the one that they have."""
    token = keys.accept_token(body.token)
    claim, name = Claim(keys.key_of(token)), clean_name(request, body.name)
    player, another = await request.player(), body.token is not None

    def command(old: Table) -> Table:
        joined = belonging.join(old, str(claim.token), player, name, body.bot, another)
        key = str(joined.key_for(claim))
        return joined if old.find(key) is not None else _expecting(request, joined, key)

    table = await request.runtime.cache.change(id, command)
    return answer({"seat": table.find(table.key_for(claim)), "token": token})


@router.post("/{id}/start", **SEATED)
async def start(
    request: ApiRequest, id: str, body: requests.Start | None = None, since: Since = 0
) -> Response:
    """The host starts a full table. The same call again succeeds and changes nothing."""
    cache, shuffle = request.runtime.cache, body is not None and body.shuffle
    table = await cache.change(
        id, lambda old: lobby.start(old, request.key, shuffle, request.runtime.clock.now())
    )
    return request.document(table, since)


@router.get("/{id}", response_model=responses.Document, openapi_extra=responses.TAKES_TOKEN)
async def look(request: ApiRequest, id: str, since: Since = 0, now: bool = False) -> Response:
    """The document; a spectator's without a token. `now` adds the server's time."""
    cache = request.runtime.cache
    table = await rematches.check_next(cache, await cache.look(id))
    if now and absence.come(table, request.key, 0) is not table:
        table = await request.runtime.presence.greet(
            id, request.key
        )  # A page whose socket is blocked.
    return request.document(table, since, {"now": request.runtime.clock.now()} if now else None)


@router.post("/{id}/actions", **SEATED)
async def act(request: ApiRequest, id: str, body: requests.Act, since: Since = 0) -> Response:
    """Answer a prompt. The same answer again succeeds and changes nothing."""
    table = await request.runtime.act(id, request.key, body.prompt, body.action)
    return request.document(table, since if body.since is None else body.since)


@router.get("/{id}/record", response_model=responses.Record)
async def record(request: ApiRequest, id: str) -> Response:
    """The record of a finished game."""
    table = await request.runtime.cache.look(id)
    headers = {"Content-Disposition": f'attachment; filename="{recording.file_name(table)}"'}
    return Response(recording.record(table).dumps(), 200, headers, "application/json")


def created(request: ApiRequest, table: Table, token: str) -> Response:
    key = keys.key_of(token)
    if not table.knows(key):
        raise Conflict("token_used")
    log.debug("table created", extra={"table": table.id, "game": table.room.game})
    return answer(
        {
            "id": table.id,
            "seat": table.find(key),
            "token": token,
            "invite_url": invite_url(request.caller, table.id),
            "code": table.room.code,
        }
    )


def _expecting(request: ApiRequest, table: Table, key: str) -> Table:
    """Only browsers send an `Origin`."""
    from_page = "origin" in request.headers
    return lobby.expect(table, key, request.runtime.clock.now()) if from_page else table


def clean_name(request: ApiRequest, typed: str) -> str:
    return clean_text(typed, "name", request.node.limits.name_length)


def check_passphrase(request: ApiRequest, offered: str | None) -> None:
    wanted, guesses = request.node.config.passphrase, request.node.passphrases
    if wanted:
        # Phones add a space after a word.
        typed = (offered or "").strip()
        if not typed:
            raise Forbidden("wrong_passphrase")
        guesses.take(request.caller.rate_key)
        if not hmac.compare_digest(typed.encode(), wanted.strip().encode()):
            raise Forbidden("wrong_passphrase")
        guesses.give_back(request.caller.rate_key)
