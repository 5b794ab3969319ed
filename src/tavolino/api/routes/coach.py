"""The coach: a hint at a table, and the review of a record."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tavolino.api.request import ApiRequest, Route, answer
from tavolino.api.schemas import responses
from tavolino.api.schemas.requests import Theme
from tavolino.coach.reviews import ReviewPart
from tavolino.coach.steps import StepReview
from tavolino.runtime import jobs

router = APIRouter(prefix="/api", tags=["the coach"], route_class=Route)


@router.post(
    "/tables/{id}/hint", response_model=responses.Hint, openapi_extra=responses.NEEDS_TOKEN
)
async def hint(request: ApiRequest, id: str) -> Response:
    """The coach's suggestion for your prompt. The table is told that you asked."""
    return answer(await request.runtime.hint(id, request.key))


@router.post("/reviews", response_model=responses.Review, openapi_extra=responses.RECORD_FILE)
async def review(
    request: ApiRequest, seat: int | None = None, theme: Theme = "classic"
) -> Response:
    """The coach's whole review of a record, for one seat or for all."""
    request.speak_in(theme)
    return answer(await request.runtime.reviews.whole(await request.record_file(), seat))


@router.post("/reviews/parts", response_model=ReviewPart, openapi_extra=responses.RECORD_FILE)
async def review_part(
    request: ApiRequest, seat: int | None = None, part: int = 0, theme: Theme = "classic"
) -> Response:
    """One stretch of a review. Ask for each `part` in turn, from 0 to `parts` less one."""
    request.speak_in(theme)
    return answer(await request.runtime.reviews.part(await request.record_file(), seat, part))


@router.post("/reviews/steps", response_model=StepReview, openapi_extra=responses.RECORD_FILE)
async def review_step(
    request: ApiRequest,
    step: int,
    action: Annotated[str | None, Query(max_length=100)] = None,
    effort: Annotated[int | None, Query(ge=1)] = None,
    theme: Theme = "classic",
) -> Response:
    """The judgement of one step, what its seat could have worked out, and how `action` compares."""
    request.speak_in(theme)
    file, queue = await request.record_file(), request.runtime.queues["reviews"]
    return answer(await queue.call(jobs.review_step, file, step, action, effort))
