"""`tavolino seat` at a real server."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from tavolino import observation_of
from tavolino.adapters.proxies import proxy_for
from tavolino.adapters.remote import RemoteSeat
from tavolino.cli.app import run
from tests.support.serving import PATIENCE, Server, command, environment, free_port, wait_for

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


def lobby(server):
    wish = {"game": "sumo", "name": "Ada", "seats": ["open", "open"], "settings": {"first": 1}}
    made = server.post("/api/tables", wish).json()
    return f"{server.url}/t/{made['id']}", f"/api/tables/{made['id']}", made["token"]


def test_a_bot_that_has_fallen_behind_is_asked_only_about_the_newest_prompt(server, monkeypatch):
    link, api, host = lobby(server)
    remote = RemoteSeat(link, 0, print)
    remote.join("Robot")
    server.post(f"{api}/start", {}, host)
    waiting = [server.get(api, remote.token).json()]
    for token in (remote.token, remote.token, host, host):  # as if a clock had played for it
        prompt = server.get(api, token).json()["prompt"]
        server.post(
            f"{api}/actions", {"prompt": prompt["id"], "action": prompt["actions"][0]}, token
        )
        since = waiting[-1]["events_from"] + len(waiting[-1]["events"])
        waiting.append(server.get(f"{api}?since={since}", remote.token).json())

    def recv(_seconds):
        if not waiting:
            raise TimeoutError
        return json.dumps(waiting.pop(0))

    def choose(seen):
        raise LookupError(seen.key)

    socket = SimpleNamespace(send=len, recv=recv)
    monkeypatch.setattr("tavolino.adapters.remote.connect", lambda *_, **__: nullcontext(socket))
    with pytest.raises(LookupError) as asked:
        remote.play(choose, until_rematch=False)
    assert asked.value.args == (observation_of(server.get(api, remote.token).json()).key,)


@pytest.fixture
def proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return monkeypatch.setenv


@pytest.mark.parametrize(
    ("variable", "scheme"),
    [("https_proxy", "http"), ("https_proxy", "socks5"), ("socks_proxy", "socks5")],
)
def test_a_proxy_for_other_schemes_is_used_for_neither_routes_nor_socket(
    server, proxies, variable, scheme
):
    proxies(variable, f"{scheme}://127.0.0.1:{free_port()}")
    assert RemoteSeat(lobby(server)[0], 0, print).look()["game"] == "sumo"


@pytest.mark.parametrize("proxy", ["socks5://ada:secret@127.0.0.1:1", "http://ada:secret@[:x"])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(server, proxies, proxy, capsys):
    proxies("http_proxy", proxy)
    assert run(["seat", lobby(server)[0]]) == 2
    said = capsys.readouterr().err
    assert ("http_proxy cannot be used" in said, "secret" in said) == (True, False)
    proxies("no_proxy", "127.0.0.1")
    assert proxy_for(server.url) is None


def test_no_seat_is_taken_through_a_proxy_that_passes_no_socket(server, proxies, capsys):
    link, api, _ = lobby(server)
    methods = []

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            methods.append("GET")
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + server.get(api).content)

        def do_CONNECT(self):
            methods.append("CONNECT")
            self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")

    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy, ThreadPoolExecutor() as threads:
        proxies("http_proxy", f"127.0.0.1:{proxy.server_port}")
        threads.submit(proxy.serve_forever, 0.01)
        try:
            assert run(["seat", link]) == 2
        finally:
            proxy.shutdown()
    assert (methods, "proxy rejected" in capsys.readouterr().err) == (["GET", "CONNECT"], True)


def test_the_seat_is_left_whatever_ends_the_command(server, monkeypatch):
    link, api, host = lobby(server)

    def fail(*_):
        server.post(f"{api}/start", {}, host)
        raise MemoryError

    monkeypatch.setattr(RemoteSeat, "play", fail)
    with pytest.raises(MemoryError):
        run(["seat", link, "--bot", "random"])
    assert server.get(api).json()["seats"][0]["stand_in"]
