"""A group of changes as one PostgreSQL statement.

The server commits it without a further word from the node, so a node that freezes holds no lock.
A row that something else has locked is passed over, and the rest of the group is stored."""

import secrets
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

from tavolino.runtime.rows import Change, Locked, Outcome, Write

CHANNEL = "tavolino"

_COMMIT = f"""
    WITH given AS (
        SELECT * FROM json_to_recordset(%(writes)s::json) AS given (
            change int, id text, code text, version int, status text, steps int,
            changed_at float8, asked_at float8, rescue_at float8, setup text, actions json,
            follows bigint, stamp bigint, checksum bigint, awaited int, belongings json,
            notify_at float8)
    ), judged AS (
        -- A change is as good as its worst write: these sort as late, locked, stored.
        SELECT change, min(CASE
            WHEN version = 1 THEN coalesce(
                (SELECT 'late' FROM tables t WHERE t.id = given.id), 'stored')
            ELSE coalesce(
                (SELECT 'stored' FROM tables t
                 WHERE (t.id, t.version, t.stamp) = (given.id, given.version - 1, given.follows)
                 FOR UPDATE SKIP LOCKED),
                (SELECT 'locked' FROM tables t
                 WHERE (t.id, t.version, t.stamp) = (given.id, given.version - 1, given.follows)),
                'late')
            END) AS verdict
        FROM given GROUP BY change
    ), accepted AS (
        SELECT given.* FROM given JOIN judged USING (change) WHERE verdict = 'stored'
    ), advanced AS (
        UPDATE tables t
        SET version = a.version, status = a.status, steps = a.steps, changed_at = a.changed_at,
            asked_at = a.asked_at, rescue_at = a.rescue_at, setup = coalesce(a.setup, t.setup),
            stamp = a.stamp, checksum = a.checksum, awaited = a.awaited, notify_at = a.notify_at
        FROM accepted a
        -- The array leads the planner to the index; it takes a recordset for a hundred rows.
        WHERE t.id = a.id AND t.id = ANY (ARRAY(SELECT id FROM accepted WHERE version > 1))
    ), created AS (
        INSERT INTO tables (id, code, version, status, steps, created_at, changed_at, asked_at,
            rescue_at, setup, stamp, checksum, awaited, notify_at)
        SELECT id, code, version, status, steps, changed_at, changed_at, asked_at,
            rescue_at, setup, stamp, checksum, awaited, notify_at
        FROM accepted WHERE version = 1
    ), acted AS (
        INSERT INTO actions (table_id, step, seat, action)
        SELECT id, steps - json_array_length(actions) + number - 1, (pair ->> 0)::int, pair ->> 1
        FROM accepted, json_array_elements(actions) WITH ORDINALITY AS each (pair, number)
    ), changed AS (
        SELECT id, changed_at, cells ->> 0 AS player, cells ->> 1 AS state, cells ->> 2 AS game,
            (cells ->> 3)::int AS beaten, cells ->> 4 AS summary
        FROM accepted, json_array_elements(belongings) AS each (cells)
    ), belonged AS (
        INSERT INTO belongings (table_id, player, began_at, state, game, beaten, summary)
        SELECT id, player,
            coalesce((SELECT created_at FROM tables t WHERE t.id = c.id), changed_at),
            state, game, beaten, summary
        FROM changed c WHERE state IS NOT NULL
        ON CONFLICT (table_id, player) DO UPDATE
        SET state = excluded.state, beaten = excluded.beaten, summary = excluded.summary
    ), let_go AS (
        DELETE FROM belongings b USING changed c
        WHERE (b.table_id, b.player) = (c.id, c.player) AND c.state IS NULL
            AND b.table_id = ANY (ARRAY(SELECT id FROM changed WHERE state IS NULL))
    )
    SELECT string_agg(verdict, ' ' ORDER BY change), (
        SELECT pg_notify('{CHANNEL}', %(sender)s || ' ' || string_agg(id || ':' || version, ' '))
        FROM accepted HAVING count(*) > 0)
    FROM judged
"""

# Sent as one message, which makes them one transaction.
_PROBE = """
    INSERT INTO tables (id, code, version, status, steps, created_at, changed_at, asked_at, setup)
    VALUES ({id}, '', 1, 'waiting', 1, 0, 0, 0, {setup});
    INSERT INTO actions (table_id, step, seat, action) VALUES ({id}, 0, 0, '');
    DELETE FROM tables WHERE id = {id}
"""


def new_sender() -> str:
    """What a node's notifications begin with, so that it can pass over its own."""
    return f"{secrets.token_hex(6)}:0"


def commit(connection: Any, changes: Sequence[Change], sender: str) -> list[Outcome]:
    writes = [
        {"change": number, **part._asdict()}
        for number, change in enumerate(changes)
        for part in change
    ]
    given = {"writes": to_json(writes).decode(), "sender": sender}
    verdicts = connection.execute(_COMMIT, given, prepare=True).fetchone()[0].split()
    return [Locked("a row is locked") if it == "locked" else it == "stored" for it in verdicts]


def probe(connection: Any, scratch: Write) -> None:
    from psycopg import sql

    connection.execute(sql.SQL(_PROBE).format(id=scratch.id, setup=scratch.setup), prepare=False)
