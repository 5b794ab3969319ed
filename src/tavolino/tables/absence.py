"""People go away, leave or are removed; bots stand in; people come back."""

from dataclasses import replace

from tavolino.tables.clock import overdue
from tavolino.tables.names import bot_name
from tavolino.tables.refusals import Conflict
from tavolino.tables.table import Seat, Table

# Sensible and quick, and no better than the person it plays for.
STAND_IN = "easy"


def mark_away(table: Table, key: str, away: bool) -> Table:
    seat = table.find(key)
    if seat is None or table.seats[seat].left:
        return table
    if away and (table.setup.settings.shared or table.setup.next):
        return table
    return table.with_seat(seat, replace(table.seats[seat], away=away))


def leave(table: Table, key: str | None) -> Table:
    seat = table.seat_of(key)
    person = table.seats[seat]
    if table.status == "waiting":
        return vacate(table.with_notice("left", seat), seat)
    if person.left:
        return table
    level = person.stand_in or (STAND_IN if table.status == "playing" else None)
    gone = replace(person, away=True, left=True, stand_in=level)
    return table.with_seat(seat, gone).with_notice("left", seat)


def vacate(table: Table, seat: int) -> Table:
    """Open a seat. A host who gives it up hands over to another person, if there is one."""
    was_host = table.seats[seat].key == table.setup.host
    table = table.with_seat(seat, Seat())
    heir = next((other.key for other in table.seats if other.key and not other.left), None)
    return table.with_setup(host=heir) if was_host and heir else table


def remove(table: Table, key: str | None, seat: int) -> Table:
    table.check_host(key)
    if table.person_at(seat).key == key:
        raise Conflict("remove_self")
    table = table.with_notice("removed", seat)
    if table.status == "waiting":
        return vacate(table, seat)
    name = bot_name([other.name for other in table.seats])
    return table.with_seat(seat, Seat(name, level=STAND_IN))


def stand_in(
    table: Table, key: str | None, seat: int, level: str, now: float, patience: float
) -> Table:
    table.member(key)
    table.check_status("playing")
    person = table.person_at(seat)
    if person.stand_in:
        return table
    if not (person.away or person.key == key or seat in overdue(table, now, patience)):
        raise Conflict("not_away", {"name": person.name})
    return table.with_seat(seat, replace(person, stand_in=level)).with_notice("stand_in", seat)


def reclaim(table: Table, key: str | None, now: float) -> Table:
    seat = table.seat_of(key)
    person = table.seats[seat]
    if not (person.stand_in or person.left):
        return table
    if seat in table.actors:
        # The time that passed while a bot held the prompt was not this person's.
        table = replace(table, asked_at=now)
    back = replace(person, away=False, left=False, stand_in=None)
    return table.with_seat(seat, back).with_notice("reclaimed", seat)
