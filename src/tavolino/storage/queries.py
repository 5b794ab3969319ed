"""Every statement that a running server sends. They block, so `Store` runs them in threads."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from tavolino.storage.rows import Change, Stored, Write
from tavolino.storage.schema import actions, tables

CHANNEL = "tavolino"

_t, _a = tables.c, actions.c
_CHUNK = 500

_READ_TABLE = sa.select(_t.version, _t.steps, _t.asked_at, _t.setup).where(
    _t.id == sa.bindparam("id"), _t.version > sa.bindparam("version")
)
_READ_ACTIONS = (
    sa.select(_a.seat, _a.action)
    .where(_a.table_id == sa.bindparam("id"))
    .where(_a.step >= sa.bindparam("start"), _a.step < sa.bindparam("stop"))
    .order_by(_a.step)
)
_ADVANCE = (
    sa.update(tables)
    .where(_t.id == sa.bindparam("table"), _t.version == sa.bindparam("before"))
    .values(setup=sa.func.coalesce(sa.bindparam("new_setup", type_=sa.Text), _t.setup))
)
_NEW_TABLE = sa.insert(tables)
_NEW_ACTION = sa.insert(actions)
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("news", type_=sa.Text)))


class _Overtaken(Exception):
    """Another node stored that version first."""


def read(engine: sa.Engine, table_id: str, version: int, steps: int) -> Stored | None:
    """The table, if it has gone beyond `version`, with its actions from `steps` on."""
    with engine.connect() as connection:
        row = connection.execute(_READ_TABLE, {"id": table_id, "version": version}).first()
        if row is None:
            return None
        # Actions are never rewritten, so the two reads need no snapshot to agree.
        span = {"id": table_id, "start": steps, "stop": row.steps}
        moves = [(seat, action) for seat, action in connection.execute(_READ_ACTIONS, span)]
    return Stored(row.version, row.steps, row.asked_at, row.setup, moves)


def write(engine: sa.Engine, changes: Sequence[Change]) -> list[bool]:
    """Store the changes in one commit if possible. False marks one that came too late."""
    try:
        with engine.begin() as connection:
            _write_all(connection, [part for change in changes for part in change])
    except (_Overtaken, sa.exc.IntegrityError):
        if len(changes) == 1:
            return [False]
        half = len(changes) // 2
        return write(engine, changes[:half]) + write(engine, changes[half:])
    return [True] * len(changes)


def _write_all(connection: sa.Connection, writes: list[Write]) -> None:
    # Every node locks rows in the same order, so none can deadlock with another.
    writes.sort(key=lambda part: part.id)
    advanced = [
        _columns(part) | {"table": part.id, "before": part.version - 1, "new_setup": part.setup}
        for part in writes
        if part.version > 1
    ]
    created = [
        _columns(part)
        | {"id": part.id, "code": part.code, "created_at": part.changed_at, "setup": part.setup}
        for part in writes
        if part.version == 1
    ]
    moves = [
        {"table_id": part.id, "step": step, "seat": seat, "action": action}
        for part in writes
        for step, (seat, action) in enumerate(part.actions, part.steps - len(part.actions))
    ]
    if advanced and connection.execute(_ADVANCE, advanced).rowcount != len(advanced):
        raise _Overtaken
    if created:
        connection.execute(_NEW_TABLE, created)
    if moves:
        connection.execute(_NEW_ACTION, moves)
    if connection.dialect.name == "postgresql":
        news = " ".join(f"{part.id}:{part.version}" for part in writes)
        connection.execute(_NOTIFY, {"news": news})


def _columns(part: Write) -> dict[str, Any]:
    return {
        "version": part.version,
        "status": part.status,
        "steps": part.steps,
        "changed_at": part.changed_at,
        "asked_at": part.asked_at,
        "rescue_at": part.rescue_at,
    }


def versions(engine: sa.Engine, ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    with engine.connect() as connection:
        for start in range(0, len(ids), _CHUNK):
            query = sa.select(_t.id, _t.version).where(_t.id.in_(ids[start : start + _CHUNK]))
            found.update((row.id, row.version) for row in connection.execute(query))
    return found


def find_code(engine: sa.Engine, code: str, ended_after: float) -> str | None:
    query = (
        sa.select(_t.id)
        .where(_t.code == code, (_t.status != "over") | (_t.changed_at > ended_after))
        .order_by(_t.created_at.desc())
        .limit(1)
    )
    with engine.connect() as connection:
        found: str | None = connection.scalar(query)
    return found


def claim_orphans(engine: sa.Engine, now: float, until: float) -> list[str]:
    """Tables whose bot turn or clock nobody has seen to. No other node gets them before `until`."""
    overdue = _t.rescue_at <= now
    with engine.begin() as connection:
        ids = connection.scalars(
            sa.select(_t.id)
            .where(overdue)
            .order_by(_t.rescue_at)
            .limit(_CHUNK)
            .with_for_update(skip_locked=True)
        ).all()
        if not ids:
            return []
        claim = sa.update(tables).where(_t.id.in_(ids), overdue).values(rescue_at=until)
        return list(connection.scalars(claim.returning(_t.id)))


def find_idle(engine: sa.Engine, started: bool, before: float) -> list[str]:
    with engine.connect() as connection:
        return list(connection.scalars(sa.select(_t.id).where(_idle(started, before))))


def delete_idle(engine: sa.Engine, ids: Sequence[str], started: bool, before: float) -> list[str]:
    """Delete those of `ids` that are still idle, with their actions."""
    doomed = sa.delete(tables).where(_t.id.in_(ids), _idle(started, before))
    with engine.begin() as connection:
        return list(connection.scalars(doomed.returning(_t.id)))


def _idle(started: bool, before: float) -> sa.ColumnElement[bool]:
    status = _t.status != "waiting" if started else _t.status == "waiting"
    return sa.and_(status, _t.changed_at < before)


def ping(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        connection.execute(sa.select(_t.id).limit(1))
