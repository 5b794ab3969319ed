"""An hour's mixed traffic, played as fast as it goes, to see whether a node's memory levels off."""

import json
import socket
import statistics
import subprocess
from collections import Counter

import psutil

from bench.server.runs import CROWD, HERE, new_file, verdict
from tests.support.http_players import Group, hear, ok
from tests.support.serving import Server, wait_for

# A school's node: 100 tables, each with an action every 3.3 s.
TABLES, ACTIONS_A_MINUTE = 100, 1800
# A minute passes in about two seconds, so what waits on the clock is shortened too.
WAITS = {"idle_seconds": 2, "away_seconds": 1}
# Above the allocator's jitter, and below a leak of 1 kB a socket.
LEVEL_MEGABYTES = 5
CUT_OFF = b'{"game": "wine", "actions": [' + b'"drink", ' * 110_000


def other_traffic(server: Server, record: bytes, minute: int) -> Counter:
    """A minute's worth of everything but Wine on sockets. Gives its statuses."""
    statuses = Counter(
        server.get(path).status_code for path in ("/", "/api/games", "/api/wording", "/nowhere")
    )
    Group.gather(server, seats=("open",) * 3, people=2)
    game, bots = (("sumo", 1), ("sicilianos", 3))[minute % 2]
    group = Group.start(server, game, ("open", *["easy"] * bots))
    with group.watch(0, heartbeat=True) as seat:
        hear(seat)
        ok(group.post("chat", {"text": "Back in a minute."}, 0))
    uploads = [("/api/replays", record), ("/api/reviews/parts", record), ("/api/practice", CUT_OFF)]
    uploads += [(path, CUT_OFF) for path in ("/api/replays", "/api/reviews")]
    uploads += [("/api/replays", CUT_OFF * 5)]
    statuses.update(server.post(path, content=body).status_code for path, body in uploads)
    head = b"POST /api/reviews HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % len(CUT_OFF)
    for sent in (CUT_OFF[:500_000], CUT_OFF):
        with socket.create_connection(("127.0.0.1", server.port)) as leaving:
            leaving.sendall(head + sent)
    return statuses


def soak(minutes: int) -> None:
    print(f"{minutes} minutes of mixed traffic at {TABLES} tables, played fast")
    sizes, statuses = [], Counter()
    with new_file() as db, Server(db, **CROWD, **WAITS) as server:
        process = psutil.Process(server.process.pid)
        record = server.get(f"{Group.start(server).finish().path}/record").content
        start = ["node", HERE / "soak.js", json.dumps({"url": server.url, "tables": TABLES})]
        pipe = subprocess.PIPE
        with subprocess.Popen(start, stdin=pipe, stdout=pipe, text=True) as driver:
            for minute in range(minutes):
                print(ACTIONS_A_MINUTE, file=driver.stdin, flush=True)
                statuses += other_traffic(server, record, minute)
                if not (totals := driver.stdout.readline()):
                    raise SystemExit("The driver failed. Has `npm ci` been run in bench/server?")
                sizes.append(process.memory_info().rss / 1e6)
        for left in ("tavolino_sockets", "tavolino_tables_in_memory"):
            wait_for(lambda left=left: not server.metric(left), f"{left} to reach 0")
        if server.errors:
            raise SystemExit(f"The server logged an error: {server.errors[0]}")
    refused = sum(count for status, count in statuses.items() if status in (400, 413, 422))
    print(
        "  {actions:,} actions, {games:,} games, {dropped:,} sockets dropped,"
        " {abandoned:,} tables abandoned,".format_map(json.loads(totals)),
        f"{refused:,} uploads refused",
    )
    every = max(1, minutes // 12)
    print(f"  MB every {every} min:", *(f"{size:.0f}" for size in sizes[every - 1 :: every]))
    third = minutes // 3
    growth = statistics.median(sizes[-third:]) - statistics.median(sizes[-2 * third : -third])
    text = f"memory levels off ({growth:+.1f} MB from the second third to the last)"
    verdict(text, growth < LEVEL_MEGABYTES)
