"""The life of a seat in play: its person drops out, leaves, comes back, resigns or is removed.

docs/reference/tables.md draws these transitions.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tavolino.records.outcome import Ending
from tavolino.tables import clock, hosting, lobby, permissions
from tavolino.tables.anonymity import anonymised
from tavolino.tables.keys import handle_of
from tavolino.tables.names import bot_name
from tavolino.tables.refusals import Conflict, Forbidden
from tavolino.tables.room import REMOVED, FormerHolder, Seat
from tavolino.tables.table import Table

# Sensible and quick, and no better than the person it plays for.
STAND_IN = "easy"

_MOST_REMOVED = 100


def connect(table: Table, key: str, nodes: tuple[str, ...], now: float) -> Table:
    """Note the nodes that hold someone's pages. With none, that person is away."""
    seat = table.find(key)
    if seat is not None:
        person = table.seats[seat]
        away = person.left or not nodes
        if nodes == person.nodes and not (away or person.away):
            return table
        return _change(table, seat, now, nodes=nodes, away=away)
    since = table.room.host_away_since
    since = None if nodes else now if since is None else since
    return hosting.choose_host(table.with_room(host_nodes=nodes, host_away_since=since))


def come(table: Table, key: str | None, now: float) -> Table:
    """An expected person's first sign of life. After the end it is too late to undo a forfeit."""
    seat = table.find(key)
    if seat is None or table.seats[seat].expected_since is None:
        return table
    if table.status == "over" and table.room.tournament:
        return table
    return _change(table, seat, now, expected_since=None, away=table.seats[seat].left)


def awaited(table: Table) -> list[int]:
    """The people who have yet to come, and are not yet away. A program is always present."""
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.expected_since is not None and seat.present and not (seat.program or seat.nodes)
    ]


def show_up(table: Table, key: str | None, now: float) -> Table:
    """Whoever moves the game on is there, with or without a page."""
    seat = table.find(key)
    if seat is None:
        return hosting.choose_host(table.with_room(host_away_since=None))
    table = come(table, key, now)
    person = table.seats[seat]
    return _change(table, seat, now, away=False) if person.away and not person.left else table


def leave(table: Table, key: str | None) -> Table:
    permissions.check(table, key, "leave")
    seat = table.seat_of(key)
    if table.status == "waiting":
        return lobby.vacate(table.with_notice("left", seat), seat)
    person = table.seats[seat]
    if person.left:
        return table
    # In a tournament, nobody can hand their own moves to a bot.
    replaced = table.status == "playing" and not table.room.tournament
    level = person.stand_in or (STAND_IN if replaced else None)
    table = table.with_person(seat, away=True, left=True, stand_in=level)
    return hosting.choose_host(table.with_notice("left", seat))


def stand_in(
    table: Table, key: str | None, seat: int, level: str, now: float, patience: float
) -> Table:
    table.member(key)
    permissions.check_status(table, "playing")
    person, name = table.person_at(seat), table.room.labels[seat]
    if table.room.tournament and (level != STAND_IN or person.key == key):
        raise Forbidden("tournament_stand_in")
    if person.stand_in:
        return table
    allowed = (*permissions.replaceable(table, key), *clock.overdue(table, now, patience))
    if person.key != key and seat not in allowed:
        raise Conflict("not_overdue" if table.room.tournament else "not_away", {"name": name})
    return show_up(table.with_person(seat, stand_in=level), key, now).with_notice("stand_in", seat)


def reclaim(table: Table, key: str | None, now: float) -> Table:
    """The wait for this seat goes on: only a move ends it, or stalling would pay."""
    permissions.check(table, key, "reclaim")
    seat = table.seat_of(key)
    person = table.seats[seat]
    if not (person.stand_in or person.left):
        return table
    level = person.stand_in if person.resigned else None
    table = _change(come(table, key, now), seat, now, away=False, left=False, stand_in=level)
    return table.with_notice("reclaimed", seat)


def leave_together(table: Table, key: str | None, others: Sequence[str]) -> Table:
    """A device leaves with all its seats in one step, so that no bot moves in between."""
    table = leave(table, key)
    for other in others:
        if table.find(other) is not None:
            table = leave(table, other)
    return table


def reclaim_together(
    table: Table, key: str | None, others: Sequence[str] | None, now: float
) -> Table:
    """Unless `others` says who, everyone comes back to a shared device that everyone has left."""
    table.seat_of(key)
    if others is None:
        people = [seat for seat in table.seats if seat.key not in (None, REMOVED)]
        together = table.room.settings.shared and all(seat.left for seat in people)
        others = [seat.key for seat in people if seat.key and together]
    waiting = [other for other in others if "reclaim" in permissions.rights(table, other)]
    if not waiting or "reclaim" in permissions.rights(table, key):
        table = reclaim(table, key, now)
    for other in waiting:
        if "reclaim" in permissions.rights(table, other):
            table = reclaim(table, other, now)
    return table


def resign(table: Table, key: str | None) -> Table:
    seat = table.seat_of(key)
    if table.seats[seat].resigned:
        return table
    permissions.check(table, key, "resign")
    return give_up(table.with_notice("resigned", seat), seat)


def give_up(table: Table, seat: int) -> Table:
    """The seat scores nothing. With two seats the game ends; with more, a bot plays on."""
    table = table.with_person(seat, resigned=True)
    if len(table.seats) > 2:
        return table.with_person(seat, stand_in=STAND_IN)
    if table.seats[1 - seat].present:
        # A rival whose page is still on its way has had no chance to come.
        table = table.with_person(1 - seat, expected_since=None)
    return table.with_room(ended=Ending("resigned", seat), paused=None)


def remove(table: Table, key: str | None, seat: int) -> Table:
    permissions.check(table, key, "adjust")
    person = table.person_at(seat)
    if person.key == key:
        raise Conflict("remove_self")
    if person.key == REMOVED:
        return table
    removed = (*table.room.removed, person.key)[-_MOST_REMOVED:]
    # It may be for abuse, so their name and words go with them.
    table = anonymised(table.with_notice("removed", seat), str(person.key))
    table, person = table.with_room(removed=removed), table.seats[seat]
    if person.key == table.room.host:
        table = table.with_room(host=key, host_away_since=None)
    if table.status == "waiting":
        return lobby.vacate(table, seat)
    if table.status == "over":
        gone = replace(person, key=REMOVED, away=True, left=True, nodes=())
        return hosting.choose_host(table.with_seat(seat, gone))
    labels = table.room.labels
    former = FormerHolder(
        seat, labels[seat], table.state.steps, table.event_count, handle_of(person.key)
    )
    bot = Seat(bot_name(labels), level=STAND_IN, resigned=person.resigned)
    table = table.with_room(former=(*table.room.former, former)).with_seat(seat, bot)
    return hosting.choose_host(table)


def _change(table: Table, seat: int, now: float, **changes: Any) -> Table:
    """Change a person. The first to come back to a game that waited finds time to decide."""
    changed = table.with_person(seat, **changes)
    if not clock.is_attended(table):
        changed = clock.after_break(changed, now)
    return hosting.choose_host(changed)
