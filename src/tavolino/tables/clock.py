"""Time, and what falls due with it: bots' turns, turn clocks and the table's patience."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from tavolino.tables.table import Table


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Wall time, because deadlines outlive a process. Tests pass one that they move."""

    def now(self) -> float:
        return time.time()

    def at(self, when: float, ring: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0.0, when - self.now()), ring)


class Due(NamedTuple):
    when: float
    seat: int


def deadline(table: Table) -> float | None:
    clock = table.setup.settings.clock
    if clock is None or not _awaited_people(table):
        return None
    return table.asked_at + clock


def next_due(table: Table) -> Due | None:
    """The next prompt that a bot must answer: its own, or that of someone out of time."""
    settings, seats = table.setup.settings, table.seats
    dues = []
    for seat in table.actors:
        wait = settings.pace if seats[seat].played_by else settings.clock
        if wait is not None:
            dues.append(Due(table.asked_at + wait, seat))
    return min(dues) if dues and not _deserted(table) else None


def overdue(table: Table, now: float, patience: float) -> list[int]:
    """The people who have kept the table waiting long enough for a stand-in."""
    return _awaited_people(table) if now >= table.asked_at + patience else []


def _awaited_people(table: Table) -> list[int]:
    return [seat for seat in table.actors if not table.seats[seat].played_by]


def _deserted(table: Table) -> bool:
    people = [seat for seat in table.seats if seat.key]
    return bool(people) and all(person.left for person in people)
