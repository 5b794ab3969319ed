"""A player's own games, strength and practice. No route names another player."""

import io
import json
import math
import zipfile
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, cast

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from tavolino.api import identity
from tavolino.api.request import ApiRequest, Route, answer
from tavolino.api.routes.me import own_player, with_cookie
from tavolino.api.routes.puzzles import find_puzzle
from tavolino.api.schemas import player_bodies as bodies
from tavolino.api.schemas.responses import NEEDS_PLAYER, TAKES_PLAYER
from tavolino.players import ladders, practice
from tavolino.runtime.rows import Listed
from tavolino.runtime.runtime import Runtime
from tavolino.specs import game_names
from tavolino.tables import holdings, keys, permissions, recording
from tavolino.tables.holdings import Claim
from tavolino.tables.refusals import Forbidden, Gone, Invalid, NotFound

router = APIRouter(prefix="/api/me", tags=["players"], route_class=Route)

_PAGE = 20
_MOST_OPEN = 50
_MOST_TOURNAMENTS = 5
_MOST_NOTES = 5000
_MISTAKES_SHOWN = 20
_ZIP: dict[int | str, dict[str, Any]] = {200: {"content": {"application/zip": {}}}}


@router.get("", response_model=bodies.Page, openapi_extra=NEEDS_PLAYER)
async def list_my_games(request: ApiRequest, before: str = "") -> Response:
    """The player's tables, newest first. `next` is the `before` of the next page."""
    player, store = await own_player(request), request.runtime.players.store
    rows = await store.games(player, ("open", "over"), _cursor(before), _PAGE + 1)
    last = rows[_PAGE - 1] if len(rows) > _PAGE else None
    following = last and f"{last.began_at!r}_{last.id}"
    return answer({"tables": [*map(_listed, rows[:_PAGE])], "next": following})


@router.get("/overview", response_model=bodies.Overview, openapi_extra=TAKES_PLAYER)
async def overview(request: ApiRequest) -> Response:
    """What is waiting, and what to play next. It is empty for someone who is no player yet."""
    runtime, player = request.runtime, await request.player() or ""
    store, daily = runtime.players.store, practice.puzzle_of_the_day(runtime.clock.now())
    reviews = await store.notes(player, "review", practice.REVIEWS_RECALLED)
    replayable = {table: reviews[table] for table in await store.kept(player, [*reviews])}
    mistakes = practice.mistakes(replayable, await store.notes(player, "mended", _MOST_NOTES))
    beaten = sorted(await store.beaten(player), key=lambda row: -row[2])
    latest = await store.games(player, ("open", "over"), None, 1)
    found: bodies.Overview = {
        "known": bool(player),
        "open": [*map(_listed, await store.games(player, ("open",), None, _MOST_OPEN))],
        "latest": _listed(latest[0]) if latest else None,
        "tournaments": await _tournaments(runtime, player),
        # The game that was played last comes first.
        "ladders": {
            game: ladders.ladder(level for each, level, _ in beaten if each == game)
            for game, _, _ in beaten
        },
        "daily": {"game": daily.game.name, "id": daily.id} if daily else None,
        "puzzles": practice.finishes(await store.notes(player, "puzzle", _MOST_NOTES)),
        "mistakes": mistakes[:_MISTAKES_SHOWN],
        "habits": practice.habits(reviews),
        "devices": len(await store.devices(player)),
    }
    if not player or request.caller.player_token:
        return answer(found)
    return await with_cookie(
        request, answer(found), await identity.player_token(runtime, request.caller)
    )


@router.get("/strength", response_model=bodies.Charts, openapi_extra=NEEDS_PLAYER)
async def strength(request: ApiRequest) -> Response:
    """For each game, the player's strength after each of the latest games that count."""
    player, store, charts = await own_player(request), request.runtime.players.store, {}
    for game in game_names():
        rows = reversed(await store.counted(player, game, ladders.GAMES_CHARTED))
        charts[game] = ladders.chart(
            game, [(row.began_at, json.loads(row.summary)) for row in rows]
        )
    return answer({"games": charts})


