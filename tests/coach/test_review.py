import json
import re
from pathlib import Path

import pytest

from tavolino.cli.app import run
from tavolino.coach import review, reviews
from tavolino.records import Record, read_record
from tests.coach.games import NARROW, played, scripted
from tests.coach.sentences import check_wording

MISSED_BLUNDER = Path(__file__).parent / "records/missed-blunder.json"


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_equilibrium_play_is_never_a_mistake_however_badly_it_ends(players):
    for seed in range(6):
        assert review(played("wine", "hard", seed, players=players))["mistakes"] == []


def test_drinking_poison_twice_and_losing_is_only_bad_luck():
    script = "first 0, serve poisoned 1, drink, serve poisoned 0, peek, pass 1, drink"
    found = review(Record.of(scripted("wine", script, players=2)))
    assert found["mistakes"] == []
    assert [point["shares"][1] for point in found["chances"]][:: len(found["chances"]) - 1] == [
        0.5,
        0,
    ]


def test_a_wine_mistake_costs_the_same_whichever_goblet_it_turns_out_to_be():
    records = [played("wine", "random", seed, players=3) for seed in range(40)]
    record, mistake = next(
        (record, mistake)
        for record in records
        for mistake in review(record)["mistakes"]
        if mistake["played"] == "drink"
    )
    seen = record.replay(mistake["step"]).observe(mistake["seat"])
    twins = {repr(twin.history()): twin for twin in map(seen.sample, range(20))}
    assert len(twins) == 2
    for twin in twins.values():
        twin.apply(mistake["seat"], twin.game.parse_action("drink"))
        assert mistake in review(Record.of(twin))["mistakes"]


@pytest.mark.slow
def test_a_win_that_was_there_for_the_taking_is_pointed_out():
    # With one coin locked and another a step away, seat 0 moves elsewhere.
    script = "a1-a2, a2-c2, a3-a2, a2-a1, c2-a2, a2-a3, i3-i2, i2-g2, i1-i2, c1-c2"
    found = review(Record.of(scripted("sumo", script, board=NARROW)), effort=100)
    (missed,) = (each for each in found["mistakes"] if each["step"] == 9)
    assert (missed["better"], missed["reason"]["key"]) == ("i2-i3", "coach.step.wins")


@pytest.mark.parametrize(
    ("name", "options"),
    [("wine", {"players": 4}), ("sumo", {"turn_limit": 12}), ("sicilianos", {"notes": [5000]})],
)
@pytest.mark.slow
def test_a_review_is_repeatable_and_its_chart_ends_at_the_result(name, options):
    record = played(name, "random", 4, **options)
    found = review(record, effort=30)
    assert found == review(record, effort=30) == json.loads(json.dumps(found))
    assert all(sum(point["shares"]) == pytest.approx(1, abs=1e-3) for point in found["chances"])
    last = {
        "step": len(record.actions),
        "shares": pytest.approx(record.replay().returns(), abs=1e-4),
    }
    assert found["chances"][-1] == last
    for mistake in found["mistakes"]:
        assert record.actions[mistake["step"]] == (
            mistake["seat"],
            record.game.parse_action(mistake["played"]),
        )
        check_wording(record.game, mistake["reason"])
    for habit in found["habits"]:
        check_wording(record.game, habit)


@pytest.mark.parametrize("name", ["wine", "sumo", "sicilianos"])
@pytest.mark.parametrize("steps", [0, 1, 3])
def test_a_game_that_was_given_up_at_once_can_be_reviewed(name, steps):
    whole = played(name, "random", 1)
    found = review(Record(whole.game, whole.actions[:steps]), effort=5)
    assert found["chances"][-1]["step"] == steps


def test_a_very_long_game_gets_no_more_work_and_says_how_much_was_judged(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_DECISIONS", 20)
    there_and_back = "a1-b2, g1-f2, a7-b6, g7-f6, b2-a1, f2-g1, b6-a7, f6-g7, " * 100
    found = review(Record.of(scripted("sumo", there_and_back, turn_limit=400)), effort=5)
    assert (found["decisions"], found["judged"]) == (800, 20)
    assert len(found["chances"]) == reviews.MOST_POINTS


def test_a_part_that_runs_out_of_time_stops(monkeypatch):
    monkeypatch.setattr(reviews, "PART_SECONDS", -1)
    found = review(record := played("wine", "random", 1))
    assert 0 < found["judged"] < found["decisions"]
    assert found["chances"][-1]["step"] == len(record.actions)


def test_progress_rises_to_the_whole():
    told = []
    review(played("wine", "random", 4, players=4), progress=told.append)
    assert told == sorted(told)
    assert (told[0], told[-1]) == (0, 1)
    assert len(set(told)) > 2


@pytest.mark.slow
def test_the_command_names_a_play_as_its_button_does_and_says_whom_it_advises(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(reviews, "MOST_DECISIONS", 2)  # the first and the last
    monkeypatch.setattr(reviews, "MOST_POINTS", 2)
    record = read_record(MISSED_BLUNDER)
    (tmp_path / "game.json").write_text(
        Record(record.game, record.actions, list("ABCDEF")[: record.game.players]).dumps()
    )
    assert run(["review", str(tmp_path / "game.json"), "--effort", "800"]) == 0
    printed = capsys.readouterr().out
    assert "“Stay out”" in printed or "“Stop”" in printed
    assert "“Pass”" not in printed
    blamed = re.findall(r"^  \d\. (\w),", printed, re.MULTILINE)
    assert blamed == re.findall(r"advice to (\w): “", printed) != []


def test_the_command_prints_a_chart_the_mistakes_and_the_habits(tmp_path, capsys):
    record = played("wine", "random", 4, players=3)
    named = Record(record.game, record.actions, ["Ada", "[bold]Bo", "Cy"])
    (tmp_path / "game.json").write_text(named.dumps(), encoding="utf-16")
    assert run(["review", str(tmp_path / "game.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == review(named)
    assert run(["review", str(tmp_path / "game.json")]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("█│", "[bold]Bo: ", "  1. ", "Better: "))
    assert ("Habits" in printed) == bool(review(record)["habits"])


@pytest.mark.parametrize(
    ("content", "flags"), [('{"format": 1, "ga', []), (None, ["--effort", "0"])]
)
def test_the_command_refuses_bad_input_in_one_line(tmp_path, capsys, content, flags):
    (tmp_path / "game.json").write_text(content or played("wine", "easy", 1).dumps())
    assert run(["review", str(tmp_path / "game.json"), *flags]) == 2
    assert capsys.readouterr().err.count("\n") == 1
