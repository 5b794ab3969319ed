import asyncio
import os
import time

import psutil
import pytest

from tavolino.tables.workers import Workers
from tests.tables.sitting import refused, until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def workers():
    workers = Workers(size=1, queue=2, seconds=60)
    yield workers
    workers.close()


async def test_a_dead_worker_costs_one_job_and_is_replaced(workers):
    first = await workers.run(os.getpid)
    with refused("worker_failed"):
        await workers.run(os._exit, 1)
    assert await workers.run(os.getpid) not in (first, os.getpid())


async def test_a_hung_worker_is_ended(workers):
    pid = await workers.run(os.getpid)
    workers._seconds = 0.1
    with refused("worker_failed"):
        await workers.run(time.sleep, 600)
    await until(lambda: not psutil.pid_exists(pid))


async def test_work_beyond_the_queue_is_refused_without_waiting(workers):
    queued = [asyncio.create_task(workers.run(os.getpid)) for _ in range(2)]
    await asyncio.sleep(0)
    with refused("server_busy"):
        await workers.run(os.getpid)
    assert not any(job.done() for job in queued)
    assert len(set(await asyncio.gather(*queued))) == 1
