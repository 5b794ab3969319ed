"""What there is to know about a table's bots."""

from fastapi import APIRouter, Response

from tavolino import bots
from tavolino.api.request import ApiRequest, Route, answer
from tavolino.api.schemas import responses
from tavolino.runtime import bot_memory

router = APIRouter(prefix="/api/tables/{id}", tags=["around the table"], route_class=Route)


@router.get("/caveats", response_model=responses.Caveats)
async def caveats(request: ApiRequest, id: str) -> Response:
    """How the levels at this table are not themselves under its house rules."""
    table, reasons = await request.runtime.cache.look(id), []
    for level in sorted({seat.level for seat in table.seats if seat.level}):
        # In a worker, since the server itself never loads a game's bots.
        reason = await request.runtime.queues["bots"].call(bots.caveat, level, table.game)
        if reason is not None and reason not in reasons:
            reasons.append(reason)
    return answer({"caveats": reasons})


@router.get("/noticed", response_model=responses.Noticed)
async def noticed(request: ApiRequest, id: str) -> Response:
    """After a game: the habits that `level8` has seen in the people at this table."""
    node = request.node
    table = await node.runtime.cache.look(id)
    games, habits = await bot_memory.noticed(node.runtime.cache, node.runtime.queues["bots"], table)
    return answer({"games": games, "habits": habits})
