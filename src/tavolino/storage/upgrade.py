"""Open a database and bring it to this release's layout, or refuse it untouched."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from tavolino.core.errors import TavolinoError
from tavolino.storage.address import is_postgres, title
from tavolino.storage.database import PATIENCE_SECONDS, cause, connect, explained, transaction
from tavolino.storage.layout_guard import install_guard, remove_guard
from tavolino.storage.schema import REVISION

# Any number will do, as long as every node takes the same one.
_UPGRADE_LOCK = 0x7A701190
_NAMES_SHOWN = 3

# Such as PostGIS's, which some hosts put into every new database.
_EXTENSIONS_TABLES = sa.text(
    "SELECT relname FROM pg_class JOIN pg_depend ON objid = pg_class.oid"
    " WHERE classid = 'pg_class'::regclass AND deptype = 'e'"
)


def open_database(url: sa.URL) -> sa.Engine:
    with explained(url):
        engine = connect(url)
        try:
            with engine.connect() as connection:
                found = revision(connection, url)
            if found != REVISION:
                with transaction(engine) as connection:
                    _migrate(connection, url)
            if not is_postgres(url):
                with engine.connect() as connection:
                    _write_ahead(connection)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def existing_database(url: sa.URL, to_change: bool) -> Iterator[sa.Engine]:
    """For a command beside running nodes. It creates nothing, and a migration would stop them."""
    if not (is_postgres(url) or Path(str(url.database)).is_file()):
        raise TavolinoError("database_missing", {"database": title(url)})
    engine = connect(url)
    try:
        with explained(url):
            with engine.connect() as connection:
                found = revision(connection, url)
            if found is None:
                raise TavolinoError("database_missing", {"database": title(url)})
            if found > REVISION:
                raise TavolinoError("database_newer", {"database": title(url), "revision": found})
            if to_change and found != REVISION:
                raise TavolinoError("database_older", {"database": title(url)})
            yield engine
    finally:
        engine.dispose()


def revision(connection: sa.Connection, url: sa.URL) -> str | None:
    """The layout's number, or None if the database is empty. Another program's is refused."""
    names = set(sa.inspect(connection).get_table_names())
    if is_postgres(url):
        names -= set(connection.scalars(_EXTENSIONS_TABLES))
    if not names:
        return None
    if "alembic_version" not in names or "tables" not in names:
        shown = sorted(names)[:_NAMES_SHOWN]
        raise TavolinoError("database_foreign", {"database": title(url), "found": shown})
    return str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))


def _write_ahead(connection: sa.Connection) -> None:
    """SQLite does not wait for a lock here, as it does elsewhere, so we do."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if "locked" not in cause(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _migrate(connection: sa.Connection, url: sa.URL) -> None:
    """All in one transaction under a lock, so that nodes may start together or be killed."""
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    if is_postgres(url):
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = revision(connection, url)
    if found is not None and found not in known:
        raise TavolinoError("database_newer", {"database": title(url), "revision": found})
    if found != REVISION:  # Another node may have come first.
        remove_guard(connection)
        command.upgrade(config, "head")
        install_guard(connection)
