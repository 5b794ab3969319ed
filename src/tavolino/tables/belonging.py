"""Seats and their players: take one, lend it, let it go, or give a lost one back."""

from dataclasses import replace

from typing_extensions import TypedDict

from tavolino.tables import holdings, hosting, lobby, permissions
from tavolino.tables.holdings import Holding
from tavolino.tables.keys import handle_of
from tavolino.tables.refusals import Conflict, Forbidden
from tavolino.tables.room import Room
from tavolino.tables.table import Table


class Held(TypedDict):
    """What one player has at a table."""

    handles: list[str]
    # If they have nothing there now: whether they were removed, or may come back to a score.
    removed: bool
    expected: bool


def held(table: Table, player: str | None) -> Held:
    room = table.room
    own = holdings.keys_of(room.holdings, player)
    usable = [key for key in own if table.knows(key) and key not in room.removed]
    return {
        "handles": [handle_of(key) for key in usable],
        "removed": not usable and any(key in room.removed for key in own),
        "expected": not usable and any(each.person.key in own for each in room.leavers),
    }


def hold(table: Table, key: str, player: str | None) -> Table:
    """The key is this player's too, if the table knows anything of it."""
    if player is None or handle_of(key) not in _remembered(table.room):
        return table
    return table.with_room(holdings=holdings.with_player(tidied(table.room), key, player))


def join(
    table: Table, token: str, player: str | None, name: str, program: bool, another: bool
) -> Table:
    """Sit down with this token's hash. A player who is known here comes back as who they were,
    unless they ask for `another` seat."""
    key = _known_key(table, token, player, name, another) or token
    table = lobby.join(table, key, name, program)
    lent = holdings.with_token(table.room.holdings, key, token)
    return hold(table.with_room(holdings=lent), key, player)


def lend(table: Table, key: str | None, token: str) -> Table:
    table.member(key)
    assert key is not None
    if holdings.key_behind(table.room.holdings, token) != key and _is_taken(table.room, token):
        raise Conflict("token_taken")
    return table.with_room(holdings=holdings.with_token(table.room.holdings, key, token))


def let_go(table: Table, handle: str, player: str) -> Table:
    """The seat stays as it is, for whoever else holds it or has its link."""
    if table.room.tournament:
        raise Forbidden("tournament_table")
    for key in holdings.keys_of(table.room.holdings, player):
        if handle_of(key) == handle:
            return table.with_room(holdings=holdings.released(table.room.holdings, key, player))
    return table


def give_back(table: Table, key: str | None, seat: int, token: str) -> Table:
    """The host gives a seat to a new token. Nobody can look on unnoticed: the table is told, and
    all that held the seat before stops working."""
    permissions.check(table, key, "adjust")
    if table.person_at(seat).key == token:
        return table
    if seat not in permissions.returnable(table, key):
        raise Conflict("seat_in_use", {"name": table.room.labels[seat]})
    return _rekeyed(table, str(table.seats[seat].key), token).with_notice("given_back", seat)


def relink(table: Table, old: str, new: str) -> Table:
    """Whoever runs the server gives a seat, or the host's role, to a new token."""
    seat, table = table.find(old), _rekeyed(table, old, new)
    return table.with_notice("host_relinked" if seat is None else "relinked", seat)


def _rekeyed(table: Table, old: str, new: str) -> Table:
    room, seat = table.room, table.find(old)
    if _is_taken(room, new):
        raise Conflict("token_taken")
    table = with_past_of(table, old, new).with_room(
        holdings=holdings.rekeyed(room.holdings, old, new),
        host=new if room.host == old else room.host,
        deputy=new if room.deputy == old else room.deputy,
    )
    if seat is None:
        return table
    return hosting.choose_host(table.with_person(seat, key=new, nodes=()))


def with_past_of(table: Table, old: str, new: str) -> Table:
    """What the old key said and did is now the new one's."""
    room, was, now = table.room, handle_of(old), handle_of(new)
    return table.with_room(
        chat=tuple(replace(x, by=now) if x.by == was else x for x in room.chat),
        notices=tuple(replace(x, by=now) if x.by == was else x for x in room.notices),
        series=tuple(
            replace(game, occupants=tuple(now if x == was else x for x in game.occupants))
            for game in room.series
        ),
    )


def remembers(table: Table, key: str) -> bool:
    return handle_of(key) in _remembered(table.room)


def tidied(room: Room) -> tuple[Holding, ...]:
    """Without the keys of which the table has no trace left."""
    remembered = _remembered(room)
    return tuple(each for each in room.holdings if handle_of(each.key) in remembered)


def _known_key(
    table: Table, token: str, player: str | None, name: str, another: bool
) -> str | None:
    room = table.room
    key = holdings.key_behind(room.holdings, token)
    if key != token or _is_taken(room, token):
        return key
    own = holdings.keys_of(room.holdings, player)
    seated = [key for key in own if table.find(key) is not None]
    if seated and not another:
        return seated[0]
    leavers = [each.person for each in reversed(room.leavers) if each.person.key in own]
    for person in leavers:
        if person.name.casefold() == name.casefold():
            return person.key
    if seated or (another and room.settings.shared):
        return None
    others = [*(person.key for person in leavers), room.host, *room.removed]
    return next((key for key in others if key in own), None)


def _is_taken(room: Room, token: str) -> bool:
    lent = any(each.token == token for each in room.holdings)
    return lent or handle_of(token) in _remembered(room)


def _remembered(room: Room) -> set[str]:
    people = [*room.seats, *(each.person for each in room.leavers)]
    keys = [room.host, *room.removed, *(each.key for each in people)]
    spoke = [each.by for said in (room.chat, room.notices, room.former) for each in said]
    return {*map(handle_of, keys), *spoke} - {""}
