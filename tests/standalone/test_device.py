"""The API as a browser's worker runs it, here on an ordinary Python."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

from tavolino.standalone.device import Device
from tavolino.standalone.jobs import work
from tavolino.standalone.rows import Rows

ABSENT = (
    "alembic h11 prometheus_client psutil psycopg rustworkx sqlalchemy sqlite3 uvicorn websockets"
)
RELEASED = Path(__file__).with_name("released")


class Browser:
    def __init__(self, kept):
        self.kept = kept
        self.device = Device(Rows(kept, self._keep), self._think, "https://example.org/#/")

    async def call(self, method, path, body=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode() if body else b""
        answer = await self.device.request(method, f"/api/{path}", {}, content)
        assert answer.status == 200, answer.body
        return json.loads(answer.body)

    async def play(self, path, decisions=1000):
        """With the coach's help. Gives the document, and how many decisions were made."""
        made = 0
        while (table := await self.call("GET", path))["status"] != "over" and made < decisions:
            await asyncio.sleep(0.01)
            if prompt := table["prompt"]:
                hint = await self.call("POST", f"{path}/hint")
                move = {"prompt": prompt["id"], "action": hint["mix"][0]["action"]}
                await self.call("POST", f"{path}/actions", move)
                made += 1
        return table, made

    async def _keep(self, texts):
        self.kept.update(texts)

    async def _think(self, job):
        return work(job)


async def play_with_the_coach():
    browser = Browser({})
    await browser.call("POST", "players")
    made = await browser.call(
        "POST", "tables", {"game": "wine", "seats": ["open", "easy"], "name": "Ada"}
    )
    path = f"tables/{made['id']}"
    await browser.call("POST", f"{path}/start")
    await browser.play(path, 1)
    await browser.device.stop()

    browser = Browser(browser.kept)
    table, decisions = await browser.play(path)
    record = json.dumps(await browser.call("GET", f"{path}/record")).encode()
    review = await browser.call("POST", "reviews?seat=0", record)
    await browser.device.stop()
    assert sum(table["returns"]) == 1
    assert 0 < review["decisions"] <= decisions + 1


def test_a_game_with_hints_and_a_review_outlasts_its_tab_and_needs_no_database_or_server():
    # In a process of its own, in which importing any of those fails.
    absent = [*ABSENT.split(), "tavolino.server", "tavolino.storage", "tavolino.workers"]
    program = (
        f"import asyncio, sys; sys.modules.update(dict.fromkeys({absent}))\n"
        "from tests.standalone.test_device import play_with_the_coach\n"
        "asyncio.run(play_with_the_coach())"
    )
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)


def test_the_rows_that_a_released_site_kept_still_open():
    async def come_back():
        browser = Browser(json.loads((RELEASED / "rows-1.json").read_text()))
        playing, over = (await browser.call("GET", "me"))["tables"]
        assert (over["status"], over["names"][0], playing["your_turn"]) == ("over", "Ada", True)
        assert (await browser.call("GET", "me/overview"))["puzzles"]["sumo"]
        assert (await browser.call("GET", f"tables/{over['id']}/record"))["actions"]
        table, _ = await browser.play(f"tables/{playing['id']}")
        await browser.device.stop()
        return table["status"]

    assert asyncio.run(come_back()) == "over"
