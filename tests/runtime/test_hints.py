import asyncio

import pytest

from tavolino.runtime.hints import hint
from tavolino.tables.refusals import Busy
from tests.support.tables import ADA, BO, act, refused, started, until

pytestmark = pytest.mark.anyio


class Coach:
    def __init__(self):
        self.jobs = []
        self.answer = asyncio.get_running_loop().create_future()

    async def run(self, job):
        self.jobs.append(job)
        return await self.answer


async def test_a_decision_is_one_job_however_many_ask_and_hang_up(node):
    table, coach = await node.lay(started()), Coach()
    *hung_up, patient = [
        asyncio.create_task(hint(node, coach, node.background, table.id, ADA)) for _ in range(30)
    ]
    await until(lambda: coach.jobs)
    for asking in hung_up:
        asking.cancel()
    coach.answer.set_result({"mix": []})
    assert await patient == await hint(node, coach, node.background, table.id, ADA)
    assert len(coach.jobs) == 1
    await node.change(table.id, lambda old: act(old, "serve safe 1"))
    assert coach.jobs[0].patience() is None
    assert (await hint(node, coach, node.background, table.id, BO))["prompt"] != patient.result()[
        "prompt"
    ]
    assert len(coach.jobs) == 2


async def test_a_hint_that_failed_is_worked_out_again(node):
    table, coach = await node.lay(started()), Coach()
    coach.answer.set_exception(Busy("worker_failed"))
    for _ in range(2):
        with refused("worker_failed"):
            await hint(node, coach, node.background, table.id, ADA)
    assert len(coach.jobs) == 2


async def test_a_hint_gets_the_whole_effort_whatever_share_the_queue_offers(node, monkeypatch):
    class Crowded:
        async def run(self, job):
            return job.work(0.01)[0]

    monkeypatch.setattr("tavolino.coach.hint", lambda _seen, effort=None: {"effort": effort})
    table = await node.lay(started("sumo"))
    assert (await hint(node, Crowded(), node.background, table.id, ADA))["effort"] is None
