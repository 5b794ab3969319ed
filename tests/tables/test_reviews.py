import asyncio
from concurrent.futures import Future

import pytest

from tavolino.tables.background import BackgroundTasks
from tavolino.tables.limits import Limits
from tavolino.tables.reviews import Reviews
from tavolino.tables.workers import Workers
from tests.tables.sitting import refused, until

pytestmark = pytest.mark.anyio


class HeldPool:
    """Its one worker finishes a part of a three-part review when the test says so."""

    size = 1

    def __init__(self):
        self.held = []
        self.done = []

    def schedule(self, timed):
        _, (file, _, number, share) = timed.args[0].args
        self.held.append((future := Future(), file, number, share))
        return future

    async def finish(self, count):
        for _ in range(count):
            await until(lambda: self.held)
            future, file, number, share = self.held.pop()
            self.done.append((file, number, share))
            empty = {"chances": [], "judgements": [], "habits": [], "decisions": 0}
            future.set_result((({"part": number, "parts": 3} | empty), 1))


@pytest.fixture
async def held(monkeypatch):
    pool, background = HeldPool(), BackgroundTasks()
    monkeypatch.setattr("tavolino.tables.workers.Pool", lambda *_: pool)
    yield Reviews(Workers(1, Limits().review_queue, 60), background), pool
    await background.close()


async def stays():
    return False


async def leaves():
    return True


async def test_a_class_takes_turns_and_everyone_sees_a_first_part_before_anyone_a_second(held):
    reviews, pool = held
    files = [b"record %d" % number for number in range(20)]
    await asyncio.gather(*(reviews.whole(file, 0, stays) for file in files * 2), pool.finish(60))
    assert [(file, number) for file, number, _ in pool.done[:20]] == [(file, 0) for file in files]
    assert not pool.held
    assert (pool.done[0][2], pool.done[19][2]) == (1, 0.2)


async def test_a_review_stops_when_its_reader_leaves_and_its_parts_are_kept(held):
    reviews, pool = held
    with refused("server_busy"):
        await asyncio.gather(reviews.whole(b"record", 0, leaves), pool.finish(1))
    await asyncio.gather(reviews.whole(b"record", 0, stays), pool.finish(2))
    assert [number for _, number, _ in pool.done] == [0, 1, 2]


async def test_a_part_that_failed_is_worked_out_again(held):
    reviews, pool = held
    first = asyncio.create_task(reviews.part(b"record", None, 0))
    await until(lambda: pool.held)
    pool.held.pop()[0].set_exception(MemoryError())
    with refused("worker_failed"):
        await first
    part, _ = await asyncio.gather(reviews.part(b"record", None, 0), pool.finish(1))
    assert part["part"] == 0
