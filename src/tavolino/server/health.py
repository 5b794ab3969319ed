"""What a supervisor, a load balancer and Prometheus ask."""

from functools import lru_cache
from typing import cast

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tavolino.api.caller import is_within
from tavolino.api.request import ApiRequest, Route, answer
from tavolino.server.metrics import Metrics
from tavolino.server.node import ServerNode
from tavolino.tables.refusals import Busy, Forbidden

_metrics = lru_cache(maxsize=1)(Metrics)

router = APIRouter(tags=["operating"], route_class=Route)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", response_model=dict[str, str])
async def health() -> Response:
    """The process is alive."""
    return answer({"status": "ok"})


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz", response_model=dict[str, str])
async def readiness(request: ApiRequest) -> Response:
    """The database takes writes and workers start, so this node can be sent players."""
    trouble = await cast(ServerNode, request.node).readiness.check()
    if trouble is not None:
        raise Busy(trouble.code)
    return answer({"status": "ready"})


@router.get("/metrics", include_in_schema=False)
async def metrics(request: ApiRequest) -> Response:
    caller, readers = request.caller, request.node.config.metrics_from
    # A proxy that we were not told to trust makes the whole internet look like loopback.
    if caller.behind_unknown_proxy or not is_within(caller.address, readers):
        raise Forbidden("private_metrics")
    text = generate_latest(_metrics(request.node).registry)
    return Response(text, headers={"Content-Type": CONTENT_TYPE_LATEST})
