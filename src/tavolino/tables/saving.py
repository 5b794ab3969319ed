"""A table to its rows and back."""

import asyncio

import orjson
from pydantic import TypeAdapter

from tavolino.bots import LEVELS
from tavolino.core.position import CHANCE
from tavolino.specs import configure
from tavolino.storage.rows import Stored, Write
from tavolino.tables.clock import next_due
from tavolino.tables.table import Setup, Table, lay_table
from tavolino.wording import THEMES

# How long the node that stored a change has to itself for the bot turn or clock that follows.
RESCUE_SECONDS = 3.0

_STEPS_BETWEEN_BREATHS = 200
_SETUP = TypeAdapter(Setup)


def to_write(old: Table | None, new: Table, now: float) -> Write:
    due = next_due(new)
    text = new.game.action_text
    fresh = new.state.history(old.state.steps if old else 0)
    return Write(
        id=new.id,
        code=new.setup.code,
        version=new.version,
        status=new.status,
        steps=new.state.steps,
        changed_at=now,
        asked_at=new.asked_at,
        rescue_at=None if due is None else max(due.when, now) + RESCUE_SECONDS,
        setup=None if old and old.setup is new.setup else orjson.dumps(new.setup).decode(),
        actions=[(seat, text(action)) for seat, action in fresh],
    )


async def restore(table_id: str, known: Table | None, stored: Stored) -> Table:
    """Replay what was stored after `known`. Raises if the rows do not make a sound table."""
    setup = _SETUP.validate_json(stored.setup)
    if known is None or not known.setup.started:
        game = configure(setup.game, setup.options, setup.rules)
        known = lay_table(table_id, setup, game)
    state, answered = known.state.clone(), list(known.answered)
    for count, (seat, text) in enumerate(stored.actions, 1):
        state.apply(seat, known.game.parse_action(text))
        if seat != CHANCE:
            answered[seat] += 1
        if count % _STEPS_BETWEEN_BREATHS == 0:
            await asyncio.sleep(0)  # A long game must not hold up the other tables.
    asked_at, version = float(stored.asked_at), int(stored.version)
    table = Table(table_id, setup, known.game, state, tuple(answered), asked_at, version)
    if state.steps != stored.steps or CHANCE in table.actors:
        raise ValueError("some actions are missing")
    if len(setup.seats) != table.game.players or setup.settings.theme not in THEMES:
        raise ValueError("the seats or settings do not fit the game")
    # A level can name a class to import, so only the known ones ever reach a worker.
    if any(seat.played_by not in (None, *LEVELS) for seat in setup.seats):
        raise ValueError("a bot's level is unknown")
    return table
