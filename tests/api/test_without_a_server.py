"""The API and the runtime need nothing but a store, a clock and jobs."""

import asyncio
import subprocess
import sys
from pathlib import Path

import httpx

from tavolino.api.app import build_app
from tavolino.api.config import Config
from tavolino.api.node import Node
from tavolino.runtime.limits import Limits
from tavolino.runtime.runtime import Runtime
from tavolino.runtime.wall_clock import WallClock
from tests.support.in_memory import InlineJobs, MemoryStore

ABSENT = "alembic h11 prometheus_client psutil psycopg sqlalchemy sqlite3 uvicorn websockets"


async def play_with_the_coach():
    jobs = dict.fromkeys(("bots", "reviews", "replays"), InlineJobs())
    # The test asks for the table as fast as it can while a bot moves.
    limits = Limits(requests_per_second=10**8)
    node = Node(Config(), Runtime(MemoryStore(), WallClock(), jobs, limits))
    node.start()
    transport = httpx.ASGITransport(build_app(node))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost/api") as client:

        async def post(path, **body):
            return (await client.post(path, **body)).raise_for_status().json()

        made = await post("tables", json={"game": "wine", "seats": ["open", "easy"], "name": "Ada"})
        client.headers["Authorization"] = f"Bearer {made['token']}"
        path, decisions = f"tables/{made['id']}", 0
        await post(f"{path}/start")
        while (table := (await client.get(path)).json())["status"] != "over":
            await asyncio.sleep(0)
            if prompt := table["prompt"]:
                hint = await post(f"{path}/hint")
                assert hint["prompt"] == prompt["id"]
                await post(
                    f"{path}/actions",
                    json={"prompt": prompt["id"], "action": hint["mix"][0]["action"]},
                )
                decisions += 1
        record = (await client.get(f"{path}/record")).content
        review = await post(f"reviews?seat={made['seat']}", content=record)
    await node.runtime.stop()
    assert sum(table["returns"]) == 1
    assert 0 < review["decisions"] <= decisions


def test_a_game_against_a_bot_with_hints_and_a_review_needs_no_database_worker_or_server():
    # In a process of its own, in which importing any of those fails.
    absent = [*ABSENT.split(), "tavolino.server", "tavolino.storage", "tavolino.workers"]
    program = (
        f"import asyncio, sys; sys.modules.update(dict.fromkeys({absent}))\n"
        "from tests.api.test_without_a_server import play_with_the_coach\n"
        "asyncio.run(play_with_the_coach())"
    )
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
