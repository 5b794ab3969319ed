"""Whose time runs, and what falls due with it: bots' turns, turn clocks and patience."""

from dataclasses import replace
from typing import NamedTuple

from tavolino.tables import permissions
from tavolino.tables.room import Pause
from tavolino.tables.table import Table

# How long before a bot can be seated for someone they are told so.
WARNING_SECONDS = 20
# After a break a clock shows at least this much, or all of itself if it is shorter. To start a
# day's clock afresh whenever the first player looks in would never let it run out.
_AFTER_A_BREAK_SECONDS = 300


class Due(NamedTuple):
    when: float
    seat: int


def is_attended(table: Table) -> bool:
    if table.room.settings.over_days:
        return any(seat.key and not seat.left for seat in table.seats)
    return any(seat.present for seat in table.seats)


def is_forced(table: Table, seat: int) -> bool:
    """Whether an awaited person's step plays itself, so that nobody waits a day for it."""
    return table.room.settings.over_days and len(table.state.legal_actions(seat)) == 1


def timed(table: Table) -> list[int]:
    """The people whose time is running. On one device they decide one after another."""
    room = table.room
    awaited = [seat for seat in table.actors if not room.seats[seat].played_by]
    if room.paused or not (awaited and is_attended(table)):
        return []
    return awaited[:1] if room.settings.shared else awaited


def deadline(table: Table) -> float | None:
    clock = table.room.settings.clock
    return None if clock is None or not timed(table) else table.asked_at + clock


def dues(table: Table) -> list[Due]:
    """The prompts that the server will answer: bots', forced steps, and those that run out."""
    settings, seats = table.room.settings, table.seats
    found = [
        Due(table.asked_at + settings.pace, seat)
        for seat in table.actors
        if seats[seat].played_by and _bot_plays(table, seat)
    ]
    if settings.clock is not None:
        for seat in timed(table):
            found.append(
                Due(table.asked_at + (0 if is_forced(table, seat) else settings.clock), seat)
            )
    return found


def next_due(table: Table) -> Due | None:
    return min(dues(table), default=None)


def is_deserted(table: Table) -> bool:
    """Whether the game is waiting for any of its players to come back."""
    if table.room.paused or not table.actors or is_attended(table):
        return False
    return not dues(table)


def overdue(table: Table, now: float, patience: float) -> list[int]:
    """Who has kept the table waiting long enough for a stand-in. A clock's time is one's own."""
    if now < table.asked_at + patience:
        return []
    if table.room.settings.clock is None:
        return timed(table)
    # Elsewhere, someone who is away can be replaced at once.
    return [seat for seat in timed(table) if table.room.tournament and table.shows_away(seat)]


def after_break(table: Table, now: float) -> Table:
    """Give the awaited time to decide, when nobody could play until `now`."""
    clock = table.room.settings.clock or 0
    asked_at = now - max(0, clock - _AFTER_A_BREAK_SECONDS)
    if asked_at <= table.asked_at or table.room.paused or not table.actors:
        return table
    return replace(table, asked_at=asked_at)


def pause(table: Table, key: str | None, now: float) -> Table:
    permissions.check(table, key, "pause")
    return paused_by(table, table.find(key), now)


def paused_by(table: Table, seat: int | None, now: float) -> Table:
    if table.room.paused:
        return table
    name = None if seat is None else table.room.labels[seat]
    return table.with_room(paused=Pause(seat, name, now))


def resume(table: Table, key: str | None, now: float) -> Table:
    permissions.check(table, key, "resume")
    return resumed(table, now)


def resumed(table: Table, now: float) -> Table:
    """Everyone has the time that they had."""
    paused = table.room.paused
    if paused is None:
        return table
    used = max(0.0, paused.since - table.asked_at)
    return replace(table.with_room(paused=None), asked_at=now - used)


def _bot_plays(table: Table, seat: int) -> bool:
    room = table.room
    if room.paused:
        return False
    people = [each for each in room.seats if each.key]
    if all(each.left for each in people) and not all(each.resigned for each in people):
        return False
    if room.seats[seat].level or room.seats[seat].resigned:
        return True
    # A stand-in plays only to keep somebody from waiting.
    return is_attended(table) or (room.host_watches and room.host_away_since is None)
