"""Before the start: lay a table, sit down, rearrange it, and begin."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from tavolino.core.game import Game
from tavolino.core.position import CHANCE
from tavolino.specs import configure
from tavolino.tables import hosting, keys, permissions
from tavolino.tables.names import bot_name, label_for
from tavolino.tables.refusals import Conflict, Forbidden, Invalid
from tavolino.tables.room import KEPT, REMOVED, Leaver, Room, Seat, Settings
from tavolino.tables.table import Table, draw_chance, lay_table

OPEN = "open"


def create(
    game_name: str,
    options: Mapping[str, Any],
    plan: Sequence[str],
    settings: Settings,
    key: str,
    code: str,
    name: str | None = None,
) -> Table:
    """A table whose host sits down if they have a name. The same request gives the same id."""
    game = game_for_seats(game_name, options, len(plan))
    return create_for(game, plan, settings, key, code, name)


def create_for(
    game: Game, plan: Sequence[str], settings: Settings, key: str, code: str, name: str | None
) -> Table:
    seats = _lay_seats((), plan)
    room = Room(game.name, game.rules, game.options, code, key, seats, settings, host_watches=True)
    request = [key, game.name, game.options, plan, settings, name]
    table = lay_table(keys.table_id(to_json(request)), room, game)
    if settings.first is not None:
        table.check_seat(settings.first)
    return table if name is None else join(table, key, name)


def join(table: Table, key: str, name: str, program: bool = False) -> Table:
    if table.find(key) is not None:
        return table
    permissions.check(table, key, "join")
    room, person = table.room, Seat(key=key)
    places = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    place = places[0]
    for leaver in room.leavers:
        if leaver.person.key == key:
            person, place = leaver.person, leaver.seat if leaver.seat in places else place
    table = table.with_room(leavers=tuple(x for x in room.leavers if x.person.key != key))
    if key == room.host:
        person = replace(person, nodes=room.host_nodes)
        table = table.with_room(host_watches=False, host_nodes=())
    label = label_for(person.label if person.label and person.name == name else name, room.labels)
    person = _named(replace(person, program=program), name, label)
    return hosting.choose_host(table.with_seat(place, person))


def expect(table: Table, key: str, now: float) -> Table:
    """A browser has taken this seat, so its person is away unless a page follows."""
    seat = table.find(key)
    return table if seat is None else table.with_person(seat, expected_since=now)


def vacate(table: Table, seat: int) -> Table:
    """Open a seat. Its person's score is kept for them, and a host hands over."""
    room, person = table.room, table.labelled_seats()[seat]
    if room.earlier_games and person.key not in (*room.removed, REMOVED):
        kept = Seat(person.name, person.key, score=person.score, label=person.label)
        table = table.with_room(leavers=(*room.leavers, Leaver(seat, kept))[-KEPT:])
    if room.settings.first == seat:
        table = table.with_room(settings=replace(room.settings, first=None))
    table = table.with_seat(seat, Seat())
    if person.key == room.host and not room.host_watches:
        table = hosting.hand_over(table)
    return hosting.choose_host(table)


def stand_up(table: Table, key: str | None) -> Table:
    """The host gives up their seat, and stays on as host."""
    permissions.check(table, key, "arrange")
    if key != table.room.host:
        raise Forbidden("host_only")
    seat = table.find(key)
    if seat is None:
        return table
    return vacate(table.with_room(host_watches=True, host_nodes=table.seats[seat].nodes), seat)


def rename(table: Table, key: str | None, name: str) -> Table:
    permissions.check(table, key, "rename")
    return renamed(table, table.seat_of(key), name)


def renamed(table: Table, seat: int, name: str) -> Table:
    """What the person has said and done so far goes under the new name too."""
    room = table.room
    if name == table.seats[seat].name:
        return table
    old = room.labels[seat]
    label = label_for(name, [other for other in room.labels if other != old])
    paused = room.paused
    return table.with_seat(seat, _named(table.seats[seat], name, label)).with_room(
        paused=replace(paused, name=label) if paused and paused.seat == seat else paused,
        chat=tuple(replace(x, name=label) if x.name == old else x for x in room.chat),
        notices=tuple(replace(x, name=label) if x.name == old else x for x in room.notices),
    )


