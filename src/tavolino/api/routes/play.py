"""Playing a game: create, join, start, look, act, and take the record home."""

import hmac
import logging
from typing import Any

from fastapi import APIRouter, Response

from tavolino.api.request import Call, CallRoute, answer, invite_url
from tavolino.api.schemas import requests, responses
from tavolino.api.schemas.requests import Since
from tavolino.runtime import presence
from tavolino.tables import absence, keys, lobby, recording, rematch
from tavolino.tables.names import clean_text
from tavolino.tables.refusals import Conflict, Forbidden
from tavolino.tables.table import Settings, Table

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api/tables", tags=["playing"], route_class=CallRoute)

# How a call that needs a token and answers with the document is described.
SEATED: dict[str, Any] = {
    "response_model": responses.Document,
    "openapi_extra": responses.NEEDS_TOKEN,
}


@router.post("", response_model=responses.Created)
async def create(call: Call, body: requests.Create) -> Response:
    """Lay a table. The caller is its host, in the first open seat unless `sit` is false."""
    node, visitor = call.node, call.visitor
    settings = Settings(**body.settings.model_dump()) if body.settings else Settings()
    call.speak_in(settings.theme)
    check_passphrase(call, body.passphrase)
    token = keys.accept_token(body.token)
    key = keys.key_of(token)
    code = await node.cache.free_code()
    name = clean_name(call, body.name or "") if body.sit and lobby.OPEN in body.seats else None
    table = lobby.create(body.game, body.options or {}, body.seats, settings, key, code, name)
    node.creations.take(visitor.rate_key)
    return created(call, await node.cache.add(_expecting(call, table, key)), token)


@router.post("/{id}/join", response_model=responses.Joined)
async def join(call: Call, id: str, body: requests.Join) -> Response:
    """Take the first open seat."""
    token = keys.accept_token(body.token)
    key, name = keys.key_of(token), clean_name(call, body.name)

    def command(old: Table) -> Table:
        joined = lobby.join(old, key, name, body.bot)
        return old if joined is old else _expecting(call, joined, key)

    table = await call.node.cache.change(id, command)
    return answer({"seat": table.find(key), "token": token})


@router.post("/{id}/start", **SEATED)
async def start(
    call: Call, id: str, body: requests.Start | None = None, since: Since = 0
) -> Response:
    """The host starts a full table. The same call again succeeds and changes nothing."""
    cache, shuffle = call.node.cache, body is not None and body.shuffle
    table = await cache.change(
        id, lambda old: lobby.start(old, call.key, shuffle, cache.clock.now())
    )
    return call.document(table, since)


@router.get("/{id}", response_model=responses.Document, openapi_extra=responses.TAKES_TOKEN)
async def look(call: Call, id: str, since: Since = 0, now: bool = False) -> Response:
    """The document; a spectator's without a token. `now` adds the server's time."""
    cache = call.node.cache
    table = await rematch.check_next(cache, await cache.look(id))
    if now and absence.come(table, call.key, 0) is not table:
        table = await presence.greet(cache, id, call.key)  # A page whose socket is blocked.
    return call.document(table, since, {"now": cache.clock.now()} if now else None)


@router.post("/{id}/actions", **SEATED)
async def act(call: Call, id: str, body: requests.Act, since: Since = 0) -> Response:
    """Answer a prompt. The same answer again succeeds and changes nothing."""
    table = await call.node.act(id, call.key, body.prompt, body.action)
    return call.document(table, since if body.since is None else body.since)


@router.get("/{id}/record", response_model=responses.Record)
async def record(call: Call, id: str) -> Response:
    """The record of a finished game."""
    table = await call.node.cache.look(id)
    headers = {"Content-Disposition": f'attachment; filename="{recording.file_name(table)}"'}
    return Response(recording.record(table).dumps(), 200, headers, "application/json")


def created(call: Call, table: Table, token: str) -> Response:
    key = keys.key_of(token)
    if not table.knows(key):
        raise Conflict("token_used")
    log.debug("table created", extra={"table": table.id, "game": table.setup.game})
    return answer(
        {
            "id": table.id,
            "seat": table.find(key),
            "token": token,
            "invite_url": invite_url(call.visitor, table.id),
            "code": table.setup.code,
        }
    )


def _expecting(call: Call, table: Table, key: str) -> Table:
    """Only browsers send an `Origin`."""
    from_page = "origin" in call.headers
    return lobby.expect(table, key, call.node.cache.clock.now()) if from_page else table


def clean_name(call: Call, typed: str) -> str:
    return clean_text(typed, "name", call.node.limits.name_length)


def check_passphrase(call: Call, offered: str | None) -> None:
    wanted, guesses = call.node.config.passphrase, call.node.passphrases
    if wanted:
        # Phones add a space after a word.
        typed = (offered or "").strip()
        if not typed:
            raise Forbidden("wrong_passphrase")
        guesses.take(call.visitor.rate_key)
        if not hmac.compare_digest(typed.encode(), wanted.strip().encode()):
            raise Forbidden("wrong_passphrase")
        guesses.give_back(call.visitor.rate_key)
