"""Before the start: lay a table, sit down, rearrange it, and begin."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import orjson

from tavolino.core.game import Game
from tavolino.core.position import CHANCE
from tavolino.specs import configure
from tavolino.tables import hosting, keys, permissions
from tavolino.tables.names import bot_name, label_for
from tavolino.tables.refusals import Conflict, Forbidden, Invalid
from tavolino.tables.table import (
    KEPT,
    REMOVED,
    Leaver,
    Seat,
    Settings,
    Setup,
    Table,
    draw_chance,
    lay_table,
)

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
    setup = Setup(
        game.name, game.rules, game.options, code, key, seats, settings, host_watches=True
    )
    request = [key, game.name, game.options, plan, settings, name]
    table = lay_table(
        keys.table_id(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)), setup, game
    )
    if settings.first is not None:
        table.check_seat(settings.first)
    return table if name is None else join(table, key, name)


def join(table: Table, key: str, name: str, program: bool = False) -> Table:
    if table.find(key) is not None:
        return table
    permissions.check(table, key, "join")
    setup, person = table.setup, Seat(key=key)
    places = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    place = places[0]
    for leaver in setup.leavers:
        if leaver.person.key == key:
            person, place = leaver.person, leaver.seat if leaver.seat in places else place
    table = table.with_setup(leavers=tuple(x for x in setup.leavers if x.person.key != key))
    if key == setup.host:
        person = replace(person, nodes=setup.host_nodes)
        table = table.with_setup(host_watches=False, host_nodes=())
    label = label_for(person.label if person.label and person.name == name else name, setup.labels)
    person = _named(replace(person, program=program), name, label)
    return hosting.choose_host(table.with_seat(place, person))


def expect(table: Table, key: str, now: float) -> Table:
    """A browser has taken this seat, so its person is away unless a page follows."""
    seat = table.find(key)
    return table if seat is None else table.with_person(seat, expected_since=now)


def vacate(table: Table, seat: int) -> Table:
    """Open a seat. Its person's score is kept for them, and a host hands over."""
    setup, person = table.setup, table.labelled_seats()[seat]
    if setup.earlier_games and person.key not in (*setup.removed, REMOVED):
        kept = Seat(person.name, person.key, score=person.score, label=person.label)
        table = table.with_setup(leavers=(*setup.leavers, Leaver(seat, kept))[-KEPT:])
    if setup.settings.first == seat:
        table = table.with_setup(settings=replace(setup.settings, first=None))
    table = table.with_seat(seat, Seat())
    if person.key == setup.host and not setup.host_watches:
        table = hosting.hand_over(table)
    return hosting.choose_host(table)


def stand_up(table: Table, key: str | None) -> Table:
    """The host gives up their seat, and stays on as host."""
    permissions.check(table, key, "arrange")
    if key != table.setup.host:
        raise Forbidden("host_only")
    seat = table.find(key)
    if seat is None:
        return table
    return vacate(table.with_setup(host_watches=True, host_nodes=table.seats[seat].nodes), seat)


def rename(table: Table, key: str | None, name: str) -> Table:
    permissions.check(table, key, "rename")
    return renamed(table, table.seat_of(key), name)


