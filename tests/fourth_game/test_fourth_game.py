"""A game of one folder and one registry line is played everywhere."""

import json
import subprocess
import sys

import pytest

from tests.fourth_game.installing import install
from tests.support.serving import environment, run_command


@pytest.fixture(scope="module")
def with_traps(tmp_path_factory):
    return install(tmp_path_factory.mktemp("with-traps"))


def python(variables, *arguments, typed=""):
    done = subprocess.run(
        [sys.executable, *arguments],
        env=environment(**variables),
        input=typed,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_is_played_in_the_terminal(with_traps):
    command = "-m", "tavolino", "play", "traps", "--bots", "medium", "--seed", "1"
    shown = python(with_traps, *command, typed="hide 3\n" + "walk 1\n" * 10)
    assert "pawn: 0" in shown
    assert "Walk one space or two." in shown
    assert " won " in shown


@pytest.mark.slow
def test_the_default_search_beats_random_play_in_the_lab(with_traps):
    arguments = "--bots", "medium,random", "--games", 200, "--seed", 1, "--jobs", 1, "--json"
    done = run_command("lab", "traps", *arguments, **with_traps)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    measures = found["matches"][0]["measures"]
    assert measures["bot.medium"]["low"] > 0.5
    assert (found["opening"], "ending.goal" in measures, "ending.trap" in measures) == (
        0,
        True,
        True,
    )


def test_it_passes_each_librarys_own_checks(with_traps):
    checks = """
import pettingzoo.test, pyspiel
from tavolino.adapters import gymnasium as seat, openspiel, pettingzoo as table
pettingzoo.test.api_test(table.env("traps"), num_cycles=30)
assert seat.env("traps").reset(seed=1)[0]["observation"].any()
pyspiel.random_sim_test(openspiel.load("traps"), 5, True, False)
"""
    assert "Passed API test" in python(with_traps, "-c", checks)
