"""Drive whole games over loopback, beside boardgame.io: `make bench-server`."""

import argparse
import os
import secrets
import sqlite3
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, nullcontext

import psutil

from bench.server.profiling import profile
from bench.server.runs import CROWD, Plan, Run, drive_ours, new_file, ours, theirs, verdict
from bench.server.soak import soak
from tavolino.core.build import COMPILED
from tavolino.storage.layout_guard import declare_layout
from tavolino.tables import keys
from tests.support.postgres import Postgres, find_programs
from tests.support.serving import Server, wait_for

PEER = "boardgame.io, in memory"
CROWD_TABLES, CROWD_RATE = 2000, 500


def beside_the_peer(plan, runs):
    """The median ratio of actions a second. Who goes first alternates."""

    def ours_on_sqlite():
        with new_file() as db:
            return ours(db, plan).show("Tavolino, SQLite")

    def peer():
        return theirs(plan).show(PEER)

    pairs = []
    for number in range(runs):
        order = (peer, ours_on_sqlite) if number % 2 else (ours_on_sqlite, peer)
        results = {side: side() for side in order}
        pairs.append((results[ours_on_sqlite], results[peer]))
    for label, side in zip(
        ("medians: Tavolino", "medians: boardgame.io"), zip(*pairs, strict=True), strict=True
    ):
        Run(*map(statistics.median_low, zip(*side, strict=True))).show(label)
    ratios = [mine.rate / other.rate for mine, other in pairs]
    print("  ratios:", *(f"{ratio:.2f}" for ratio in ratios))
    return statistics.median(ratios)


def flat_out(asked, databases):
    plan = Plan(asked.seconds)
    print(f"Flat out, {plan.tables} four-seat tables, the usual game")
    ratio = beside_the_peer(plan, asked.runs)
    if "PostgreSQL" in databases:
        with databases["PostgreSQL"]() as db:
            ours(db, plan).show("Tavolino, PostgreSQL")
    if not verdict(f"median ratio {ratio:.2f}, target 1", ratio >= 1):
        with new_file() as db:
            profile(db, plan._replace(warm_up=1))


def long_games(asked, _databases):
    print("Flat out, long games, to 5 drinks")
    ratio = beside_the_peer(Plan(asked.seconds, limit=5), asked.runs)
    verdict(f"median ratio {ratio:.2f}, target 1", ratio >= 1)


def crowd_plan(asked):
    return Plan(asked.crowd_seconds, CROWD_TABLES, CROWD_RATE, warm_up=2)


def crowd(asked, databases):
    plan = crowd_plan(asked)
    print(f"{plan.tables:,} four-seat tables at {plan.rate} actions a second")
    missed = None
    for name, new_database in [*databases.items()] * asked.crowd_runs:
        with new_database() as db, Server(db, **CROWD) as server:
            rested = psutil.Process(server.process.pid).memory_info().rss / 1e6
            run = drive_ours(server, plan).show(f"Tavolino, {name}")
        print(f"  {rested:.0f} MB before any table")
        met = run.rate > 0.99 * plan.rate and run.p99 < 100 and run.megabytes < 500
        if not verdict("p99 under 100 ms and under 500 MB", met):
            missed = new_database
    if missed:
        with missed() as db:
            profile(db, plan._replace(seconds=asked.seconds))


def peer_crowd(asked, _databases):
    theirs(crowd_plan(asked)).show(PEER)


def disk(asked, _databases):
    """No acknowledgement can be quicker than this, so it tells the disk's stalls from our own."""
    waits, end = [], time.monotonic() + asked.seconds / 2
    with new_file() as path, path.open("wb", buffering=0) as file:
        while time.monotonic() < end:
            began = time.perf_counter()
            os.pwrite(file.fileno(), bytes(12_288), len(waits) % 300 * 12_288)
            os.fsync(file.fileno())
            waits.append(1000 * (time.perf_counter() - began))
            time.sleep(1 / CROWD_RATE)
    middle, worst = statistics.median(waits), max(waits)
    print(f"The disk alone: {len(waits):,} syncs, median {middle:.1f} ms, slowest {worst:.0f} ms\n")


