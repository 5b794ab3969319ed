"""All that is stored, as JSON values by kind and id. A change is kept before it can be read."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

Keep = Callable[[dict[str, str | None]], Awaitable[None]]
"""Stores texts under their keys, all or none. None deletes one."""


async def _keep_nothing(_: dict[str, str | None]) -> None:
    pass


class Rows:
    def __init__(self, kept: Mapping[str, str] = {}, keep: Keep = _keep_nothing) -> None:
        self._keep = keep
        self._kinds: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        # For a change that depends on what it has read.
        self.lock = asyncio.Lock()
        self._apply({key: json.loads(text) for key, text in kept.items()})

    def __getitem__(self, kind: str) -> dict[str, Any]:
        return self._kinds[kind]

    async def change(self, values: dict[str, Any]) -> None:
        """Each key is `KIND/ID`."""
        if values:
            await self._keep({k: None if v is None else json.dumps(v) for k, v in values.items()})
            self._apply(values)

    def _apply(self, values: dict[str, Any]) -> None:
        for key, value in values.items():
            kind, _, name = key.partition("/")
            if value is None:
                self._kinds[kind].pop(name, None)
            else:
                self._kinds[kind][name] = value
