import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import psutil
import pytest

from tests.lab.commands import held_process, started, started_lab, write_held_bot
from tests.support.serving import PATIENCE, free_port, wait_for

pytestmark = pytest.mark.slow

JOB = "wine --bots held:Bot,random --games 300 --seed 7"


class Cluster(NamedTuple):
    address: str
    scheduler: psutil.Popen
    workers: list[psutil.Popen]
    folder: Path

    def is_clean(self):
        return not any(self.folder.glob("tavolino-*")) and not any(
            worker.children() for worker in self.workers if worker.poll() is None
        )


@pytest.fixture
def cluster(tmp_path_factory):
    """In a folder of its own, so that the workers have a bot only if it is sent."""
    folder = tmp_path_factory.mktemp("cluster")
    address = f"tcp://127.0.0.1:{(port := free_port())}"
    loopback = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    worker = f"dask_worker {address} --no-nanny --nthreads 1 --death-timeout {PATIENCE}"
    scheduler = f"dask_scheduler --port {port} --idle-timeout {2 * PATIENCE}"
    with ExitStack() as stack:
        processes = []
        for line in (scheduler, worker, f"{worker} --name second"):
            arguments = [sys.executable, "-m", *f"distributed.cli.{line} {loopback}".split()]
            starting = started(
                arguments, {"TMPDIR": str(folder)}, cwd=folder, stderr=subprocess.DEVNULL
            )
            processes.append(stack.enter_context(starting))
        wait_for(processes[0].net_connections, "the scheduler")
        yield Cluster(address, processes[0], processes[1:], folder)


def refusal(running):
    _, said = running.communicate(timeout=PATIENCE)
    lines = [line for line in said.splitlines() if not line.startswith("Waiting for a worker")]
    assert (running.returncode, len(lines)) == (2, 1), said
    return lines[0]


def test_a_bot_that_cannot_be_imported_there_or_hangs_is_named_and_leaves_nothing(cluster):
    Path("helper.py").touch()
    for code, reason in [
        ("import helper", "On a Dask worker: The bot “mine:Bot” cannot be imported"),
        ("import time", "“mine:Bot” gave no answer in 5 seconds"),
    ]:
        Path("mine.py").write_text(f"{code}\nclass Bot:\n  def act(self, seen): time.sleep(600)")
        timeout = 5 if code == "import time" else 0
        line = f"wine --bots mine:Bot --timeout {timeout} --scheduler {cluster.address}"
        with started_lab(line) as running:
            assert reason in refusal(running)
        wait_for(cluster.is_clean, "the workers to clear up")


def test_a_killed_worker_changes_nothing_and_a_lost_scheduler_is_one_line(cluster, lab):
    write_held_bot()
    Path("hold").touch()
    with started_lab(f"{JOB} --scheduler {cluster.address}") as running:
        parent = psutil.Process(held_process()).ppid()
        [doomed] = [worker for worker in cluster.workers if worker.pid == parent]
        doomed.kill()
        doomed.wait()
        assert running.poll() is None
        Path("hold").unlink()
        printed, said = running.communicate(timeout=PATIENCE)
    assert running.returncode == 0, said
    assert json.loads(printed)["matches"] == lab.matches(JOB)

    for mark in Path().glob("held-*"):
        mark.unlink()
    Path("hold").touch()
    with started_lab(f"{JOB} --scheduler {cluster.address}") as running:
        held_process()
        cluster.scheduler.kill()
        assert "scheduler at “tcp://127.0.0.1" in refusal(running)


def test_a_scheduler_that_is_not_there_is_told_in_one_line(lab, monkeypatch):
    monkeypatch.setattr("tavolino.lab.run.executors._SECONDS_TO_CONNECT", 0.2)
    for address in (f"tcp://127.0.0.1:{free_port()}", "pigeon://127.0.0.1:1"):
        assert "No Dask scheduler answers" in lab.refusal(f"wine --scheduler {address}")
