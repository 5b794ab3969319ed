"""Games without a table: a tutorial's positions, a record's frames, and its review."""

import asyncio
import hashlib
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from tavolino.server import requests, responses
from tavolino.server.calls import Call, CallRoute, answer
from tavolino.server.compression import compress
from tavolino.server.node import Node
from tavolino.server.requests import Since, Theme
from tavolino.specs import configure
from tavolino.tables import replays, worker_jobs
from tavolino.tables.refusals import Busy, Invalid

router = APIRouter(prefix="/api", tags=["without a table"], route_class=CallRoute)

_REVIEWS_KEPT = 32
_ACTIONS_A_REQUEST = 10


@router.post("/positions", response_model=responses.PositionSeen)
async def position(call: Call, body: requests.Position) -> Response:
    """What a seat sees after some actions."""
    call.speak_in(body.theme)
    limit = call.node.limits.position_actions
    if len(body.actions) > limit:
        raise Invalid("too_many_actions", {"limit": limit})
    # This is worked out on the event loop, so a long one counts as several requests.
    call.node.requests.take(call.visitor.rate_key, len(body.actions) // _ACTIONS_A_REQUEST)
    game = configure(body.game, body.options or {})
    return answer(replays.position(game, body.actions, body.seat, body.since))


@router.post("/replays", response_model=responses.Replay, openapi_extra=responses.RECORD_FILE)
async def replay(
    call: Call,
    seat: Annotated[str, Query(pattern="^(all|[0-9]{1,2})?$")] = "",
    start: Annotated[int, Query(alias="from", ge=0)] = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 200,
    since: Since = 0,
    theme: Theme = "classic",
) -> Response:
    """A page of a record's frames, as a seat, a spectator or `all` saw them."""
    call.speak_in(theme)
    file = await _upload(call)
    viewer = int(seat) if seat.isdecimal() else seat or None
    page = await call.node.workers["replays"].run(replays.frames, file, viewer, start, count, since)
    return (await asyncio.to_thread(compress, page, "application/json")).respond(call)


@router.post("/reviews", response_model=responses.Review, openapi_extra=responses.RECORD_FILE)
async def review(call: Call, theme: Theme = "classic") -> Response:
    """The coach's review of a record."""
    call.speak_in(theme)
    file = await _upload(call)
    # Shielded, since others may be waiting for the same one.
    return answer(await asyncio.shield(_review_of(call.node, file)))


async def _upload(call: Call) -> bytes:
    node = call.node
    if node.uploads >= node.limits.uploads:
        raise Busy("server_busy")
    node.uploads += 1
    try:
        return await call.read(node.limits.upload_bytes)
    finally:
        node.uploads -= 1


def _review_of(node: Node, file: bytes) -> asyncio.Task[dict[str, Any]]:
    digest, reviews = hashlib.sha256(file).digest(), node.reviews

    def drop_if_failed(task: asyncio.Task[dict[str, Any]]) -> None:
        if not task.cancelled() and task.exception() is not None:
            reviews.pop(digest, None)

    if digest not in reviews:
        for old in [old for old, task in reviews.items() if task.done()][:-_REVIEWS_KEPT]:
            del reviews[old]
        reviews[digest] = asyncio.create_task(node.workers["reviews"].run(worker_jobs.review, file))
        reviews[digest].add_done_callback(drop_if_failed)
    return reviews[digest]
