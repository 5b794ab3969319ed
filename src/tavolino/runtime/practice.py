"""A table that goes on from some step of a finished game, against bots, and counts for nothing."""

from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from tavolino.records import Record, branch, parse_record
from tavolino.runtime.saving import replayed
from tavolino.tables import keys, lobby
from tavolino.tables.refusals import Invalid
from tavolino.tables.room import PracticeStart, Settings
from tavolino.tables.table import Table, draw_chance

# The earlier actions are stored with the table, and every node that opens it replays them.
MOST_STEPS = 10_000


def branch_file(file: bytes, step: int, seat: int, fresh: bool) -> Record:
    """It runs in a worker, since a record can be long."""
    record = branch(parse_record(file, source=""), step, seat, fresh)
    if len(record.actions) > MOST_STEPS:
        raise Invalid("practice_long", {"limit": MOST_STEPS})
    return record


def table_id(key: str, request: Any) -> str:
    """A repeated request finds its table, though a fresh deal would differ."""
    return keys.table_id(to_json(["practice", key, request]))


async def lay(
    table_id: str,
    record: Record,
    level: str,
    settings: Settings,
    key: str,
    code: str,
    name: str,
    now: float,
) -> Table:
    """A table in play after the actions of `record`, which `branch` made."""
    game, began = record.game, record.practice
    assert began is not None
    plan = [lobby.OPEN if seat == began.seat else level for seat in range(game.players)]
    table = lobby.create_for(game, plan, settings, key, code, name)
    table = await replayed(replace(table, id=table_id), record.actions)
    events = table.state.observe(None).event_count
    # A game that was given up can stop where chance is next.
    draw_chance(table.state)
    start = PracticeStart(began.start, events, began.seat, began.fresh)
    return replace(table, asked_at=now).with_room(started=True, started_by=key, practice=start)
