import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tavolino
from tavolino.records import read_record
from tests.records.test_records import STORED
from tests.wording.grown_up import grown_up_words


def saved(name="game.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_a_hint_values_every_choice_as_the_library_does_and_moves_nothing(command, name):
    out = command(f"play {name} --seed 1 --effort 30 --record game.json", typed="HINT\nodds\n")[1]
    record = read_record("game.json")
    assert all(seat != 0 for seat, _ in record.actions)
    choices = tavolino.hint(record.replay().observe(0), effort=30)["choices"]
    shown = re.findall(r"^  \[\d+\] .*?: (\d+)%", out, re.MULTILINE)
    assert list(map(int, shown)) == pytest.approx([c["value"] * 100 for c in choices], abs=0.51)


def test_the_odds_of_a_battle_are_its_bids_matrix(command):
    record = read_record(min(STORED.glob("sumo-*.json")))
    step = next(n for n, (_, a) in enumerate(record.actions) if "bid" in record.game.action_text(a))
    state = record.replay(step)
    Path("game.json").write_text(tavolino.Record.of(state).dumps())
    out = command("play --resume game.json --effort 30", typed="odds\n")[1]
    rows = [len(cells) for line in out.splitlines() if (cells := re.findall(r" \d+%", line))]
    assert rows == [len(state.legal_actions(1))] * len(state.legal_actions(0))


def test_help_says_what_each_action_and_word_does(command):
    out = command("play sumo", typed="help\n")[1]
    assert all(part in out for part in ("[1] Move ", "  hint: ", "  undo: ", "  quit: "))


def test_undo_takes_back_one_choice_with_the_bots_answers(command):
    command("play sumo --seed 1 --record first.json", typed="1\n")
    typed = "undo\n1\n1\nundo\n"
    out = command("play sumo --seed 1 --record game.json", typed=typed)[1]
    assert "no choice yet" in out
    assert "Taken back: “Move " in out
    assert saved() == saved("first.json")


def test_a_game_is_resumed_in_its_seat_with_its_bots_and_theme(command):
    line = "play sicilianos --bots level2,easy --seat 1 --seed 2 --theme family --record game.json"
    command(line, typed="1\n" * 5)
    before = saved()
    code, out, _ = command("play --resume game.json --seed 2", typed="1\n" * 2000)
    after = saved()
    assert code == 0
    assert grown_up_words(out) == []
    assert after["actions"][: len(before["actions"])] == before["actions"]
    assert (after["names"], after["holders"]) == (before["names"], before["holders"])
    assert "ended" not in after
    assert "that game is over" in command("play --resume game.json")[2]
    assert saved() == after


def test_other_bots_take_over_from_where_a_game_is_resumed(command):
    command("play sumo --seed 1 --record old.json", typed="1\n1\n")
    before = saved("old.json")
    command("play sumo --resume old.json --bots level3 --record game.json", typed="1\n1\n")
    record = read_record("game.json")
    assert [record.name_at(1, step) for step in (2, 6)] == ["Bot 1 (easy)", "Bot 1 (level3)"]
    assert saved("old.json") == before


def test_resuming_loads_no_code_that_a_record_names_and_takes_no_other_rules(command):
    holders = [{"seat": 1, "from": 0, "name": "Bot", "level": "planted:Bot"}]
    written = {"format": 1, "game": "sumo", "holders": holders, "actions": []}
    Path("game.json").write_text(json.dumps(written))
    Path("planted.py").write_text("open('ran', 'w').close()")
    assert "--bots" in command("play --resume game.json")[2]
    assert not Path("ran").exists()
    assert "its own game" in command("play wine --resume game.json")[2]
    assert "its own game" in command("play --resume game.json --set max_stones=5")[2]
    assert saved() == written


@pytest.mark.parametrize("name", ["wine", "sicilianos"])
def test_the_family_theme_holds_through_play_replay_and_review(command, name):
    line = f"play {name} --theme family --seed 4 --effort 8 --record game.json"
    played = command(line, typed="help\nhint\nodds\nnonsense\n1\n" * 40 + "1\n" * 2000)[1]
    told = command("replay game.json")[1] + command("review game.json --effort 8")[1]
    assert grown_up_words(played + told) == []
    assert grown_up_words(command("replay game.json --theme classic")[1]) != []


def test_a_terminal_that_is_closed_has_saved_every_action(tmp_path):
    path = tmp_path / "game.json"
    line = [sys.executable, "-u", "-m", "tavolino", "play", "sumo", "--record", path]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as playing:
        playing.stdin.write(b"1\n1\n")
        playing.stdin.flush()
        next(line for line in playing.stdout if b"Turn 3" in line)
        playing.kill()
    assert [seat for seat, _ in read_record(path).actions] == [0, 0, 1, 1]
