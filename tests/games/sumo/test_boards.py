import pytest

import tavolino

SLIM = "o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x"


def picture(board):
    return tavolino.load("sumo", board=board).options["board"]


@pytest.mark.parametrize(
    ("preset", "spaces", "centre"), [("slim", 25, "d4"), ("wide", 31, "e4"), ("hexagon", 37, "g4")]
)
def test_the_presets(preset, spaces, centre):
    board = tavolino.load("sumo", board=preset).new_state().observe(0).view["board"]
    assert (len(board["spaces"]), board["centre"], board["shape"]) == (spaces, centre, "hexagonal")


@pytest.mark.parametrize(
    "typed",
    [
        " Slim\n",
        SLIM.upper(),
        "\ufeff" + SLIM.replace("\n", "\r\n"),
        "\n\n" + SLIM.replace("\n", "  \n\n") + "\n",
        "    " + SLIM.replace("\n", "\n    "),
        "\t" + SLIM.replace("\n", "\n\t"),
        SLIM.replace(" ", "\u00a0"),
    ],
)
def test_an_untidy_board_is_the_clean_one(typed):
    assert picture(typed) == SLIM


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("round", "presets are slim, wide and hexagon"),
        (7, "a picture or a preset, not 7"),
        ("", "3 to 9 rows, and has 0"),
        (". " * 50_000, "a picture or a preset"),
        (SLIM.replace(". x .", ". . ."), "exactly 5 coins marked x, and has 4"),
        (SLIM.replace(". o .", "o o ."), "exactly 5 coins marked o, and has 6"),
        (SLIM.replace("+", "*"), "“*” on line 4"),
        (SLIM.replace(" . + .", "\t. + ."), "tab on line 4"),
        (SLIM.replace(". + .", "+ + ."), "one centre"),
        (SLIM.replace(" . + .", ". + ."), "neither hexagonal nor square"),
        ("o o o o o\nx x x x x", "3 to 9 rows, and has 2"),
        ("o o o o o\n" + ".\n" * 8 + "x x x x x", "3 to 9 rows, and has 10"),
        ("o o o o o\n" + ". " * 14 + "\nx x x x x", "26 characters wide, and is 27"),
        ("o o o o o\n" + (". " * 13 + "\n") * 4 + "x x x x x", "61 spaces, and has 62"),
        ("o\no o o o\nx x x x x", "row 3 has one"),
        ("o o o o x\no\nx x x x", "marked x on i3"),
        ("o o o o o\n            .\nx x x x x", "in pieces"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(board, reason):
    with pytest.raises(tavolino.OptionError) as caught:
        picture(board)
    assert reason in str(caught.value)


def test_the_largest_board_is_playable_on_its_last_space():
    game = tavolino.load("sumo", board=". . . o o o o o\n" + (". " * 12 + "\n") * 4 + "x x x x x")
    state = game.new_state()
    for seat, text in [(0, "a1-a2"), (0, "a2-a3"), (1, "o6-o5")]:
        state.apply(seat, game.parse_action(text))
    assert len(state.observe(0).view["board"]["spaces"]) == 61
    assert "o5" in state.observe(0).view["coins"][1]
