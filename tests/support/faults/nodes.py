"""Servers that start in a tenth of the usual time, so that a thousand kills are affordable."""

import multiprocessing
import os
import signal
import sys
from contextlib import contextmanager

from tests.support.serving import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "psycopg",
        "segno",
        "sqlalchemy.dialects.postgresql",
        "sqlalchemy.dialects.sqlite",
        "tavolino.cli.app",
        "tavolino.server.run",
        __name__,
    ]
)


def _serve(arguments, log):
    from tavolino.cli.app import run

    for name in [name for name in os.environ if name.startswith("TAVOLINO_")]:
        del os.environ[name]
    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.exit(run(arguments))


class _Process(_FORKS.Process):
    """With the two methods of `subprocess.Popen` that a `Server` needs besides."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        return self.exitcode


class ForkedServer(Server):
    """`tavolino serve`, forked from a process that has done the imports and nothing else."""

    def __init__(self, db, port=0, **limits):
        super().__init__(db, **limits)
        self._port = port

    def launch(self, port=0):
        self._earlier = len(self.log)
        arguments = ["serve", "--port", str(port or self._port), "--db", self.db, *self._flags]
        self.process = _Process(target=_serve, args=(arguments, self._log))
        self.process.start()

    @contextmanager
    def frozen(self):
        os.kill(self.process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.process.pid, signal.SIGCONT)
