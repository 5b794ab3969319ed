"""One run of the load driver against one server."""

import json
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.support.serving import Server

HERE = Path(__file__).parent
# One address stands in for everybody's here.
CROWD = {
    "requests_per_second": 100_000,
    "tables_per_hour": 1_000_000,
    "sockets_per_address": 10_000,
}


class Plan(NamedTuple):
    seconds: float
    tables: int = 100
    # Actions a second; 0 is flat out.
    rate: int = 0
    # The drinks that end a game.
    limit: int = 2
    warm_up: float = 4


class Run(NamedTuple):
    rate: float
    p50: float
    p99: float
    megabytes: float
    # The server's processor time an action, in milliseconds.
    cost: float
    games: int

    def show(self, label: str) -> "Run":
        print(
            f"  {label:26}{self.rate:6,.0f} actions/s  p50 {self.p50:5.1f} ms"
            f"  p99 {self.p99:6.1f} ms  {self.megabytes:4.0f} MB"
            f"  {self.cost:5.2f} ms CPU/action  {self.games:5,} games",
            flush=True,
        )
        return self


def verdict(text, met):
    print(f"  {text}: {'met' if met else 'MISSED'}\n", flush=True)
    return met


def drive(kind: str, url: str, pid: int, plan: Plan, at_start=lambda: None) -> Run:
    server = psutil.Process(pid)
    arguments = [
        "node",
        HERE / "drive.js",
        json.dumps({"kind": kind, "url": url, **plan._asdict()}),
    ]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as driver:
        if driver.stdout.readline() != "go\n":
            raise SystemExit("The driver failed. Has `npm ci` been run in bench/server?")
        began = sum(server.cpu_times()[:2])
        at_start()
        peak, end = 0, time.monotonic() + plan.seconds
        while time.monotonic() < end - 0.5:
            peak = max(peak, sum(each.memory_info().rss for each in [server, *server.children()]))
            time.sleep(0.5)
        figures = json.loads(driver.stdout.readline())
        used = sum(server.cpu_times()[:2]) - began
    actions = figures["actions"]
    rate, cost = actions / figures["seconds"], 1000 * used / actions
    return Run(rate, figures["p50"], figures["p99"], peak / 1e6, cost, figures["games"])


@contextmanager
def new_file():
    # Not the system's temporary folder, which may be in memory and so cost nothing to sync.
    with tempfile.TemporaryDirectory(dir=HERE, prefix=".run-") as folder:
        yield Path(folder, "tavolino.db")


def drive_ours(server: Server, plan: Plan, at_start=lambda: None) -> Run:
    run = drive("tavolino", server.url, server.process.pid, plan, at_start)
    if server.errors:
        raise SystemExit(f"The server logged an error: {server.errors[0]}")
    return run


def ours(db: object, plan: Plan) -> Run:
    with Server(db, **CROWD) as server:
        return drive_ours(server, plan)


def theirs(plan: Plan) -> Run:
    variables = os.environ | {"NODE_ENV": "production"}
    start = ["node", HERE / "peer.js"]
    with subprocess.Popen(start, stdout=subprocess.PIPE, text=True, env=variables) as peer:
        try:
            return drive("peer", peer.stdout.readline().strip(), peer.pid, plan)
        finally:
            peer.kill()
