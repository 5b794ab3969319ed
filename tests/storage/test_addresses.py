"""What `--db` may say, and databases that are not set up as usual."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tavolino.core.errors import TavolinoError
from tavolino.server.run import check_database_named
from tavolino.storage.address import is_postgres, locate, title
from tavolino.storage.upgrade import open_database
from tests.support.postgres import reserved_port
from tests.support.serving import run_command
from tests.support.tables import Node, act, refused, started


@pytest.mark.parametrize(
    ("place", "password", "named"),
    [
        ("host=db dbname=games user=club password='hunter 2'", "hunter 2", "club:***@db/games"),
        (" dbname = games", None, "/games"),
        ("postgres://club:hunter2@db/games", "hunter2", "club:***@db/games"),
        ("postgresql://db/games?user=club&password=hunter2", "hunter2", "club:***@db/games"),
        ("postgresql+psycopg2://club:hu/nt%er2@db/games", "hu/nt%er2", "club:***@db/games"),
        ("postgresql://club:hunter%402@db/games\n", "hunter@2", "club:***@db/games"),
        ("postgresql://a:5432,[::1]:5433/games", None, "a:5432,[::1]:5433/games"),
        ("postgresql://%2Frun%2Fpostgresql/games", None, "%2Frun%2Fpostgresql/games"),
        ("postgresql://db:5432/games?user=a@b", None, "a@b@db:5432/games"),
    ],
)
def test_an_address_that_psql_takes_is_postgresql_and_is_named_without_its_password(
    place, password, named
):
    url = locate(place)
    assert (url.query.get("password"), title(url)) == (password, f"postgresql://{named}")


@pytest.mark.parametrize(
    "place",
    [
        "Host=db;Password=hunter2",
        "host=db pasword=hunter2",
        "host=db password='hunter2",
        "postgresql://club:x@hunter2@db/games",
        "postgresql:/club:hunter2@db/games",
        "jdbc:postgresql://db/games?password=hunter2",
    ],
)
def test_a_mistyped_address_is_refused_and_never_repeated(place):
    with refused("database_url") as refusal:
        locate(place)
    assert "hunter2" not in str(refusal.value)


def test_a_file_may_have_an_equals_sign_in_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "year=2026.db").touch()
    assert not any(is_postgres(locate(place)) for place in ("year=2026.db", "./host=new.db"))


def test_of_several_hosts_the_one_that_answers_is_used(postgres):
    name = postgres.new_database().rpartition("/")[2]
    with reserved_port() as silent:
        for place in (
            f"host=127.0.0.1,127.0.0.1 port={silent},{postgres.port} user=tavolino dbname={name}",
            f"postgresql://tavolino@127.0.0.1:{silent},127.0.0.1:{postgres.port}/{name}",
        ):
            open_database(locate(place)).dispose()


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("creation", "script"),
    [
        ("ENCODING SQL_ASCII TEMPLATE template0", "SELECT"),
        ("ENCODING LATIN1 TEMPLATE template0", "SELECT"),
        ("", "ALTER DATABASE {} SET default_transaction_isolation = serializable"),
        ("", "ALTER DATABASE {} SET extra_float_digits = 0"),
        ("", "CREATE TABLE spatial_ref_sys (); ALTER EXTENSION plpgsql ADD TABLE spatial_ref_sys"),
    ],
)
async def test_an_unusual_postgresql_works(postgres, creation, script):
    url = postgres.new_database(creation)
    name = url.rpartition("/")[2]
    postgres.ask(script.format(name), name)
    with ThreadPoolExecutor() as threads:
        one, other = threads.map(Node, [url] * 2)
    table = await one.lay(started())
    table = await one.change(table.id, lambda old: act(renamed(old), "serve safe 1", now=1e9 / 7))
    read = await other.look(table.id)
    assert (read.room, read.asked_at) == (table.room, table.asked_at)
    for node in (one, other):
        await node.die()


def renamed(table):
    return table.with_seat(0, replace(table.seats[0], name="Łukasz 🎲 Niccolò"))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes ()", "such as recipes"),
        ("ALTER DATABASE {} SET default_transaction_read_only = on", "read-only"),
    ],
)
def test_a_postgresql_that_cannot_serve_is_refused_with_the_cause(postgres, script, cause):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    postgres.ask(script.format(name), name)
    with pytest.raises(TavolinoError, match=cause):
        open_database(locate(url))


def test_too_old_a_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 32, 3))
    with refused("sqlite_old"):
        open_database(locate(str(tmp_path / "new.db")))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("variable", "value"), [("DATABASE_URL", "postgresql://ada:secret@db/x"), ("TAVOLINO_DB", "")]
)
def test_on_a_platform_a_server_must_be_told_where_to_keep_games(variable, value, tmp_path):
    variables = {"PORT": "5000", variable: value}
    done = run_command("serve", "--port", 0, XDG_DATA_HOME=str(tmp_path), **variables)
    assert (done.returncode, "--db" in done.stderr, "secret" in done.stderr) == (2, True, False)
    assert list(tmp_path.iterdir()) == []
    check_database_named("games.db", variables)
    check_database_named(None, {variable: value})
