import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import tavolino
from examples import cfr_wine, numpy_learner, train_sumo
from tests.lab.commands import started
from tests.support.serving import PATIENCE, Server, run_command, wait_for

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_twenty_line_bot_beats_random(monkeypatch, tmp_path):
    code = (ROOT / "examples/greedy_bot.py").read_text(encoding="utf-8").split('"""')[2]
    assert len(code.strip().splitlines()) <= 20
    assert code.strip() in (ROOT / "docs/research/own-bot.md").read_text(encoding="utf-8")
    monkeypatch.chdir(ROOT)
    line = "lab wine --bots examples.greedy_bot:Greedy,random --games 400 --jobs 1 --json"
    answer = run_command(*line.split(), XDG_CACHE_HOME=str(tmp_path))
    [match] = json.loads(answer.stdout)["matches"]
    assert match["measures"]["bot.examples.greedy_bot:Greedy"]["low"] > 0.5


def test_the_program_takes_a_seat_and_plays_to_the_end(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server(tmp_path / "tables.db") as server:
        table = server.post(
            "/api/tables", {"game": "wine", "seats": ["open", "open"], "name": "Ada"}
        )
        host, url = table.json()["token"], f"/api/tables/{table.json()['id']}"
        program = [sys.executable, ROOT / "examples/take_a_seat.py", table.json()["invite_url"]]
        with started(program, stdout=subprocess.PIPE) as robot:
            wait_for(lambda: server.get(url).json()["names"] == ["Ada", "Robot"], "the program")
            late = subprocess.run(program, capture_output=True, text=True, timeout=PATIENCE)
            assert "Every seat is taken" in late.stderr
            server.post(f"{url}/start", {}, host)
            server.post(f"{url}/leave", {}, host)  # a bot stands in
            printed, _ = robot.communicate(timeout=PATIENCE)
        share = server.get(url).json()["returns"][1]
    assert printed.strip() == f"Robot had seat 1 and won a share of {share}."


@pytest.mark.slow
def test_cfr_comes_close_to_the_exact_strategy(capsys):
    cfr_wine.main(40)
    printed = capsys.readouterr().out
    first, *_, last = map(float, re.findall(r"exploitability (\S+)", printed))
    assert last < first / 5
    compared = re.findall(r"CFR\+ (\S+), hard (\S+)", printed)
    assert len(compared) >= 2
    for learnt, exact in compared:
        assert float(learnt) == pytest.approx(float(exact), abs=0.05)


@pytest.mark.slow
def test_the_learner_improves_against_random(capsys):
    numpy_learner.main(500)
    first, *_, last = map(int, re.findall(r"(\d+)%", capsys.readouterr().out))
    assert last >= max(first + 15, 75)


@pytest.mark.parametrize("page", ["environments.md", "own-bot.md"])
def test_the_manuals_python_runs(page):
    text = (ROOT / "docs/research" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", text, flags=re.DOTALL)
    assert blocks
    for code in blocks:
        exec(code, {})


@pytest.mark.slow
def test_the_sumo_agent_trains_is_drawn_and_can_be_loaded_to_play(tmp_path):
    """Three rounds show that the parts fit; docs/research/figures.md has the whole run."""
    program = ROOT / "examples/train_sumo.py"
    short = [sys.executable, program, "--rounds", "3", "--trials", "1"]
    subprocess.run(short, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "sumo-agent.png").read_bytes().startswith(b"\x89PNG")
    weights = dict(np.load(tmp_path / "sumo-agent.npz"))
    seen = tavolino.load("sumo").new_state().observe(0)
    mix = train_sumo.Agent(weights).policy(seen)
    assert list(mix) == seen.legal_actions
    assert max(mix.values()) > min(mix.values())  # it began even
