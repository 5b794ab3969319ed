"""End the processes that somebody's bot has started, so that none is waited for or left behind."""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

import psutil

# For a bot's own exit handlers to stop its helpers.
_GRACE_SECONDS = 2.0


def kill_worker(worker: psutil.Process) -> None:
    """Its descendants may have left its process group, and the group may hold orphans."""
    if worker.pid != os.getpid():
        with suppress(psutil.Error):
            worker.suspend()  # or it could start more, or answer that its helpers have died
    _kill_descendants(worker)
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)
    with suppress(psutil.Error):
        worker.kill()


@contextmanager
def leaving_no_helpers() -> Iterator[None]:
    """Wrap a whole program. As it exits, the processes that it has started are killed."""
    own = psutil.Process()
    # Such as a shell's `tee`, which became our child when the shell replaced itself with us.
    inherited = own.children()
    # Registered first, so that it runs after any handler of a bot's.
    atexit.register(_kill_descendants, own, inherited)
    try:
        yield
    finally:
        # multiprocessing's handler waits for its children for ever.
        timer = threading.Timer(_GRACE_SECONDS, _kill_descendants, [own, inherited])
        timer.daemon = True
        timer.start()


def _kill_descendants(parent: psutil.Process, spared: Collection[psutil.Process] = ()) -> None:
    with suppress(psutil.Error):
        for child in parent.children():
            if child not in spared:
                with suppress(psutil.Error):
                    _kill_tree(child)


def _kill_tree(root: psutil.Process) -> None:
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.Error):
            process.kill()
