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
    size = 1

    def __init__(self):
        self.jobs = []

    def schedule(self, _, on_progress):
        self.jobs.append((future := Future(), on_progress))
        return future


@pytest.fixture
async def held(monkeypatch):
    pool, background = HeldPool(), BackgroundTasks()
    monkeypatch.setattr("tavolino.tables.workers.Pool", lambda *_: pool)
    yield Reviews(Workers(1, Limits().review_queue, 60), background), pool.jobs
    await background.close()


async def test_a_class_is_served_in_order_and_each_table_sees_how_far_it_is(held):
    reviews, jobs = held
    files = [b"record %d" % number for number in range(20)]
    assert await asyncio.gather(*(reviews.of(file).wait(0) for file in files * 2)) == [None] * 40
    for number, file in enumerate(files):
        await until(lambda number=number: len(jobs) > number)
        future, report = jobs[number]
        report(0.5)
        assert reviews.of(file).progress == {"ahead": 0, "done": 0.5}
        assert reviews.of(files[-1]).progress["ahead"] == 19 - number
        future.set_result(({"of": number}, 1))
        assert await reviews.of(file).wait(None) == {"of": number}
    assert len(jobs) == 20


async def test_a_review_that_nobody_asks_about_any_more_is_dropped(held, monkeypatch):
    reviews, jobs = held
    _, forgotten = reviews.of(b"first"), reviews.of(b"second")
    await until(lambda: jobs)
    monkeypatch.setattr("tavolino.tables.reviews._FORGOTTEN_SECONDS", -1)
    jobs[0][0].set_result(({}, 1))
    await until(forgotten.task.done)
    with refused("server_busy"):
        await forgotten.wait(0)
    assert len(jobs) == 1
    assert reviews.of(b"second") is not forgotten
