"""The coach: a hint at a table, and the review of a record."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tavolino.server import responses
from tavolino.server.calls import Call, CallRoute, answer
from tavolino.server.requests import Theme
from tavolino.server.routes.study import upload
from tavolino.tables import hints
from tavolino.tables.reviews import ReviewProgress

router = APIRouter(prefix="/api", tags=["the coach"], route_class=CallRoute)


@router.post(
    "/tables/{id}/hint", response_model=responses.Hint, openapi_extra=responses.NEEDS_TOKEN
)
async def hint(call: Call, id: str) -> Response:
    """The coach's suggestion for your prompt. The table is told that you asked."""
    return answer(await hints.hint(call.node.cache, call.node.workers["bots"], id, call.key))


@router.post(
    "/reviews",
    response_model=responses.Review,
    responses={202: {"model": ReviewProgress, "description": "Not ready within `wait` seconds."}},
    openapi_extra=responses.RECORD_FILE,
)
async def review(
    call: Call,
    theme: Theme = "classic",
    wait: Annotated[float | None, Query(ge=0, le=60)] = None,
) -> Response:
    """The coach's review of a record. Asking again keeps its place in the queue."""
    call.speak_in(theme)
    pending = call.node.reviews.of(await upload(call))
    if (finished := await pending.wait(wait)) is not None:
        return answer(finished)
    response = answer(pending.progress)
    response.status_code = 202
    return response
