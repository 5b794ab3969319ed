"""Between JavaScript's values and Python's. web/workers/python.js calls these."""

import json
from typing import Any

from tavolino.runtime.rows import Unavailable
from tavolino.standalone.device import Device
from tavolino.standalone.rows import Rows


def open_device(kept: str, keep: Any, think: Any, base_url: str) -> Device:
    async def keep_rows(texts: dict[str, str | None]) -> None:
        if not await keep(json.dumps(texts)):
            raise Unavailable("another tab has the games")

    async def send(job: bytes) -> bytes:
        return bytes((await think(job)).to_bytes())

    return Device(Rows(json.loads(kept), keep_rows), send, base_url)


async def request(device: Device, method: str, path: str, headers: str, body: Any) -> list[Any]:
    answer = await device.request(method, path, json.loads(headers), body.to_bytes())
    return [answer.status, json.dumps(answer.headers), answer.body]
