"""Triggers with which the database refuses the writes of a node of another layout.

A node checks the layout only as it starts, so one that is running when another migrates would go
on, and drop whatever it does not know. A host can still mend a table's setup and actions by hand.
"""

import sqlite3

import sqlalchemy as sa

from tavolino.storage.address import is_postgres
from tavolino.storage.schema import REVISION

_REASON = "the database now has another layout; stop this node and start the newest Tavolino"

# For each table, the columns of which a node's updates set at least one.
_GUARDED = {"tables": "version, rescue_at", "tournaments": "stamp"}

# SQLite has no session settings, so a node shows its layout by defining this function. Any other
# node cannot prepare a write, and logs "no such function" with this name, which is the reason.
_SQLITE_FUNCTION = f"layout {REVISION}, as {_REASON}"
_SQLITE_TRIGGER = f"""
    CREATE TRIGGER {{name}} BEFORE {{event}}
    WHEN (SELECT version_num FROM alembic_version) <> '{REVISION}'
    BEGIN SELECT RAISE(ABORT, '{_REASON}') WHERE "{_SQLITE_FUNCTION}"(); END
"""
_SQLITE_EVENTS = {
    **{f"guard_{table}_insert": f"INSERT ON {table}" for table in _GUARDED},
    **{f"guard_{table}_update": f"UPDATE OF {of} ON {table}" for table, of in _GUARDED.items()},
    "guard_delete": "DELETE ON deletion_guard",
}

POSTGRES_SETTING = f"SET tavolino.layout = '{REVISION}'"
_POSTGRES_FUNCTION = f"""
    CREATE FUNCTION guard_layout() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF current_setting('tavolino.layout', true)
            IS DISTINCT FROM (SELECT version_num FROM alembic_version)
        THEN
            RAISE object_not_in_prerequisite_state USING MESSAGE = '{_REASON}',
                HINT = $hint$To change rows by hand, first run: {POSTGRES_SETTING}$hint$;
        END IF;
        RETURN NULL;
    END $$
"""
_POSTGRES_TRIGGER = """
    CREATE TRIGGER guard_layout BEFORE INSERT OR DELETE OR UPDATE OF {columns} ON {table}
    FOR EACH STATEMENT EXECUTE FUNCTION guard_layout()
"""


def declare_layout(connection: sqlite3.Connection) -> None:
    """Let this SQLite connection write. On PostgreSQL, `POSTGRES_SETTING` does."""
    connection.create_function(_SQLITE_FUNCTION, 0, lambda: True)


def remove_guard(connection: sa.Connection) -> None:
    if is_postgres(connection.engine.url):
        connection.exec_driver_sql("DROP FUNCTION IF EXISTS guard_layout() CASCADE")
    else:
        for name in _SQLITE_EVENTS:
            connection.exec_driver_sql(f"DROP TRIGGER IF EXISTS {name}")


def install_guard(connection: sa.Connection) -> None:
    if is_postgres(connection.engine.url):
        connection.exec_driver_sql(_POSTGRES_FUNCTION)
        for table, columns in _GUARDED.items():
            connection.exec_driver_sql(_POSTGRES_TRIGGER.format(table=table, columns=columns))
    else:
        for name, event in _SQLITE_EVENTS.items():
            connection.exec_driver_sql(_SQLITE_TRIGGER.format(name=name, event=event))
