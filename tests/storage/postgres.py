"""A real PostgreSQL on loopback, in a temporary folder."""

import atexit
import functools
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.server.serving import PATIENCE, free_port, wait_for


def find_programs():
    """The folder that holds `initdb`. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self):
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="tavolino-pg-"))
        self._names = (f"tavolino_{number}" for number in itertools.count())
        self._process = None
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()

    def __enter__(self):
        settings = ["-U", "tavolino", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        assert self._run("initdb", *settings).wait(PATIENCE) == 0, self._log()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        wait_for(self._answers, "PostgreSQL")

    def crash(self):
        """Stop without a checkpoint, so that the next start must recover from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    def url(self, name):
        return f"postgresql://tavolino@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(
                [self._programs / program, "-D", self._folder / "data", *arguments],
                user=self._user,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )

    def _log(self):
        return (self._folder / "log").read_text()

    def _answers(self):
        assert self._process.poll() is None, self._log()
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


@functools.cache
def shared_postgres():
    """One for the whole test process, whose tests run one at a time."""
    postgres = Postgres().__enter__()
    atexit.register(postgres.__exit__)
    return postgres
