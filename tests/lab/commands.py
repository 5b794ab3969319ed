"""The lab as a real process, and a bot that can be held in the middle of a run."""

import json
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.serving import PATIENCE, command, environment, run_command, wait_for

# Each process stops at its 30th game, and says so, for as long as the file `hold` exists.
_HELD_BOT = """
import os, pathlib, random, time

FOLDER = pathlib.Path({folder!r})
made = 0

class Bot:
    def __init__(self, seed):
        global made
        made += 1
        self.random = random.Random(seed)
        with (FOLDER / "seeds").open("a") as seeds:
            print(seed, file=seeds)
        if made == 30:
            give_up = time.monotonic() + {patience}
            while (FOLDER / "hold").exists() and time.monotonic() < give_up:
                (FOLDER / f"held-{{os.getpid()}}").touch()
                time.sleep(0.02)

    def act(self, seen):
        return self.random.choice(seen.legal_actions)
"""


def write_held_bot():
    Path("held.py").write_text(_HELD_BOT.format(folder=str(Path.cwd()), patience=PATIENCE))


def held_process():
    return int(wait_for(lambda: next(Path().glob("held-*"), None), "a held bot").name[5:])


def lab_json(line, **variables):
    answer = run_command("lab", *line.split(), "--json", **variables)
    assert answer.returncode == 0, answer.stderr
    return json.loads(answer.stdout), answer.stderr


@contextmanager
def started(arguments, variables=None, **more):
    # A shell starts a background job deaf to Ctrl-C, and children would inherit that.
    more["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    process = psutil.Popen(arguments, text=True, env=environment(**variables or {}), **more)
    try:
        yield process
    finally:
        if process.poll() is None:
            process.kill()
        process.communicate(timeout=PATIENCE)


def started_lab(line):
    arguments = command("lab", *line.split(), "--json")
    return started(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
