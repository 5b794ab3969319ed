"""Play through random kills, then hold each record against what its players were told."""

import random
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

import httpx

from tavolino.records import parse_record
from tests.server.party import ok
from tests.server.serving import PATIENCE, Server, wait_for

# Short games, each with a bot whose turns a surviving node must take up.
TABLES = {
    "wine": (["open", "open", "random", "open"], {}),
    "sumo": (["open", "open"], {"turn_limit": 12}),
    "sicilianos": (["open", "random", "open"], {"turn_limit": 6}),
}
_PLAYERS = 6


class Report(NamedTuple):
    games: int
    actions: int
    retries: int
    faults: list[str]


class Game:
    """Sends each request to any node, and again until one of them answers."""

    def __init__(self, nodes, name, rng):
        self._nodes, self._name, self._rng = nodes, name, rng
        self._tokens = {}
        self.acknowledged = []
        self.events = {}
        self.rewritten = []
        self.retries = 0

    def play(self):
        seats, options = TABLES[self._name]
        table = {"game": self._name, "seats": seats, "options": options}
        self._path = "/api/tables/" + self._sit("/api/tables", table)["id"]
        for _ in range(seats.count("open") - 1):
            self._sit(f"{self._path}/join", {})
        # A start that was stored but not answered is refused the second time.
        started = self._send("POST", f"{self._path}/start", self._tokens[0])
        assert started.status_code == 200 or started.json()["code"] == "already_started"
        wait_for(self._answer_prompts, "a bot's turn to be taken up")

    def audit(self):
        record = parse_record(self._send("GET", f"{self._path}/record").content)
        final, faults = record.replay(), [f"rewritten: {each}" for each in self.rewritten]
        if not final.is_over():
            faults.append("the record does not end")
        if len({prompt for _, prompt, _ in self.acknowledged}) < len(self.acknowledged):
            faults.append("a prompt was put again after its answer was acknowledged")
        for seat in self._tokens:
            stored = [text for actor, text in record.to_json()["actions"] if actor == seat]
            if stored != [text for actor, _, text in self.acknowledged if actor == seat]:
                faults.append(f"seat {seat}'s stored actions are not those acknowledged")
            # This covers the dice and the bots too: what a seat once saw stays true.
            events = final.observe(seat).events
            seen = [(n, event) for (who, n), event in self.events.items() if who == seat]
            if any(events[n : n + 1] != [event] for n, event in seen):
                faults.append(f"seat {seat} saw events that are not in the record")
        return [f"{self._path}: {fault}" for fault in faults]

    def _sit(self, path, body):
        body = body | {"name": "Player", "token": secrets.token_hex(16)}
        told = ok(self._send("POST", path, json=body))
        self._tokens[told["seat"]] = told["token"]
        return told

    def _answer_prompts(self):
        """True once the game is over."""
        told = self._note(self._send("GET", self._path, self._tokens[0]))
        while awaited := [seat for seat in told["actors"] if seat in self._tokens]:
            seat = self._rng.choice(awaited)
            prompt = self._note(self._send("GET", self._path, self._tokens[seat]))["prompt"]
            assert prompt, f"{self._path}: seat {seat} was awaited, and now is not"
            body = {"prompt": prompt["id"], "action": self._rng.choice(prompt["actions"])}
            path = f"{self._path}/actions"
            told = self._note(self._send("POST", path, self._tokens[seat], json=body))
            self.acknowledged.append((seat, body["prompt"], body["action"]))
        return told["status"] == "over"

    def _note(self, response):
        told = ok(response)
        for index, event in enumerate(told["events"]):
            if self.events.setdefault((told["seat"], index), event) != event:
                self.rewritten.append(event)
        return told

    def _send(self, method, path, token=None, **more):
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            try:
                response = self._rng.choice(self._nodes).request(method, path, token, **more)
                if response.status_code != 503:
                    return response
            except httpx.TransportError:
                pass
            self.retries += 1
            time.sleep(0.05)
        raise AssertionError(f"no node answered {method} {path}")


def storm(db, kills, postgres, rng):
    """One node on SQLite; two on PostgreSQL, which itself is crashed half way."""
    games, calm = [], threading.Event()

    def keep_playing(own):
        while not calm.is_set():
            games.append(game := Game(nodes, own.choice(list(TABLES)), own))
            game.play()

    def acknowledged():
        return sum(len(game.acknowledged) for game in games)

    def let_play():
        """Only a kill in the thick of play proves anything."""
        enough = acknowledged() + rng.randint(5, 40)
        wait_for(lambda: acknowledged() >= enough or any(each.done() for each in players))
        time.sleep(rng.random() / 20)

    with ExitStack() as stack:
        nodes = [stack.enter_context(Server(db)) for _ in range(2 if postgres else 1)]
        threads = stack.enter_context(ThreadPoolExecutor(_PLAYERS))
        stack.callback(calm.set)
        players = [
            threads.submit(keep_playing, random.Random(rng.random())) for _ in range(_PLAYERS)
        ]
        for kill in range(kills):
            let_play()
            victim = rng.choice(nodes)
            victim.kill()
            victim.start(victim.port)
            if postgres and kill == kills // 2:
                let_play()
                postgres.crash()
                postgres.start()
        calm.set()
        for player in players:
            player.result()
        # Restarted once more, so that the audit reads the database and no node's memory.
        for node in nodes:
            node.kill()
        nodes[:] = [nodes[0].start()]
        faults = [fault for game in games for fault in game.audit()]
    return Report(len(games), acknowledged(), sum(game.retries for game in games), faults)
