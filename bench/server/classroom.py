"""A class on two cores: ten tables with two `hard` bots each, and then twenty reviews at once."""

import argparse
import json
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from tavolino.bots import make_bot
from tavolino.core.build import COMPILED
from tavolino.records import Record
from tavolino.specs import load
from tests.support.http_players import Group, ok
from tests.support.serving import Server

GAME, SEATS = "sicilianos", ("open", "hard", "open", "hard")
TABLES, TARGET_SECONDS = 10, 2.0
# A pupil decides this quickly, and asks for a hint this often.
THINKING_SECONDS, HINTED = (0.5, 1.5), 1 / 3

Waits = dict[str, list[float]]


def play(server: Server, until: float, seed: int, waits: Waits) -> None:
    """With no pause between moves, so that the bots are asked as fast as they answer."""
    rng = random.Random(seed)
    while time.monotonic() < until:
        group = Group.start(server, GAME, SEATS, pace=0)
        with group.watch() as socket:
            asked_at, events = None, -1
            while time.monotonic() < until:
                told = json.loads(socket.recv(60))
                if events == (events := told["events_from"] + len(told["events"])):
                    continue  # Only the notice of a hint.
                if asked_at is not None:
                    waits["bot"].append(time.monotonic() - asked_at)
                if not told["actors"]:
                    break
                seat = told["actors"][0]
                asked_at = time.monotonic() if SEATS[seat] == "hard" else None
                if asked_at is None:
                    decide(group, SEATS[:seat].count("open"), rng, waits)


def decide(group: Group, who: int, rng: random.Random, waits: Waits) -> None:
    prompt = group.look(who, since=10**6)["prompt"]
    time.sleep(rng.uniform(*THINKING_SECONDS))
    if rng.random() < HINTED:
        began = time.monotonic()
        ok(group.post("hint", who=who))
        waits["hint"].append(time.monotonic() - began)
    ok(group.act(who, rng.choice(prompt["actions"]), prompt["id"]))


def lesson(server: Server, seconds: float) -> None:
    print(f"{TABLES} tables of Sicilianos, each with two people and two hard bots, {seconds:g} s")
    waits: Waits = {"bot": [], "hint": []}
    until = time.monotonic() + seconds
    with ThreadPoolExecutor(TABLES) as threads:
        list(threads.map(lambda seed: play(server, until, seed, waits), range(TABLES)))
    for name, each in waits.items():
        print(
            f"  for a {name}: {len(each)} waits, median {statistics.median(each):.2f} s,"
            f" longest {max(each):.2f} s"
        )
    met = max(map(max, waits.values())) <= TARGET_SECONDS
    print(f"  nobody waits over {TARGET_SECONDS:g} s: {'met' if met else 'MISSED'}\n", flush=True)


def recorded(seed: int) -> str:
    game, rng = load(GAME, players=len(SEATS)), random.Random(seed)
    state, bot = game.new_state(), make_bot("easy", game, seed)
    while not state.is_over():
        seat = state.actors()[0]
        chance = seat < 0
        state.apply(
            seat, rng.choice(state.legal_actions(seat)) if chance else bot.act(state.observe(seat))
        )
    return Record.of(state).dumps()


def reviews(server: Server, count: int) -> None:
    def wait_for_review(record: str) -> float:
        ok(server.post("/api/reviews?seat=0", content=record, timeout=300))
        return time.monotonic() - began

    records = [recorded(seed) for seed in range(count)]
    began = time.monotonic()
    with ThreadPoolExecutor(count) as threads:
        waits = sorted(threads.map(wait_for_review, records))
    print(
        f"{count} whole games reviewed at once: the first after {waits[0]:.0f} s,"
        f" half after {statistics.median(waits):.0f} s, all after {waits[-1]:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of play; 0 leaves it out")
    parser.add_argument("--reviews", type=int, default=20, help="0 leaves them out")
    asked = parser.parse_args()
    with suppress(AttributeError):  # macOS cannot pin a process.
        psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[:2])
    print(f"The engine is {'compiled' if COMPILED else 'interpreted'}.")
    # One worker is what a machine with two cores gets.
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "db"), bot_workers=1) as server,
    ):
        if asked.seconds:
            lesson(server, asked.seconds)
        if asked.reviews:
            reviews(server, asked.reviews)


if __name__ == "__main__":
    main()
