"""`tavolino seat` at a real server."""

import subprocess

import pytest

from tavolino.cli.app import run
from tests.server.serving import PATIENCE, Server, command, environment, free_port, wait_for

BOT = """
class First:
    def act(self, seen):
        return seen.game.action_text(seen.legal_actions[0])

class Broken:
    def act(self, seen):
        return {}["oops"]
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("seat") / "tables.db") as running:
        yield running


class Duel:
    """Ada's two-seat table of Wine of Sicily."""

    def __init__(self, server, folder, *flags):
        wish = {"game": "wine", "name": "Ada", "seats": ["open", "open"], "settings": {"first": 0}}
        made = server.post("/api/tables", wish).json()
        self.server, self.id, self.token = server, made["id"], made["token"]
        (folder / "mine.py").write_text(BOT)
        self.bot = subprocess.Popen(
            command("seat", f"{server.url}/t/{self.id}", *flags),
            cwd=folder,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __enter__(self):
        wait_for(lambda: self.look()["seats"][1]["name"])
        self.post("start")
        return self

    def __exit__(self, *_):
        self.bot.kill()
        self.bot.communicate()

    def look(self):
        return self.server.get(f"/api/tables/{self.id}", self.token).json()

    def post(self, route, **body):
        answer = self.server.post(f"/api/tables/{self.id}/{route}", body, self.token)
        assert answer.is_success, answer.text
        return answer.json()

    def move(self):
        """False once the game is over."""
        wait_for(lambda: (table := self.look())["prompt"] or table["status"] == "over")
        if prompt := self.look()["prompt"]:
            self.post("actions", prompt=prompt["id"], action=prompt["actions"][0])
        return bool(prompt)


def test_a_bot_is_marked_outlasts_a_restart_and_follows_a_rematch(server, tmp_path):
    with Duel(server, tmp_path, "--bot", "mine:First", "--stay") as table:
        assert [seat["program"] for seat in table.look()["seats"]] == [False, True]
        table.move()
        server.kill()
        server.start(server.port)
        while table.move():
            pass
        share = table.look()["returns"][1]
        table.id = table.post("rematch")["next"]
        while table.move():
            pass
        assert table.look()["games"] == 2
        table.bot.terminate()
        assert f"Robot's share of the win is {share:.0%}" in table.bot.stdout.read()


def test_a_bot_that_raises_is_named_and_leaves_its_seat_to_a_stand_in(server, tmp_path):
    with Duel(server, tmp_path, "--bot", "mine:Broken") as table:
        table.move()
        assert table.bot.wait(PATIENCE) == 2
        assert "KeyError: 'oops' (mine.py, line 8)" in table.bot.stdout.read()
        assert table.look()["seats"][1]["stand_in"]


def test_what_keeps_a_bot_from_a_seat_is_named(server, capsys):
    wish = {"game": "wine", "name": "Ada", "seats": ["open", "easy"]}
    full = f"{server.url}/t/{server.post('/api/tables', wish).json()['id']}"
    for arguments, cause in [
        (["ABCD"], "not a table's link"),
        (["http://127.0.0.1:port/t/x"], "not a table's link"),
        ([f"http://127.0.0.1:{free_port()}/t/x"], "cannot be reached"),
        ([f"{server.url}/t/nothing"], "The server refused"),
        ([full, "--bot", "harder"], "harder"),
        ([full], "The server refused"),
    ]:
        assert run(["seat", *arguments]) == 2
        assert cause in capsys.readouterr().err