@router.post("/puzzles", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def note_puzzles(request: ApiRequest, body: bodies.Finishes) -> Response:
    """Note puzzles by game and id. Only the first try can count as solved."""
    player, notes = await own_player(request), []
    for game, finishes in body.puzzles.items():
        for puzzle, finish in finishes.items():
            with suppress(NotFound):  # A browser may remember one that no longer ships.
                notes += practice.puzzle_notes(find_puzzle(game, puzzle), finish)
    return await _noted(request, player, notes)


@router.put("/reviews/{id}", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def note_review(request: ApiRequest, id: str, body: bodies.SeatReviewed) -> Response:
    """Keep the mistakes that a review found in the player's own seat at a finished table."""
    player, table = await own_player(request), await request.runtime.cache.look(id)
    permissions.check_status(table, "over")
    if body.seat not in map(table.find, holdings.owned_by(table.room.holdings, player)):
        raise Forbidden("not_seated")
    lessons = cast(list[practice.Lesson], [each.model_dump() for each in body.mistakes])
    note = practice.review_note(id, table.room.game, table.room.settings.theme, body.seat, lessons)
    return await _noted(request, player, [note])


@router.delete("/reviews/{id}/{step}", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def mend_mistake(request: ApiRequest, id: str, step: int) -> Response:
    """Stop offering a mistake."""
    player, store = await own_player(request), request.runtime.players.store
    due = practice.mistakes(await store.notes(player, "review", practice.REVIEWS_RECALLED), {})
    is_due = any((each["table"], each["step"]) == (id, step) for each in due)
    return await _noted(request, player, [practice.mended_note(id, step)] * is_due)


@router.get("/games.zip", response_class=Response, responses=_ZIP, openapi_extra=NEEDS_PLAYER)
async def download_my_games(request: ApiRequest) -> Response:
    """The record of each of the player's finished games."""
    headers = {"Content-Disposition": 'attachment; filename="tavolino-games.zip"'}
    records = _zipped(request.runtime, await own_player(request))
    return StreamingResponse(records, headers=headers, media_type="application/zip")


class _Stream(io.RawIOBase):
    """It cannot seek, so `zipfile` writes each part once and for all."""

    def __init__(self) -> None:
        self.unsent = bytearray()

    def write(self, data: Any) -> int:
        self.unsent += data
        return len(data)

    def take(self) -> bytes:
        sent, self.unsent = bytes(self.unsent), bytearray()
        return sent


async def _zipped(runtime: Runtime, player: str) -> AsyncIterator[bytes]:
    stream, before = _Stream(), None
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        while rows := await runtime.players.store.games(player, ("over",), before, _PAGE):
            for row in rows:
                with suppress(NotFound, Gone):
                    table = await runtime.cache.look(row.id)
                    archive.writestr(recording.file_name(table), recording.record(table).dumps())
            before = rows[-1].began_at, rows[-1].id
            yield stream.take()
    yield stream.take()


async def _noted(request: ApiRequest, player: str, notes: list[practice.Note]) -> Response:
    await request.runtime.players.store.add_notes(player, notes, request.runtime.clock.now())
    return answer({"done": True})


async def _tournaments(runtime: Runtime, player: str) -> list[bodies.ListedTournament]:
    found: list[bodies.ListedTournament] = []
    for seen in await runtime.players.tournaments_of(player, _MOST_TOURNAMENTS):
        each = seen.tournament
        key = each.key_for(Claim(None, player))
        if (organises := key == each.organiser) or each.find(key):
            found.append(
                {"id": each.id, "name": each.name, "status": seen.status, "organiser": organises}
            )
    return found


def _listed(row: Listed) -> bodies.ListedTable:
    summary = json.loads(row.summary)
    your_turn = any(row.awaited >> seat & 1 for seat in summary["seats"])
    times = {"began_at": row.began_at, "changed_at": row.changed_at}
    return cast(bodies.ListedTable, {"id": row.id, **summary, "your_turn": your_turn, **times})


def _cursor(before: str) -> tuple[float, str] | None:
    if not before:
        return None
    moment, _, table_id = before.partition("_")
    with suppress(ValueError):
        if math.isfinite(float(moment)) and keys.is_table_id(table_id):
            return float(moment), table_id
    raise Invalid("bad_before")
