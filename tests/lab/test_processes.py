import json
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from tests.lab.commands import held_process, lab_json, started, started_lab, write_held_bot
from tests.server.serving import PATIENCE, free_port, run_command, wait_for

JOB = "wine --bots held:Bot,random --games 300 --seed 7"


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    "job",
    [
        "wine --bots hard,easy,random --games 90",
        "sumo --bots medium,easy --effort 4 --games 6 --set turn_limit=16",
        "sicilianos --bots easy,random --sweep players=3,5 --games 10",
    ],
)
def test_one_seed_gives_one_result_under_any_worker_count_and_hash_seed(job):
    one, _ = lab_json(f"{job} --jobs 1", PYTHONHASHSEED="1")
    three, _ = lab_json(f"{job} --jobs 3", PYTHONHASHSEED="2")
    assert one == three


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_no_worker_and_resumes_to_the_same_result(stop, lab):
    write_held_bot()
    Path("hold").touch()
    with started_lab(f"{JOB} --jobs 1 --records kept") as running:
        worker = psutil.Process(held_process())
        wait_for(lambda: list(Path("cache").rglob("*.json")), "the first save")
        running.send_signal(stop)
        _, said = running.communicate(timeout=PATIENCE)
        wait_for(lambda: gone(worker), "the worker to leave")
    if stop == signal.SIGINT:
        assert (running.returncode, "Traceback" in said) == (130, False)
        assert "The same command goes on from here" in said
    Path("hold").unlink()
    Path("seeds").unlink()

    resumed, said = lab_json(f"{JOB} --jobs 2 --records kept")
    kept = int(re.search(r"Resuming after (\d+) of 300", said)[1])
    assert 0 < kept < 300
    assert len(Path("seeds").read_text().split()) == 1 + 300 - kept  # one more to check the bot
    assert len(list(Path("kept").iterdir())) == 300
    assert list(Path("cache").rglob("*.json")) == []
    assert resumed["matches"] == lab.matches(JOB)


def test_a_worker_that_dies_is_told_in_one_line(lab):
    lab.write_bot("fatal", "import os; os._exit(1)")
    answer = run_command("lab", "wine", "--bots", "fatal:Bot", "--jobs", 1)
    assert (answer.returncode, answer.stderr.count("\n")) == (2, 1)
    assert "workers stopped" in answer.stderr


def test_what_a_bot_prints_stays_out_of_the_json():
    Path("chatty.py").write_text(
        "print('loaded')\nclass Bot:\n"
        "  def act(self, seen): print('hm'); return seen.legal_actions[0]"
    )
    results, said = lab_json("wine --bots chatty:Bot --games 2 --jobs 1")
    assert (results["matches"][0]["games"], "hm" in said) == (2, True)


def test_dask_gives_the_same_result_though_a_worker_is_killed_in_mid_run(lab, tmp_path):
    write_held_bot()
    Path("hold").touch()
    elsewhere = tmp_path / "cluster"  # so that the workers have the bot only if it is sent
    elsewhere.mkdir()
    address = f"tcp://127.0.0.1:{(port := free_port())}"
    loopback = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    worker = f"dask_worker {address} --no-nanny --nthreads 1 --death-timeout {PATIENCE}"
    scheduler = f"dask_scheduler --port {port} --idle-timeout {2 * PATIENCE}"
    with ExitStack() as stack:
        cluster = {}
        for line in (scheduler, worker, f"{worker} --name second"):
            arguments = [sys.executable, "-m", *f"distributed.cli.{line} {loopback}".split()]
            process = stack.enter_context(
                started(arguments, cwd=elsewhere, stderr=subprocess.DEVNULL)
            )
            cluster[process.pid] = process
        wait_for(next(iter(cluster.values())).net_connections, "the scheduler")
        running = stack.enter_context(started_lab(f"{JOB} --scheduler {address}"))
        doomed = cluster[held_process()]
        doomed.kill()
        doomed.wait()
        assert running.poll() is None
        Path("hold").unlink()
        printed, said = running.communicate(timeout=PATIENCE)
    assert running.returncode == 0, said
    assert json.loads(printed)["matches"] == lab.matches(JOB)


def test_a_scheduler_that_is_not_there_is_told_in_one_line(lab, monkeypatch):
    monkeypatch.setattr("tavolino.lab.pools._SECONDS_TO_CONNECT", 0.2)
    for address in (f"tcp://127.0.0.1:{free_port()}", "pigeon://127.0.0.1:1"):
        assert "No Dask scheduler answers" in lab.refusal(f"wine --scheduler {address}")


def test_the_files_are_written_though_nobody_reads_the_output(lab):
    with started_lab("wine --games 20 --jobs 1 --csv out.csv") as running:
        running.stdout.close()
        running.wait(PATIENCE)
        running.stdout = None
    assert "place.1" in Path("out.csv").read_text(encoding="utf-8")
