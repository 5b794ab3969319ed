"""The jobs that run in worker processes. For a live table they are given an observation only."""

import secrets
from typing import Any

from tavolino.bots import make_bot
from tavolino.core.game import Observation
from tavolino.records import parse_record


def choose(level: str, seen: Observation) -> int:
    return make_bot(level, seen.game, seed=secrets.randbits(63)).act(seen)


def hint(seen: Observation) -> dict[str, Any]:
    from tavolino.coach import hint  # It brings NumPy, which the server itself never needs.

    return dict(hint(seen))


def review(file: bytes) -> dict[str, Any]:
    from tavolino.coach import review

    return dict(review(parse_record(file)))
