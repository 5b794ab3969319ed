"""Nodes around one dictionary, with no threads or event loop, so that a long run takes a moment.

Presence runs here as it does in a server. Only the cache and the database are stood in for.
"""

import random
from dataclasses import replace
from types import SimpleNamespace

from pydantic import TypeAdapter
from pydantic_core import to_json

from tavolino.runtime.limits import Limits
from tavolino.runtime.presence import Presence
from tavolino.tables.clock import next_due
from tavolino.tables.play import Choice
from tavolino.tables.refusals import NotFound
from tavolino.tables.room import Room
from tests.support.tables import Alarm, MovedClock

AWAY, PATIENCE = 3, 8
# By then a dead node has been noticed, too.
SETTLED = 10

_ROOM = TypeAdapter(Room)


def run(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("nothing here waits")


class Page:
    """A socket with heartbeats, as the server's `Watcher` is."""

    attends = True

    def __init__(self, node, table_id, key):
        self.node, self.table_id, self.key = node, table_id, key
        cached = node.load(table_id)
        cached.watchers.add(self)
        waiting = set(node.clock.alarms)
        node.presence.arrive(cached, self)
        for alarm in set(node.clock.alarms) - waiting:  # It would ring within the moment.
            alarm.cancel()
            alarm.ring()

    def close(self):
        self.node.tables[self.table_id].watchers.remove(self)
        self.node.presence.miss(self.table_id, self)


class _Clock(MovedClock):
    def at(self, when, ring):
        self.alarms.append(Alarm(when, ring, self.alarms))
        return self.alarms[-1]


class _Cached:
    def __init__(self, cluster, table_id):
        self._stored, self.id, self.watchers = cluster.stored, table_id, set()

    @property
    def table(self):
        return self._stored.get(self.id)


class Node:
    def __init__(self, cluster):
        self._cluster = cluster
        self.clock = _Clock()
        self.clock.time = cluster.time
        self.limits = Limits(away_seconds=AWAY, patience_seconds=PATIENCE)
        self.tables = {}
        self.presence = Presence(self, cluster, self.clock, SimpleNamespace(run=run), self.limits)

    def load(self, table_id):
        if table_id not in self._cluster.stored:
            raise NotFound("no_table")
        return self.tables.setdefault(table_id, _Cached(self._cluster, table_id))

    async def exists(self, table_id):
        return table_id in self._cluster.stored

    async def look(self, table_id):
        return self.load(table_id).table

    async def change(self, table_id, command):
        old = self.load(table_id).table
        result = command(old)
        new, *sequels = result if isinstance(result, tuple) else (result,)
        for table in sequels if new is old else (new, *sequels):
            self._cluster.add(table)
            self.load(table.id)
        return self._cluster.stored[table_id]


class Cluster:
    def __init__(self, table, nodes=2):
        self.time = 0.0
        self.stored, self.writes, self._beats = {table.id: table}, 0, {}
        self.nodes = [Node(self) for _ in range(nodes)]
        self.on_bot_move = lambda table, seat: None
        self._rng = random.Random(0)
        self._make_rounds()

    def add(self, table):
        self.stored[table.id] = replace(table, version=table.version + 1)
        self.writes += 1

    async def beat(self, node, now):
        self._beats[node] = now
        return dict(self._beats)

    def wait(self, seconds):
        for _ in range(seconds):
            self.skip(1)
            self._make_rounds()
            for table_id in list(self.stored):
                self._take_turn(table_id)

    def skip(self, seconds):
        """Time in which no node makes a round, as when they are frozen."""
        self.time += seconds
        for node in self.nodes:
            node.clock.move(seconds)

    def restart(self, numbers, down=0):
        """Kill these nodes, with their sockets. What they stored is read back from JSON."""
        self.time += down
        for number in numbers:
            self.nodes[number] = Node(self)
        for table in self.stored.values():
            room = _ROOM.validate_json(to_json(table.room))
            assert room == table.room
            self.stored[table.id] = replace(table, room=room)
        self._make_rounds()

    def _make_rounds(self):
        for node in self.nodes:
            run(node.presence.make_round())

    def _take_turn(self, table_id):
        table, node = self.stored[table_id], self.nodes[0]
        due = next_due(table)
        if due is None or due.when > self.time:
            return
        seat, prompt = due.seat, table.prompt_id(due.seat)
        action = Choice(self._rng.choice(table.state.legal_actions(seat)))
        new = run(
            node.change(table_id, lambda old: node.presence.answer_for(old, seat, prompt, action))
        )
        if new.answered != table.answered:
            self.on_bot_move(table, seat)
