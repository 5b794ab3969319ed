"""Keep the interpreter's own pauses short, since each one holds up every table."""

import asyncio
import gc
import sys

_SWEEP_SECONDS = 0.2


def shorten_pauses() -> None:
    # The writer thread needs the interpreter between statements, and 5 ms is long to wait for it.
    sys.setswitchinterval(0.001)
    # Python collects when objects grow in number. Sockets replace theirs without growing, so young
    # ones pile up unseen, and then take 100 ms at once. Collect by the clock instead.
    gc.disable()
    gc.freeze()
    _sweep(sys.getallocatedblocks())


def _sweep(kept: int) -> None:
    """Collect the young objects, and all of them once memory is twice what was last `kept`."""
    if sys.getallocatedblocks() > 2 * kept:
        gc.collect()
        kept = sys.getallocatedblocks()
    else:
        gc.collect(1)
    asyncio.get_running_loop().call_later(_SWEEP_SECONDS, _sweep, kept)
