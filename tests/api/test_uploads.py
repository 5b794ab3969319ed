"""Large bodies are counted while they wait, and give their memory back however they end."""

import asyncio
import base64
import gc
import json
import platform
import socket
import tracemalloc
from concurrent.futures import Future
from contextlib import ExitStack

import psutil
import pytest

from tavolino.workers import Pool
from tests.support.in_process import in_process
from tests.support.serving import PATIENCE, Server, wait_for

CUT_OFF = b'{"game": "wine", "actions": [' + b" " * 1_000_000
PRACTICE = {"record": base64.b64encode(CUT_OFF).decode(), "step": 0, "seat": 0, "name": "Ada"}
UPLOADS = {
    "/api/replays": CUT_OFF,
    "/api/reviews": CUT_OFF,
    "/api/reviews/parts": CUT_OFF,
    "/api/reviews/steps?step=0": CUT_OFF,
    "/api/practice": json.dumps(PRACTICE).encode(),
}
REFUSED = [
    *UPLOADS.items(),
    ("/api/replays", CUT_OFF * 5),
    ("/api/practice", CUT_OFF),
    ("/api/practice", json.dumps(PRACTICE | {"step": "first"}).encode()),
    ("/api/practice", json.dumps(PRACTICE | {"record": "?" * len(CUT_OFF)}).encode()),
]


@pytest.fixture
def started(monkeypatch):
    """Is set when a worker is given a job, which it never finishes."""
    started = asyncio.Event()
    monkeypatch.setattr(Pool, "schedule", lambda *_: started.set() or Future())
    return started


async def post(app, address, body, inbox=None):
    """The status. It takes no HTTP client, which would itself hold the body in a cycle."""
    path, _, query = address.partition("?")
    inbox, outbox = inbox or asyncio.Queue(), asyncio.Queue()
    inbox.put_nowait({"type": "http.request", "body": body, "more_body": False})
    scope = {"type": "http", "method": "POST", "path": path, "query_string": query.encode()}
    scope["headers"] = [(b"content-type", b"application/json")]
    await asyncio.create_task(app(scope, inbox.get, outbox.put))
    return outbox.get_nowait()["status"]


@pytest.mark.anyio
async def test_a_refused_upload_is_freed_without_waiting_for_a_collection(file):
    async with in_process(file) as (app, _):
        gc.disable()
        tracemalloc.start()
        try:
            for address, body in REFUSED:
                sizes = []
                for _ in range(7):
                    assert await post(app, address, body) in (400, 413, 422)
                    sizes.append(tracemalloc.get_traced_memory()[0])
                # A worker's thread may not have let go of the last one yet.
                assert sizes[-1] - sizes[0] < 4 * len(CUT_OFF), address
        finally:
            tracemalloc.stop()
            gc.enable()


@pytest.mark.anyio
@pytest.mark.parametrize("address", UPLOADS)
async def test_a_large_upload_counts_while_it_waits_and_is_dropped_when_its_caller_leaves(
    file, started, address
):
    async with in_process(file, uploads=1) as (app, _), asyncio.timeout(PATIENCE):
        inbox = asyncio.Queue()
        waiting = asyncio.create_task(post(app, address, UPLOADS[address], inbox))
        await started.wait()
        assert await post(app, "/api/practice", b"{") == 503
        inbox.put_nowait({"type": "http.disconnect"})
        await waiting
        assert await post(app, "/api/practice", b"{") == 400


@pytest.mark.anyio
async def test_small_records_that_wait_keep_nobody_from_uploading(file, started):
    async with in_process(file, uploads=1) as (app, _), asyncio.timeout(PATIENCE):
        inbox = asyncio.Queue()
        waiting = asyncio.create_task(post(app, "/api/reviews", b"{}", inbox))
        await started.wait()
        assert await post(app, "/api/practice", b"{") == 400
        inbox.put_nowait({"type": "http.disconnect"})
        await waiting


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators keep their own")
def test_the_memory_of_a_crowd_of_uploads_goes_back_to_the_system(file):
    body = CUT_OFF * 3
    head = b"POST /api/replays HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % len(body)
    with Server(file) as server, ExitStack() as callers:
        process = psutil.Process(server.process.pid)
        assert server.post("/api/replays", content=body).status_code == 422
        before = process.memory_info().rss
        lines = [
            callers.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            for _ in range(20)
        ]
        for line in lines:
            line.sendall(head + body[:-1])
        wait_for(lambda: process.memory_info().rss > before + 15 * len(body), "them to arrive")
        callers.close()
        wait_for(lambda: process.memory_info().rss < before + 5 * len(body), "memory to return")
