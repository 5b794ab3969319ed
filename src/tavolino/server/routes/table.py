"""Around the table: the host's choices, comings and goings, talk and the rematch."""

from fastapi import APIRouter, Response

from tavolino.server import requests
from tavolino.server.calls import Call, CallRoute, answer, document_for
from tavolino.server.requests import Since
from tavolino.server.routes.play import SEATED, clean_name
from tavolino.tables import absence, chat, lobby, rematch
from tavolino.tables.cache import Command
from tavolino.tables.table import Table

router = APIRouter(prefix="/api/tables/{id}", tags=["around the table"], route_class=CallRoute)


async def _change(call: Call, table_id: str, since: int, command: Command) -> Response:
    return call.document(await call.node.cache.change(table_id, command), since)


def _now(call: Call) -> float:
    return call.node.cache.clock.now()


@router.patch("", **SEATED)
async def rearrange(call: Call, id: str, body: requests.Rearrange, since: Since = 0) -> Response:
    """The host changes settings, or before the start the options and seats."""

    def command(table: Table) -> Table:
        if body.options is not None or body.seats is not None:
            table = lobby.rearrange(table, call.key, body.options, body.seats)
        changes = body.settings.model_dump(exclude_unset=True) if body.settings else {}
        return lobby.adjust(table, call.key, changes, _now(call))

    return await _change(call, id, since, command)


@router.post("/remove", **SEATED)
async def remove(call: Call, id: str, body: requests.Remove, since: Since = 0) -> Response:
    """The host removes someone."""
    return await _change(call, id, since, lambda old: absence.remove(old, call.key, body.seat))


@router.post("/rename", **SEATED)
async def rename(call: Call, id: str, body: requests.Rename, since: Since = 0) -> Response:
    """Change your name."""
    name = clean_name(call, body.name)
    return await _change(call, id, since, lambda old: lobby.rename(old, call.key, name))


@router.post("/leave", **SEATED)
async def leave(call: Call, id: str, since: Since = 0) -> Response:
    """Give up your seat, or in play let a bot stand in."""
    table = await call.node.cache.change(id, lambda old: absence.leave(old, call.key))
    known = table.find(call.key) is not None or table.setup.host == call.key
    return answer(document_for(call.visitor, table, call.key if known else None, since))


@router.post("/stand-in", **SEATED)
async def stand_in(call: Call, id: str, body: requests.StandIn, since: Since = 0) -> Response:
    """Seat a bot for someone who is away."""
    level, patience = body.level or absence.STAND_IN, call.node.limits.patience_seconds

    def command(table: Table) -> Table:
        return absence.stand_in(table, call.key, body.seat, level, _now(call), patience)

    return await _change(call, id, since, command)


@router.post("/reclaim", **SEATED)
async def reclaim(call: Call, id: str, since: Since = 0) -> Response:
    """Take your seat back from a bot."""
    return await _change(call, id, since, lambda old: absence.reclaim(old, call.key, _now(call)))


@router.post("/chat", **SEATED)
async def talk(call: Call, id: str, body: requests.Chat, since: Since = 0) -> Response:
    """Say something to the table."""
    node, key = call.node, call.key
    node.chats.take(f"{id} {(await node.cache.look(id)).seat_of(key)}")

    def command(table: Table) -> Table:
        if body.taunt is not None:
            return chat.taunt(table, key, body.taunt)
        return chat.say(table, key, body.text or "", node.limits.chat_length)

    return await _change(call, id, since, command)


@router.post("/rematch", **SEATED)
async def play_again(
    call: Call, id: str, body: requests.Rematch | None = None, since: Since = 0
) -> Response:
    """Lay the one next table, whose id becomes this document's `next`."""
    start = body is None or body.start

    def command(table: Table) -> tuple[Table, ...]:
        tables = rematch.rematch(table, call.key, start, _now(call))
        if len(tables) > 1:
            call.node.creations.take(call.visitor.rate_key)
        return tables

    return await _change(call, id, since, command)
