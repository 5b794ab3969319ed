import asyncio
from functools import partial

import pytest

from tavolino.bots import default_effort
from tavolino.coach.reviews import Reviewer
from tavolino.records import Record
from tavolino.runtime import jobs
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.job_queue import JobQueue
from tavolino.runtime.limits import Limits
from tavolino.runtime.reviews import Reviews
from tests.support.tables import refused, started, until

pytestmark = pytest.mark.anyio


class HeldPool:
    """Its one worker finishes a part of a three-part review when the test says so."""

    size = 1

    def __init__(self):
        self.held = []
        self.done = []

    async def run(self, timed):
        _, (file, _, number) = timed.args[0].args
        self.held.append((future := asyncio.Future(), file, number))
        return await future

    async def finish(self, count, complete=True):
        for _ in range(count):
            await until(lambda: self.held)
            future, file, number = self.held.pop()
            self.done.append((file, number))
            empty = {"chances": [], "judgements": [], "habits": [], "decisions": 0}
            future.set_result((({"part": number, "parts": 3} | empty, complete), 1))


@pytest.fixture
async def held():
    pool, background = HeldPool(), BackgroundTasks()
    pool.queue = JobQueue(pool, Limits().review_queue)
    yield Reviews(pool.queue, background), pool
    await background.close()


async def test_a_class_takes_turns_and_everyone_sees_a_first_part_before_anyone_a_second(held):
    reviews, pool = held
    files = [b"record %d" % number for number in range(20)]
    await asyncio.gather(*(reviews.whole(file, 0) for file in files * 2), pool.finish(60))
    assert pool.done[:20] == [(file, 0) for file in files]
    assert not pool.held


async def test_a_part_gets_the_whole_effort_whatever_share_the_queue_offers(held, monkeypatch):
    reviews, pool = held
    monkeypatch.setattr(Reviewer, "part", lambda _self, _number, effort: effort)
    state = started("sumo").state

    async def run(timed):
        return jobs.timed(timed.args[0], 0.01)

    pool.run = run
    file = Record.of(state).dumps().encode()
    assert await reviews.part(file, 0, 0) == default_effort("hard", state.game)


async def test_a_part_is_dropped_with_its_last_reader_unless_a_worker_has_begun_it(held):
    reviews, pool = held
    files = [b"begun", b"dropped", b"shared", b"shared"]
    *leaving, staying = [asyncio.create_task(reviews.whole(file, 0)) for file in files]
    await until(lambda: pool.queue.jobs == 3)
    for reader in leaving:
        reader.cancel()
    await until(lambda: pool.queue.jobs == 2)
    await asyncio.gather(staying, pool.finish(4))
    assert pool.done == [(b"begun", 0), *((b"shared", number) for number in range(3))]
    assert (await reviews.part(b"begun", 0, 0))["part"] == 0
    assert (pool.queue.jobs, pool.queue.held_bytes) == (0, 0)


@pytest.mark.parametrize(("size", "admitted"), [(3_000_000, 11), (10, 512)])
@pytest.mark.parametrize("route", ["whole", "part"])
async def test_those_who_wait_for_one_review_are_counted_with_their_bytes(
    held, route, size, admitted
):
    reviews, pool = held
    ask = partial(getattr(reviews, route), bytes(size), 0, *([0] if route == "part" else []))
    waiting = [asyncio.create_task(ask()) for _ in range(admitted)]
    await until(lambda: pool.held)
    for one_more in (ask, partial(pool.queue.call, len, b"a step")):
        with refused("server_busy"):
            await one_more()
    await asyncio.gather(*waiting, pool.finish(3 if route == "whole" else 1))
    assert pool.queue.held_bytes == 0


async def test_a_part_that_ran_out_of_processor_time_is_not_kept(held):
    reviews, pool = held
    for complete in (False, True):
        await asyncio.gather(reviews.part(b"record", None, 0), pool.finish(1, complete))
    await reviews.part(b"record", None, 0)
    assert len(pool.done) == 2


async def test_a_part_that_failed_is_worked_out_again(held):
    reviews, pool = held
    first = asyncio.create_task(reviews.part(b"record", None, 0))
    await until(lambda: pool.held)
    pool.held.pop()[0].set_exception(MemoryError())
    with refused("worker_failed"):
        await first
    part, _ = await asyncio.gather(reviews.part(b"record", None, 0), pool.finish(1))
    assert part["part"] == 0
