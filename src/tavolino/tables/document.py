"""What one caller is told about a table. The game comes only from that caller's observation."""

import weakref
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic_core import to_json
from typing_extensions import TypedDict

from tavolino.records.outcome import Outcome
from tavolino.specs.models import GameEvent, GameView
from tavolino.tables import clock, hosting, permissions, series
from tavolino.tables.permissions import Right
from tavolino.tables.room import PracticeStart, RoundPlace, Settings
from tavolino.tables.table import Status, Table


class SeatShown(TypedDict):
    name: str | None
    kind: Literal["open", "person", "bot"]
    level: str | None
    away: bool
    left: bool
    stand_in: str | None
    resigned: bool
    program: bool
    hurried: bool
    taken_out: bool


class Paused(TypedDict):
    seat: int | None
    name: str | None


class Ending(TypedDict):
    reason: Literal["resigned", "round_ended"]
    seat: int | None


class Former(TypedDict):
    seat: int
    name: str
    event_count: int


class ChatLine(TypedDict):
    id: int
    seat: int
    name: str
    text: str | None
    taunt: str | None


class Notice(TypedDict):
    id: int
    kind: str
    seat: int
    name: str
    event_count: int


class Prompt(TypedDict):
    id: str
    actions: list[str]


class Steady(TypedDict):
    """What no action changes."""

    id: str
    code: str
    game: str
    rules: int
    options: dict[str, Any]
    settings: Settings
    status: Status
    seat: int | None
    host: bool
    host_seat: int | None
    host_away: bool
    seats: list[SeatShown]
    names: list[str]
    former: list[Former]
    may_stand_in: list[int]
    may_remove: list[int]
    may_give_back: list[int]
    paused: Paused | None
    ended: Ending | None
    outcome: Outcome | None
    returns: list[float]
    chat: list[ChatLine]
    notices: list[Notice]
    score: list[float]
    games: int
    even_level: str | None
    next: str | None
    tournament: str | None
    place: RoundPlace | None
    practice: PracticeStart | None
    chose_at: int


class Changing(TypedDict):
    may: list[Right]
    version: int
    invite_url: str
    actors: tuple[int, ...]
    timed: list[int]
    deadline: float | None
    deserted: bool
    prompt: Prompt | None
    view: GameView | None
    events: list[GameEvent]
    events_from: int


class Document(Steady, Changing):
    pass


class _Caller(NamedTuple):
    steady: Steady
    # `steady` as JSON, left open for the other fields.
    opening: bytes
    may: list[Right]
    may_when_awaited: list[Right]


# A room outlives many actions, so what follows from it alone is worked out once. By its id.
_callers: dict[int, dict[object, _Caller]] = {}


def document_json(
    table: Table, key: str | None, since: int, invite_url: str, extra: dict[str, Any] | None = None
) -> bytes:
    """The document and any `extra` fields, without writing again what no action changes."""
    caller = _caller(table, key)
    changing = _changing(table, caller, since, invite_url)
    return caller.opening + to_json({**changing, **extra} if extra else changing)[1:]


def _changing(table: Table, caller: _Caller, since: int, invite_url: str) -> Changing:
    room, seat, may = table.room, caller.steady["seat"], caller.may
    view, events = None, []
    prompt: Prompt | None = None
    actors, timed, deadline, deserted = _timing(table)
    if room.started:
        seen = table.state.observe(seat)
        since = min(since, seen.event_count)
        view, events = seen.view, seen.events_since(since)
        if seat is not None and seat in actors and not (room.seats[seat].stand_in or room.paused):
            texts = [table.game.action_text(action) for action in seen.legal_actions]
            prompt, may = (
                {"id": table.prompt_id(seat, seen), "actions": texts},
                caller.may_when_awaited,
            )
    return {
        "version": table.version,
        "invite_url": invite_url,
        "may": may,
        "actors": actors,
        "timed": timed,
        "deadline": deadline,
        "deserted": deserted,
        "prompt": prompt,
        "view": view,
        "events": events,
        "events_from": since if room.started else 0,
    }


def names(table: Table) -> list[str]:
    return table.room.labels


# Everyone at a table asks within a moment of each change, so a small cache serves them all.
@lru_cache(maxsize=128)
def _timing(table: Table) -> tuple[tuple[int, ...], list[int], float | None, bool]:
    return table.actors, clock.timed(table), clock.deadline(table), clock.is_deserted(table)


def _caller(table: Table, key: str | None) -> _Caller:
    """It follows from the room, and of the game only from how it ended."""
    final = table.state if table.status == "over" else None
    if id(table.room) not in _callers:
        _callers[id(table.room)] = {}
        weakref.finalize(table.room, _callers.pop, id(table.room))
    memo, asked = _callers[id(table.room)], (table.id, key, final)
    if asked not in memo:
        steady, rights = _steady(table, key), permissions.rights(table, key)
        may: list[Right] = [right for right in rights if right != "hint"]
        memo[asked] = _Caller(steady, to_json(steady)[:-1] + b",", may, rights)
    return memo[asked]


def _steady(table: Table, key: str | None) -> Steady:
    seat = table.viewer(key)
    room, status, host = table.room, table.status, hosting.acting_host(table)
    host_seat, paused, ended = table.find(host), room.paused, room.ended
    return {
        "id": table.id,
        "code": room.code,
        "game": room.game,
        "rules": room.rules,
        "options": table.game.options,
        "settings": room.settings,
        "status": status,
        "seat": seat,
        "host": key == host,
        "host_seat": host_seat,
        "host_away": (
            hosting.host_is_away(table) if host_seat is None else table.shows_away(host_seat)
        ),
        "seats": [_shown(table, number) for number in range(len(room.seats))],
        "names": room.labels,
        "former": [
            {"seat": each.seat, "name": each.name, "event_count": each.event_count}
            for each in room.former
        ],
        "may_stand_in": permissions.replaceable(table, key),
        "may_remove": permissions.removable(table, key),
        "may_give_back": permissions.returnable(table, key),
        "paused": None if paused is None else {"seat": paused.seat, "name": paused.name},
        "ended": None if ended is None else {"reason": ended.reason, "seat": ended.seat},
        "outcome": table.outcome,
        "returns": table.returns,
        "chat": [
            {"id": x.id, "seat": x.seat, "name": x.name, "text": x.text, "taunt": x.taunt}
            for x in room.chat
        ],
        "notices": [
            {
                "id": x.id,
                "kind": x.kind,
                "seat": x.seat,
                "name": x.name,
                "event_count": x.event_count,
            }
            for x in room.notices
        ],
        "score": table.score,
        "games": room.earlier_games + (status == "over" and not room.practice),
        "even_level": series.even_level(table),
        "next": room.next,
        "tournament": room.tournament,
        "place": room.place,
        "practice": _practice(room.practice, seat),
        "chose_at": room.chose_at[seat] if room.chose_at and seat is not None else 0,
    }


def _practice(began: PracticeStart | None, seat: int | None) -> PracticeStart | None:
    """What was tried may be a secret, such as a sealed bid."""
    return began if began is None or seat == began.seat else replace(began, tried=None)


def _shown(table: Table, number: int) -> SeatShown:
    seat = table.seats[number]
    return {
        "name": seat.name or None,
        "kind": seat.kind,
        "level": seat.level,
        "away": table.shows_away(number),
        "left": seat.left,
        "stand_in": seat.stand_in,
        "resigned": seat.resigned,
        "program": seat.program,
        "hurried": seat.hurried,
        "taken_out": seat.taken_out,
    }
