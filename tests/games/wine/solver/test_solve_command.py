import json

import numpy as np
import pytest

from tavolino.cli.app import run
from tavolino.games.wine.solver.exploitability import exploitability
from tavolino.games.wine.solver.standings import WineRules
from tavolino.games.wine.solver.strategies import StrategyTable


@pytest.fixture
def solve(capsys):
    def command(*arguments, code=0):
        assert run(["solve", *map(str, arguments)]) == code
        return capsys.readouterr()

    return command


def test_two_players_get_exact_fractions_and_a_progress_bar(solve):
    printed = solve("wine", "--set", "players=2")
    assert "Solved" in printed.out
    assert ["0/1", "0/0", "7/10", "3/5", "3/5"] in map(str.split, printed.out.splitlines())
    assert "13/13" in printed.err


def test_any_round_can_be_asked_for_however_it_is_spaced(solve):
    shown = json.loads(solve("wine", "--scores", " 0 / 0,  0/1 ", "--json").out)["round"]
    assert shown["exact"] == {"share": "3/10", "poison": "3/5", "drink": "2/5"}


def test_only_the_two_player_game_is_called_solved(solve):
    printed = solve("wine", "--set", "players=4").out
    assert "equilibrium" in printed
    assert "solved" not in printed.lower()


@pytest.mark.parametrize(
    ("sets", "method", "hard_plays", "says"),
    [
        (["players=2", "poison_limit=5"], "exact", "exact", "exact fractions"),
        (["safe_limit=1"], "table", "table", "from the shipped tables"),
        (["poison_limit=1", "safe_limit=3"], "computed", "search", "computed now"),
        (["players=6", "safe_limit=5"], "search", "search", "falls back to search"),
    ],
)
def test_house_rules_say_which_method_they_get(solve, sets, method, hard_plays, says):
    flags = [word for each in sets for word in ("--set", each)]
    found = json.loads(solve("wine", *flags, "--json").out)
    assert (found["method"], found["hard_plays"]) == (method, hard_plays)
    assert found["nash_conv"] is None if method == "search" else found["nash_conv"] < 1e-5
    assert says in solve("wine", *flags).out


def test_the_export_alone_is_enough_to_play_the_equilibrium(solve, tmp_path):
    solve("wine", "--set", "players=4", "--export", tmp_path / "wine.json")
    written = json.loads((tmp_path / "wine.json").read_text())
    rules = WineRules(**written["options"])
    rounds = {rules.flipped(each["scores"]): each for each in written["strategy"]}

    def strategy(standings):
        columns = ("if_poisoned", "if_safe", "drink")
        return np.array([[rounds[each][column] for column in columns] for each in standings]).T

    assert written["paths"]["3"] == [[0, 1], [0, 2], [0, 1, 2], [0, 2, 1]]
    assert exploitability(rules, strategy).nash_conv == pytest.approx(
        written["nash_conv"], abs=1e-12
    )


def test_rebuilding_gives_an_equilibrium_as_good_as_the_shipped_one(solve, tmp_path):
    assert "computed now" in solve("wine", "--rebuild", tmp_path / "new").out
    rebuilt = StrategyTable()
    rebuilt.load(tmp_path / "new" / "living-3.npz")
    # Rounds have many equilibria, and a processor's rounding decides which one is reached.
    found = exploitability(WineRules(3), rebuilt.strategy)
    assert found.nash_conv < 1e-6
    assert rebuilt.shares(WineRules(3).opening) == pytest.approx(found.shares, abs=1e-6)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["sumo"], "Only wine"),
        (["wine", "--set", "players=7"], "players must be"),
        (["wine", "--scores", ""], "--scores takes"),
        (["wine", "--scores", "0/1"], "--scores takes"),
        (["wine", "--scores", "0/2,0/0"], "--scores takes"),
        (["wine", "--scores", "0/1,0/0,x"], "--scores takes"),
        (["wine", "--scores", "0/0,0/1,0/0"], "cannot arise"),
        (["wine", "--export", "missing/wine.json"], "cannot be written"),
        (["wine", "--rebuild", "taken"], "cannot be written"),
        (["wine", "--set", "players=2", "--rebuild", "new"], "needs no tables"),
        (["wine", "--set", "players=6", "--set", "safe_limit=5", "--rebuild", "new"], "too many"),
    ],
)
def test_bad_input_is_refused_in_one_line_before_any_work(
    solve, tmp_path, monkeypatch, arguments, says
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("a file")
    printed = solve(*arguments, code=2)
    assert says in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)
