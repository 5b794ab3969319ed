"""What there is to know about a table's bots."""

from fastapi import APIRouter, Response

from tavolino import bots
from tavolino.api.request import Call, CallRoute, answer
from tavolino.api.schemas import responses
from tavolino.runtime import bot_memory

router = APIRouter(prefix="/api/tables/{id}", tags=["around the table"], route_class=CallRoute)


@router.get("/caveats", response_model=responses.Caveats)
async def caveats(call: Call, id: str) -> Response:
    """How the levels at this table are not themselves under its house rules."""
    table, reasons = await call.node.cache.look(id), []
    for level in sorted({seat.level for seat in table.seats if seat.level}):
        # In a worker, since the server itself never loads a game's bots.
        reason = await call.node.workers["bots"].call(bots.caveat, level, table.game)
        if reason is not None and reason not in reasons:
            reasons.append(reason)
    return answer({"caveats": reasons})


@router.get("/noticed", response_model=responses.Noticed)
async def noticed(call: Call, id: str) -> Response:
    """After a game: the habits that `level8` has seen in the people at this table."""
    node = call.node
    table = await node.cache.look(id)
    games, habits = await bot_memory.noticed(node.cache, node.workers["bots"], table)
    return answer({"games": games, "habits": habits})
