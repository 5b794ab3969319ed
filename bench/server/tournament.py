"""Seat 200 players, and time a 40-player round against the same tables outside a tournament."""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.asyncio.client import connect

from tests.support.club import Club
from tests.support.http_players import Group, ok
from tests.support.serving import Server

CLUB, ROUNDS, SEATING_TARGET = 200, 4, 2.0
FORMATS = (("sumo", 2), ("wine", 3), ("sicilianos", 6))
CLASS, ROUND_TARGET = 40, 0.1
# Several times as fast as people play.
THINKING_SECONDS, POLL_SECONDS = (0.1, 0.5), 2

Seats = list[tuple[str, str]]


def verdict(value: float, target: float) -> str:
    return "met" if value < target else "MISSED"


def seating(server: Server, game: str, size: int) -> float:
    """The slowest round, from the organiser's request until every table is stored and in play."""
    club, rng, slowest = Club(server, CLUB, game, ROUNDS, size), random.Random(0), 0.0
    for number in range(1, ROUNDS + 1):
        began = time.perf_counter()
        tables = club.seat(number)["tables"]
        slowest = max(slowest, time.perf_counter() - began)
        assert sum(len(table["players"]) for table in tables if table["progress"]) == CLUB
        ok(club.send(f"/rounds/{number}/end"))
        for table in tables if number < ROUNDS else ():
            winners = [rng.choice(table["players"])]
            ok(club.send("/results", {"table": table["id"], "winners": winners}))
    print(f"  {game}, tables of {size}: {slowest:.2f} s", flush=True)
    return slowest


async def play(server: Server, table: str, token: str, waits: list[float]) -> None:
    rng, url = random.Random(token), f"ws://127.0.0.1:{server.port}/api/tables/{table}/live"
    async with connect(url, proxy=None) as socket:
        await socket.send(json.dumps({"token": token, "protocol": 2, "heartbeat": True}))
        prompt = None
        while True:
            while prompt is None:
                prompt = json.loads(await socket.recv()).get("prompt")
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
            move = {"id": 1, "prompt": prompt["id"], "action": rng.choice(prompt["actions"])}
            began, told, prompt = time.perf_counter(), {}, None
            await socket.send(json.dumps(move))
            while "ack" not in told:
                told = json.loads(await socket.recv())
                prompt = told.get("prompt", prompt)
            assert "refusal" not in told, told
            waits.append(time.perf_counter() - began)


async def poll(client: httpx.AsyncClient, path: str, token: str, waits: list[float]) -> None:
    while True:
        await asyncio.sleep(POLL_SECONDS * random.uniform(0.25, 1.75))
        began = time.perf_counter()
        ok(await client.get(path, headers={"Authorization": f"Bearer {token}"}))
        waits.append(time.perf_counter() - began)


async def lesson(
    server: Server, seats: Seats, polls: Seats, seconds: float
) -> tuple[list[float], list[float]]:
    moves: list[float] = []
    reads: list[float] = []
    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as client:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
                for table, token in seats:
                    tasks.create_task(play(server, table, token, moves))
                for path, token in polls:
                    tasks.create_task(poll(client, path, token, reads))
    return moves, reads


def p99(name: str, waits: list[float]) -> float:
    cuts = statistics.quantiles(waits, n=100, method="inclusive")
    print(f"  {name}: {len(waits)}, median {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms")
    return cuts[98]


def a_round(server: Server, seconds: float) -> None:
    print(f"{CLASS} players of Penny Sumo behind one address, {seconds:g} s each way")
    groups = [Group.start(server, "sumo") for _ in range(CLASS // 2)]
    seats = [(group.id, token) for group in groups for token in group.tokens]
    plain = p99("moves at ordinary tables", asyncio.run(lesson(server, seats, [], seconds))[0])

    club = Club(server, CLASS)
    seats = [(at["id"], club.tokens[name]) for at in club.seat(1)["tables"] for name in at["names"]]
    # Every phone asks for news, though a real one does so only once its game is over.
    polls = [(f"{club.path}/news", token) for token in club.tokens.values()]
    polls += [(club.path, club.organiser)] * 2
    moves, reads = asyncio.run(lesson(server, seats, polls, seconds))
    moving, reading = p99("moves in a tournament", moves), p99("news and standings", reads)
    print(f"  the moves' p99 is {moving / plain:.2f} times that at ordinary tables")
    print(f"  p99 under {ROUND_TARGET * 1e3:g} ms: {verdict(max(moving, reading), ROUND_TARGET)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=12, help="of play, each way")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "db")) as server:
        print(f"Seating {CLUB} players, the slowest of {ROUNDS} rounds (SQLite, default limits)")
        slowest = max(seating(server, game, size) for game, size in FORMATS)
        print(f"  under {SEATING_TARGET:g} s: {verdict(slowest, SEATING_TARGET)}\n", flush=True)
        a_round(server, seconds)


if __name__ == "__main__":
    main()
