"""A tournament's row. Each query is one statement, so a node that freezes holds no lock."""

import sqlalchemy as sa

from tavolino.runtime.rows import TournamentRow
from tavolino.storage.schema import tables, tournaments

_c = tournaments.c
_READ = sa.select(_c.stamp, sa.case((_c.stamp != sa.bindparam("known"), _c.state))).where(
    _c.id == sa.bindparam("id")
)


def read(engine: sa.Engine, tournament_id: str, known: int) -> tuple[int, str | None] | None:
    """The stamp, and the state unless the stamp is the `known` one."""
    with engine.connect() as connection:
        row = connection.execute(_READ, {"id": tournament_id, "known": known}).first()
    return None if row is None else (row[0], row[1])


def insert(engine: sa.Engine, row: TournamentRow) -> None:
    """A repeat changes nothing."""
    try:
        with engine.connect() as connection:
            connection.execute(sa.insert(tournaments), row._asdict())
    except sa.exc.IntegrityError:
        pass


def replace(engine: sa.Engine, row: TournamentRow, follows: int) -> bool:
    """False if the stored version is no longer the one that this follows."""
    update = sa.update(tournaments).where(_c.id == row.id, _c.stamp == follows)
    with engine.connect() as connection:
        return bool(connection.execute(update.values(row._asdict())).rowcount)


def delete_idle(engine: sa.Engine, before: float) -> int:
    """How many were deleted. A move at any of its tables keeps a tournament."""
    played = sa.exists().where(tables.c.code == _c.id, tables.c.changed_at >= before)
    with engine.connect() as connection:
        return connection.execute(
            sa.delete(tournaments).where(_c.changed_at < before, ~played)
        ).rowcount
