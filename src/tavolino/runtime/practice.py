"""A table that goes on from some step of a finished game, against bots, and counts for nothing."""

from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from tavolino.bots.ladder import LEVELS
from tavolino.records import Record, branch, parse_record
from tavolino.records.record import Holder
from tavolino.runtime.saving import replayed
from tavolino.tables import keys, lobby
from tavolino.tables.names import bot_name, is_bot_name
from tavolino.tables.refusals import Invalid
from tavolino.tables.room import PracticeStart, Seat, Settings
from tavolino.tables.table import Table, draw_chance

# The earlier actions are stored with the table, and every node that opens it replays them.
MOST_STEPS = 10_000


def branch_file(file: bytes, step: int, seat: int, fresh: bool) -> tuple[Record, list[Holder]]:
    """The branch, and the other seats' bots. It runs in a worker, since a record can be long."""
    whole = parse_record(file, source="")
    record = branch(whole, step, seat, fresh)
    holders = {each.seat: each for each in whole.holders if each.start <= step}
    if len(record.actions) > MOST_STEPS:
        raise Invalid("practice_long", {"limit": MOST_STEPS})
    return record, [each for each in holders.values() if each.level in LEVELS and each.seat != seat]


def table_id(key: str, request: Any) -> str:
    """A repeated request finds its table, though a fresh deal would differ."""
    return keys.table_id(to_json(["practice", key, request]))


async def lay(
    table_id: str,
    record: Record,
    bots: list[Holder],
    level: str | None,
    settings: Settings,
    key: str,
    code: str,
    name: str,
    now: float,
) -> Table:
    """A table in play after the actions of `record`, which `branch` made.

    The game's own bots keep their seats and names, and their levels unless `level` is given.
    """
    game, began = record.game, record.practice
    assert began is not None
    plan = [lobby.OPEN if seat == began.seat else "medium" for seat in range(game.players)]
    table = lobby.create_for(game, plan, settings, key, code, name)
    known = {bot.seat: bot for bot in bots if is_bot_name(bot.name)}
    levels, taken = {bot.seat: bot.level for bot in bots}, [name, *(bot.name for bot in bots)]
    for seat in sorted(set(range(game.players)) - {began.seat}):
        taken.append(known[seat].name if seat in known else bot_name(taken))
        table = table.with_seat(seat, Seat(taken[-1], level=level or levels.get(seat, "medium")))
    table = await replayed(replace(table, id=table_id), record.actions)
    events = table.state.observe(None).event_count
    # A game that was given up can stop where chance is next.
    draw_chance(table.state)
    start = PracticeStart(began.start, events, began.seat, began.fresh)
    return replace(table, asked_at=now).with_room(started=True, started_by=key, practice=start)
