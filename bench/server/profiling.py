"""Where a server's interpreter spends its time under load, by py-spy."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from bench.server.runs import CROWD, Plan, drive_ours, new_file
from tests.support.serving import Server

# A sample goes to the first part that matches any frame of its stack.
PARTS = {
    "the database": r"tavolino/storage/|threading\.py",
    "building documents": r"tables/document\.py",
    "writing to sockets": r"_send \(.*channel\.py",
    "heartbeats and pings": r"_beat \(|_ping \(",
    "tables and rules": r"tavolino/(tables|runtime)/",
    "opening sockets": r"_upgrade \(|accept \(|_hello \(|_greet \(|connection_made",
    "HTTP: creating, joining and starting": r"h11_impl",
    "checking and counting actions": r"_answer \(",
    "reading from sockets, and their tasks": r"websockets|api/live\.py",
    "the event loop": r"",
}


def profile(db: object, plan: Plan) -> None:
    with new_file() as samples, Server(db, **CROWD) as server:
        record = [Path(sys.executable).with_name("py-spy"), "record", "--gil", "--nonblocking"]
        record += ["--format=raw", "--rate=250", f"--duration={int(plan.seconds)}"]
        record += [f"--output={samples}", f"--pid={server.process.pid}"]
        drive_ours(server, plan, lambda: subprocess.run(record, stdout=subprocess.DEVNULL))
        if not samples.exists():
            print("  No profile: py-spy may not attach to a process here.\n")
            return
        stacks = [line.rsplit(" ", 1) for line in samples.read_text().splitlines()]
    shares = Counter()
    for stack, count in stacks:
        shares[next(name for name, mark in PARTS.items() if re.search(mark, stack))] += int(count)
    print(f"  Of {shares.total():,} samples of the interpreter's time:")
    for name, count in shares.most_common():
        print(f"  {count / shares.total():5.0%}  {name}")
    print(flush=True)