def renamed(table: Table, seat: int, name: str) -> Table:
    """What the person has said and done so far goes under the new name too."""
    setup = table.setup
    if name == table.seats[seat].name:
        return table
    old = setup.labels[seat]
    label = label_for(name, [other for other in setup.labels if other != old])
    paused = setup.paused
    return table.with_seat(seat, _named(table.seats[seat], name, label)).with_setup(
        paused=replace(paused, name=label) if paused and paused.seat == seat else paused,
        chat=tuple(replace(x, name=label) if x.name == old else x for x in setup.chat),
        notices=tuple(replace(x, name=label) if x.name == old else x for x in setup.notices),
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
            raise Conflict("person_dropped", {"name": table.setup.labels[number]})
    if options is None:
        options = {**table.setup.options, "players": len(plan)}
    game = game_for_seats(table.setup.game, options, len(plan))
    setup = replace(_reseat(table, plan), rules=game.rules, options=game.options)
    return table if setup == table.setup else lay_table(table.id, setup, game)


def adjust(table: Table, key: str | None, changes: Mapping[str, Any], now: float) -> Table:
    """Change some settings."""
    permissions.check(table, key, "adjust")
    old = table.setup.settings
    new = replace(old, **changes)
    if new.first != old.first:
        permissions.check(table, key, "arrange")
    if new.first is not None:
        table.check_seat(new.first)
    return with_settings(table, new, now)


def with_settings(table: Table, new: Settings, now: float) -> Table:
    if new.clock != table.setup.settings.clock:
        # A new clock must not be found to have run out already.
        table = replace(table, asked_at=now)
    return table.with_setup(settings=new)


def start(table: Table, key: str | None, shuffle: bool, now: float) -> Table:
    if key is not None and key == table.setup.started_by and table.knows(key):
        return table
    permissions.check(table, key, "start")
    return begin(table.with_setup(started_by=key), shuffle, now)


def begin(table: Table, shuffle: bool, now: float) -> Table:
    """Deal at a full table. The lobby's comings and goings are no part of the game's log."""
    order = list(range(len(table.seats)))
    if shuffle:
        secrets.SystemRandom().shuffle(order)
    first, openings = table.setup.settings.first, table.game.first_actions
    if first is not None and not openings:
        # The rules have seat 0 begin, so the chosen player moves there.
        order = order[order.index(first) :] + order[: order.index(first)]
    state = table.game.new_state()
    if first is not None and openings:
        state.apply(CHANCE, openings[order.index(first)])
    draw_chance(state)
    told = max((notice.id for notice in table.setup.notices), default=0)
    setup = replace(_reseat(table, order), started=True, notices=(), lobby_notices=told)
    return replace(table, setup=setup, state=state, asked_at=now)


def rotate(table: Table) -> Table:
    """Everyone moves up one seat, and whoever was in the first takes the last."""
    return replace(table, setup=_reseat(table, [*range(1, len(table.seats)), 0]))


def _named(person: Seat, name: str, label: str) -> Seat:
    return replace(person, name=name, label="" if label == name else label)


def game_for_seats(name: str, options: Mapping[str, Any], seats: int) -> Game:
    if options.get("players", seats) != seats:
        raise Invalid("players_conflict", {"seats": seats})
    return configure(name, {**options, "players": seats})


def _reseat(table: Table, plan: Sequence[str | int]) -> Setup:
    """The choice of who goes first, and what people said, follow them to their new seats."""
    setup, old = table.setup, table.labelled_seats()
    plan = list(plan)
    for place, (entry, seat) in enumerate(zip(plan, old, strict=False)):
        # A level given for a bot's own seat is that bot's new level.
        if seat.level and isinstance(entry, str) and entry != OPEN and place not in plan:
            old[place], plan[place] = replace(seat, level=entry), place
    places = {entry: place for place, entry in enumerate(plan) if isinstance(entry, int)}
    first = setup.settings.first
    return replace(
        setup,
        seats=_lay_seats(old, plan),
        settings=replace(setup.settings, first=None if first is None else places.get(first)),
        chat=tuple(replace(x, seat=places.get(x.seat, x.seat)) for x in setup.chat),
        notices=tuple(replace(x, seat=places.get(x.seat, x.seat)) for x in setup.notices),
    )


def _lay_seats(old: Sequence[Seat], plan: Sequence[str | int]) -> tuple[Seat, ...]:
    seats = [old[entry] if isinstance(entry, int) else Seat() for entry in plan]
    for place, entry in enumerate(plan):
        if isinstance(entry, str) and entry != OPEN:
            seats[place] = Seat(bot_name(seat.label or seat.name for seat in seats), level=entry)
    return tuple(seats)
