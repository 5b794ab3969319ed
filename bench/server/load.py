"""Drive whole games over loopback, beside boardgame.io: `make bench-server`."""

import argparse
import json
import os
import secrets
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil

from tavolino.core.build import COMPILED
from tavolino.tables import keys
from tests.server.serving import Server, wait_for
from tests.storage.postgres import Postgres, find_programs

HERE = Path(__file__).parent
# One address stands in for everybody's here.
CROWD = {"requests_per_second": 100_000, "tables_per_hour": 1_000_000}
FLAT_OUT_TABLES = 100


def drive(kind, url, pid, seconds, tables, rate=0, limit=2):
    """The driver's figures, with the server's processor time and peak memory."""
    plan = {"kind": kind, "url": url, "tables": tables, "rate": rate, "limit": limit}
    plan |= {"seconds": seconds, "warmUp": min(4, seconds)}
    server = psutil.Process(pid)
    arguments = ["node", HERE / "drive.js", json.dumps(plan)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as driver:
        if driver.stdout.readline() != "go\n":
            raise SystemExit("The driver failed. Has `npm ci` been run in bench/server?")
        began, peak = sum(server.cpu_times()[:2]), 0
        while driver.poll() is None:
            cpu = sum(server.cpu_times()[:2]) - began
            peak = max(peak, sum(each.memory_info().rss for each in [server, *server.children()]))
            time.sleep(0.1)
        figures = json.loads(driver.stdout.readline())
    rate = figures["actions"] / figures["seconds"]
    return figures | {"rate": rate, "cpu": cpu, "megabytes": peak / 1e6}


def show(label, run):
    print(
        f"  {label:26}{run['rate']:6,.0f} actions/s  p50 {run['p50']:5.1f} ms"
        f"  p99 {run['p99']:6.1f} ms  {run['megabytes']:4.0f} MB"
        f"  {1000 * run['cpu'] / run['actions']:5.2f} ms CPU/action  {run['games']:5,} games",
        flush=True,
    )
    return run


def verdict(text, met):
    print(f"  {text}: {'met' if met else 'MISSED'}\n", flush=True)


@contextmanager
def new_file():
    # Not the system's temporary folder, which may be in memory and so cost nothing to sync.
    with tempfile.TemporaryDirectory(dir=HERE, prefix=".run-") as folder:
        yield Path(folder, "tavolino.db")


def ours(db, *arguments, **plan):
    with Server(db, **CROWD) as server:
        return drive("tavolino", server.url, server.process.pid, *arguments, **plan)


def theirs(*arguments, **plan):
    variables = os.environ | {"NODE_ENV": "production"}
    start = ["node", HERE / "peer.js"]
    with subprocess.Popen(start, stdout=subprocess.PIPE, text=True, env=variables) as peer:
        try:
            return drive("peer", peer.stdout.readline().strip(), peer.pid, *arguments, **plan)
        finally:
            peer.kill()


def flat_out(seconds):
    for limit in (2, 5):
        print(f"Flat out, {FLAT_OUT_TABLES} four-seat tables, games to {limit} drinks")
        ratios = []
        for _ in range(3):
            with new_file() as db:
                mine = show("Tavolino, SQLite", ours(db, seconds, FLAT_OUT_TABLES, limit=limit))
            peer = show("boardgame.io, in memory", theirs(seconds, FLAT_OUT_TABLES, limit=limit))
            ratios.append(mine["rate"] / peer["rate"])
        ratio = statistics.median(ratios)
        verdict(f"median ratio {ratio:.2f}, target 1", ratio >= 1)


def crowd(seconds):
    print("1,000 four-seat tables at 300 actions a second")
    with new_file() as db, Server(db, idle_seconds=2, away_seconds=1, **CROWD) as server:
        rested = psutil.Process(server.process.pid).memory_info().rss / 1e6
        run = drive("tavolino", server.url, server.process.pid, 3 * seconds, 1000, rate=300)
        show("Tavolino, SQLite", run)
        held = server.metric("tavolino_tables_in_memory")
        wait_for(lambda: server.metric("tavolino_tables_in_memory") == 0, "idle tables to leave")
    show("boardgame.io, in memory", theirs(3 * seconds, 1000, rate=300))
    print(f"  {rested:.0f} MB before any table; {held:,.0f} tables in memory, and 0 once idle")
    met = run["rate"] > 297 and run["p99"] < 100 and run["megabytes"] < 500
    verdict("p99 under 100 ms and under 500 MB", met)


def disk(seconds):
    """No acknowledgement can be quicker than this, so it tells the disk's stalls from our own."""
    waits, end = [], time.monotonic() + 3 * seconds
    with new_file() as path, path.open("wb", buffering=0) as file:
        while time.monotonic() < end:
            began = time.perf_counter()
            os.pwrite(file.fileno(), bytes(12_288), len(waits) % 300 * 12_288)
            os.fsync(file.fileno())
            waits.append(1000 * (time.perf_counter() - began))
            time.sleep(1 / 300)
    middle, worst = statistics.median(waits), max(waits)
    print(f"The disk alone: {len(waits):,} syncs, median {middle:.1f} ms, slowest {worst:.0f} ms\n")


def archive(seconds):
    print("100 tables at 300 actions a second, over more and more stored games")
    with new_file() as db:
        ours(db, 1, 20)
        medians = []
        for games in (10_000, 100_000):
            multiply(db, games)
            size = db.stat().st_size / games
            run = show(f"{games:,} of {size:,.0f} bytes", ours(db, seconds, 100, rate=300))
            medians.append(run["p50"])
    ratio = medians[1] / medians[0]
    verdict(f"p50 ratio {ratio:.2f}, target 1 within 15% of noise", ratio < 1.15)


def multiply(db, games):
    """Copy finished games under new ids and codes until there are `games`."""
    with closing(sqlite3.connect(db)) as connection, connection:
        over = [row[0] for row in connection.execute("SELECT id FROM tables WHERE status = 'over'")]
        connection.execute("CREATE TEMP TABLE copies (new PRIMARY KEY, code, old)")
        copies = (
            (keys.table_id(), keys.new_code(), secrets.choice(over))
            for _ in range(games - len(over))
        )
        connection.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies)
        connection.execute(
            "INSERT INTO tables SELECT new, copies.code, version, status, steps, created_at,"
            " changed_at, asked_at, rescue_at, setup FROM copies JOIN tables ON id = old"
        )
        connection.execute(
            "INSERT INTO actions SELECT new, step, seat, action"
            " FROM copies JOIN actions ON table_id = old ORDER BY new"
        )


def postgres(seconds):
    if find_programs() is None:
        print("PostgreSQL is not installed, so it is not measured.")
        return
    print("On PostgreSQL, which shares the cores with the server and the driver")
    with Postgres() as database:
        show("flat out", ours(database.new_database(), seconds, FLAT_OUT_TABLES))
        show("1,000 tables, paced", ours(database.new_database(), 2 * seconds, 1000, rate=300))


def main():
    parts = {part.__name__: part for part in (flat_out, crowd, disk, archive, postgres)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--seconds", type=float, default=10, help="of each short run")
    chosen = parser.parse_args()
    print(f"{os.cpu_count()} cores; the engine is {'compiled' if COMPILED else 'interpreted'}\n")
    for name in chosen.only or parts:
        parts[name](chosen.seconds)


if __name__ == "__main__":
    main()
