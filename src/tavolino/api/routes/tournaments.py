"""Tournaments: create, join, follow, and the organiser's controls."""

import asyncio
import random
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from tavolino.api import qr
from tavolino.api.caller import Caller
from tavolino.api.request import NEWS_SECONDS, ApiRequest, Route, answer
from tavolino.api.routes.play import check_passphrase, clean_name
from tavolino.api.schemas import requests, responses
from tavolino.api.schemas import tournament_bodies as bodies
from tavolino.runtime.tournament_cache import Command
from tavolino.tables import keys
from tavolino.tables.names import clean_text
from tavolino.tables.refusals import Conflict
from tavolino.tables.room import Settings
from tavolino.tournaments import entries, organising, spreadsheet
from tavolino.tournaments.snapshot import News, RoundShown, Snapshot, TournamentDocument
from tavolino.tournaments.tournament import MOST_ROUNDS, Tournament
from tavolino.wording import ENGLISH, negotiate

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"], route_class=Route)

RoundNumber = Annotated[int, Path(ge=1, le=MOST_ROUNDS)]

_TITLE_LENGTH = 80
_COMMAND: dict[str, Any] = {
    "response_model": TournamentDocument,
    "openapi_extra": responses.NEEDS_TOKEN,
}


@router.post("", response_model=bodies.TournamentCreated, openapi_extra=responses.TAKES_PLAYER)
async def create_tournament(request: ApiRequest, body: bodies.NewTournament) -> Response:
    """The caller is its organiser, and does not play."""
    node = request.node
    settings = Settings(**body.settings.model_dump()) if body.settings else Settings()
    request.speak_in(settings.theme)
    check_passphrase(request, body.passphrase)
    token = keys.accept_token(body.token)
    draft = organising.create(
        body.game,
        clean_text(body.name, "title", _TITLE_LENGTH),
        body.rounds,
        body.table_size,
        body.options or {},
        settings,
        body.minutes,
        keys.key_of(token),
        await node.runtime.cache.free_code(),
        body.bye_points,
    )
    node.creations.take(request.caller.rate_key)
    player = await request.player()
    await node.runtime.players.note_tournament(player, draft.id)
    made = (
        await node.runtime.tournaments.add(entries.hold(draft, draft.organiser, player))
    ).tournament
    url = _invite_url(request.caller, made.id)
    return answer({"id": made.id, "code": made.code, "token": token, "invite_url": url})


@router.post("/{id}/join", response_model=bodies.Entered, openapi_extra=responses.TAKES_PLAYER)
async def join_tournament(request: ApiRequest, id: str, body: bodies.Entry) -> Response:
    """The token also holds this player's seat at each of their tables."""
    token = keys.accept_token(body.token)
    sent, name, player = keys.key_of(token), clean_name(request, body.name), await request.player()

    def command(old: Snapshot) -> Tournament:
        key = entries.known_key(old.tournament, sent, player, another=body.token is not None)
        joined = entries.join(
            old.tournament, key, name, old.status == "over", body.bot, body.unique
        )
        return entries.hold(entries.lend(joined, key, sent), key, player)

    if player is not None:
        await request.runtime.tournaments.look(id, NEWS_SECONDS)
        await request.runtime.players.note_tournament(player, id)
    await request.runtime.tournaments.change(id, command)
    return answer({"token": token})


@router.post("/{id}/leave", **_COMMAND)
async def leave_tournament(request: ApiRequest, id: str) -> Response:
    """Resign any game in play, and sit out the later rounds."""
    new = await request.runtime.tournaments.change(
        id, lambda old: entries.leave(old.tournament, request.key)
    )
    return _document(request, new, request.key if new.tournament.find(request.key) else None)


@router.get("/{id}", response_model=TournamentDocument, openapi_extra=responses.TAKES_TOKEN)
async def look_at_tournament(request: ApiRequest, id: str) -> Response:
    """The present round and the standings."""
    return _document(request, await request.runtime.tournaments.look(id), request.key)


@router.get("/{id}/news", response_model=News, openapi_extra=responses.TAKES_TOKEN)
async def tournament_news(request: ApiRequest, id: str) -> Response:
    """A few bytes, for a phone to ask for every few seconds."""
    seen = await request.runtime.tournaments.look(id, NEWS_SECONDS)
    return answer(seen.news(request.key))


@router.get("/{id}/rounds/{round}", response_model=RoundShown)
async def look_at_round(request: ApiRequest, id: str, round: RoundNumber) -> Response:
    """The tables of any round so far."""
    seen = await request.runtime.tournaments.look(id)
    if round > len(seen.tournament.rounds):
        raise Conflict("round_not_begun", {"round": round})
    return answer(seen.round_shown(round))


