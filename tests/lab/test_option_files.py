import json
from pathlib import Path

import pytest

import tavolino
from tavolino.cli.inputs import load_game

SLIM = "o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x"
BOMBS = json.loads((Path(__file__).parents[2] / "examples/tables/lopsided.json").read_text())
LINES = "".join(f"{colour} = {json.dumps(hits)}\n" for colour, hits in BOMBS.items())


def saved(name, text):
    Path(name).write_text(text)
    return Path(name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cards.toml", f"hand_limit = 8\n[Bombs]\n{LINES}"),
        ("cards.toml", LINES),
        ("cards.txt", LINES),
        ("cards.json", json.dumps({"bombs": BOMBS})),
    ],
)
def test_a_table_comes_from_toml_or_json_alone_or_among_other_options(lab, name, text):
    saved(name, text)
    matches = lab.matches(f"sicilianos --games 1 --set turn_limit=1 --sweep bombs={name},default")
    usual = tavolino.load("sicilianos").options["bombs"]
    assert [match["options"]["bombs"] for match in matches] == [BOMBS, usual]
    assert load_game("sicilianos", [f"bombs={name}"]) == tavolino.load("sicilianos", bombs=BOMBS)


def test_a_file_without_the_option_says_so(lab):
    saved("cards.toml", "hand_limit = 8")
    assert "cards.toml: It does not set bombs" in lab.refusal("sicilianos --set bombs=cards.toml")


def test_files_of_options_add_up_unless_they_clash(lab):
    files = [saved("a.toml", "players = 4"), saved("b.toml", "players = 4\nsafe_limit = 1")]
    files.append(saved("c.json", '{"poison_limit": 3}'))
    expected = tavolino.load("wine", players=4, safe_limit=1, poison_limit=3)
    assert load_game("wine", None, files) == expected
    saved("d.toml", "players = 5")
    assert "a.toml and d.toml give “players”" in lab.refusal(
        "wine --options a.toml --options d.toml"
    )
    assert "--board takes one file" in lab.refusal("sumo --board a.txt --board b.txt")


@pytest.mark.parametrize(
    ("board", "code", "place"),
    [
        (SLIM.replace("o o o o", " o o o o"), "shape", "line 3 is"),
        (SLIM.replace(". + .", ". +  ."), "shape", "line 6 is"),
        (SLIM.replace("x x x x", "x  x x x"), "shape", "line 9 is"),
        (SLIM.replace("\n. . . .", "\n . . . ."), "shape", "lines 5 and 7 are"),
        ("    o o o o o\n    . . . . .\nx   x x x x", "apart", "a1 (line 5)"),
        (SLIM.replace(". + .", ". + .       ."), "apart", "n4 (line 6)"),
        (SLIM.replace(". + .", ". + ." + " " * 21 + "."), "columns", "on line 6"),
        (SLIM.replace(". x .", "+ x ."), "centres", "on lines 6 and 8"),
        (SLIM.replace(". + .", "x + ."), "coins", "on lines 6, 8 and 9"),
        ("o\no o o o\nx x x x x", "home_row", "(line 3)"),
        ("o o o o x\no\nx x x x", "head_start", "(line 3)"),
    ],
)
def test_a_fault_in_a_board_names_its_line_in_the_file(board, code, place):
    with pytest.raises(tavolino.OptionError) as caught:
        load_game("sumo", None, None, saved("board.txt", f"\n\n{board}"))
    assert caught.value.params["cause"]["code"] == f"board_{code}"
    assert place in str(caught.value)
