"""A tensor for a game that has none of its own: its view and events, by feature hashing."""

import zlib
from collections.abc import Iterator
from typing import Any

from tavolino.core.game import Game, Observation

_BUCKETS = 512
_LONGEST = 10_000


def layout(game: Game) -> dict[str, tuple[int, ...]]:
    return {"seat": (game.players,), "view": (_BUCKETS,), "events": (_BUCKETS,)}


def scales(game: Game) -> dict[str, int]:
    return {}


def longest(game: Game) -> tuple[int, int]:
    return _LONGEST, _LONGEST


def out_of_play(view: dict[str, Any]) -> list[int]:
    return []


def writer(game: Game, starts: dict[str, int]) -> "Writer":
    return Writer(starts)


class Writer:
    def __init__(self, starts: dict[str, int]) -> None:
        self.starts = starts

    def write(self, seen: Observation, cells: bytearray) -> None:
        if seen.seat is not None:
            cells[self.starts["seat"] + seen.seat] = 1
        for block, value in (("view", seen.view), ("events", seen.events_since(0))):
            for feature in _features("", value):
                cells[self.starts[block] + zlib.crc32(feature.encode()) % _BUCKETS] = 1


def _features(path: str, value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _features(f"{path}/{name}", each)
    else:
        yield f"{path}={value}"
