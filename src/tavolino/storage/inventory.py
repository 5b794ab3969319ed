"""What a database holds, for whoever runs the server. It reads any layout, and replays no game, so
it can tell no secret."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError

from tavolino.storage.queries import CHUNK
from tavolino.storage.schema import tables, tournaments
from tavolino.tables import holdings
from tavolino.tables.room import REMOVED, Room
from tavolino.tournaments.tournament import Tournament

_t = tables.c
_ROOM = TypeAdapter(Room)
# Those that every layout has.
_ROWS = sa.select(_t.id, _t.status, _t.steps, _t.created_at, _t.changed_at, _t.setup)


def listed(engine: sa.Engine) -> Iterator[dict[str, Any]]:
    """Every table, the latest to change first."""
    return (_summary(row, _room(row)) for row in _rows(engine, _t.changed_at.desc()))


def shown(engine: sa.Engine, table_id: str) -> dict[str, Any] | None:
    with engine.connect() as connection:
        row = connection.execute(_ROWS.where(_t.id == table_id)).first()
    if row is None or (room := _room(row)) is None:
        return row and _summary(row, None)
    seats = [
        {
            "seat": n,
            "name": label,
            "kind": x.kind,
            "level": x.level,
            "left": x.left,
            "host": x.key == room.host,
        }
        for n, (x, label) in enumerate(zip(room.seats, room.labels, strict=True))
    ]
    chat = [{"name": line.name, "text": line.text} for line in room.chat if line.text]
    more = {"steps": row.steps, "options": room.options, "next": room.next}
    return _summary(row, room) | more | {"seats": seats, "chat": chat}


def tournament_shown(engine: sa.Engine, tournament_id: str) -> dict[str, Any] | None:
    if not sa.inspect(engine).has_table(tournaments.name):
        return None
    with engine.connect() as connection:
        row = connection.execute(
            sa.select(tournaments).where(tournaments.c.id == tournament_id)
        ).first()
    if row is None:
        return None
    found = {"id": row.id, "code": row.code, "changed_at": row.changed_at, "names": [], "rounds": 0}
    with suppress(ValidationError):
        own = TypeAdapter(Tournament).validate_json(row.state)
        found |= {"name": own.name, "game": own.game, "rounds": len(own.rounds)}
        found["names"] = [each.name for each in own.players]
        found["seats"] = [
            {
                "seat": x.id,
                "name": x.name,
                "kind": "person",
                "level": None,
                "left": bool(x.out),
                "host": False,
            }
            for x in own.players
        ]
    return found


def with_code(engine: sa.Engine, code: str) -> list[str]:
    """A table and its rematches, or a tournament's tables if `code` is its id. The newest first."""
    with engine.connect() as connection:
        found = sa.select(_t.id).where(_t.code == code).order_by(_t.created_at.desc())
        return list(connection.scalars(found))


def delete(engine: sa.Engine, place: str) -> int:
    """Delete a table, or a tournament and its tables, and count the tables."""
    with engine.connect() as connection:
        # First, since a tournament would lay its tables again.
        connection.execute(sa.delete(tournaments).where(tournaments.c.id == place))
        doomed = sa.or_(_t.id == place, _t.code == place)
        return connection.execute(sa.delete(tables).where(doomed)).rowcount


def stats(engine: sa.Engine) -> dict[str, list[dict[str, Any]]]:
    """Games that have begun, by the day (in UTC) on which their table was laid, and by game."""
    groups: dict[str, dict[str, _Tally]] = {"day": defaultdict(_Tally), "game": defaultdict(_Tally)}
    for row in _rows(engine, _t.created_at):
        if row.status != "waiting" and (room := _room(row)):
            day = datetime.fromtimestamp(row.created_at, UTC).date().isoformat()
            for tally in groups["day"][day], groups["game"][room.game]:
                tally.add(room, row.status == "over")
    return {
        f"{by}s": [{by: name, **tally.counts()} for name, tally in sorted(tallies.items())]
        for by, tallies in groups.items()
    }


class _Tally:
    def __init__(self) -> None:
        self._games = self._finished = 0
        self._people: set[int] = set()

    def add(self, room: Room, finished: bool) -> None:
        """A seat that no player holds counts as one, at all its rematches."""
        self._games += 1
        self._finished += finished
        for key in (seat.key for seat in room.seats if seat.key not in (None, REMOVED)):
            self._people.add(hash([*holdings.players_of(room.holdings, key), key][0]))

    def counts(self) -> dict[str, int]:
        return {"games": self._games, "finished": self._finished, "players": len(self._people)}


def _rows(engine: sa.Engine, order: sa.ColumnElement[Any]) -> Iterator[Any]:
    """In short reads, so that a slow reader keeps no transaction open under the nodes."""
    with engine.connect() as connection:
        ids = [
            each for each in connection.scalars(sa.select(_t.id).order_by(order)) if each.isascii()
        ]
        for start in range(0, len(ids), CHUNK):
            some = _t.id.in_(ids[start : start + CHUNK])
            yield from connection.execute(_ROWS.where(some).order_by(order)).all()


def _room(row: Any) -> Room | None:
    with suppress(ValidationError):
        return _ROOM.validate_json(row.setup)
    return None


def _summary(row: Any, room: Room | None) -> dict[str, Any]:
    return {
        "id": row.id,
        "code": room and room.code,
        "game": room and room.game,
        "status": row.status if room else "damaged",
        "names": room.labels if room else [],
        "tournament": room and room.tournament,
        "created_at": row.created_at,
        "changed_at": row.changed_at,
    }
