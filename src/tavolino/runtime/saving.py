"""A table to its rows and back."""

import asyncio
import random
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import to_json

from tavolino.bots import LEVELS
from tavolino.core.position import CHANCE
from tavolino.players import games, notifications
from tavolino.runtime.rows import Belonging, Mark, Stored, Write, ascii_json
from tavolino.specs import configure
from tavolino.tables.clock import next_due
from tavolino.tables.room import Room
from tavolino.tables.table import Table, lay_table, still_asked_in
from tavolino.wording import THEMES

# How long the node that stored a change has to itself for the bot turn or clock that follows.
RESCUE_SECONDS = 3.0

_STEPS_BETWEEN_YIELDS = 200
_UNSTORED = Mark()
_ROOM = TypeAdapter(Room)


def to_write(old: Table | None, new: Table, now: float, after: Mark = _UNSTORED) -> Write:
    due = next_due(new)
    text = new.game.action_text
    fresh = [(seat, text(each)) for seat, each in new.state.history(old.state.steps if old else 0)]
    same_room = old is not None and old.room is new.room
    return Write(
        id=new.id,
        code=new.room.tournament or new.room.code,
        version=new.version,
        status=new.status,
        steps=new.state.steps,
        changed_at=now,
        asked_at=new.asked_at,
        rescue_at=None if due is None else max(due.when, now) + RESCUE_SECONDS,
        setup=None if same_room else ascii_json(to_json(new.room).decode()),
        actions=fresh,
        follows=after.stamp,
        stamp=random.getrandbits(62),
        checksum=_checksum(after.checksum, fresh),
        awaited=games.awaited(new),
        belongings=() if same_room and new.status != "over" else _belongings(old, new),
        notify_at=notifications.due_at(new, now),
    )


def _belongings(old: Table | None, new: Table) -> tuple[Belonging, ...]:
    before, after = games.entries(old) if old else {}, games.entries(new)
    rows = [Belonging(player, None) for player in before if player not in after]
    for player, (summary, beaten) in after.items():
        if before.get(player) != after[player]:
            state: Literal["open", "over"] = "over" if new.status == "over" else "open"
            text = ascii_json(to_json(summary).decode())
            rows.append(
                Belonging(player, state if summary else "gone", new.room.game, beaten, text)
            )
    return tuple(rows)


def continues(stored: Stored, known: Table, mark: Mark) -> bool:
    """Whether what was read from `known`'s last step on is a later version of the same history."""
    return (
        stored.mark.version > mark.version
        and stored.steps >= known.state.steps
        and stored.mark.checksum == _checksum(mark.checksum, stored.actions)
        and _same_game(_ROOM.validate_json(stored.setup), known.room)
    )


def _same_game(new: Room, old: Room) -> bool:
    return not old.started or (new.started and new.options == old.options)


def _checksum(earlier: int, actions: list[tuple[int, str]]) -> int:
    return zlib.crc32("".join([f"{seat} {text}\n" for seat, text in actions]).encode(), earlier)


async def restore(table_id: str, known: Table | None, stored: Stored) -> Table:
    """Replay what was stored after `known`. Raises if the rows do not make a sound table."""
    room = _ROOM.validate_json(stored.setup)
    if known is None or not known.room.started:
        game = configure(room.game, room.options, room.rules)
        known = lay_table(table_id, room, game)
    parse = known.game.parse_action
    table = await replayed(known, ((seat, parse(text)) for seat, text in stored.actions))
    asked_at, version = float(stored.asked_at), int(stored.mark.version)
    table = replace(table, room=room, asked_at=asked_at, version=version)
    if table.state.steps != stored.steps or CHANCE in table.actors:
        raise ValueError("some actions are missing")
    if len(room.seats) != table.game.players or room.settings.theme not in THEMES:
        raise ValueError("the seats or settings do not fit the game")
    # A level can name a class to import, so only the known ones ever reach a worker.
    if any(seat.played_by not in (None, *LEVELS) for seat in room.seats):
        raise ValueError("a bot's level is unknown")
    return table


async def replayed(table: Table, actions: Iterable[tuple[int, int]]) -> Table:
    state, answered, asked_in = table.state.clone(), list(table.answered), table.asked_in
    for count, (seat, action) in enumerate(actions, 1):
        asked_in = still_asked_in(state, asked_in)
        state.apply(seat, action)
        if seat != CHANCE:
            answered[seat] += 1
        if count % _STEPS_BETWEEN_YIELDS == 0:
            await asyncio.sleep(0)  # A long game must not hold up the other tables.
    return replace(table, state=state, answered=tuple(answered), asked_in=asked_in)
