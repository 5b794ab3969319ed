"""Before the start: lay a table, sit down, rearrange it, and begin."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import orjson

from tavolino.core.game import Game
from tavolino.core.position import CHANCE
from tavolino.specs import configure
from tavolino.tables import keys
from tavolino.tables.names import bot_name
from tavolino.tables.play import draw_chance
from tavolino.tables.refusals import Conflict, Invalid
from tavolino.tables.table import Seat, Settings, Setup, Table, lay_table

OPEN = "open"


def create(
    game_name: str,
    options: Mapping[str, Any],
    plan: Sequence[str],
    settings: Settings,
    key: str,
    code: str,
) -> Table:
    """A table with its host not yet seated. The same request and key give the same id."""
    game = _game_for_seats(game_name, options, len(plan))
    setup = Setup(game.name, game.rules, game.options, code, key, _lay_seats((), plan), settings)
    seed = orjson.dumps([key, game.name, game.options, plan], option=orjson.OPT_SORT_KEYS)
    table = lay_table(keys.table_id(seed), setup, game)
    if settings.first is not None:
        table.check_seat(settings.first)
    return table


def join(table: Table, key: str, name: str) -> Table:
    if table.find(key) is not None:
        return table
    for number, seat in enumerate(table.seats):
        if seat.kind == "open":
            return table.with_seat(number, Seat(name, key))
    raise Conflict("table_full")


def rename(table: Table, key: str | None, name: str) -> Table:
    seat = table.seat_of(key)
    return table.with_seat(seat, replace(table.seats[seat], name=name))


def rearrange(
    table: Table,
    key: str | None,
    options: Mapping[str, Any] | None = None,
    plan: Sequence[str | int] | None = None,
) -> Table:
    """New options, new seats or both. In `plan`, a number stands for that seat's occupant."""
    table.check_host(key)
    table.check_status("waiting")
    plan = range(len(table.seats)) if plan is None else plan
    moved = [entry for entry in plan if isinstance(entry, int)]
    for seat in moved:
        table.check_seat(seat)
    if len(set(moved)) < len(moved):
        raise Invalid("seat_twice")
    for number, occupant in enumerate(table.seats):
        if occupant.kind == "person" and number not in moved:
            raise Conflict("person_dropped", {"name": occupant.name})
    if options is None:
        options = {**table.setup.options, "players": len(plan)}
    game = _game_for_seats(table.setup.game, options, len(plan))
    setup = replace(_reseat(table.setup, plan), rules=game.rules, options=game.options)
    return table if setup == table.setup else lay_table(table.id, setup, game)


def adjust(table: Table, key: str | None, changes: Mapping[str, Any], now: float) -> Table:
    """Change some settings."""
    table.check_host(key)
    old = table.setup.settings
    new = replace(old, **changes)
    if new.first != old.first:
        table.check_status("waiting")
    if new.first is not None:
        table.check_seat(new.first)
    if new.clock != old.clock:
        # A new clock must not be found to have run out already.
        table = replace(table, asked_at=now)
    return table.with_setup(settings=new)


def start(table: Table, key: str | None, shuffle: bool, now: float) -> Table:
    table.check_host(key)
    table.check_status("waiting")
    empty = sum(seat.kind == "open" for seat in table.seats)
    if empty:
        raise Conflict("seats_open", {"count": empty})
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
    setup = replace(_reseat(table.setup, order), started=True)
    return replace(table, setup=setup, state=state, asked_at=now)


def _game_for_seats(name: str, options: Mapping[str, Any], seats: int) -> Game:
    if options.get("players", seats) != seats:
        raise Invalid("players_conflict", {"seats": seats})
    return configure(name, {**options, "players": seats})


def _reseat(setup: Setup, plan: Sequence[str | int]) -> Setup:
    """The choice of who goes first, and what people said, follow them to their new seats."""
    places = {entry: place for place, entry in enumerate(plan) if isinstance(entry, int)}
    first = setup.settings.first
    return replace(
        setup,
        seats=_lay_seats(setup.seats, plan),
        settings=replace(setup.settings, first=None if first is None else places.get(first)),
        chat=tuple(replace(line, seat=places.get(line.seat, line.seat)) for line in setup.chat),
    )


def _lay_seats(old: Sequence[Seat], plan: Sequence[str | int]) -> tuple[Seat, ...]:
    seats = [old[entry] if isinstance(entry, int) else Seat() for entry in plan]
    for place, entry in enumerate(plan):
        if isinstance(entry, str) and entry != OPEN:
            seats[place] = Seat(bot_name([seat.name for seat in seats]), level=entry)
    return tuple(seats)
