"""The server behind nginx and systemd, as deploy/ sets them up."""

import configparser
import inspect
import json
import re
import signal
import socket
from contextlib import ExitStack
from http.client import HTTPSConnection
from urllib.parse import urljoin

import httpx
import pytest
import segno
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from tavolino.api.app import build_api
from tavolino.server import health
from tavolino.server.run import STOP_SECONDS
from tests.support.http_players import Group, hear, ok, refusal
from tests.support.nginx import DEPLOY, nginx
from tests.support.serving import PATIENCE, Server

pytestmark = pytest.mark.slow

SITE = "https://example.org"
PUBLIC = f"{SITE}/games/"


def unit_variables():
    return dict(
        re.findall(r"^Environment=(\w+)=(.*)", (DEPLOY / "tavolino.service").read_text(), re.M)
    )


def drawn(svg):
    return re.findall(r' d="([^"]+)"', svg)[-1]


def qr_of(url):
    return drawn(segno.make_qr(url, error="m").svg_inline())


@pytest.mark.parametrize("told_its_address", [True, False])
def test_behind_tls_at_a_prefix_everything_uses_the_public_address(
    file, tmp_path, told_its_address
):
    variables = unit_variables()
    if not told_its_address:
        del variables["TAVOLINO_PUBLIC_URL"]
    with (
        Server(file, variables=variables, guesses_per_minute=1) as server,
        nginx(tmp_path, server.port) as (port, tls),
        httpx.Client(verify=tls, trust_env=False, timeout=PATIENCE) as client,
    ):

        def fetch(url, method="GET", headers=None, **more):
            """As if example.org were this machine."""
            assert url.startswith(PUBLIC)
            return client.request(
                method,
                f"https://127.0.0.1:{port}{url.removeprefix(SITE)}",
                headers={"Host": "example.org", "Origin": SITE, **(headers or {})},
                extensions={"sni_hostname": "example.org"},
                **more,
            )

        table = {"game": "wine", "seats": ["open", "random"], "name": "Ada"}
        host = ok(fetch(f"{PUBLIC}api/tables", "POST", json=table))
        api, invite = f"{PUBLIC}api/tables/{host['id']}", f"{PUBLIC}t/{host['id']}"
        assert host["invite_url"] == invite

        base, *links = re.findall(r'(?:href|src)="([^"]+)"', fetch(invite).text)
        assert urljoin(invite, base) == PUBLIC
        assert {fetch(urljoin(PUBLIC, link)).status_code for link in links} == {200}
        assert drawn(fetch(f"{api}/qr.svg").text) == qr_of(invite)
        rules = fetch(f"{PUBLIC}api/games/wine/qr.svg?theme=family")
        about = ok(fetch(f"{PUBLIC}api/games"))
        slug = next(game for game in about["games"] if game["name"] == "wine")["slug"]["family"]
        assert drawn(rules.text) == qr_of(f"{PUBLIC}rules/{slug}?theme=family")
        assert (about["base_url"], about["reachable"]) == (PUBLIC, True)

        line = socket.create_connection(("127.0.0.1", port))
        with connect(f"wss{api[5:]}/live", sock=line, ssl=tls, origin=SITE) as live:
            live.send(json.dumps({"token": host["token"]}))
            assert hear(live)["invite_url"] == invite
            ok(fetch(f"{api}/start", "POST", {"Authorization": f"Bearer {host['token']}"}))
            # That the host has come may be told first.
            assert "playing" in (hear(live)["status"] for _ in range(2))

        assert fetch(f"{PUBLIC}metrics").status_code == 404
        claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(3)]
        guesses = [refusal(fetch(f"{PUBLIC}api/codes/BBBBBB", headers=claim)) for claim in claims]
        assert (429, "too_many_guesses") in guesses


def open_socket(port, tls, group):
    line = socket.create_connection(("127.0.0.1", port))
    url = f"wss://example.org/games{group.path}/live"
    return connect(url, sock=line, ssl=tls, open_timeout=PATIENCE, ping_interval=None)


def test_nginx_holds_more_sockets_than_debian_allows_by_default(server, tmp_path):
    group = Group.start(server)
    with nginx(tmp_path, server.port) as (port, tls), ExitStack() as sockets:
        for _ in range(400):
            # Without threads, which 400 of `connect` would need.
            live = ClientProtocol(parse_uri(f"wss://example.org/games{group.path}/live"))
            line = socket.create_connection(("127.0.0.1", port), PATIENCE)
            line = sockets.enter_context(tls.wrap_socket(line, server_hostname="example.org"))
            line.sendall(live.connect().serialize())
            assert line.recv(4096).startswith(b"HTTP/1.1 101")
            line.sendall(Frame(Opcode.TEXT, b"{}").serialize(mask=True))


def test_nginx_passes_over_a_frozen_node_keeps_a_quiet_socket_and_logs_no_address(file, tmp_path):
    with (
        Server(file, variables=unit_variables()) as frozen,
        Server(file, variables=unit_variables()) as alive,
        nginx(tmp_path, alive.port, frozen.port) as (port, tls),
        httpx.Client(verify=False, trust_env=False, timeout=PATIENCE) as client,
    ):
        group = Group.start(alive)
        code, public = group.look()["code"], f"https://127.0.0.1:{port}/games"
        frozen.process.send_signal(signal.SIGSTOP)
        try:
            with open_socket(port, tls, group) as quiet:
                quiet.send("{}")
                hear(quiet)
                # The first of these outwaits nginx's patience, and so would the socket's silence.
                for _ in range(12):
                    assert ok(client.get(f"{public}/api/codes/{code}")) == {"id": group.id}
                ok(group.act(0, "serve safe 1"))
                assert hear(quiet)["actors"] == [1]
            assert refusal(client.post(f"{public}{group.path}/hint")) == (401, "token_needed")
        finally:
            frozen.kill()
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert (group.id in logs, code in logs) == (False, False)


def test_nginx_waits_for_every_call_that_waits_for_a_worker(file, tmp_path):
    slow = [
        (method, route.path.replace("{id}", "a"))
        for route in build_api(health.router.routes).routes
        if re.search(r"\.(queues\[|hint\(|reviews\.)", inspect.getsource(route.endpoint))
        for method in route.methods
    ]
    assert {("POST", "/api/reviews/parts"), ("GET", "/api/tables/a/noticed")} < set(slow)
    with (
        Server(file, variables=unit_variables()) as server,
        nginx(tmp_path, server.port, silence_seconds=1) as (port, tls),
        ExitStack() as connections,
    ):
        tls.check_hostname = False

        def ask(method, path):
            connection = HTTPSConnection("127.0.0.1", port, timeout=PATIENCE, context=tls)
            connections.callback(connection.close)
            connection.request(method, f"/games{path}")
            return connection

        server.process.send_signal(signal.SIGSTOP)
        try:
            waiting = {call: ask(*call) for call in slow}
            # Asked last, so by now the others have waited longer than any ordinary call may.
            assert ask("GET", "/api/games").getresponse().status == 504
        finally:
            server.process.send_signal(signal.SIGCONT)
        assert [call for call, each in waiting.items() if each.getresponse().status >= 500] == []


def test_systemd_never_gives_up_and_waits_longer_than_a_shutdown_can_take():
    unit = configparser.ConfigParser(strict=False)
    unit.read(DEPLOY / "tavolino.service")
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["Restart"]) == ("0", "always")
    assert unit["Service"].getint("TimeoutStopSec") > STOP_SECONDS
