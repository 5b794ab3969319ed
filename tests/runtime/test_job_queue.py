import asyncio
import os

import pytest

from tavolino.runtime.job_queue import NOBODY_SECONDS, Job, JobQueue, Withdrawn
from tavolino.workers.jobs import ProcessJobs
from tests.support.tables import refused, until

pytestmark = pytest.mark.anyio


class Bench:
    """One worker that takes no real time: the test ends each job, and its cost moves the clock."""

    size = 1

    def __init__(self, monkeypatch):
        self.now, self.running, self.shares = 1000.0, [], {}
        monkeypatch.setattr("tavolino.runtime.job_queue.time", self)
        self.queue = JobQueue(self, 50)

    def monotonic(self):
        return self.now

    async def run(self, timed):
        self.running.append((*timed.args, future := asyncio.Future()))
        return await future

    def ask(self, name, cost, **more):
        job = Job((name, cost), kind=cost, since=self.now, **more)
        return asyncio.create_task(self.queue.run(job))

    async def finish(self, count=1):
        """The names of the next jobs, and when each was done."""
        done = {}
        for _ in range(count):
            await until(lambda: self.running)
            (name, cost), share, future = self.running.pop()
            self.now += cost * share
            done[name], self.shares[name] = self.now, share
            left = self.queue.jobs - 1
            future.set_result((name, cost))
        await until(lambda: self.queue.jobs <= left)
        return done


@pytest.fixture
async def bench(monkeypatch):
    bench = Bench(monkeypatch)
    for cost in (0.02, 0.4):
        timing = bench.ask("to be timed", cost)
        await bench.finish()
        await timing
    return bench


async def test_cheap_jobs_go_first_then_waiting_people_then_tables_that_nobody_attends(bench):
    bench.ask("running", 0.4)
    bench.ask("unattended", 0.4, patience=lambda: NOBODY_SECONDS)
    bench.ask("attended", 0.4)
    bench.ask("cheap", 0.02)
    assert list(await bench.finish(4)) == ["running", "cheap", "attended", "unattended"]
    assert bench.shares["cheap"] == 1


async def test_under_load_searches_think_less_and_afterwards_fully_again(bench):
    began = bench.now
    for number in range(20):
        bench.ask(number, 0.4)
    assert max((await bench.finish(20)).values()) - began < 2
    assert min(bench.shares.values()) > 0.1
    bench.now += 60
    bench.ask("alone", 0.4)
    await bench.finish()
    assert bench.shares["alone"] == 1


async def test_a_job_that_nobody_wants_any_more_is_never_run(bench):
    bench.ask("running", 0.4)
    unwanted, hung_up = bench.ask("a", 0.4, patience=lambda: None), bench.ask("b", 0.4)
    bench.ask("wanted", 0.4)
    await asyncio.sleep(0)
    hung_up.cancel()
    assert list(await bench.finish(2)) == ["running", "wanted"]
    with pytest.raises(Withdrawn):
        await unwanted
    await until(lambda: bench.queue.jobs == 0)


@pytest.fixture
async def queue():
    processes = ProcessJobs(size=1, seconds=60)
    yield JobQueue(processes, 2)
    processes.close()


async def test_work_beyond_the_queue_is_refused_and_a_death_costs_one_job(queue):
    doomed, next_in_line = (
        asyncio.create_task(queue.call(*job)) for job in [(os._exit, 1), (os.getpid,)]
    )
    await asyncio.sleep(0)
    with refused("server_busy"):
        await queue.call(os.getpid)
    with refused("worker_failed"):
        await doomed
    assert await next_in_line != os.getpid()
    assert queue.workers.trouble is None


async def test_workers_that_cannot_start_say_so_until_they_can(queue, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr("sys.executable", "/no/such/python")
        with refused("worker_failed"):
            await queue.call(os.getpid)
    assert "No such file" in queue.workers.trouble
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    queue.workers.rest()
    await until(lambda: queue.workers.trouble is None)
