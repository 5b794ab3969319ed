"""What players cost: a page of games among very many, an action by cookie, and `tables list`."""

import argparse
import random
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

import psutil
import sqlalchemy as sa

from tavolino.runtime.saving import to_write
from tavolino.storage import queries
from tavolino.storage.address import locate
from tavolino.storage.schema import devices
from tavolino.storage.upgrade import open_database
from tavolino.tables import belonging, keys
from tests.support.http_players import Person, ok
from tests.support.serving import Server, command
from tests.support.tables import ADA, finished, started

OWN, OTHERS, AT_ONCE = 10_000, 100_000, 1000
ROUNDS, ACTIONS = 20, 100


def store_games(db, players):
    """One finished game against a bot for each of these players."""
    game = belonging.hold(finished(started("wine", ("open", "level3"))), ADA, "?")
    first, engine = to_write(None, replace(game, version=1), 0), open_database(locate(db))
    for start in range(0, len(players), AT_ONCE):
        rows = [
            first._replace(
                id=keys.table_id(),
                changed_at=time.time() - random.uniform(0, 1e7),
                notify_at=None,
                belongings=(first.belongings[0]._replace(player=player),),
            )
            for player in players[start : start + AT_ONCE]
        ]
        assert queries.write(engine, [tuple(rows)]) == [True]
    engine.dispose()


def page_times(person):
    """Milliseconds for each page of all the player's games, as the caller waits for them."""
    times, before = [], ""
    while before is not None:
        began = time.perf_counter()
        before = person.get("me", before=before)["next"]
        times.append(1000 * (time.perf_counter() - began))
    return f"median {median(times):.1f} ms, p99 {quantiles(times, n=100)[-1]:.1f} ms"


def actions(server, by_cookie):
    """Endless actions in games of Sumo for two, by the seats' tokens or by two players' cookies."""
    page, rng = {"Origin": server.url}, random.Random(0)
    cookies = [server.post("/api/players", headers=page).headers["set-cookie"] for _ in range(2)]
    people = [{"Cookie": each.split(";")[0]} if by_cookie else {} for each in cookies]
    while True:
        body = {"game": "sumo", "seats": ["open"] * 2, "name": "Ada", "settings": {"first": 0}}
        host = ok(server.post("/api/tables", body, headers=people[0]))
        path = f"/api/tables/{host['id']}"
        guest = ok(server.post(f"{path}/join", {"name": "Bo"}, headers=people[1]))
        shown = (
            people
            if by_cookie
            else [{"Authorization": f"Bearer {x['token']}"} for x in (host, guest)]
        )
        doc = ok(server.post(f"{path}/start", headers=shown[0]))
        while doc["actors"]:
            own = shown[doc["actors"][0]]
            prompt = ok(server.get(f"{path}?since=999999", headers=own))["prompt"]
            move = {
                "prompt": prompt["id"],
                "action": rng.choice(prompt["actions"]),
                "since": 999_999,
            }
            before = processor_seconds(server)
            doc = ok(server.post(f"{path}/actions", move, headers=own))
            yield processor_seconds(server) - before


def processor_seconds(server):
    """Of all the server's threads. Linux counts these in nanoseconds, and `psutil` in ticks."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def extra_cost(server):
    plain, known = actions(server, False), actions(server, True)
    ratios = []
    for _ in range(ROUNDS):
        by_token, by_cookie = zip(
            *((next(plain), next(known)) for _ in range(ACTIONS)), strict=True
        )
        ratios.append(sum(by_cookie) / sum(by_token))
    low, middle, high = quantiles(ratios, n=4)
    return f"{middle:.3f} times (quartiles {low:.3f} to {high:.3f}, {ROUNDS} rounds of {ACTIONS})"


def listing(db):
    began = time.perf_counter()
    with subprocess.Popen(
        command("tables", "list", "--json", "--db", db), stdout=subprocess.PIPE
    ) as process:
        peak = lines = 0
        for lines, _ in enumerate(process.stdout):
            if lines % 5000 == 0 and lines < OWN + OTHERS - 5000:
                peak = max(peak, psutil.Process(process.pid).memory_info().rss)
    return f"{lines - 1:,} tables in {time.perf_counter() - began:.1f} s and {peak / 2**20:.0f} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="an empty PostgreSQL database; by default, SQLite")
    with ExitStack() as stack:
        db = (
            parser.parse_args().db
            or f"{stack.enter_context(tempfile.TemporaryDirectory())}/tables.db"
        )
        server = stack.enter_context(Server(db, requests_per_second=100_000))
        print("an action by cookie, to one by token:", extra_cost(server), flush=True)
        person, engine = Person(server), open_database(locate(db))
        [(player,)] = queries.execute(
            engine, sa.select(devices.c.player).where(devices.c.id == keys.key_of(person.token))
        )
        store_games(db, [player] * OWN)
        print(f"a page of {OWN:,} games:", page_times(person), flush=True)
        store_games(db, [f"player {number // 10}" for number in range(OTHERS)])
        print(f"with {OTHERS:,} others stored:", page_times(person), flush=True)
        print("tables list:", listing(db))


if __name__ == "__main__":
    main()
