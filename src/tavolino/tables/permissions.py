"""Who may send which command, and when. Commands and the document both ask here."""

from collections.abc import Callable
from typing import Literal

from tavolino.tables.refusals import Conflict, Forbidden, Refusal
from tavolino.tables.room import REMOVED, Seat
from tavolino.tables.table import Status, Table

Right = Literal[
    "join",
    "arrange",
    "adjust",
    "start",
    "pause",
    "resume",
    "rename",
    "leave",
    "reclaim",
    "resign",
    "chat",
    "taunt",
    "hint",
    "rematch",
]
_Need = Callable[[Table, str | None], Refusal | None]


def check(table: Table, key: str | None, right: Right) -> None:
    """Raise the reason why this caller may not, if there is one."""
    if right != "join":
        table.member(key)
    if refusal := _refusal(table, key, right):
        raise refusal


def check_status(table: Table, wanted: Status) -> None:
    if refusal := _status(wanted)(table, None):
        raise refusal


def rights(table: Table, key: str | None) -> list[Right]:
    """What would be accepted and change something. A hint needs an open prompt besides."""
    offered: list[Right] = ["join"] if key is None else list(_NEEDS)
    return [
        right
        for right in offered
        if _has_effect(table, key, right) and not _refusal(table, key, right)
    ]


def is_host(table: Table, key: str | None) -> bool:
    """A deputy does not lock the table's own host out."""
    return key is not None and key in (table.room.host, table.room.deputy)


def removable(table: Table, key: str | None) -> list[int]:
    if not is_host(table, key) or table.room.next or table.room.tournament:
        return []
    gone = (None, key, REMOVED)
    return [number for number, seat in enumerate(table.seats) if seat.key not in gone]


def returnable(table: Table, key: str | None) -> list[int]:
    """The seats that the host may give back: those of people who have no page open."""
    seats = table.seats
    return [n for n in removable(table, key) if not (seats[n].nodes or seats[n].program)]


def replaceable(table: Table, key: str | None) -> list[int]:
    """The other people for whom this caller may seat a bot without waiting."""
    if not table.knows(key) or table.status != "playing" or table.room.tournament:
        return []
    return [
        number
        for number, seat in enumerate(table.seats)
        if table.shows_away(number) and not seat.stand_in and seat.key != key
    ]


def _refusal(table: Table, key: str | None, right: Right) -> Refusal | None:
    if table.room.tournament and _is_organisers(table, right):
        return Forbidden("tournament_table")
    for need in _NEEDS[right]:
        if refusal := need(table, key):
            return refusal
    return None


def _is_organisers(table: Table, right: Right) -> bool:
    """What a tournament decides for all its tables. Its switch for chat reaches only the present
    round's, so typing ends with the game."""
    if right == "chat":
        return table.status == "over"
    return right in ("adjust", "pause", "resume", "rename", "rematch")


def _has_effect(table: Table, key: str | None, right: Right) -> bool:
    room, person = table.room, _person(table, key)
    if room.next:
        return right == "rematch" and person.left
    match right:
        case "join":
            return person.key is None or room.settings.shared
        case "pause" | "resume":
            return (room.paused is None) == (right == "pause")
        case "leave":
            is_last = bool(room.tournament or room.practice)
            return not (person.left or (is_last and table.status == "over"))
        case "reclaim":
            return person.left or (person.stand_in is not None and table.status == "playing")
        case "resign":
            return not person.resigned
    return True


def _person(table: Table, key: str | None) -> Seat:
    seat = table.find(key)
    return _NOBODY if seat is None else table.seats[seat]


def _host(table: Table, key: str | None) -> Refusal | None:
    return None if is_host(table, key) else Forbidden("host_only")


def _seated(table: Table, key: str | None) -> Refusal | None:
    return Forbidden("not_seated") if table.find(key) is None else None


def _status(wanted: Status) -> _Need:
    code = {"waiting": "already_started", "playing": "not_playing", "over": "not_over"}[wanted]

    def need(table: Table, key: str | None) -> Refusal | None:
        status = table.status
        return None if status == wanted else Conflict(code, {"status": status})

    return need


def _setting(name: str) -> _Need:
    def need(table: Table, key: str | None) -> Refusal | None:
        return None if getattr(table.room.settings, name) else Forbidden(f"{name}_off")

    return need


def _full(table: Table, key: str | None) -> Refusal | None:
    empty = sum(seat.kind == "open" for seat in table.seats)
    return Conflict("seats_open", {"count": empty}) if empty else None


def _welcome(table: Table, key: str | None) -> Refusal | None:
    room = table.room
    if key in room.removed:
        return Forbidden("removed")
    if not _full(table, key):
        return Conflict("table_full")
    known = key == room.host or any(leaver.person.key == key for leaver in room.leavers)
    return Forbidden("table_locked") if room.settings.locked and not known else None


def _unpaused(table: Table, key: str | None) -> Refusal | None:
    return Conflict("paused") if table.room.paused else None


def _not_practice(table: Table, key: str | None) -> Refusal | None:
    return Conflict("practice_table") if table.room.practice else None


def _not_resigned(table: Table, key: str | None) -> Refusal | None:
    """Someone who resigned and then left may still come back, for the rematch."""
    person = _person(table, key)
    return Conflict("resigned") if person.resigned and not person.left else None


_NOBODY = Seat()
_NEEDS: dict[Right, tuple[_Need, ...]] = {
    "join": (_welcome,),
    "arrange": (_host, _status("waiting")),
    "adjust": (_host,),
    "start": (_host, _status("waiting"), _full),
    "pause": (_host, _status("playing")),
    "resume": (_host, _status("playing")),
    "rename": (_seated,),
    "leave": (_seated,),
    "reclaim": (_seated, _not_resigned),
    "resign": (_seated, _status("playing")),
    "chat": (_seated, _setting("chat")),
    "taunt": (_seated,),
    "hint": (_seated, _setting("hints"), _unpaused),
    "rematch": (_status("over"), _not_practice),
}
