"""The operator's commands, beside a node that is serving."""

import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tavolino.cli.app import run
from tests.api.test_players import QUICK, ada_wins, pair
from tests.support.club import Club
from tests.support.http_players import Group, hear, ok, refusal
from tests.support.serving import Server

RELEASED = Path(__file__).parents[1] / "storage/released"


class Command:
    def __init__(self, db, capsys, monkeypatch):
        self.db, self._capsys, self._monkeypatch = str(db), capsys, monkeypatch

    def printed(self, *words, typed="", code=0):
        self._monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert run([*map(str, words), "--db", self.db]) == code
        return self._capsys.readouterr()

    def json(self, *words):
        return json.loads(self.printed(*words, "--json").out)

    def refusal(self, *words):
        out, err = self.printed(*words, code=2)
        [line] = err.splitlines()
        assert out == ""
        return line


@pytest.fixture
def served(db, capsys, monkeypatch):
    with Server(db) as server:
        yield server, Command(db, capsys, monkeypatch)
        assert server.errors == []


def test_tables_are_listed_shown_counted_and_deleted(served):
    server, command = served
    assert command.json("tables", "list") == []
    ada, bo, path = pair(server)
    ada_wins(ada, bo, path)
    ada.post(f"{path}/rematch")
    group = Group.battle(server)
    ok(group.act(0, "bid 2"))
    ok(group.post("chat", {"text": "=Hello"}, 1))
    listed = command.json("tables", "list")
    assert (listed[0]["game"], listed[0]["status"]) == ("sumo", "playing")
    assert (len(listed), listed[0]["names"]) == (3, ["Ada", "Bo"])
    assert len(command.printed("tables", "list").out.splitlines()) == 4
    for name in (group.look()["invite_url"], group.look()["code"].lower()):
        shown = command.json("tables", "show", name)
        assert (shown["id"], shown["chat"]) == (group.id, [{"name": "Bo", "text": "=Hello"}])
    assert "bid" not in command.printed("tables", "show", group.id).out + json.dumps(shown)
    counted = command.json("stats")
    assert counted["games"][1] == {"game": "wine", "games": 2, "finished": 1, "players": 2}
    assert sum(day["games"] for day in counted["days"]) == 3

    command.printed("tables", "delete", group.id, typed="no\n", code=2)
    with group.watch(0) as socket:
        assert hear(socket)["status"] == "playing"
        assert "Ada, Bo" in command.printed("tables", "delete", group.id, typed="Y\n").err
        assert (
            hear(socket, lambda message: "code" in message and "id" not in message)["code"]
            == "no_table"
        )
    assert refusal(server.get(group.path)) == (404, "no_table")


def test_whoever_holds_a_seat_is_forgotten_with_or_without_a_player(served):
    server, command = served
    ada, bo, path = pair(server, None)
    elsewhere = bo.host("Bo", ["open", "easy"])
    bo.post(f"{path}/chat", text="Rude")
    command.json("tables", "forget", path.removeprefix("tables/"), 1, "--yes")
    told = ada.get(path)
    assert (told["names"], told["chat"], told["returns"]) == (["Ada", "Anon"], [], [1, 0])
    assert "Bo" not in ada.get(elsewhere)["names"]
    assert refusal(bo.send("GET", "me")) == (401, "unknown_player")

    first = Group.start(server, options=QUICK).finish()
    second = Group(server, ok(first.post("rematch", who=0))["next"], first.tokens)
    command.json("tables", "forget", second.id, 1, "--yes")
    assert first.look()["names"] == second.look()["names"] == ["Ada", "Anon"]
    assert refusal(server.get(second.path, second.tokens[1])) == (401, "wrong_token")


def test_a_new_link_replaces_a_lost_seat_or_host_and_the_table_is_told(served):
    server, command = served
    group = Group.start(server)
    made = command.json("tables", "link", group.id, 1, "--public-url=https://example.org/games")
    assert made["url"] == f"https://example.org/games/t/{group.id}#token={made['token']}"
    told = ok(server.get(group.path, made["token"]))
    assert (told["seat"], told["notices"][-1]["kind"]) == (1, "relinked")
    assert refusal(server.get(group.path, group.tokens[1])) == (401, "wrong_token")

    lobby = Group.gather(server, people=0, sit=False)
    told = ok(server.get(lobby.path, command.json("tables", "link", lobby.id, "Host")["token"]))
    assert (told["host"], told["notices"][-1]["kind"]) == (True, "host_relinked")


def test_a_tournament_gets_its_organiser_and_a_player_back_and_is_deleted_whole(served):
    server, command = served
    club = Club(server, game="wine")
    table = club.seat(1)["tables"][0]
    path, lost = f"/api/tables/{table['id']}", club.organiser
    club.organiser = command.json("tables", "link", table["id"], "host")["token"]
    assert ok(server.get(club.path, club.organiser))["organiser"]
    assert server.get(club.path, lost).status_code == server.get(path, lost).status_code == 401
    token = command.json("tables", "link", table["id"], 1)["token"]
    told = ok(server.get(path, token))
    assert (told["seat"], [x["kind"] for x in told["notices"]]) == (
        1,
        ["host_relinked", "relinked"],
    )
    command.json("tables", "forget", table["id"], 1, "--yes")
    assert table["names"][1] not in command.json("tables", "show", club.id)["names"]

    assert club.id in command.refusal("tables", "delete", table["id"], "--yes")
    assert command.json("tables", "delete", club.id, "--yes")["deleted"] == 2
    assert server.get(club.path).status_code == server.get(path).status_code == 404


def test_bad_input_is_one_line_and_changes_nothing(served):
    server, command = served
    group = Group.start(server, seats=("open", "easy"))
    before = group.look(0)
    for words, cause in [
        (["show", "nothing\x1b[2J"], "no table or tournament called"),
        (["delete", "a" * 16, "--yes"], "no table or tournament called"),
        (["forget", "a" * 16, 0, "--yes"], "table"),
        (["forget", group.id, 1, "--yes"], "person"),
        (["link", group.id, 2], "seat"),
        (["link", group.id, "Ada"], "SEAT"),
        (["link", group.id, 0, "--public-url=example"], "--public-url"),
    ]:
        line = command.refusal("tables", *words)
        assert (cause in line, "\x1b" in line) == (True, False), line
    assert group.look(0) == before


def test_no_database_is_made_and_an_earlier_one_is_read_but_not_upgraded(
    tmp_path, capsys, monkeypatch
):
    command = Command(tmp_path / "typo.db", capsys, monkeypatch)
    assert "no database" in command.refusal("stats")
    assert list(tmp_path.iterdir()) == []
    with closing(sqlite3.connect(command.db)) as old:
        old.executescript((RELEASED / "database-0001.sql").read_text(encoding="utf-8"))
    stored = Path(command.db).read_bytes()
    [first, *_] = listed = command.json("tables", "list")
    assert "damaged" not in [each["status"] for each in listed]
    assert command.json("tables", "show", first["id"])["names"] == first["names"]
    assert "earlier layout" in command.refusal("tables", "delete", first["id"], "--yes")
    assert Path(command.db).read_bytes() == stored
