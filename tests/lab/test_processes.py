import re
import signal
from pathlib import Path

import psutil
import pytest

from tests.lab.commands import held_process, lab_json, started_lab, write_held_bot
from tests.support.serving import PATIENCE, run_command, wait_for

pytestmark = pytest.mark.slow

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
def test_one_seed_gives_one_result_under_any_worker_count_and_hash_seed(job, lab):
    found, _ = lab_json(f"{job} --jobs 2 --games-csv two.csv", PYTHONHASHSEED="2")
    assert found == lab.results(f"{job} --games-csv one.csv")
    assert Path("one.csv").read_bytes() == Path("two.csv").read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_no_worker_and_resumes_to_the_same_result(stop, lab):
    write_held_bot()
    Path("hold").touch()
    with started_lab(f"{JOB} --jobs 1 --records kept --games-csv g.csv") as running:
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

    resumed, said = lab_json(f"{JOB} --jobs 2 --records kept --games-csv g.csv")
    kept = int(re.search(r"Resuming after (\d+) of 300", said)[1])
    assert 0 < kept < 300
    assert len(Path("seeds").read_text().split()) == 1 + 300 - kept  # one more to check the bot
    assert len(list(Path("kept").iterdir())) == 300
    assert list(Path("cache").rglob("*.json")) == list(Path("cache").rglob("*.sqlite")) == []
    assert resumed["matches"] == lab.matches(f"{JOB} --records kept --games-csv whole.csv")
    assert Path("g.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_a_worker_that_dies_is_told_in_one_line(lab):
    lab.write_bot("fatal", "import os; os._exit(1)")
    answer = run_command("lab", "wine", "--bots", "fatal:Bot", "--jobs", 1)
    assert (answer.returncode, answer.stderr.count("\n")) == (2, 1)
    assert "workers stopped while the bot “fatal:Bot” was playing" in answer.stderr


def test_a_bot_that_hangs_is_named(lab):
    lab.write_bot("stuck", "import time; time.sleep(600)")
    lab.write_bot("quick", "return seen.legal_actions[0]")
    line = "lab wine --bots quick:Bot,stuck:Bot --jobs 1 --timeout 3"
    answer = run_command(*line.split())
    assert (answer.returncode, answer.stderr.count("\n")) == (2, 1)
    assert "“stuck:Bot” gave no answer in 3 seconds" in answer.stderr


def test_what_a_bot_prints_stays_out_of_the_json():
    Path("chatty.py").write_text(
        "print('loaded')\nclass Bot:\n"
        "  def act(self, seen): print('hm'); return seen.legal_actions[0]"
    )
    results, said = lab_json("wine --bots chatty:Bot --games 2 --jobs 1")
    assert (results["matches"][0]["games"], "hm" in said) == (2, True)


def test_the_files_are_written_though_nobody_reads_the_output(lab):
    with started_lab("wine --games 20 --jobs 1 --csv out.csv") as running:
        running.stdout.close()
        running.wait(PATIENCE)
        running.stdout = None
    assert "place.1" in Path("out.csv").read_text(encoding="utf-8")


FORKING_BOT = f"""
import multiprocessing, pathlib, time

class Bot:
    def __init__(self):
        forking = multiprocessing.get_context("fork")
        forking.Process(target=time.sleep, args=[{2 * PATIENCE}]).start()

    def act(self, seen):
        pathlib.Path("thinking").touch()
        time.sleep({2 * PATIENCE})
"""


@pytest.mark.slow
def test_ctrl_c_ends_the_helpers_that_a_bot_forked_in_the_command_and_in_its_worker():
    Path("forking.py").write_text(FORKING_BOT)
    with started_lab("wine --bots forking:Bot --jobs 1") as running:
        wait_for(Path("thinking").exists)
        family = running.children(recursive=True)
        running.send_signal(signal.SIGINT)
        running.communicate(timeout=PATIENCE)
    assert (running.returncode, len(family) > 2) == (130, True)
    wait_for(lambda: all(map(gone, family)))
