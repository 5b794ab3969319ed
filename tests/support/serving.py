"""A real `tavolino serve` process on loopback, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from http.cookiejar import CookieJar, DefaultCookiePolicy
from pathlib import Path

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

# Far beyond what any step needs: it only ends a test that would otherwise hang.
PATIENCE = 90

# One client speaks for many people, so it keeps no cookies.
_NO_JAR = CookieJar(DefaultCookiePolicy(allowed_domains=[]))


def wait_for(condition, what="the condition"):
    """The first truthy answer of `condition`."""
    give_up = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.02)
    return answer


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def command(*arguments):
    return [sys.executable, "-m", "tavolino", *map(str, arguments)]


def environment(**more):
    return {k: v for k, v in os.environ.items() if not k.startswith("TAVOLINO_")} | more


def run_command(*arguments, **variables):
    return subprocess.run(
        command(*arguments),
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


class Server:
    """Keyword arguments are limits. A restart keeps the database and, if asked, the port."""

    def __init__(self, db, *flags, variables=None, **limits):
        self.db = str(db)
        self.url = None
        self.process = None
        self._flags = [*flags, *(f"--limit={name}={value}" for name, value in limits.items())]
        self._variables = variables or {}
        self._folder = tempfile.TemporaryDirectory(prefix="tavolino-log-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()
        # One for each thread: a shared pool can close a connection that another is reading.
        self._clients = defaultdict(
            lambda: httpx.Client(timeout=PATIENCE, trust_env=False, verify=False, cookies=_NO_JAR)
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        for client in self._clients.values():
            client.close()
        self._folder.cleanup()

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def errors(self):
        return [line for line in self.log.splitlines() if '"level":"error"' in line]

    def launch(self, port=0):
        self._earlier = len(self.log)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command(port),
                env=environment(**self._variables),
                stdout=log,
                stderr=log,
            )

    def _command(self, port):
        return command("serve", "--port", port, "--db", self.db, *self._flags)

    def await_ready(self):
        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"Open (http://127\.0\.0\.1:\d+)/", self.log[self._earlier :])

        self.url = wait_for(announced, "the server")[1]
        return self

    def start(self, port=0):
        self.launch(port)
        return self.await_ready()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def request(self, method, path, token=None, headers=None, **more):
        signed = {} if token is None else {"Authorization": f"Bearer {token}"}
        client = self._clients[threading.get_ident()]
        return client.request(method, self.url + path, headers=signed | (headers or {}), **more)

    def get(self, path, token=None, **more):
        return self.request("GET", path, token, **more)

    def post(self, path, body=None, token=None, **more):
        return self.request("POST", path, token, json=body, **more)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("/metrics").text)
        return sum(
            sample.value
            for family in families
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        living = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
        return [child for child in living if "tavolino.workers" in child.cmdline()]


class RowServer(Server):
    def _command(self, port):
        return [sys.executable, Path(__file__).with_name("row_server.py")]
