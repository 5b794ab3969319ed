"""Allowances that refill with time, one for each caller."""

import math
import time
from collections.abc import Callable

from tavolino.runtime.limits import Limits
from tavolino.tables.refusals import TooMany

# The most that a client's frame adds to a message of ours.
FRAME_HEADER_BYTES = 8
_CHATTER_BYTES_A_SECOND = 1024


class Rate:
    """`count` at once, refilled evenly over `seconds`."""

    def __init__(
        self, code: str, count: int, seconds: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._code = code
        self._seconds = seconds
        self._cost = seconds / count
        self._now = now
        # One number says it all: when that caller's allowance will be whole again.
        self._whole_at: dict[str, float] = {}

    def take(self, caller: str, count: float = 1) -> None:
        now = self._now()
        whole_at = max(self._whole_at.get(caller, now), now) + self._cost * count
        wait = whole_at - now - self._seconds
        if wait > self._cost / 1000:  # More than rounding.
            raise TooMany(self._code, {"seconds": math.ceil(wait)})
        self._whole_at[caller] = whole_at

    def give_back(self, caller: str, count: float = 1) -> None:
        if caller in self._whole_at:
            self._whole_at[caller] -= self._cost * count

    def forget_rested(self) -> None:
        now = self._now()
        self._whole_at = {caller: at for caller, at in self._whole_at.items() if at > now}


def chatter_allowance(limits: Limits) -> Rate:
    """One socket's bytes that get no answer: pings, fragments and ignored messages."""
    burst = max(16 * limits.message_bytes, 16 * _CHATTER_BYTES_A_SECOND)
    return Rate("too_fast", burst, burst / _CHATTER_BYTES_A_SECOND)
