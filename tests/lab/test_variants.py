from pathlib import Path

import numpy as np
import pytest

import tavolino
from tavolino.lab.plan import Variant, plan
from tavolino.lab.stats.fairness import edge_change, verdict
from tavolino.lab.stats.measures import places
from tavolino.lab.stats.totals import MatchTotals, Totals

SHORT = "--set turn_limit=4"


def first_steps(path):
    return tuple(text for _, text in tavolino.read_record(path).to_json()["actions"][:4])


def test_openings_vary_and_every_variant_and_rotation_gets_the_same(lab):
    line = f"sumo --bots easy,random --games 20 {SHORT} --sweep max_stones=5,7 --records kept"
    matches = lab.matches(line)
    openings = [
        [first_steps(path) for path in sorted(Path("kept").glob(f"*-{match['id']}-*-{turn}.json"))]
        for match in matches
        for turn in (0, 1)
    ]
    assert openings[1:] == openings[:1] * 3
    assert len(set(openings[0])) == matches[0]["distinct_openings"] == 10


def test_one_line_of_play_is_called_that_and_gets_no_verdict(lab):
    lab.write_bot("dull", "return seen.legal_actions[0]")
    line = f"sumo --bots dull:Bot --bots easy --games 8 {SHORT} --sweep max_stones=5,7 --opening 0"
    found = lab.results(line)
    assert [found["matches"][0][key] for key in ("distinct_openings", "distinct_games")] == [1, 1]
    assert "Distinct games: 1 of 8" in found["warnings"][0]
    assert found["verdicts"][0]["status"] == "unvaried"


def test_a_variant_is_a_named_file_laid_over_the_other_options(lab):
    Path("sudden death.toml").write_text("Safe-Limit = 1\npoison_limit = 1")
    found = lab.results("wine --games 2 --set safe_limit=3 --variant", "sudden death.toml")
    assert [(match["label"], match["options"]["safe_limit"]) for match in found["matches"]] == [
        ("default, easy", 3),
        ("default, medium", 3),
        ("sudden death, easy", 1),
        ("sudden death, medium", 1),
    ]
    Path("bad.toml").write_text("safe_limit = 9")
    assert "bad.toml: safe_limit must be" in lab.refusal("wine --variant long=bad.toml")


def test_a_plainly_lopsided_board_is_found_less_fair_by_every_bot(lab):
    Path("rigged.toml").write_text('board = """\n. o o o o\nx x o . .\n. . . . .\n. . x x x"""')
    Path("level.toml").write_text("turn_limit = 2")
    line = "sumo --bots easy --bots medium@2 --games 40 --variant rigged.toml --variant level.toml"
    found = lab.results(f"{line} --set coins_to_win=1")
    [told] = found["verdicts"]
    assert (told["status"], told["fairer"]) == ("agreed", "level")
    assert told["sentence"].startswith("“level” is fairer than “rigged”")
    rigged, _, level, _ = (match["measures"]["place.1"]["value"] for match in found["matches"])
    change = found["comparisons"][0]["measures"]["place.1"]
    assert change["low"] < change["value"] == pytest.approx(level - rigged)
    assert change["high"] < 0


@pytest.mark.parametrize(
    ("game", "shown", "status"),
    [
        ("sumo", {"easy": "b", "medium": "b", "hard": "b"}, "agreed"),
        ("sumo", {"medium@3": "a", "medium@8": "b"}, "opposed"),
        ("sumo", {"easy": "a", "medium": "a", "hard": None}, "partly"),
        ("sumo", {"easy": None, "medium": None}, "no_difference"),
        ("sumo", {"hard": "a"}, "one_strength"),
        ("sumo", {"easy": "a", "level1": "a"}, "one_strength"),
        ("sumo", {"medium@9": "a", "hard@9": "a"}, "one_strength"),
        ("wine", {"hard@1": "a", "hard@9": "a"}, "one_strength"),
    ],
)
def test_a_variant_is_called_fairer_only_if_bots_of_different_strength_agree(game, shown, status):
    series = plan(game, [Variant({}, {})], [[bot] for bot in shown], 1).series
    told = verdict("a", "b", dict(zip(series, shown.values(), strict=True)), False)
    assert (told["status"], told["fairer"]) == (status, "b" if status == "agreed" else None)
    assert ("do not agree" in told["sentence"]) == (status in ("opposed", "partly"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([0.6, 0.4], [0.4, 0.6]),
        ([0.5, 0.5], [0.5, 0.5]),
        ([0.7, 0.3], [0.55, 0.45]),
        ([0.45, 0.3, 0.25], [0.25] * 4),
    ],
)
def test_the_change_in_edge_holds_the_truth_95_times_in_100(one, other):
    shares, rng, runs, covered = (one, other), np.random.default_rng(1), 150, 0
    variants = [Variant({}, {"players": len(each)}) for each in shares]
    [series] = plan("wine", variants, [["random"]], 1).series
    edges = [max(abs(share - 1 / len(each)) for share in each) for each in shares]
    for _ in range(runs):
        totals = Totals([MatchTotals(), MatchTotals()])
        winners = [rng.choice(len(each), 60, p=each) + 1 for each in shares]
        for pair in zip(*winners, strict=True):
            ours, theirs = (
                {key: (int(key == f"place.{winner}"), 1) for key in places(match)}
                for match, winner in zip(series.matches, pair, strict=True)
            )
            for match, counts in zip(totals.matches, (ours, theirs), strict=True):
                for key, counted in counts.items():
                    match.sums[key].add(*counted)
            for our in ours:
                for their in theirs:
                    totals.paired(0, our, 1, their).add(ours[our], theirs[their])
        _, low, high = edge_change(series, totals, 0, 1)
        covered += low <= edges[0] - edges[1] <= high
    assert covered / runs > 0.93


def test_games_that_differ_without_an_opening_are_not_called_one_line_of_play(lab):
    found = lab.results(f"sumo --bots easy --games 40 {SHORT} --opening 0")
    assert (found["matches"][0]["distinct_games"] > 30, found["warnings"]) == (True, [])
