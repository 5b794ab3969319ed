"""A tensor for a game that has none of its own: its view and events, by feature hashing."""

from typing import Any

from tavolino.core.game import Game, Observation
from tavolino.core.position import Position
from tavolino.core.tensor import BUCKETS, HashingWriter, TensorWriter

_LONGEST = 10_000


def layout(game: Game) -> dict[str, tuple[int, ...]]:
    return {"seat": (game.players,), "view": (BUCKETS,), "events": (BUCKETS,)}


def scales(game: Game) -> dict[str, int]:
    return {}


def longest(game: Game) -> tuple[int, int]:
    return _LONGEST, _LONGEST


def out_of_play(position: Position) -> list[int]:
    return []


def writer(game: Game, seats: list[int]) -> TensorWriter:
    return HashingWriter()


def history_layout(game: Game) -> dict[str, tuple[int, ...]]:
    """The events are hashed into the observation already."""
    return {}


def write_history(seen: Observation, blocks: dict[str, Any]) -> None:
    pass