def rearrange(
    table: Table,
    key: str | None,
    options: Mapping[str, Any] | None = None,
    plan: Sequence[str | int] | None = None,
) -> Table:
    """New options, new seats or both. In `plan`, a number stands for that seat's occupant."""
    permissions.check(table, key, "arrange")
    plan = range(len(table.seats)) if plan is None else plan
    moved = [entry for entry in plan if isinstance(entry, int)]
    for seat in moved:
        table.check_seat(seat)
    if len(set(moved)) < len(moved):
        raise Invalid("seat_twice")
    for number, occupant in enumerate(table.seats):
        if occupant.kind == "person" and number not in moved:
            raise Conflict("person_dropped", {"name": table.room.labels[number]})
    if options is None:
        options = {**table.room.options, "players": len(plan)}
    game = game_for_seats(table.room.game, options, len(plan))
    room = replace(_reseat(table, plan), rules=game.rules, options=game.options)
    return table if room == table.room else lay_table(table.id, room, game)


def adjust(table: Table, key: str | None, changes: Mapping[str, Any], now: float) -> Table:
    """Change some settings."""
    permissions.check(table, key, "adjust")
    old = table.room.settings
    new = replace(old, **changes)
    if new.first != old.first:
        permissions.check(table, key, "arrange")
    if new.first is not None:
        table.check_seat(new.first)
    return with_settings(table, new, now)


def with_settings(table: Table, new: Settings, now: float) -> Table:
    if new.clock != table.room.settings.clock:
        # A new clock must not be found to have run out already.
        table = replace(table, asked_at=now)
    return hosting.choose_host(table.with_room(settings=new))


def start(table: Table, key: str | None, shuffle: bool, now: float) -> Table:
    if key is not None and key == table.room.started_by and table.knows(key):
        return table
    permissions.check(table, key, "start")
    return begin(table.with_room(started_by=key), shuffle, now)


def begin(table: Table, shuffle: bool, now: float) -> Table:
    """Deal at a full table. The lobby's comings and goings are no part of the game's log."""
    order = list(range(len(table.seats)))
    if shuffle:
        secrets.SystemRandom().shuffle(order)
    first, openings = table.room.settings.first, table.game.first_actions
    if first is not None and not openings:
        # The rules have seat 0 begin, so the chosen player moves there.
        order = order[order.index(first) :] + order[: order.index(first)]
    state = table.game.new_state()
    if first is not None and openings:
        state.apply(CHANCE, openings[order.index(first)])
    draw_chance(state)
    told = max((notice.id for notice in table.room.notices), default=0)
    room = replace(_reseat(table, order), started=True, notices=(), lobby_notices=told)
    return hosting.choose_host(replace(table, room=room, state=state, asked_at=now))


def rotate(table: Table) -> Table:
    """Everyone moves up one seat, and whoever was in the first takes the last."""
    return replace(table, room=_reseat(table, [*range(1, len(table.seats)), 0]))


def _named(person: Seat, name: str, label: str) -> Seat:
    return replace(person, name=name, label="" if label == name else label)


def game_for_seats(name: str, options: Mapping[str, Any], seats: int) -> Game:
    if options.get("players", seats) != seats:
        raise Invalid("players_conflict", {"seats": seats})
    return configure(name, {**options, "players": seats})


def _reseat(table: Table, plan: Sequence[str | int]) -> Room:
    """The choice of who goes first, and what people said, follow them to their new seats."""
    room, old = table.room, table.labelled_seats()
    plan = list(plan)
    for place, (entry, seat) in enumerate(zip(plan, old, strict=False)):
        # A level given for a bot's own seat is that bot's new level.
        if seat.level and isinstance(entry, str) and entry != OPEN and place not in plan:
            old[place], plan[place] = replace(seat, level=entry), place
    places = {entry: place for place, entry in enumerate(plan) if isinstance(entry, int)}
    first = room.settings.first
    return replace(
        room,
        seats=_lay_seats(old, plan),
        settings=replace(room.settings, first=None if first is None else places.get(first)),
        chat=tuple(replace(x, seat=places.get(x.seat, x.seat)) for x in room.chat),
        notices=tuple(replace(x, seat=places.get(x.seat, x.seat)) for x in room.notices),
    )


def _lay_seats(old: Sequence[Seat], plan: Sequence[str | int]) -> tuple[Seat, ...]:
    seats = [old[entry] if isinstance(entry, int) else Seat() for entry in plan]
    for place, entry in enumerate(plan):
        if isinstance(entry, str) and entry != OPEN:
            seats[place] = Seat(bot_name(seat.label or seat.name for seat in seats), level=entry)
    return tuple(seats)
