import asyncio
import io
import json
import re
from contextlib import asynccontextmanager
from dataclasses import fields
from pathlib import Path
from unittest.mock import AsyncMock, patch

import httpx
import pytest
import segno
import typer
from rich.console import Console
from rich.text import Text

from tavolino.api import app
from tavolino.api.config import Config
from tavolino.cli.app import build_app
from tavolino.core.build import COMPILED
from tavolino.runtime.limits import Limits
from tavolino.runtime.rows import Unavailable
from tavolino.server import health
from tavolino.server.announce import announce, passed_over, print_qr
from tavolino.server.node import ServerNode
from tavolino.storage.address import locate
from tavolino.storage.upgrade import open_database
from tests.support.http_players import Group, ok, refusal
from tests.support.serving import Server, run_command, wait_for

DOCS = Path(__file__).parents[2] / "docs"


@asynccontextmanager
async def in_process(file, config=None):
    node = ServerNode(config or Config(), open_database(locate(str(file))))
    transport = httpx.ASGITransport(app.build_app(node, health.router.routes))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
        yield node, client
    await node.runtime.stop()


def test_every_log_line_is_a_json_object(server):
    server.get(Group.start(server).path, "a wrong token")
    lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert all({"time", "level", "event"} <= line.keys() for line in lines)
    told = {"event": "refused", "code": "wrong_token", "address": "127.0.0.1"}
    assert any(told.items() <= line.items() for line in lines)


def test_metrics_count_calls_and_refusals_and_are_not_for_the_public(server):
    def counts():
        return (
            server.metric("tavolino_request_seconds_count", call="act", status="200"),
            server.metric("tavolino_refusals_total", code="unknown_prompt"),
        )

    group, before = Group.start(server), counts()
    ok(group.act(0, "serve safe 1"))
    group.act(0, "drink", "no such prompt")
    assert counts() == (before[0] + 1, before[1] + 1)
    relayed = server.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"})
    assert refusal(relayed) == (403, "private_metrics")


def test_a_server_on_loopback_says_how_to_let_others_in_and_which_build_it_is(server):
    about = ok(server.get("/api/games"))
    assert (about["reachable"], about["compiled"]) == (False, COMPILED)
    assert "--lan" in server.log
    assert ("not compiled" in server.log) != COMPILED


ADDRESSES = [
    {"base_url": "http://192.168.1.5:8000/", "interface": "wlan0"},
    {"base_url": "http://192.168.56.1:8000/", "interface": "vboxnet0"},
]


def test_lan_prints_every_address_and_a_qr_code(capsys):
    announce("http://127.0.0.1:8000/", Config(find_addresses=ADDRESSES.copy), True, "tavolino.db")
    printed = capsys.readouterr().out
    assert all(each["base_url"] in printed for each in ADDRESSES)
    assert printed.count("█") > 100


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_qr_code_is_dark_on_light_whatever_the_terminals_colours(encoding):
    url, terminal = ADDRESSES[0]["base_url"], io.TextIOWrapper(io.BytesIO(), encoding)
    console = Console(file=terminal, force_terminal=True, color_system="256", no_color=False)
    print_qr(url, console)
    terminal.seek(0)
    dark = []
    for line in terminal:
        text = Text.from_ansi(line.rstrip("\n"))
        styles = [text.get_style_at_offset(console, at) for at in range(len(text))]
        for inked in ("█▀", "█▄") if encoding == "utf-8" else ("",):
            row = [
                s.color if c in inked else s.bgcolor
                for c, s in zip(text.plain, styles, strict=True)
            ]
            dark.append([{16: 1, 231: 0}[each.number] for each in row[:: 1 if inked else 2]])
    wanted = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert dark[: len(wanted)] == wanted


@pytest.mark.anyio
async def test_the_host_can_have_the_qr_code_of_any_of_the_machines_addresses(file):
    async with in_process(file, Config(find_addresses=ADDRESSES.copy)) as (_, client):
        assert ok(await client.get("/api/games"))["addresses"] == ADDRESSES
        assert ok(await client.get("http://192.168.1.5:8000/api/games"))["addresses"] == []
        table = {"game": "wine", "seats": ["open", "open"], "name": "Ada"}
        table_id = ok(await client.post("/api/tables", json=table))["id"]
        qr, other = f"/api/tables/{table_id}/qr.svg", ADDRESSES[1]["base_url"]
        assert f"{other}t/{table_id}" in (await client.get(qr, params={"base_url": other})).text
        foreign = await client.get(qr, params={"base_url": "https://example.org/"})
        assert refusal(foreign) == (404, "no_address")


