import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from tavolino.cli.app import run
from tavolino.storage.address import locate
from tavolino.storage.copies import back_up, transfer
from tests.support.serving import run_command
from tests.support.tables import BO, Node, battle, document, refused, started

pytestmark = pytest.mark.anyio


@pytest.fixture
async def live(tmp_path):
    """A node in the middle of a battle, and its file."""
    file = tmp_path / "live db" / "tavolino.db"
    node = Node(str(file))
    yield node, file, await node.lay(battle())
    await node.die()


async def test_a_backup_taken_during_play_holds_whole_tables(live, tmp_path):
    node, file, table = live
    busy = [await node.lay(started("sumo", ("easy", "easy"))) for _ in range(5)]
    copy = tmp_path / "copy.db"
    done = await asyncio.to_thread(run_command, "backup", copy, TAVOLINO_DB=str(file))
    assert done.stdout == f"Copied 6 tables to {copy}.\n"
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file, copy)] == [0o600] * 2
    restored = Node(str(copy))
    assert document(await restored.look(table.id), BO) == document(table, BO)
    for each in busy:
        saved = (await restored.look(each.id)).state.history()
        assert saved
        assert saved == (await node.look(each.id)).state.history()[: len(saved)]
    await restored.die()


async def test_a_backup_overwrites_nothing_and_leaves_nothing_when_it_fails(live, tmp_path):
    _, file, _ = live
    junk = tmp_path / "junk.db"
    junk.write_text("Not a database\n" * 99)
    before = set(tmp_path.iterdir())
    for source, target, code in [
        (file, file, "backup_exists"),
        (file, tmp_path / "no folder" / "copy.db", "backup_failed"),
        # As from a folder that may not be read, which root cannot have: even `stat` fails.
        (tmp_path / ("long" * 99) / "a.db", tmp_path / "copy.db", "backup_failed"),
        (file, tmp_path / ("long" * 99), "backup_failed"),
        (junk, tmp_path / "copy.db", "backup_failed"),
        (tmp_path / "missing.db", tmp_path / "copy.db", "database_missing"),
        ("postgresql://127.0.0.1/none", tmp_path / "copy.db", "sqlite_only"),
    ]:
        with refused(code):
            back_up(locate(str(source)), target)
    assert set(tmp_path.iterdir()) == before


async def test_a_transfer_needs_a_stopped_server_and_an_empty_postgresql(live, postgres):
    node, file, table = live
    url = postgres.new_database()
    done = run_command("transfer", url, "--db", file)
    assert (done.returncode, "A server or another program is using" in done.stderr) == (2, True)
    await node.die()
    assert run_command("transfer", url, "--db", file).stdout == f"Copied 1 table to {url}.\n"
    with refused("database_in_use"):
        transfer(locate(str(file)), locate(url))
    moved = Node(url)
    assert document(await moved.look(table.id), BO) == document(table, BO)
    await moved.die()


@pytest.mark.parametrize("value", ["action || x'ff'", "action || char(0)", "x'00'"])
async def test_a_transfer_names_a_damaged_table_and_quotes_nothing(live, postgres, value):
    node, file, table = live
    await node.die()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(f"UPDATE actions SET action = {value} WHERE step = 2")
    url = postgres.new_database()
    with refused("database_damaged") as refusal:
        transfer(locate(str(file)), locate(url))
    assert table.id in str(refusal.value)
    assert str(file) in str(refusal.value)
    assert "c3-d4" not in str(refusal.value)
    assert postgres.ask("SELECT * FROM tables", url.rpartition("/")[2]) == []


async def test_a_backups_name_reaches_the_terminal_as_text(live, tmp_path, capsys):
    assert run(["backup", str(tmp_path / "\x1b[2J.db"), "--db", str(live[1])]) == 0
    assert "\x1b" not in capsys.readouterr().out


async def test_no_server_can_open_a_file_while_it_is_transferred(live, monkeypatch):
    node, file, _ = live
    await node.die()

    def start_a_server(*_):
        with closing(sqlite3.connect(file, timeout=0)) as server:
            server.execute("SELECT * FROM tables")

    monkeypatch.setattr("tavolino.storage.copies._fill", start_a_server)
    with refused("backup_failed") as refusal:
        transfer(locate(str(file)), locate("postgresql://127.0.0.1/unused"))
    assert "locked" in str(refusal.value)
