"""Engines whose commits survive a power cut.

Each statement is its own transaction unless `transaction` is asked for. A serving node never asks
it of PostgreSQL, so a node that freezes holds no lock."""

import math
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tavolino.core.errors import TavolinoError
from tavolino.runtime.rows import Unavailable
from tavolino.storage.address import is_postgres, title
from tavolino.storage.layout_guard import POSTGRES_SETTING, declare_layout

# How long a change waits for a lock or a server before players are told to try again.
PATIENCE_SECONDS = 3

# The first with UPDATE … FROM.
_OLDEST_SQLITE = (3, 33)
# No server restarts faster, so a connection that was used since then needs no test.
_TRUSTED_SECONDS = 0.1

_POSTGRES_DEFAULTS = {
    "connect_timeout": PATIENCE_SECONDS,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "application_name": "tavolino",
    # Of several hosts, the one that is the primary now.
    "target_session_attrs": "read-write",
}
_POSTGRES_SESSION = f"""
    {POSTGRES_SETTING};
    SET default_transaction_isolation = 'read committed';
    SET extra_float_digits = 3;
    -- Short, since others wait behind; the change that met the lock is tried again.
    SET lock_timeout = '500ms';
    -- For a node that freezes while it migrates.
    SET idle_in_transaction_session_timeout = '30s';
    -- Raise `off` only: a host who waits for replicas has asked for more than `on`.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement or its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def error_code(error: Exception) -> str:
    """PostgreSQL's SQLSTATE, or SQLite's name for the error; empty for any other."""
    original = getattr(error, "orig", None) or error
    return getattr(original, "sqlstate", None) or getattr(original, "sqlite_errorname", "")


def failures(engine: sa.Engine) -> tuple[type[Exception], ...]:
    """What is raised when the database, and not the program, is at fault."""
    return engine.dialect.loaded_dbapi.Error, sa.exc.DBAPIError, sa.exc.TimeoutError, TimeoutError


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    """Report a database that cannot be used as one clear line."""
    try:
        yield
    except BrokenPipeError:
        raise  # It is the reader of the output who has gone.
    except (sa.exc.DBAPIError, OSError, Unavailable) as error:
        params = {"database": title(url), "cause": cause(error)}
        raise TavolinoError("database_unusable", params) from error


@contextmanager
def transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN" if is_postgres(engine.url) else "BEGIN IMMEDIATE")
        yield connection


def connect(url: sa.URL) -> sa.Engine:
    return _connect_postgres(url) if is_postgres(url) else _connect_sqlite(url)


def _engine(url: sa.URL, arguments: dict[str, Any]) -> sa.Engine:
    return sa.create_engine(
        url,
        connect_args=arguments,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_use_lifo=True,
    )


def _connect_sqlite(url: sa.URL) -> sa.Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise TavolinoError("sqlite_old", {"found": sqlite3.sqlite_version, "needed": needed})
    path = Path(str(url.database))
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every hand and sealed bid.
    engine = _engine(url, {"timeout": PATIENCE_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        # The default would fail the whole query over one bad byte, and quote the text.
        connection.text_factory = lambda raw: raw.decode(errors="surrogateescape")
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        declare_layout(connection)

    return engine


def _connect_postgres(url: sa.URL) -> sa.Engine:
    # Handed to libpq as they are: SQLAlchemy has its own rules for several hosts.
    arguments = {**_POSTGRES_DEFAULTS, **url.query, "client_encoding": "UTF8"}
    engine = _engine(url.set(query={}), arguments)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.execute(_POSTGRES_SESSION)

    @sa.event.listens_for(engine, "checkin")
    def note_time(_connection: Any, record: Any) -> None:
        record.info["used_at"] = time.monotonic()

    @sa.event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, record: Any, _proxy: Any) -> None:
        """`pool_pre_ping` would add a round trip to every commit."""
        idle = time.monotonic() - record.info.get("used_at", math.inf)
        if idle > _TRUSTED_SECONDS or connection.closed:
            try:
                connection.execute("")
            except failures(engine) as error:
                raise sa.exc.DisconnectionError from error

    return engine
