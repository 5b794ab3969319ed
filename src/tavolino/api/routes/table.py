"""Around the table: the host's choices, comings and goings, talk and the rematch."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from tavolino.api.request import ApiRequest, Route
from tavolino.api.routes.play import SEATED, clean_name
from tavolino.api.schemas import requests
from tavolino.api.schemas.requests import IdempotencyKey, Since
from tavolino.runtime import rematches
from tavolino.tables import absence, chat, clock, lobby, receipts, rematch
from tavolino.tables.holdings import Claim
from tavolino.tables.keys import key_of
from tavolino.tables.refusals import Busy, Refusal
from tavolino.tables.table import Table

router = APIRouter(prefix="/api/tables/{id}", tags=["around the table"], route_class=Route)


class _Sender:
    """Sends one request's command to its table, where it counts once."""

    def __init__(self, request: ApiRequest, table_id: str, since: int, label: str | None) -> None:
        self.request = request
        self.key = request.key
        self.id = table_id
        self._since = since
        self._label = label

    def now(self) -> float:
        return self.request.runtime.clock.now()

    async def send(
        self, command: Callable[[Table], Table], body: requests.Body | None = None
    ) -> Response:
        request, retries = self.request, self.request.node.retries
        sent = body.model_dump_json(exclude_unset=True) if body else None
        fingerprint = receipts.fingerprint(request.scope["path"], self.key, sent, self._label)
        receipt = fingerprint if self._label else retries.receipt(fingerprint, self.now())
        try:
            table = await request.runtime.cache.change(
                self.id, lambda old: receipts.once(old, receipt, command)
            )
        except Refusal as refusal:
            if not isinstance(refusal, Busy):
                retries.answered(fingerprint)
            raise
        if not await request.is_disconnected():
            retries.answered(fingerprint)
        return self.document(table)

    def others(self, table: Table, body: requests.Together | None) -> list[str] | None:
        """The keys of the device's other seats, if it names any."""
        if body is None or (body.tokens is None and body.handles is None):
            return None
        claims = [Claim(key_of(each)) for each in body.tokens or ()]
        claims += [Claim(None, self.request.claim.player, each) for each in body.handles or ()]
        return [key for key in map(table.key_for, claims) if key]

    def document(self, table: Table) -> Response:
        """Someone who has just given up their seat is answered as a spectator."""
        return self.request.document(table, self._since, seated=table.knows(self.key))


async def _sender(
    request: ApiRequest, id: str, since: Since = 0, idempotency_key: IdempotencyKey = None
) -> _Sender:
    return _Sender(request, id, since, idempotency_key)


Sender = Annotated[_Sender, Depends(_sender)]


@router.patch("", **SEATED)
async def rearrange(sender: Sender, body: requests.Rearrange) -> Response:
    """The host changes settings, or before the start the options and seats."""

    def command(table: Table) -> Table:
        if body.options is not None or body.seats is not None:
            table = lobby.rearrange(table, sender.key, body.options, body.seats)
        changes = body.settings.model_dump(exclude_unset=True) if body.settings else {}
        return lobby.adjust(table, sender.key, changes, sender.now())

    return await sender.send(command, body)


@router.post("/pause", **SEATED)
async def pause(sender: Sender) -> Response:
    """The host stops the game, with its clocks and bots."""
    return await sender.send(lambda old: clock.pause(old, sender.key, sender.now()))


@router.post("/resume", **SEATED)
async def resume(sender: Sender) -> Response:
    """The host lets a paused game go on."""
    return await sender.send(lambda old: clock.resume(old, sender.key, sender.now()))


@router.post("/remove", **SEATED)
async def remove(sender: Sender, body: requests.Remove) -> Response:
    """The host removes someone."""
    return await sender.send(lambda old: absence.remove(old, sender.key, body.seat), body)


@router.post("/rename", **SEATED)
async def rename(sender: Sender, body: requests.Rename) -> Response:
    """Change your name."""
    name = clean_name(sender.request, body.name)
    return await sender.send(lambda old: lobby.rename(old, sender.key, name), body)


@router.post("/leave", **SEATED)
async def leave(sender: Sender, body: requests.Leave | None = None) -> Response:
    """Give up your seat, or in play let a bot stand in."""
    if body and body.keep_hosting:
        return await sender.send(lambda old: lobby.stand_up(old, sender.key), body)
    return await sender.send(
        lambda old: absence.leave_together(old, sender.key, sender.others(old, body) or ()), body
    )


@router.post("/stand-in", **SEATED)
async def stand_in(sender: Sender, body: requests.StandIn) -> Response:
    """Seat a bot for someone who is away, or slow at a table without a clock."""
    level = body.level or absence.STAND_IN

    def command(table: Table) -> Table:
        patience = sender.request.runtime.presence.patience(table)
        return absence.stand_in(table, sender.key, body.seat, level, sender.now(), patience)

    return await sender.send(command, body)


@router.post("/reclaim", **SEATED)
async def reclaim(sender: Sender, body: requests.Together | None = None) -> Response:
    """Take your seat back from a bot."""
    return await sender.send(
        lambda old: absence.reclaim_together(
            old, sender.key, sender.others(old, body), sender.now()
        ),
        body,
    )


@router.post("/resign", **SEATED)
async def resign(sender: Sender) -> Response:
    """Give up this game, for good. You keep your place for the rematch."""
    return await sender.send(lambda old: absence.resign(old, sender.key))


@router.post("/chat", **SEATED)
async def talk(sender: Sender, body: requests.Chat) -> Response:
    """Say something to the table."""
    node, key = sender.request.node, sender.key
    node.chats.take(f"{sender.id} {(await node.runtime.cache.look(sender.id)).seat_of(key)}")

    def command(table: Table) -> Table:
        if body.taunt is not None:
            return chat.taunt(table, key, body.taunt)
        return chat.say(table, key, body.text or "", node.limits.chat_length)

    return await sender.send(command, body)


@router.post("/rematch", **SEATED)
async def play_again(sender: Sender, body: requests.Rematch | None = None) -> Response:
    """Lay the one next table, whose id becomes this document's `next`."""
    node, asked = sender.request.node, body or requests.Rematch()
    finished = await rematches.check_next(
        node.runtime.cache, await node.runtime.cache.look(sender.id)
    )
    await rematches.catch_up(node.runtime.cache, finished, sender.key)

    def command(table: Table) -> tuple[Table, ...]:
        table, *sequels = rematch.rematch(table, sender.key, asked.start, sender.now(), asked.level)
        if sequels:
            node.creations.take(sender.request.caller.rate_key)
        return table, *(node.runtime.presence.expect(sequel) for sequel in sequels)

    return sender.document(await node.runtime.cache.change(sender.id, command))
