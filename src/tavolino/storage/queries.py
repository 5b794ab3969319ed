"""What a running server asks of its database. These block, so `Store` runs them in threads."""

import logging
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import sqlalchemy as sa

from tavolino.runtime.rows import Change, Damaged, Locked, Mark, Outcome, Stored, Unavailable, Write
from tavolino.storage import postgres_writes, sqlite_writes
from tavolino.storage.address import is_postgres
from tavolino.storage.database import PATIENCE_SECONDS, cause, error_code, failures
from tavolino.storage.schema import actions, nodes, tables, tournaments

log = logging.getLogger(__name__)

_t, _a = tables.c, actions.c
CHUNK = 500
_NODE_KEPT_SECONDS = 86_400
# Larger than most writes, and small enough for PostgreSQL to keep with them.
_PROBE_BYTES = 1800

_DUPLICATE = ("23505", "SQLITE_CONSTRAINT_PRIMARYKEY")
_READ_ONLY = "25006"
_LOCKED = ("55P03", "40P01")
_UNREADABLE = ("XX001", "22021", "22P05", "SQLITE_CORRUPT")

_READ_TABLE = sa.select(_t.version, _t.stamp, _t.checksum, _t.steps, _t.asked_at, _t.setup).where(
    _t.id == sa.bindparam("id")
)
_READ_ACTIONS = (
    sa.select(_a.seat, _a.action)
    .where(_a.table_id == sa.bindparam("id"))
    .where(_a.step >= sa.bindparam("start"), _a.step < sa.bindparam("stop"))
    .order_by(_a.step)
)
_READ_MARKS = sa.select(_t.id, _t.version, _t.stamp, _t.checksum).where(
    _t.id.in_(sa.bindparam("ids", expanding=True))
)
_FIND_TABLE = (
    sa.select(_t.id)
    .where(_t.code == sa.bindparam("code"))
    .where((_t.status != "over") | (_t.changed_at > sa.bindparam("ended_after")))
    .order_by(_t.created_at.desc())
    .limit(1)
)
_FIND_TOURNAMENT = sa.select(tournaments.c.id).where(tournaments.c.code == sa.bindparam("code"))
# Tables and tournaments draw on one stock of codes.
_FIND_CODE = sa.select(
    sa.func.coalesce(_FIND_TABLE.scalar_subquery(), _FIND_TOURNAMENT.limit(1).scalar_subquery())
)


def read(engine: sa.Engine, table_id: str, steps: int) -> Stored | None:
    """The table, with its actions from `steps` on."""
    try:
        with engine.connect() as connection:
            row = connection.execute(_READ_TABLE, {"id": table_id}).first()
            if row is None:
                return None
            moves = []
            if row.steps != steps:
                # Actions are never rewritten, so the two reads need no snapshot to agree.
                span = {"id": table_id, "start": steps, "stop": row.steps}
                moves = [(seat, text) for seat, text in connection.execute(_READ_ACTIONS, span)]
    except sa.exc.DBAPIError as error:
        if error_code(error) in _UNREADABLE:
            raise Damaged from None
        raise
    return Stored(Mark(*row[:3]), row.steps, row.asked_at, row.setup, moves)


def execute(engine: sa.Engine, statement: sa.Executable) -> Sequence[Any]:
    with engine.connect() as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else ()


def change(engine: sa.Engine, statement: sa.Executable) -> int:
    """How many rows it changed."""
    with engine.connect() as connection:
        return connection.execute(statement, execution_options={"preserve_rowcount": True}).rowcount


def write(engine: sa.Engine, changes: Sequence[Change], sender: str = ":0") -> list[Outcome]:
    """Store the changes in one commit if possible. None of them can make another fail."""
    return _commit_apart(engine, changes, sender, time.monotonic() + PATIENCE_SECONDS)


def _commit_apart(
    engine: sa.Engine, group: Sequence[Change], sender: str, give_up: float
) -> list[Outcome]:
    """A group that fails is halved until the change at fault stands alone."""
    outcome: Outcome = False
    try:
        if (outcomes := _commit(engine, group, sender)) is not None:
            return outcomes
    except Exception as error:
        code = error_code(error)
        if code in _LOCKED:
            outcome = Locked(cause(error))
        elif code not in _DUPLICATE:
            outcome = error
        # If the connection broke, the commit may have happened, and must not be tried again.
        if isinstance(error, Unavailable) or time.monotonic() > give_up:
            return [outcome or error] * len(group)
    if len(group) == 1:
        return [outcome]
    half = len(group) // 2
    first = _commit_apart(engine, group[:half], sender, give_up)
    return first + _commit_apart(engine, group[half:], sender, give_up)


def _commit(engine: sa.Engine, group: Sequence[Change], sender: str) -> list[Outcome] | None:
    """None if the group must be split to learn which of its changes come too late."""
    ids = [part.id for change in group for part in change]
    if len(set(ids)) < len(ids):
        return None
    with _driver(engine) as connection:
        if is_postgres(engine.url):
            return postgres_writes.commit(connection, group, sender)
        return sqlite_writes.commit(connection, group)