def test_a_platforms_variables_and_proxy_get_a_line_that_says_what_to_set(file):
    linked = {"TAVOLINO_PORT": "tcp://10.0.0.7:80", "PORT": "5000"}
    # It stops at the limit, before it would listen on the usual port.
    done = run_command("serve", "--db", file, "--limit", "sokets=1", **linked)
    assert ("--port" in done.stdout, "sokets" in done.stderr) == (True, True)
    variables = {"PORT": "5000", "DATABASE_URL": "postgresql://ada:secret@db/games"}
    port, database = passed_over(variables, 8000, None)
    assert ('--port "$PORT"' in port, "TAVOLINO_DB" in database) == (True, True)
    assert "secret" not in database
    assert list(passed_over(variables, 5000, variables["DATABASE_URL"])) == []


def test_a_proxy_that_is_not_trusted_is_named_in_the_log_once(server):
    for _ in range(2):
        server.get("/healthz", headers={"X-Forwarded-For": "192.0.2.1"})
    assert server.log.count("--trusted-proxy 127.0.0.1") == 1


def test_a_file_is_sent_compressed_and_only_once(server):
    first = server.get("/static/shell/dom.js")
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["content-type"].startswith("text/javascript")
    again = server.get("/static/shell/dom.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_a_mistyped_address_shows_a_person_the_client_and_a_program_a_refusal(server):
    page = server.get("/tt/abc", headers={"Accept": "text/html"})
    assert (page.status_code, page.text) == (404, server.get("/").text)
    assert refusal(server.get("/tt/abc")) == (404, "no_page")


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("failure", "told"),
    [(KeyError("a secret"), (500, "internal")), (asyncio.CancelledError(), (503, "server_busy"))],
)
async def test_a_bug_or_a_shutdown_is_a_refusal_that_tells_nothing(file, failure, told):
    async with in_process(file) as (node, client):
        node.store.ping = AsyncMock(side_effect=failure)
        response = await client.get("/readyz")
    assert refusal(response) == told
    assert "secret" not in response.text


@pytest.mark.anyio
async def test_readiness_follows_the_disk_and_the_workers_and_logs_each_change_once(file, caplog):
    async with in_process(file) as (node, client):
        with patch.object(node.store, "ping", side_effect=Unavailable("/secret/disk is full")):
            for _ in range(2):
                response = await client.get("/readyz")
                assert refusal(response) == (503, "storage_unavailable")
        assert "secret" not in response.text
        node.workers["bots"].trouble = "no worker process starts"
        assert refusal(await client.get("/readyz")) == (503, "worker_failed")
        node.workers["bots"].trouble = None
        assert ok(await client.get("/readyz"))
    causes = [record.cause for record in caplog.records if record.levelname == "ERROR"]
    assert causes == ["/secret/disk is full", "no worker process starts"]


@pytest.mark.slow
def test_a_prefix_works_whether_or_not_the_proxy_takes_it_off_and_idle_tables_leave(file):
    with Server(file, "--public-url=https://example.org/games/", idle_seconds=1) as server:
        for path in ("/games", "/games/t/abc", "/t/abc"):
            assert '<base href="/games/">' in server.get(path).text
        group = Group.start(server)
        before = group.look(0)
        wait_for(lambda: server.metric("tavolino_tables_in_memory") == 0)
        assert group.look(0) == before


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--limit", "sokets=1"], "sokets"),
        (["--trusted-proxy", "nginx"], "nginx"),
        (["--db", "mysql://127.0.0.1/games"], "postgresql://"),
        (["--port", "{port}"], "--port"),
    ],
)
def test_a_bad_setting_stops_the_server_with_one_line(server, file, flags, named):
    flags = [flag.format(port=server.port) for flag in flags]
    done = run_command("serve", "--port", 0, "--db", file, *flags)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert named in done.stderr
    assert not file.exists()


def test_the_docs_state_every_limit_flag_and_metric(server):
    hosting = (DOCS / "host/hosting.md").read_text()
    stated = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", hosting, re.MULTILINE))
    fixed = [limit for limit in fields(Limits) if isinstance(limit.default, int)]
    assert stated == {limit.name: f"{limit.default:,}" for limit in fixed}
    flags = [each.opts[0] for each in typer.main.get_command(build_app()).commands["serve"].params]
    metrics = re.findall(r"# TYPE (tavolino_\w+?)(?<!_created) ", server.get("/metrics").text)
    assert [name for name in flags + metrics if f"`{name}" not in hosting] == []
