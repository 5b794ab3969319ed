import asyncio
import json
import re
from dataclasses import fields
from pathlib import Path
from unittest.mock import AsyncMock

import httpx
import pytest
import typer

from tavolino.cli.app import build_app
from tavolino.cli.serve import _announce
from tavolino.core.build import COMPILED
from tavolino.server import app
from tavolino.server.config import Config
from tavolino.server.node import Node
from tavolino.storage.database import locate
from tavolino.storage.upgrade import open_database
from tavolino.tables.limits import Limits
from tests.server.party import Party, ok, refusal
from tests.server.serving import Server, run_command, wait_for

DOCS = Path(__file__).parents[2] / "docs"


def test_every_log_line_is_a_json_object(server):
    server.get(Party.start(server).path, "a wrong token")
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

    party, before = Party.start(server), counts()
    ok(party.act(0, "serve safe 1"))
    party.act(0, "drink", "no such prompt")
    assert counts() == (before[0] + 1, before[1] + 1)
    relayed = server.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"})
    assert refusal(relayed) == (403, "private_metrics")


def test_a_server_on_loopback_says_how_to_let_others_in_and_which_build_it_is(server):
    about = ok(server.get("/api/games"))
    assert (about["reachable"], about["compiled"]) == (False, COMPILED)
    assert "--lan" in server.log
    assert ("not compiled" in server.log) != COMPILED


def test_lan_prints_the_address_and_a_qr_code(capsys):
    _announce("http://127.0.0.1:8000", "http://192.168.1.5:8000", True, "tavolino.db")
    printed = capsys.readouterr().out
    assert "http://192.168.1.5:8000/" in printed
    assert printed.count("█") > 100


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
    node = Node(Config(), open_database(locate(str(file))))
    node.store.ping = AsyncMock(side_effect=failure)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app.build_app(node))) as client:
        response = await client.get("http://127.0.0.1/readyz")
    await node.stop()
    assert refusal(response) == told
    assert "secret" not in response.text


def test_a_prefix_works_whether_or_not_the_proxy_takes_it_off_and_idle_tables_leave(file):
    with Server(file, "--public-url=https://example.org/games/", idle_seconds=1) as server:
        for path in ("/games", "/games/t/abc", "/t/abc"):
            assert '<base href="/games/">' in server.get(path).text
        party = Party.start(server)
        before = party.look(0)
        wait_for(lambda: server.metric("tavolino_tables_in_memory") == 0)
        assert party.look(0) == before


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
    hosting = (DOCS / "hosting.md").read_text()
    stated = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", hosting, re.MULTILINE))
    fixed = [limit for limit in fields(Limits) if isinstance(limit.default, int)]
    assert stated == {limit.name: f"{limit.default:,}" for limit in fixed}
    flags = [each.opts[0] for each in typer.main.get_command(build_app()).commands["serve"].params]
    metrics = re.findall(r"# TYPE (tavolino_\w+?)(?<!_created) ", server.get("/metrics").text)
    assert [name for name in flags + metrics if f"`{name}" not in hosting] == []
