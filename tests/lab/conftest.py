import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from tavolino.cli.app import run
from tavolino.lab.run import bot_files, executors


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """A current folder and a cache of the test's own, whose modules are forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    # As in a new worker, which never opens a checkpoint.
    monkeypatch.setattr(bot_files, "_stamps", {})
    monkeypatch.setattr(bot_files, "_OURS", (*bot_files._OURS, str(tmp_path / "cache")))
    yield
    for file in tmp_path.glob("*.py"):
        sys.modules.pop(file.stem, None)


@pytest.fixture
def lab(capsys, monkeypatch):
    """The command in this process, with a thread for a worker."""

    @contextmanager
    def one_thread(_jobs, _timeout):
        with ThreadPoolExecutor(1) as executor:
            yield executors.Workers(lambda job, _own: executor.submit(job), lambda: 1)

    monkeypatch.setattr(executors, "local_workers", one_thread)

    class Lab:
        command = "lab"

        def printed(self, line, *more):
            assert run([self.command, *line.split(), *more]) == 0
            return capsys.readouterr().out

        def results(self, line, *more):
            return json.loads(self.printed(line, *more, "--json"))

        def matches(self, line, *more):
            return self.results(line, *more)["matches"]

        def refusal(self, line, *more):
            assert run([self.command, *line.split(), *more]) == 2
            printed = capsys.readouterr()
            assert printed.out == ""
            [reason] = printed.err.splitlines()
            return reason

        def write_bot(self, module, body):
            Path(f"{module}.py").write_text(
                f"class Bot:\n    def act(self, seen):\n        {body}\n"
            )

    return Lab()