def archive(asked, _databases):
    """Both servers run at once, so that the machine's changes of pace fall on both alike."""
    plan, sizes = Plan(asked.seconds, rate=200, warm_up=2), (1000, 100_000)
    print(f"{plan.tables} tables at {plan.rate} actions a second, over few and many stored games")
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        files = [stack.enter_context(new_file()) for _ in sizes]
        with Server(files[0], idle_seconds=1, away_seconds=1, **CROWD) as server:
            drive_ours(server, Plan(2, tables=20, warm_up=0))
            held = server.metric("tavolino_tables_in_memory")
            wait_for(lambda: not server.metric("tavolino_tables_in_memory"), "tables to leave")
        print(f"  all {held:,.0f} tables of a first run left memory once idle")
        with (
            closing(sqlite3.connect(files[0])) as first,
            closing(sqlite3.connect(files[1])) as copy,
        ):
            first.backup(copy)
        for file, games in zip(files, sizes, strict=True):
            multiply(file, games)
        print(f"  a stored game takes {files[1].stat().st_size / sizes[1]:,.0f} bytes")
        few, many = threads.map(lambda file: ours(file, plan), files)
    ratio = many.show(f"{sizes[1]:,} games").cost / few.show(f"{sizes[0]:,} games").cost
    verdict(f"ratio of processor time {ratio:.2f}, target under 1.15", ratio < 1.15)


def multiply(db, games):
    """Copy finished games under new ids and codes until there are `games`."""
    with closing(sqlite3.connect(db)) as connection, connection:
        declare_layout(connection)
        over = [row[0] for row in connection.execute("SELECT id FROM tables WHERE status = 'over'")]
        connection.execute("CREATE TEMP TABLE copies (new PRIMARY KEY, code, old)")
        copies = (
            (keys.table_id(), keys.new_code(), secrets.choice(over))
            for _ in range(games - len(over))
        )
        connection.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies)
        own = {"id": "new", "code": "copies.code"}
        columns = [
            own.get(row[1], row[1]) for row in connection.execute("PRAGMA table_info(tables)")
        ]
        connection.execute(
            f"INSERT INTO tables SELECT {', '.join(columns)} FROM copies JOIN tables ON id = old"
        )
        connection.execute(
            "INSERT INTO actions SELECT new, step, seat, action"
            " FROM copies JOIN actions ON table_id = old ORDER BY new"
        )


def run_module(name):
    sys.stdout.flush()
    subprocess.run([sys.executable, "-m", name], check=True)


def main():
    usual = {part.__name__: part for part in (flat_out, crowd, disk, archive)} | {
        "soak": lambda asked, _: soak(asked.minutes),
        "classroom": lambda *_: run_module("bench.server.classroom"),
        "tournament": lambda *_: run_module("bench.server.tournament"),
    }
    parts = usual | {"long_games": long_games, "peer_crowd": peer_crowd}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--runs", type=int, default=5, help="of each server, flat out")
    parser.add_argument("--seconds", type=float, default=8, help="of each short run")
    parser.add_argument("--crowd-runs", type=int, default=1, help="on each database, in turn")
    parser.add_argument("--crowd-seconds", type=float, default=40, help="of each of those")
    parser.add_argument("--minutes", type=int, default=60, help="of the soak's traffic; 3 or more")
    asked, began = parser.parse_args(), time.monotonic()
    print(f"{os.cpu_count()} cores; the engine is {'compiled' if COMPILED else 'interpreted'}\n")
    with ExitStack() as stack:
        databases = {"SQLite": new_file}
        if find_programs() is None:
            print("PostgreSQL is not installed, so it is not measured.\n")
        else:
            postgres = stack.enter_context(Postgres())
            databases["PostgreSQL"] = lambda: nullcontext(postgres.new_database())
        for name in asked.only or usual:
            parts[name](asked, databases)
    print(f"This took {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
