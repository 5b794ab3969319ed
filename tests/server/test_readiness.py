"""A server that cannot do its work says so, and still stops when asked."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.http_players import Group, hear, ok, refusal
from tests.support.serving import PATIENCE, Server, run_command, wait_for

pytestmark = pytest.mark.slow


def set_standby(postgres, name):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        connection.execute("SELECT pg_reload_conf()")


def test_a_commit_that_waits_for_a_missing_standby_is_reported_and_holds_up_no_stop(postgres):
    url = postgres.new_database()
    with Server(url) as server, ThreadPoolExecutor() as threads:
        group = Group.start(server)
        set_standby(postgres, "missing")
        try:
            # Nobody has asked it anything.
            told = json.loads(wait_for(lambda: server.errors)[0])
            assert (told["event"], told["code"]) == ("not ready", "storage_unavailable")
            second = threads.submit(run_command, "serve", "--port", 0, "--db", url)
            assert refusal(server.get("/readyz")) == (503, "storage_unavailable")
            assert ok(server.get("/healthz"))
            with group.watch(0, protocol=2) as socket:
                prompt = hear(socket)["prompt"]["id"]
                socket.send(json.dumps({"id": 1, "prompt": prompt, "action": "serve safe 1"}))
                assert server.stop() == 0
                with pytest.raises(ConnectionClosed) as closed:
                    hear(socket, lambda told: told.get("ack") and "refusal" not in told)
            assert closed.value.rcvd.code == 1012
            refused = second.result()
            assert (refused.returncode, "ready" in refused.stdout) == (2, False)
            assert "a commit got no answer" in refused.stderr.splitlines()[-1]
        finally:
            set_standby(postgres, "")


def test_a_stop_that_hangs_is_cut_short(file):
    hanging = (
        "import time; from tavolino import cli; from tavolino.server import node, run;"
        "run.STOP_SECONDS = 0.1; node.Node.stop = lambda _: time.sleep(1000); cli.main()"
    )
    start = [sys.executable, "-c", hanging, "serve", "--port=0", f"--db={file}"]
    with subprocess.Popen(start, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert b"ready" in process.stdout.readline()
            process.send_signal(signal.SIGTERM)
            assert b'"level":"error"' in process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    assert process.returncode == 1


def test_bots_think_after_the_folder_that_the_server_started_in_is_gone(file, monkeypatch):
    folder = file.parent / "started-here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    with Server(file) as server:
        monkeypatch.undo()
        folder.rmdir()
        group = Group.start(server, seats=("hard", "hard"))
        wait_for(lambda: group.look()["status"] == "over")
        assert (ok(server.get("/readyz")), server.errors) == ({"status": "ready"}, [])
