import re
from pathlib import Path

import pytest

import tavolino
from tavolino.bots.custom import make_named_bot
from tests.server.serving import run_command


@pytest.mark.parametrize("name", ["mine:Bot", " mine.py:Bot", "./mine.py:Bot"])
def test_a_class_in_the_current_folder_plays_and_may_answer_in_text(lab, name):
    lab.write_bot("mine", "return seen.game.action_text(seen.legal_actions[0]).upper()")
    [match] = lab.matches("wine --games 4 --bots", f"{name},random")
    assert f"skill.{name.strip()}>random" in match["measures"]


def test_a_class_is_given_only_what_it_asks_for():
    Path("asking.py").write_text(
        "class Bot:\n"
        "    def __init__(self, game, effort=3): self.got = game, effort\n"
        "    def act(self, seen): ...\n"
    )
    game = tavolino.load("wine")
    assert make_named_bot("asking:Bot", game, 1).got == (game, 3)
    assert make_named_bot("asking:Bot", game, 1, 9).got == (game, 9)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (faulty.py, line 3)"),
        ("__import__('sys').exit(0)", "raised SystemExit"),
        ("'bid 0'", "played “bid 0”"),
        ("0", "played “pass”"),
        ("None", "played null"),
        ("seen.legal_actions.append(0) or 0", "played “pass”"),
    ],
)
def test_a_bot_that_fails_is_reported_with_the_record_that_led_there(lab, fault, reason):
    lab.write_bot("faulty", f"return seen.legal_actions[0] if seen.view['turn'] < 3 else {fault}")
    said = lab.refusal("sumo --bots faulty:Bot,random --games 1 --set turn_limit=3")
    assert f"“faulty:Bot” in seat 0 {reason}" in said
    state = tavolino.read_record(re.search(r"bot-failure-\w+\.json", said)[0]).replay()
    assert (state.actors(), state.observe(0).view["turn"]) == ((0,), 3)


@pytest.mark.parametrize("command", [["lab", "--jobs", 1], ["play", "--seat", 1]])
def test_a_failure_reaches_the_user_from_every_command_that_takes_a_level(lab, command):
    lab.write_bot("faulty", "raise KeyError('oops')")
    answer = run_command(*command, "sumo", "--bots", "faulty:Bot")
    assert (answer.returncode, answer.stderr.count("\n")) == (2, 1)
    assert "KeyError: 'oops' (faulty.py, line 3)" in answer.stderr
    assert next(Path().glob("bot-failure-*.json")).name in answer.stderr


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("class Bot:\n  def act(", "cannot be imported: SyntaxError"),
        ("import absent", "No module named 'absent' (broken.py, line 1)"),
        ("class Other: ...", "not a class with an act method"),
        ("class Bot:\n  def __init__(self, depth): ...\n  act = print", "cannot be made"),
    ],
)
def test_a_bot_that_cannot_be_made_is_refused_with_the_cause(lab, code, reason):
    Path("broken.py").write_text(code)
    assert reason in lab.refusal("wine --bots broken:Bot")
