import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import psutil
import pytest

from tavolino.workers import Pool, WorkerLost
from tests.workers import jobs

PATIENCE = 60


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr("tavolino.workers.process._FROZEN_SECONDS", 0.25)
    with Pool(1) as pool:
        yield pool


def pid(pool):
    return pool.submit(os.getpid).result(PATIENCE)


def lost(future):
    error = future.exception(PATIENCE)
    assert isinstance(error, WorkerLost)
    return error


def wait_until_gone(process):
    for _ in range(100 * PATIENCE):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.01)
    process.kill()
    pytest.fail("the worker stayed")


def test_a_worker_outlives_jobs_that_fail_or_print(pool, capfd):
    first = pid(pool)
    with pytest.raises(ValueError, match="invalid literal"):
        pool.submit(int, "x").result(PATIENCE)
    with pytest.raises(RuntimeError, match="Awkward"):
        pool.submit(jobs.raise_what_cannot_be_unpickled).result(PATIENCE)
    with pytest.raises(TypeError, match="pickle"):
        pool.submit(threading.Lock).result(PATIENCE)
    pool.submit(os.write, 1, b"aside").result(PATIENCE)
    assert pid(pool) == first != os.getpid()
    assert capfd.readouterr() == ("", "aside")


def test_a_death_costs_the_job_in_hand_and_an_idle_worker_s_costs_none(pool):
    doomed, behind = pool.submit(os._exit, 1), pool.submit(os.getpid)
    assert lost(doomed).cause == "died"
    idle = psutil.Process(behind.result(PATIENCE))
    idle.kill()
    os.waitid(os.P_PID, idle.pid, os.WEXITED | os.WNOWAIT)
    assert pid(pool) != idle.pid


def test_a_frozen_worker_is_replaced_though_its_job_is_too_large_for_the_pipe(pool):
    frozen = pid(pool)
    os.kill(frozen, signal.SIGSTOP)
    job = pool.submit(len, bytes(1_000_000))
    # If the watchdog came first, a new worker has done the job.
    assert lost(job).cause == "frozen" if job.exception(PATIENCE) else job.result() == 1_000_000
    assert pid(pool) != frozen
    assert not psutil.pid_exists(frozen)


def test_a_job_out_of_time_is_ended_and_says_how_far_it_came(pool):
    pool.submit(callable, jobs.count_then_hang).result(PATIENCE)
    heard = []
    error = lost(pool.schedule(partial(jobs.count_then_hang, 3), 1, heard.append))
    assert (error.cause, error.progress, heard) == ("timeout", 2, [0, 1, 2])


def test_shutting_down_ends_running_and_waiting_jobs(pool):
    worker, begun = pid(pool), threading.Event()
    running = pool.schedule(partial(jobs.count_then_hang, 1), None, lambda _: begun.set())
    waiting = pool.submit(os.getpid)
    assert begun.wait(PATIENCE)
    pool.shutdown()
    assert (lost(running).cause, waiting.cancelled()) == ("shutdown", True)
    assert not psutil.pid_exists(worker)


def test_a_worker_starts_though_the_working_directory_is_gone(pool, tmp_path, monkeypatch):
    (folder := tmp_path / "gone").mkdir()
    monkeypatch.chdir(folder)
    folder.rmdir()
    assert pid(pool) != os.getpid()


def test_a_worker_that_cannot_start_is_told_apart():
    with Pool(1, prepare=partial(int, "x")) as pool:
        assert lost(pool.submit(os.getpid)).cause == "start"


def test_a_busy_worker_and_its_helper_leave_when_its_parent_is_killed():
    program = (
        "import os, time; from tavolino.workers import Pool; pool = Pool(1)\n"
        "helper = pool.submit(os.spawnlp, os.P_NOWAIT, 'sleep', 'sleep', '600').result()\n"
        "print(helper, flush=True); pool.submit(time.sleep, 600).result()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        helper = psutil.Process(int(parent.stdout.readline()))
        worker = helper.parent()
        parent.kill()
    wait_until_gone(worker)
    wait_until_gone(helper)


@pytest.mark.parametrize(
    ("end", "own_session"), [("timeout", False), ("shutdown", True), ("died", False)]
)
def test_a_worker_takes_the_helpers_that_it_forked_with_it(pool, end, own_session):
    helper = psutil.Process(pool.submit(jobs.fork_helper, own_session).result(PATIENCE))
    if end == "shutdown":
        pool.shutdown()
    elif end == "died":
        assert lost(pool.submit(os._exit, 1)).cause == end
    else:
        assert lost(pool.schedule(partial(time.sleep, 600), 0.01)).cause == end
    wait_until_gone(helper)
