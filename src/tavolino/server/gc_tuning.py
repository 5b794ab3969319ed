"""Collect garbage seldom, since each collection holds up every table."""

import asyncio
import gc
import sys

_CHECK_SECONDS = 1
_GROWTH = 2


def collect_by_growth() -> None:
    """Collect only when memory has doubled since the last time.

    Nearly all of our objects are freed by reference counting, so Python's own schedule would keep
    going through the living ones and find little.
    """
    gc.disable()
    gc.freeze()
    _check(sys.getallocatedblocks())


def _check(kept: int) -> None:
    if sys.getallocatedblocks() > _GROWTH * kept:
        gc.collect()
        kept = sys.getallocatedblocks()
    asyncio.get_running_loop().call_later(_CHECK_SECONDS, _check, kept)