def probe(engine: sa.Engine) -> None:
    """Commit a table and its deletion together, which fails whenever a real write would."""
    name, setup = f"probe-{secrets.token_hex(8)}", " " * _PROBE_BYTES
    scratch = Write(name, "", 1, "waiting", 1, 0, 0, None, setup, [(0, "")])
    with _driver(engine) as connection:
        (postgres_writes if is_postgres(engine.url) else sqlite_writes).probe(connection, scratch)


@contextmanager
def _driver(engine: sa.Engine) -> Iterator[Any]:
    """The driver's own connection: SQLAlchemy's statements would cost more than the commit."""
    try:
        pooled = engine.raw_connection()
    except failures(engine) as error:
        raise Unavailable(cause(error)) from error
    with closing(pooled):
        connection = pooled.driver_connection
        try:
            yield connection
        except failures(engine) as error:
            broken = getattr(connection, "closed", False)
            # A primary that became a replica keeps its connections, and another host may serve.
            if broken or error_code(error) == _READ_ONLY:
                pooled.invalidate()
                raise Unavailable(cause(error)) from error
            raise


def marks(engine: sa.Engine, ids: Sequence[str]) -> dict[str, Mark]:
    found: dict[str, Mark] = {}
    with engine.connect() as connection:
        for start in range(0, len(ids), CHUNK):
            rows = connection.execute(_READ_MARKS, {"ids": ids[start : start + CHUNK]}).all()
            found.update((row[0], Mark(*row[1:])) for row in rows)
    return found


def find_code(engine: sa.Engine, code: str, ended_after: float) -> str | None:
    with engine.connect() as connection:
        found: str | None = connection.scalar(
            _FIND_CODE, {"code": code, "ended_after": ended_after}
        )
    return found


def claim_orphans(engine: sa.Engine, now: float, until: float) -> list[str]:
    """Tables whose bot turn or clock nobody has seen to. No other node gets them before `until`."""
    overdue = sa.select(_t.id).where(_t.rescue_at <= now).order_by(_t.rescue_at).limit(CHUNK)
    with engine.connect() as connection:
        if connection.scalar(overdue) is None:
            return []
        claim = sa.update(tables).where(unlocked(overdue)).values(rescue_at=until)
        if not connection.execute(claim).rowcount:
            return []
        # RETURNING needs SQLite 3.35. No other node chose this very microsecond.
        return list(connection.scalars(sa.select(_t.id).where(_t.rescue_at == until)))


def renew_claims(engine: sa.Engine, ids: Sequence[str], until: float) -> None:
    with engine.connect() as connection:
        for start in range(0, len(ids), CHUNK):
            some = _t.id.in_(ids[start : start + CHUNK])
            lapsing = sa.select(_t.id).where(some, _t.rescue_at < until)
            connection.execute(sa.update(tables).where(unlocked(lapsing)).values(rescue_at=until))


def beat(engine: sa.Engine, node: str, now: float) -> dict[str, float]:
    with engine.connect() as connection:
        own = sa.update(nodes).where(nodes.c.id == node).values(seen_at=now)
        if not connection.execute(own).rowcount:
            connection.execute(sa.insert(nodes).values(id=node, seen_at=now))
            connection.execute(sa.delete(nodes).where(nodes.c.seen_at < now - _NODE_KEPT_SECONDS))
        return {row.id: row.seen_at for row in connection.execute(sa.select(nodes))}


def find_idle(engine: sa.Engine, started: bool, before: float) -> list[str]:
    with engine.connect() as connection:
        ids = connection.scalars(sa.select(_t.id).where(_idle(started, before)))
        return [each for each in ids if each.isascii()]  # A damaged id cannot be sent back.


def delete_idle(engine: sa.Engine, ids: Sequence[str], started: bool, before: float) -> list[str]:
    """Delete those of `ids` that are still idle, with their actions."""
    doomed = sa.select(_t.id).where(_t.id.in_(ids), _idle(started, before))
    with engine.connect() as connection:
        count = connection.execute(sa.delete(tables).where(unlocked(doomed))).rowcount
    # Logged at once, since the rest of the sweep may fail or be cancelled.
    if count:
        log.info("deleted idle tables", extra={"count": count, "started": started})
    kept = marks(engine, ids)
    deleted = [each for each in ids if each not in kept]
    for table_id in deleted:
        log.info("deleted", extra={"table": table_id})
    return deleted


def _idle(started: bool, before: float) -> sa.ColumnElement[bool]:
    status = _t.status != "waiting" if started else _t.status == "waiting"
    # A tournament's tables stay for as long as it does.
    in_tournament = sa.exists().where(tournaments.c.id == _t.code)
    return sa.and_(status, _t.changed_at < before, ~in_tournament)


def unlocked(ids: sa.Select[Any]) -> sa.ColumnElement[bool]:
    """Those of the rows that can be had at once: the writer must not wait behind one of them."""
    return _t.id.in_(ids.with_for_update(skip_locked=True).correlate(None))
