"""Play through faults, then hold each record against what its players were told."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

import psutil

from tests.support.faults.games import ANSWER_SECONDS, TABLES, Game, Gate
from tests.support.faults.nodes import ForkedServer
from tests.support.postgres import Postgres, reserved_port
from tests.support.serving import wait_for

# How often each is drawn.
SQLITE_FAULTS = {"killed node": 7, "frozen node": 2, "frozen worker": 1}
POSTGRES_FAULTS = {
    "killed node": 12,
    "frozen node": 4,
    "frozen worker": 2,
    "crashed database": 1,
    "lagging replica": 1,
}
_PLAYERS = 8
_DATABASE = "tavolino_0"


class Report(NamedTuple):
    faults: Counter
    games: int
    actions: int
    on_socket: int
    retries: int
    # Acknowledged after a replica had fallen behind, and so lost when it took over.
    not_replicated: int
    findings: list[str]


def inject_faults(file, faults, rng):
    """One node on a SQLite file, or with no file two nodes on a PostgreSQL of their own."""
    with ExitStack() as stack:
        return _Injection(stack, file, rng).run(faults)


class _Injection:
    def __init__(self, stack, file, rng):
        self._stack, self._rng = stack, rng
        self._gate, self._games, self._calm = Gate(0), [], False
        self._not_replicated = 0
        if file is None:
            self._ports = [stack.enter_context(reserved_port()) for _ in range(2)]
            self._primary = Postgres(self._ports[0], fsync=False).__enter__()
            stack.callback(lambda: self._primary.__exit__())
            self._primary.new_database()
            hosts = ",".join(f"127.0.0.1:{port}" for port in self._ports)
        db = file or f"postgresql://tavolino@{hosts}/{_DATABASE}"
        ports = [stack.enter_context(reserved_port()) for _ in range(1 if file else 2)]
        self._nodes = [stack.enter_context(ForkedServer(db, port)) for port in ports]

    def run(self, faults):
        threads = self._stack.enter_context(ThreadPoolExecutor(_PLAYERS))
        self._stack.callback(self._let_games_end)
        self._players = [
            threads.submit(self._keep_playing, random.Random(self._rng.random()), number % 2 == 1)
            for number in range(_PLAYERS)
        ]
        strike = {
            "killed node": self._kill_node,
            "frozen node": self._freeze_node,
            "frozen worker": self._freeze_worker,
            "crashed database": self._crash_database,
            "lagging replica": self._fail_over,
        }
        struck = Counter()
        for fault in faults:
            self._let_play()
            strike[fault]()
            struck[fault] += 1
        self._let_games_end()
        for player in self._players:
            player.result()
        # Restarted once more, so that the audit reads the database and no node's memory.
        for node in self._nodes:
            node.kill()
        findings = [
            f"logged: {line}"
            for node in self._nodes
            for line in node.errors
            if "damaged" in line or "Traceback" in line
        ]
        self._nodes[:] = [self._nodes[0].start()]
        return Report(
            struck,
            len(self._games),
            self._acknowledged(),
            sum(len(game.acknowledged) for game in self._games if game.on_socket),
            sum(game.retries for game in self._games),
            self._not_replicated,
            findings + [finding for game in self._games for finding in game.audit()],
        )

    def _keep_playing(self, rng, on_socket):
        while not self._calm:
            game = Game(self._nodes, rng.choice(list(TABLES)), rng, self._gate, on_socket)
            self._games.append(game)
            game.play()

    def _let_games_end(self):
        self._calm = True
        self._gate.set(actions=float("inf"), paused=False, lagging=False)

    def _acknowledged(self):
        return sum(len(game.acknowledged) for game in self._games)

    def _wait(self, condition, what):
        wait_for(lambda: condition() or any(each.done() for each in self._players), what)
        for player in self._players:
            if player.done():
                player.result()

    def _let_play(self):
        """Only a fault in the thick of play proves anything, so more actions go just before."""
        enough = self._acknowledged() + self._rng.randint(3, 12)
        self._gate.set(actions=12)
        self._wait(lambda: self._acknowledged() >= enough, "play to go on")
        self._gate.set(actions=12)
        time.sleep(self._rng.random() / 50)

    def _kill_node(self):
        victim = self._rng.choice(self._nodes)
        victim.kill()
        victim.start()

    def _freeze_node(self):
        """Long enough, often, for players to give up on it: it wakes to their old requests."""
        with self._rng.choice(self._nodes).frozen():
            if len(self._nodes) > 1:
                self._let_play()
            time.sleep(self._rng.random() * 1.5 * ANSWER_SECONDS)

    def _freeze_worker(self):
        def workers():
            if not (found := [each for node in self._nodes for each in node.workers()]):
                self._gate.set(actions=4)
            return found

        victim = self._rng.choice(wait_for(workers, "a bot's turn"))
        victim.suspend()
        self._gate.set(actions=12)
        try:
            self._wait(lambda: _has_ended(victim), "a frozen worker to be replaced")
        finally:
            with suppress(psutil.NoSuchProcess):
                victim.kill()

    def _crash_database(self):
        self._primary.crash()
        self._primary.start()

    def _fail_over(self):
        """The nodes keep running, with a history in memory that the new primary never had."""
        old, spare = self._primary, sum(self._ports) - self._primary.port
        self._primary = replica = Postgres(spare, copy_of=old, fsync=False)
        with ExitStack() as stack:
            stack.callback(old.__exit__)
            replica.__enter__()
            with self._players_held():
                replica.fall_behind()
                safe = {game: len(game.acknowledged) for game in self._games if not game.left}
                before = self._acknowledged()
                self._gate.set(lagging=True, actions=self._rng.randint(1, 12))
            self._wait(lambda: self._acknowledged() > before, "an action that will be lost")
            stack.enter_context(self._players_held())
            # Or their bots would add to the new history before it had been read.
            for node in self._nodes:
                stack.enter_context(node.frozen())
            old.crash()
            replica.promote()
            for game, count in safe.items():
                query = (
                    f"SELECT seat, action FROM actions WHERE table_id = '{game.id}' ORDER BY step"
                )
                self._not_replicated += game.rewind(replica.ask(query, _DATABASE), count)
            self._gate.set(lagging=False)

    @contextmanager
    def _players_held(self):
        self._gate.set(paused=True)
        self._wait(lambda: self._gate.waiting == _PLAYERS, "the players to stop")
        yield
        self._gate.set(paused=False)


def _has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
