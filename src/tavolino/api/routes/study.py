"""Games without a table: a tutorial's positions, and a record's frames."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tavolino.api.compression import tagged
from tavolino.api.request import ApiRequest, Route, answer
from tavolino.api.schemas import requests, responses
from tavolino.api.schemas.requests import Since, Theme
from tavolino.specs import configure
from tavolino.tables import replays
from tavolino.tables.refusals import Invalid

router = APIRouter(prefix="/api", tags=["without a table"], route_class=Route)

_ACTIONS_A_REQUEST = 10


@router.post("/positions", response_model=responses.PositionSeen)
async def position(request: ApiRequest, body: requests.Position) -> Response:
    """What a seat sees after some actions."""
    request.speak_in(body.theme)
    limit = request.node.limits.position_actions
    if len(body.actions) > limit:
        raise Invalid("too_many_actions", {"limit": limit})
    # This is worked out on the event loop, so a long one counts as several requests.
    request.node.requests.take(request.caller.rate_key, len(body.actions) // _ACTIONS_A_REQUEST)
    game = configure(body.game, body.options or {})
    return answer(replays.position(game, body.actions, body.seat, body.since))


@router.post("/replays", response_model=responses.Replay, openapi_extra=responses.RECORD_FILE)
async def replay(
    request: ApiRequest,
    seat: Annotated[str, Query(pattern="^(all|[0-9]{1,2})?$")] = "",
    start: Annotated[int, Query(alias="from", ge=0)] = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 200,
    since: Since = 0,
    theme: Theme = "classic",
) -> Response:
    """A page of a record's frames, as a seat, a spectator or `all` saw them."""
    request.speak_in(theme)
    file = await request.record_file()
    viewer = int(seat) if seat.isdecimal() else seat or None
    page, zipped = await request.runtime.queues["replays"].call(
        replays.zipped_frames, file, viewer, start, count, since
    )
    return tagged(page, zipped, "application/json").respond(request)
