import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic_core import to_json

from tavolino.records import read_record
from tavolino.records.record import FORMAT
from tavolino.storage import migrations
from tavolino.storage.address import is_postgres, locate
from tavolino.storage.copies import transfer
from tavolino.storage.schema import REVISION, metadata
from tavolino.storage.upgrade import open_database, revision
from tavolino.tables.keys import key_of
from tests.support.serving import run_command
from tests.support.tables import Node, document, finished, refused

# Written by the release that brought each format, and never edited or written again.
RELEASED = Path(__file__).parent / "released"
LAYOUTS = sorted(
    script.name[1:5] for script in Path(migrations.__file__).parent.glob("versions/v*.py")
)
RELEASED_LAYOUTS = sorted(file.stem[-4:] for file in RELEASED.glob("database-*.sql"))


def holds(new, old):
    """Equal, except that objects may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_the_migrations_build_exactly_the_schema(db):
    engine = open_database(locate(db))
    with engine.connect() as connection:
        assert revision(connection, locate(db)) == REVISION == LAYOUTS[-1]
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_only_the_newest_layout_may_be_unreleased():
    assert RELEASED_LAYOUTS in (LAYOUTS, LAYOUTS[:-1])


def test_nodes_that_start_together_all_open_a_new_database(db):
    with ThreadPoolExecutor() as threads:
        for engine in threads.map(open_database, [locate(db)] * 4):
            with engine.connect() as connection:
                assert revision(connection, locate(db)) == REVISION
            engine.dispose()


def test_a_database_from_a_newer_release_is_refused(db):
    engine = open_database(locate(db))
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with refused("database_newer"):
        open_database(locate(db))
    with engine.connect() as connection:
        assert revision(connection, locate(db)) == "9999"
    engine.dispose()


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (
            "CREATE TABLE tables (x); CREATE TABLE alembic_version AS SELECT '9' AS version_num",
            "newer Tavolino",
        ),
        ("CREATE TABLE recipes (x)", "another program"),
        (None, "not a database"),
    ],
)
def test_serve_refuses_a_file_that_is_not_its_own_and_changes_no_byte(tmp_path, script, reason):
    file = tmp_path / "old.db"
    if script:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)
    else:
        file.write_text("A shopping list\n" * 100)
    before = file.read_bytes()
    done = run_command("serve", "--port", 0, "--db", file)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert reason in done.stderr
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], before)


def restored(layout, db, folder, name="database"):
    file = folder / "tavolino.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((RELEASED / f"{name}-{layout}.sql").read_text("utf-8"))
    if is_postgres(locate(db)):
        transfer(locate(str(file)), locate(db))
    return Node(db)


def answers(name):
    """Pairs of a token and the document that its holder was given."""
    lines = (RELEASED / name).read_text("utf-8").splitlines()
    assert lines
    return map(json.loads, lines)


@pytest.mark.anyio
@pytest.mark.parametrize("layout", RELEASED_LAYOUTS[1:])  # the first had none
async def test_every_released_tournament_opens_as_it_was(db, layout, tmp_path):
    node = restored(layout, db, tmp_path)
    for token, told in answers(f"tournaments-{layout}.jsonl"):
        snapshot = await node.tournaments().look(told["id"])
        now = snapshot.document(key_of(token), told["invite_url"], node.clock.now())
        assert holds(json.loads(to_json(now)), told)
    await node.die()


@pytest.mark.anyio
@pytest.mark.parametrize("layout", RELEASED_LAYOUTS)
async def test_every_released_database_opens_and_its_games_go_on(db, layout, tmp_path):
    node = restored(layout, db, tmp_path)
    for token, told in answers(f"database-{layout}.jsonl"):
        table = await node.look(told["id"])
        now = document(table, key_of(token), told["events_from"], told.get("invite_url", ""))
        if told["prompt"] and "." not in told["prompt"]["id"]:
            told["prompt"]["id"] += now["prompt"]["id"][-9:]  # Layout 1's ids had no digest.
        assert holds(json.loads(to_json(now)), told)
    playing = [cached.id for cached in node.tables.values() if cached.table.status == "playing"]
    assert playing
    for table_id in playing:
        assert (await node.change(table_id, finished)).status == "over"
    await node.die()


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_released_record_format_replays_to_the_same_winners(number):
    returns = json.loads((RELEASED / f"records-{number}" / "returns.json").read_text())
    assert returns
    for name, shares in returns.items():
        assert read_record(RELEASED / f"records-{number}" / name).replay().returns() == shares
