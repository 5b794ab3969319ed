"""Tables with no HTTP, on a clock that the test moves."""

import asyncio
import json
import random
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from tavolino.core.errors import TavolinoError
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.limits import Limits
from tavolino.runtime.presence import Presence
from tavolino.runtime.runtime import Runtime
from tavolino.runtime.tournament_cache import TournamentCache
from tavolino.runtime.turns import Turns
from tavolino.standalone.rows import Rows
from tavolino.standalone.store import RowStore
from tavolino.storage.address import locate
from tavolino.storage.store import SqlStore
from tavolino.storage.upgrade import open_database
from tavolino.tables import keys, lobby, play
from tavolino.tables.document import document_json
from tavolino.tables.room import Settings
from tests.support.serving import PATIENCE

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
# A person's key is their name here.
ADA, BO, CY = NAMES[:3]
# On the slim board these lead to a battle, with stones on both sides.
TO_BATTLE = ("d2-c3", "c3-d4", "d6-c5", "c5-d4")


def seated(game="wine", plan=("open", "open"), options=None, people=6, **settings):
    """A lobby with Ada as its host, and people in its open seats."""
    table = lobby.create(game, options or {}, plan, Settings(**settings), ADA, keys.new_code())
    for name in NAMES[: min(people, plan.count("open"))]:
        table = lobby.join(table, name, name)
    return replace(table, id=keys.table_id())


def started(*arguments, now=0.0, **settings):
    """In play, with seat 0 to begin."""
    return lobby.start(seated(*arguments, **{"first": 0, **settings}), ADA, False, now)


def act(table, text, seat=None, now=0.0):
    seat = table.actors[0] if seat is None else seat
    return play.answer(table, table.seats[seat].key, table.prompt_id(seat), text, now)


def battle(**settings):
    table = started("sumo", **settings)
    for text in TO_BATTLE:
        table = act(table, text)
    return table


def finished(table, seed=1):
    rng = random.Random(seed)
    while table.actors:
        seat = table.actors[0]
        table = play.advance(table, seat, rng.choice(table.state.legal_actions(seat)), 0.0)
    return table


def document(table, key, since=0, invite_url=""):
    return json.loads(document_json(table, key, since, invite_url))


def texts(table):
    return [(seat, table.game.action_text(action)) for seat, action in table.state.history()]


def refused(code):
    return pytest.raises(TavolinoError, check=lambda error: error.code == code)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


@dataclass(eq=False)
class Alarm:
    when: float
    ring: object
    alarms: list

    def cancel(self):
        if self in self.alarms:
            self.alarms.remove(self)


class MovedClock:
    def __init__(self):
        self.time = 0.0
        self.alarms = []

    def now(self):
        return self.time

    def at(self, when, ring):
        if when <= self.time:
            return asyncio.get_running_loop().call_soon(ring)
        self.alarms.append(Alarm(when, ring, self.alarms))
        return self.alarms[-1]

    def move(self, seconds):
        self.time += seconds
        for alarm in [alarm for alarm in self.alarms if alarm.when <= self.time]:
            alarm.cancel()
            alarm.ring()


class Thinker:
    """Stands in for the worker processes: it can be held in mid-thought, or made to fail."""

    def __init__(self):
        self.jobs = []
        self.broken = False
        self.workers = SimpleNamespace(trouble=None)
        self.free = asyncio.Event()
        self.free.set()

    async def run(self, job):
        """A job that is held has begun, as in a worker."""
        level, packed = job.work.args
        self.jobs.append((level, packed.unpack()))
        await self.free.wait()
        if self.broken:
            raise TavolinoError("worker_failed")
        return job.work.func("random", packed, 1.0)[0]


class Node(TableCache):
    """A runtime's parts, with no chores running and a `Thinker` for its bots."""

    def __init__(self, db, **limits):
        self.engine = None if isinstance(db, Rows) else open_database(locate(db))
        self.store = store = SqlStore(self.engine) if self.engine else RowStore(db)
        self.limits, self.clock = Limits(**limits), MovedClock()
        self.background, self.thinker = BackgroundTasks(), Thinker()
        super().__init__(store, self.clock, self.background, self.limits.tables)
        self.presence = Presence(self, store, self.clock, self.background, self.limits)
        self.turns = Turns(self, self.presence, self.thinker, store, self.clock, self.background)

    async def lay(self, table):
        return await self.add(table)

    def table(self, table):
        return self.tables[table.id].table

    def tournaments(self):
        return TournamentCache(self, self.presence, self.store, self.clock)

    async def clear_storage(self, keep_days):
        jobs = dict.fromkeys(("bots", "reviews", "replays"))
        await Runtime(self.store, self.clock, jobs, self.limits, keep_days).clear_storage()

    async def die(self):
        await self.background.close()
        await self.store.close()
