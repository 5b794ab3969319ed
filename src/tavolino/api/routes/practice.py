"""Play on from some step of a finished game."""

from fastapi import APIRouter, Response

from tavolino.api.request import ApiRequest, UploadRoute
from tavolino.api.routes.play import check_passphrase, clean_name, created
from tavolino.api.schemas import requests, responses
from tavolino.runtime import practice
from tavolino.tables import belonging, keys, recording
from tavolino.tables.room import Settings

router = APIRouter(prefix="/api", tags=["playing"], route_class=UploadRoute)


@router.post("/practice", response_model=responses.Created, openapi_extra=responses.TAKES_PLAYER)
async def practise(request: ApiRequest, body: requests.Practise) -> Response:
    """Take a seat at a step of a finished game, with bots in the others."""
    node, cache = request.node, request.runtime.cache
    settings = Settings(**body.settings.model_dump()) if body.settings else Settings()
    request.speak_in(settings.theme)
    check_passphrase(request, body.passphrase)
    token = keys.accept_token(body.token)
    key, name = keys.key_of(token), clean_name(request, body.name)
    file, player = body.file, await request.player()
    if body.table is not None:
        # Only through its record, which is refused until the game is over.
        file = recording.record(await cache.look(body.table)).dumps().encode()
    node.creations.take(request.caller.rate_key)
    record, bots = await node.runtime.queues["replays"].call(
        practice.branch_file, file, body.step, body.seat, body.fresh
    )
    table_id = practice.table_id(key, body.model_dump(exclude={"token", "passphrase"}))
    code = await cache.free_code()
    table = await practice.lay(
        table_id, record, bots, body.level, settings, key, code, name, request.runtime.clock.now()
    )
    return created(request, await cache.add(belonging.hold(table, key, player)), token)
