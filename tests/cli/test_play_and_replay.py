import json

import pytest

import tavolino
from tavolino.cli.inputs import load_game
from tests.games.sumo.test_boards import SLIM
from tests.records.test_records import STORED


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_a_game_is_played_to_its_end_and_its_record_replays(command, name):
    code, out, _ = command(f"play {name} --seed 3 --record game.json --json", typed="1\n" * 2000)
    returns = json.loads(out)["returns"]
    assert (code, sum(returns)) == (0, pytest.approx(1))
    assert json.loads(command("replay game.json --json")[1])["returns"] == returns


def test_a_wrong_answer_gets_its_reason_and_leaving_keeps_the_record(command):
    typed = "D2 - C3\nbid 8\n99\n\nc3-d2\nquit\n"
    code, out, _ = command("play sumo --record game.json", typed=typed)
    assert code == 0
    for reason in ("never holds more than 7", "number from 1 to 11", "straight back"):
        assert reason in out
    told = command("replay game.json")[1].splitlines()
    assert told[-2:] == ["Player 0 resigned.", "The result: Bot 1 (easy) wins."]


def test_the_terminal_shows_no_secret_of_a_bot(command):
    out = command("play sicilianos --seed 1", typed="1\n" * 8)[1]
    draws = [line for line in out.splitlines() if line.startswith("Bot") and " drew " in line]
    assert draws
    assert all(line.endswith(" card.") for line in draws)


def test_a_list_of_bots_sets_the_number_of_players(command):
    record = json.loads(command("play wine --bots easy,random,easy --seat 2 --json")[1])["record"]
    assert record["names"] == ["Bot 0 (easy)", "Bot 1 (random)", "Player 2", "Bot 3 (easy)"]


def test_a_replay_tells_the_secrets_and_the_payday_sums(command):
    out = command("replay", STORED / "sicilianos-payday.json")[1]
    assert "drew the " in out
    assert out.count(" in bonuses = ") == 6


def test_names_reach_the_terminal_as_text(command, tmp_path):
    record = {"format": 1, "game": "sumo", "names": ["[red]Al\x1b[2J", "Бо"], "actions": []}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert "[red]Al\ufffd[2J and Бо" in command("replay game.json")[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_untidy_options_and_board_files_are_the_clean_ones(tmp_path, encoding):
    def saved(name, text):
        (tmp_path / name).write_bytes(("\n" + text).replace("\n", "  \r\n\r\n  ").encode(encoding))
        return tmp_path / name

    clean = tavolino.load("sumo", max_stones=5)
    inline = saved("inline.toml", f'Max_Stones\u00a0= 5\nboard = """\n{SLIM}\n"""')
    assert load_game("sumo", None, inline) == clean
    assert load_game("sumo", ["max-stones=5"], None, saved("board.txt", SLIM.upper())) == clean


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("play chess", "no game called"),
        ("play", "Name a game"),
        ("play wine --theme dark", "no theme called “dark”"),
        ("play wine --effort 0", "effort must be"),
        ("play wine --bots clever", "no bot called “clever”"),
        ("play wine --bots easy,easy --set players=4", "room for 3"),
        ("play wine --set players", "KEY=VALUE"),
        ("play wine --set players=nine", "not “nine”"),
        ("play wine --seat 3", "--seat must be"),
        ("play wine --record no/such/folder.json", "folder.json: cannot be written"),
        ("play wine --options missing.toml", "missing.toml: cannot be read"),
        ("play wine --options broken.toml", "broken.toml: It is not valid TOML"),
        ("play wine --options broken.toml", "line 2"),
        ("play wine --options odd.toml", "odd.toml: There is no option “colour”"),
        ("play sumo --board four.txt", "four.txt: The board needs exactly 5 coins marked x"),
        ("replay four.txt", "four.txt: It is not valid JSON at line 1"),
        ("replay .", "cannot be read"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(command, tmp_path, line, reason):
    (tmp_path / "broken.toml").write_text("players = 3\nsafe_limit =\n")
    (tmp_path / "odd.toml").write_text("colour = 3")
    (tmp_path / "four.txt").write_text(SLIM.replace(". x .", ". . ."))
    code, out, err = command(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert reason in err
