"""The coach: a hint at a table, and the review of a record."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tavolino.api.request import Call, CallRoute, answer
from tavolino.api.routes.study import upload
from tavolino.api.schemas import responses
from tavolino.api.schemas.requests import Theme
from tavolino.coach.reviews import ReviewPart
from tavolino.coach.steps import StepReview
from tavolino.runtime import hints, jobs

router = APIRouter(prefix="/api", tags=["the coach"], route_class=CallRoute)


@router.post(
    "/tables/{id}/hint", response_model=responses.Hint, openapi_extra=responses.NEEDS_TOKEN
)
async def hint(call: Call, id: str) -> Response:
    """The coach's suggestion for your prompt. The table is told that you asked."""
    return answer(await hints.hint(call.node.cache, call.node.workers["bots"], id, call.key))


@router.post("/reviews", response_model=responses.Review, openapi_extra=responses.RECORD_FILE)
async def review(call: Call, seat: int | None = None, theme: Theme = "classic") -> Response:
    """The coach's whole review of a record, for one seat or for all."""
    call.speak_in(theme)
    return answer(await call.node.reviews.whole(await upload(call), seat))


@router.post("/reviews/parts", response_model=ReviewPart, openapi_extra=responses.RECORD_FILE)
async def review_part(
    call: Call, seat: int | None = None, part: int = 0, theme: Theme = "classic"
) -> Response:
    """One stretch of a review. Ask for each `part` in turn, from 0 to `parts` less one."""
    call.speak_in(theme)
    return answer(await call.node.reviews.part(await upload(call), seat, part))


@router.post("/reviews/steps", response_model=StepReview, openapi_extra=responses.RECORD_FILE)
async def review_step(
    call: Call,
    step: int,
    action: Annotated[str | None, Query(max_length=100)] = None,
    effort: Annotated[int | None, Query(ge=1)] = None,
    theme: Theme = "classic",
) -> Response:
    """The judgement of one step, what its seat could have worked out, and how `action` compares."""
    call.speak_in(theme)
    file, workers = await upload(call), call.node.workers["reviews"]
    return answer(await workers.call(jobs.review_step, file, step, action, effort))
