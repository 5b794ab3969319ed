"""The Compose files as Compose reads them, and the real Caddy before the server they set up."""

import json
import re
import shutil
import signal
import socket
import subprocess
import threading

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tavolino.storage.address import locate
from tests.support.caddy import caddy
from tests.support.http_players import Group, hear, ok
from tests.support.nginx import DEPLOY
from tests.support.serving import PATIENCE, Server, free_port

pytestmark = pytest.mark.slow


def compose(folder, settings, *more):
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not installed")
    copy = shutil.copytree(DEPLOY, folder / "deploy")
    (copy / ".env").write_text(settings)
    files = [f"--file={name}" for name in ("compose.yaml", *more)]
    return subprocess.run(
        ["docker-compose", *files, "config"], cwd=copy, capture_output=True, text=True
    )


def test_without_a_domain_compose_says_where_to_put_one(tmp_path):
    done = compose(tmp_path, "")
    assert (done.returncode > 0, "DOMAIN=your.domain" in done.stderr) == (True, True)


def test_with_postgresql_only_caddy_can_be_reached(tmp_path):
    services = yaml.safe_load(
        compose(tmp_path, "DOMAIN=a.example", "compose.postgres.yaml").stdout
    )["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert locate(services["tavolino"]["environment"]["TAVOLINO_DB"]).query["host"] in str(
        services["postgres"]["volumes"]
    )


def test_through_caddy_pages_sockets_cookies_invitations_and_a_long_review_work(file, tmp_path):
    site = f"https://localhost:{(port := free_port())}"
    config = yaml.safe_load(
        compose(tmp_path, f"DOMAIN=localhost:{port}\nTAVOLINO_CONTACT=Ask at the desk").stdout
    )
    variables = config["services"]["tavolino"]["environment"]
    variables["TAVOLINO_TRUSTED_PROXY"] += " 127.0.0.1"  # where Caddy is, here
    with (
        Server(file, variables=variables) as server,
        caddy(tmp_path, port, server.port) as tls,
        httpx.Client(base_url=site, verify=tls, trust_env=False, timeout=PATIENCE) as browser,
    ):
        browser.headers["Origin"] = site
        assert ok(browser.get("/api/games"))["contact"] == "Ask at the desk"
        assert "; secure" in browser.post("/api/players").headers["set-cookie"].lower()
        made = ok(
            browser.post("/api/tables", json={"game": "wine", "seats": ["open"] * 2, "name": "Ada"})
        )
        assert made["invite_url"] == f"{site}/t/{made['id']}"
        assert ok(browser.get("/api/me/notifications"))["key"]

        page = browser.get(made["invite_url"]).text
        preview = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
        assert (preview["title"], "Ada" in page) == ("You are invited to a game", False)
        assert browser.get(preview["image"]).content.startswith(b"\x89PNG")
        assert browser.get("/metrics").status_code == 404

        cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}
        url, line = (
            f"wss{site[5:]}/api/tables/{made['id']}/live",
            socket.create_connection(("127.0.0.1", port)),
        )
        with connect(url, sock=line, ssl=tls, origin=site, additional_headers=cookie) as live:
            live.send(json.dumps({}))
            assert hear(live)["seat"] == 0

        # Longer than any patience that the Caddyfile names.
        record = server.get(f"{Group.start(server).finish().path}/record").content
        server.process.send_signal(signal.SIGSTOP)
        threading.Timer(16, server.process.send_signal, [signal.SIGCONT]).start()
        assert "mistakes" in ok(browser.post("/api/reviews", content=record))
    assert made["id"] not in (tmp_path / "caddy.log").read_text()