@router.get(
    "/{id}/standings.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def standings_csv(request: ApiRequest, id: str, language: str = ENGLISH) -> Response:
    """The standings, for a spreadsheet."""
    seen = await request.runtime.tournaments.look(id)
    headers = {
        "Content-Disposition": f'attachment; filename="standings-{seen.tournament.code}.csv"'
    }
    return Response(spreadsheet.as_csv(seen.places, negotiate(language)), 200, headers, "text/csv")


@router.get("/{id}/qr.svg", response_class=Response, responses=responses.DRAWING)
async def tournament_qr(request: ApiRequest, id: str, base_url: str = "") -> Response:
    """The invite link as a QR code."""
    await request.runtime.tournaments.look(id, NEWS_SECONDS)
    return qr.response(_invite_url(qr.reached_at(request, base_url), id))


@router.post("/{id}/rounds", **_COMMAND)
async def seat_round(request: ApiRequest, id: str, body: bodies.NextRound) -> Response:
    """Seat everyone and start the tables. The same number again changes nothing."""
    node = request.node

    async def command(old: Snapshot) -> Tournament:
        now, rng = node.runtime.clock.now(), random.Random()
        # In a thread, so that the search does not hold up the games on this node.
        new = await asyncio.to_thread(
            organising.seat_round, old.tournament, request.key, body.round, old.finished, now, rng
        )
        if new is not old.tournament:
            tables, limit = len(new.seatings), node.limits.tables_per_hour
            if tables > limit:  # No wait would help.
                raise Conflict("round_too_large", {"tables": tables, "limit": limit})
            node.creations.take(request.caller.rate_key, tables)
        return new

    return await _send(request, id, command)


@router.post("/{id}/rounds/{round}/end", **_COMMAND)
async def end_round(request: ApiRequest, id: str, round: RoundNumber) -> Response:
    """End every game that is still in play. The highest standing wins it."""
    return await _send(
        request, id, lambda old: organising.end_round(old.tournament, request.key, round)
    )


@router.patch("/{id}", **_COMMAND)
async def adjust_tournament(request: ApiRequest, id: str, body: bodies.Adjustment) -> Response:
    """Pause or resume every table, or change what is named."""
    changes, now = body.model_dump(exclude_unset=True), request.runtime.clock.now
    return await _send(
        request, id, lambda old: organising.adjust(old.tournament, request.key, changes, now())
    )


@router.post("/{id}/results", **_COMMAND)
async def correct_result(request: ApiRequest, id: str, body: bodies.Correction) -> Response:
    """Say who won a finished table of any round."""

    def command(old: Snapshot) -> Tournament:
        return organising.correct(
            old.tournament, request.key, body.table, body.winners, old.finished
        )

    return await _send(request, id, command)


@router.patch("/{id}/players/{player}", **_COMMAND)
async def amend_player(
    request: ApiRequest, id: str, player: int, body: bodies.Amendment
) -> Response:
    """Rename a player, take them out or bring them back, or strike them from the ranks."""
    name = None if body.name is None else clean_name(request, body.name)

    def command(old: Snapshot) -> Tournament:
        return entries.amend(old.tournament, request.key, player, name, body.out, body.ranked)

    return await _send(request, id, command)


@router.post(
    "/{id}/players/{player}/link",
    response_model=responses.Link,
    openapi_extra=responses.NEEDS_TOKEN,
)
async def new_link(
    request: ApiRequest,
    id: str,
    player: int,
    body: requests.NewLink | None = None,
    base_url: str = "",
) -> Response:
    """Give a player a new token in place of their old one."""
    token = keys.accept_token(body.token if body else None)
    url = _invite_url(qr.reached_at(request, base_url), id)
    await request.runtime.tournaments.change(
        id, lambda old: entries.rekey(old.tournament, request.key, player, keys.key_of(token))
    )
    return qr.private_link(url, "token", token)


@router.post("/{id}/lend", response_model=responses.Link, openapi_extra=responses.NEEDS_TOKEN)
async def lend_tournament(request: ApiRequest, id: str, base_url: str = "") -> Response:
    """Another token for your own place here, and a private link with it."""
    token, url = keys.accept_token(None), _invite_url(qr.reached_at(request, base_url), id)
    await request.runtime.tournaments.change(
        id, lambda old: entries.lend(old.tournament, request.key, keys.key_of(token))
    )
    return qr.private_link(url, "token", token)


async def _send(request: ApiRequest, id: str, command: Command) -> Response:
    return _document(request, await request.runtime.tournaments.change(id, command), request.key)


def _document(request: ApiRequest, seen: Snapshot, key: str | None) -> Response:
    url = _invite_url(request.caller, seen.tournament.id)
    return answer(seen.document(key, url, request.runtime.clock.now()))


def _invite_url(caller: Caller, tournament_id: str) -> str:
    return f"{caller.base_url}tournament/{tournament_id}"
