"""What a supervisor, a load balancer and Prometheus ask."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tavolino.api.caller import is_within
from tavolino.api.request import Call, CallRoute, answer
from tavolino.tables.refusals import Busy, Forbidden

router = APIRouter(tags=["operating"], route_class=CallRoute)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", response_model=dict[str, str])
async def health() -> Response:
    """The process is alive."""
    return answer({"status": "ok"})


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz", response_model=dict[str, str])
async def readiness(call: Call) -> Response:
    """The database takes writes and workers start, so this node can be sent players."""
    trouble = await call.node.readiness.check()
    if trouble is not None:
        raise Busy(trouble.code)
    return answer({"status": "ready"})


@router.get("/metrics", include_in_schema=False)
async def metrics(call: Call) -> Response:
    visitor, readers = call.visitor, call.node.config.metrics_from
    # A proxy that we were not told to trust makes the whole internet look like loopback.
    if visitor.behind_unknown_proxy or not is_within(visitor.address, readers):
        raise Forbidden("private_metrics")
    text = generate_latest(call.app.state.metrics.registry)
    return Response(text, headers={"Content-Type": CONTENT_TYPE_LATEST})
