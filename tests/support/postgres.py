"""A real PostgreSQL on loopback, in a temporary folder."""

import atexit
import functools
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.serving import PATIENCE, free_port, wait_for


def find_programs():
    """The folder that holds `initdb`. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


@contextmanager
def reserved_port():
    """A port that a server of ours may take and leave, and nothing else is given meanwhile."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


class Postgres:
    """With `copy_of`, a streaming replica of that server.

    A killed process loses nothing without `fsync`, and with it every recovery syncs every file."""

    def __init__(self, port=None, copy_of=None, fsync=True):
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="tavolino-pg-"))
        self._names = (f"tavolino_{number}" for number in itertools.count())
        self._process = None
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = port or free_port()
        self._copy_of = copy_of
        self._settings = ["-c", "wal_keep_size=32MB", "-c", f"fsync={fsync}"]

    def __enter__(self):
        if self._copy_of is None:
            line = "initdb -A trust -E UTF8 --no-locale --wal-segsize 1"
        else:
            line = f"pg_basebackup -h 127.0.0.1 -p {self._copy_of.port} -R -c fast --no-manifest"
        done = self._run(*line.split(), "-U", "tavolino", "--no-sync")
        assert done.wait(PATIENCE) == 0, self._log()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self._process = self._run("postgres", *address, *self._settings)
        wait_for(self._answers, "PostgreSQL")

    def crash(self):
        """Stop without a checkpoint, so that the next start must recover from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    def url(self, name):
        return f"postgresql://tavolino@127.0.0.1:{self.port}/{name}"

    def new_database(self, settings=""):
        name = next(self._names)
        self.ask(f"CREATE DATABASE {name} {settings}")
        return self.url(name)

    def ask(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def configure(self, name, value):
        self.ask(f"ALTER SYSTEM SET {name} = '{value}'")
        self.ask("SELECT pg_reload_conf()")
        wait_for(lambda: self.ask(f"SHOW {name}") == [(value,)], f"{name} to change")

    def fall_behind(self):
        """As a replica: take all that the primary has committed so far, and nothing later."""
        [(position,)] = self._copy_of.ask("SELECT pg_current_wal_flush_lsn()")
        caught_up = f"SELECT pg_last_wal_replay_lsn() >= '{position}'"
        wait_for(lambda: self.ask(caught_up) == [(True,)], "the replica to catch up")
        self.configure("primary_conninfo", "")
        wait_for(lambda: not self.ask("SELECT 1 FROM pg_stat_wal_receiver"), "the replica to lag")

    def promote(self):
        assert self.ask("SELECT pg_promote()") == [(True,)]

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
    postgres = Postgres(fsync=False).__enter__()
    atexit.register(postgres.__exit__)
    return postgres
