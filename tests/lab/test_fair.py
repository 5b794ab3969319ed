"""Which value is fair? And a run that is resumed only with the same bots and build."""

import random
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from tavolino.core.errors import TavolinoError
from tavolino.lab import plan as planning
from tavolino.lab.fair import FairSearch
from tavolino.lab.output.figures import spelled
from tavolino.lab.plan import Variant, plan
from tavolino.lab.run.batches import play_batch, prepare_worker
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats.intervals import Sums
from tavolino.workers import Pool
from tests.lab.commands import lab_json
from tests.support.serving import run_command

KEY = "second_player_stones"


@pytest.mark.slow
def test_unfair_values_are_dropped_early_and_the_answer_comes_first(tmp_path):
    line = f"sumo --fair {KEY}=0..5 --within 5"
    found, _ = lab_json(line)
    fair, games = found["fair"], [match["games"] for match in found["matches"]]
    assert (fair["key"], 0 in fair["values"], fair["best"] in fair["values"]) == (KEY, False, True)
    assert games[0] < games[fair["best"]]
    assert lab_json(f"{line} --jobs 1")[0] == found
    printed = run_command("lab", *line.split(), "--report", tmp_path / "fair.html").stdout
    assert printed.startswith(fair["sentence"])
    assert (tmp_path / "fair.html").read_text(encoding="utf-8").count("<svg") == 1


def test_too_few_games_say_how_many_more_it_would_take():
    sentence = lab_json(f"sumo --fair {KEY}=3..4 --games 40")[0]["fair"]["sentence"]
    assert "cannot tell" in sentence
    assert "try --games 1900" in sentence


def test_a_value_that_is_even_because_nobody_wins_says_so():
    found, _ = lab_json("sumo --bots random --fair turn_limit=2..3 --games 40")
    assert "100% of those games are drawn" in found["fair"]["sentence"]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--fair board=1..2", "whole-number option"),
        (f"--fair {KEY}=3", "whole-number option"),
        (f"--fair {KEY}=4..2", "whole-number option"),
        (f"--fair {KEY}=0..9", "0 to 7"),
        ("--fair stones=0..2", "stones"),
        (f"--fair {KEY}=0..2 --ladder", "does not go with"),
        (f"--fair {KEY}=0..2 --within nan", "--within takes"),
        (f"--fair {KEY}=0..2 --bots random,easy", "same bot in every seat"),
        ("--within 2", "only with --fair"),
    ],
)
def test_a_question_that_has_no_answer_is_refused(flags, said):
    answer = run_command("lab", "sumo", *flags.split())
    assert (answer.returncode, said in answer.stderr) == (2, True), answer.stderr


def test_looking_five_times_rules_out_a_fair_value_less_than_one_time_in_twenty():
    whole = plan("sumo", [Variant({KEY: "4"}, {})], [["easy"]], 10**6)
    search, rng, ruled_out = FairSearch(whole, KEY, 0.05), random.Random(0), 0
    for _ in range(600):
        run = SimpleNamespace(experiment=search.first_look())
        sums, played = {"place.1": Sums(), "place.2": Sums()}, 0
        run.progress = [
            SimpleNamespace(totals=SimpleNamespace(matches=[SimpleNamespace(sums=sums)]))
        ]
        for look in search.looks(whole.series[0]):
            for won in (rng.getrandbits(1) for _ in range(look - played)):
                sums["place.1"].add(won, 1)
                sums["place.2"].add(1 - won, 1)
            played = look
            if not search.is_open(run, 0):
                break
        ruled_out += search.rules_out(search.shares(run, 0)[0], 0)
    assert 0 < ruled_out < 30


@pytest.mark.parametrize(
    ("low", "high", "interval"),
    [(-0.17, -0.004, "-0.170 to -0.004"), (-0.17, 0.004, "-0.17 to +0.00")],
)
def test_an_interval_that_leaves_out_zero_is_never_rounded_onto_it(low, high, interval):
    figure = {"kind": "change", "value": -0.09, "low": low, "high": high, "even": 0.0}
    assert spelled(figure)[1] == interval


def test_games_that_vary_without_a_random_opening_are_not_called_one_line():
    found, _ = lab_json("sumo --opening 0 --games 60")
    assert (found["matches"][0]["distinct_games"], found["warnings"]) == (60, [])


@pytest.mark.parametrize("change", ["nothing", "weights.txt", "helper.py", "build"])
def test_a_run_goes_on_only_while_its_bots_files_and_its_build_are_the_same(
    lab, monkeypatch, change
):
    Path("weights.txt").write_text("0")
    Path("helper.py").write_text("PLACE = 0")
    lab.write_bot(
        "mine", "import helper; return seen.legal_actions[int(open('weights.txt').read())]"
    )

    def checkpoint():
        found = Checkpoint(plan("wine", [Variant({}, {})], [["mine:Bot"]], 10))
        found.resume()
        return found

    def play(run, deals):
        with Pool(1, prepare=prepare_worker) as pool:
            job = partial(play_batch, *run.experiment.series, deals, run.keep, *run.builds)
            run.add(0, deals, pool.schedule(job, 90).result())

    sys.modules.pop("mine", None)
    play(first := checkpoint(), range(4))
    first.save()
    if change == "build":
        monkeypatch.setattr(planning, "source_digest", lambda: "another")
    elif change != "nothing":
        Path(change).write_text("-1")
        with pytest.raises(TavolinoError, match="changed during the run"):
            play(first, range(4, 5))
    assert checkpoint().games_left == (6 if change == "nothing" else 10)
