"""Turn a path or a URL into an engine whose commits survive a power cut."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

from tavolino.core.errors import TavolinoError

# How long a statement waits for a lock or a server before players are told to try again.
PATIENCE_SECONDS = 3

_POSTGRES_DEFAULTS = {
    "connect_timeout": PATIENCE_SECONDS,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "application_name": "tavolino",
}


def locate(place: str | None) -> sa.URL:
    """The URL that `--db` means; without one, a file in the user's data folder."""
    if not place:
        place = str(user_data_path("tavolino", appauthor=False) / "tavolino.db")
    if "://" not in place:
        return _file_url(place)
    try:
        url = sa.make_url(place)
    except (sa.exc.ArgumentError, ValueError):
        raise TavolinoError("database_url") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return _file_url(url.database)
    raise TavolinoError("database_url")


def _file_url(path: str) -> sa.URL:
    if path == ":memory:":
        raise TavolinoError("database_url")
    return sa.URL.create("sqlite", database=str(Path(path).expanduser().absolute()))


def is_postgres(url: sa.URL) -> bool:
    return url.get_backend_name() == "postgresql"


def title(url: sa.URL) -> str:
    """How to name a database in a message: never with its password."""
    if is_postgres(url):
        return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
    return str(url.database)


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement or its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    """Report a database that cannot be used as one clear line."""
    try:
        yield
    except (sa.exc.DBAPIError, OSError) as error:
        params = {"database": title(url), "cause": cause(error)}
        raise TavolinoError("database_unusable", params) from error


def connect(url: sa.URL) -> sa.Engine:
    return _connect_postgres(url) if is_postgres(url) else _connect_sqlite(url)


def _connect_sqlite(url: sa.URL) -> sa.Engine:
    path = Path(str(url.database))
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every hand and sealed bid.
    engine = sa.create_engine(url, connect_args={"timeout": PATIENCE_SECONDS}, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _connect_postgres(url: sa.URL) -> sa.Engine:
    arguments = {key: value for key, value in _POSTGRES_DEFAULTS.items() if key not in url.query}
    try:
        engine = sa.create_engine(
            url, connect_args=arguments, pool_pre_ping=True, hide_parameters=True
        )
    except ImportError:
        raise TavolinoError("postgres_missing") from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
        # A frozen node must not keep the rows that it locked from the others.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        # Raise `off` only: a host who waits for replicas has asked for more than `on`.
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false)"
            " WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()

    return engine
