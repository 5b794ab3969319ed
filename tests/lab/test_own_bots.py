import re
from pathlib import Path

import pytest

import tavolino
from tavolino.bots.own.names import make_named_bot, split_names
from tests.support.serving import run_command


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
    ("typed", "got"),
    [
        ("Bot(3)", (3, None, None)),
        ("Bot(path=runs/a.pt, depth=[1, 2])@9", ([1, 2], "runs/a.pt", 9)),
        ("Bot(depth=true, path='a, b).pt', effort=4)@9", (True, "a, b).pt", 4)),
        ("deep", (5, None, None)),
        ("ready", (6, None, None)),
    ],
)
def test_a_name_may_give_arguments_or_name_a_function_or_an_object(typed, got):
    Path("tuned.py").write_text(
        "class Bot:\n"
        "    def __init__(self, depth, path=None, effort=None): self.got = depth, path, effort\n"
        "    def act(self, seen): ...\n"
        "deep = lambda: Bot(5)\n"
        "ready = Bot(6)\n"
    )
    [name, level] = split_names(f"tuned:{typed}, Hard @ 7")
    assert (make_named_bot(name, tavolino.load("wine")).got, level) == (got, "hard@7")


def test_one_level_plays_itself_at_two_efforts(lab):
    [match] = lab.matches("sumo --bots medium@1,medium@3 --games 2 --set turn_limit=4")
    assert "skill.medium@3>medium@1" in match["measures"]
    assert make_named_bot("medium@3", tavolino.load("sumo"), 0, 50).effort == 3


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
    said = lab.refusal("sumo --bots faulty:Bot,random --games 1 --set turn_limit=3 --opening 0")
    assert f"“faulty:Bot” in seat 0 {reason}" in said
    state = tavolino.read_record(re.search(r"bot-failure-\w+\.json", said)[0]).replay()
    assert (state.actors(), state.observe(0).view["turn"]) == ((0,), 3)


@pytest.mark.slow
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


def test_the_manuals_league_has_bots_with_their_own_arguments():
    page = (Path(__file__).parents[2] / "docs/research/own-bot.md").read_text(encoding="utf-8")
    made = {}
    exec(re.findall(r"```python\n(.*?)```", page, flags=re.DOTALL)[-1], made)
    assert [bot.thirst for bot in made["bots"][:2]] == [0.2, 0.8]


def test_earlier_games_reach_a_bot_that_asks_for_them_and_are_refused_for_any_other():
    class Forgetful:
        def act(self, seen):
            return seen.legal_actions[0]

    class Mindful(Forgetful):
        def __init__(self, earlier):
            given.append(earlier)

    game, given = tavolino.load("wine"), []
    earlier = [game.new_state().observe(0)]
    tavolino.make_bot(Mindful, game, earlier=earlier)
    assert given == [earlier]
    with pytest.raises(tavolino.OptionError, match="earlier"):
        tavolino.make_bot(Forgetful, game, earlier=earlier)
