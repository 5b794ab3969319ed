"""Every name and argument that the manual of 0.1.0 offered is still there. The lists only grow."""

import inspect
import pydoc
import re

import pytest

import tavolino
from tavolino.adapters import gymnasium, openspiel, pettingzoo, tensors

EXPORTED = """
    CHANCE GAMES Bot Game IllegalAction Observation OptionError Record RecordError State
    TavolinoError UnreadableAction load make_bot parse_record read_record
"""


def wine():
    return tavolino.load("wine", players=2)


def started():
    state = wine().new_state()
    state.apply(seat=tavolino.CHANCE, action=wine().parse_action(text="first 0"))
    return state


def spiel():
    return openspiel.load("wine", players=2)


MEMBERS = {
    "Game": (wine, "name players rules options num_actions action_text parse_action new_state"),
    "State": (started, "game actors legal_actions apply is_over returns history clone observe"),
    "Observation": (lambda: started().observe(0), "game seat view events legal_actions key sample"),
    "Bot": (lambda: tavolino.make_bot("easy", wine()), "act policy"),
    "Record": (
        lambda: tavolino.Record.of(started()),
        "game actions names ended replay dumps to_json",
    ),
    "OpenSpiel's game": (spiel, "rules"),
    "OpenSpiel's state": (
        lambda: spiel().new_initial_state(),
        "observe record resample_from_infostate",
    ),
    "PettingZoo": (lambda: pettingzoo.env("wine", render_mode="ansi"), "record"),
    "Gymnasium": (
        lambda: gymnasium.env("wine", bots="easy", seat=0, effort=1, render_mode=None),
        "action_masks",
    ),
}


def test_the_package_exports_every_released_name():
    assert set(EXPORTED.split()) <= set(tavolino.__all__) <= set(dir(tavolino))


@pytest.mark.parametrize("kind", MEMBERS)
def test_objects_have_every_released_member(kind):
    make, names = MEMBERS[kind]
    made = make()
    assert [name for name in names.split() if not hasattr(made, name)] == []


def test_arguments_can_be_given_by_their_released_names(tmp_path):
    game, state = tavolino.load("wine", players=2, rules=1), started()
    seen = state.observe(seat=0)
    assert game.action_text(action=state.legal_actions(seat=0)[0]).startswith("serve")
    assert seen.sample(seed=1).observe(0).key == seen.key

    bot = tavolino.make_bot(level="hard", game=game, seed=1, effort=None)
    assert bot.act(seen=seen) in bot.policy(seen=seen)
    for adapter in (openspiel.Bot, openspiel.Policy):
        adapter(game=spiel(), level="easy", seed=1, effort=None)
    assert tensors.blocks(game=game, tensor=tensors.encode(seen=seen))["seat"].tolist() == [1, 0]

    text = tavolino.Record.of(state=state, names=["Ada", "Bo"]).dumps()
    (tmp_path / "game.json").write_text(text, encoding="utf-8")
    for record in (
        tavolino.read_record(path=tmp_path / "game.json"),
        tavolino.parse_record(data=text),
    ):
        assert record.replay(steps=1).history() == state.history()


def test_errors_keep_their_families():
    assert issubclass(tavolino.TavolinoError, ValueError)
    assert issubclass(tavolino.UnreadableAction, tavolino.IllegalAction)
    for error in (tavolino.OptionError, tavolino.IllegalAction, tavolino.RecordError):
        assert issubclass(error, tavolino.TavolinoError)
    with pytest.raises(tavolino.OptionError) as caught:
        tavolino.load("chess")
    assert caught.value.code == "game_unknown"
    assert "chess" in str(caught.value.params)


@pytest.mark.parametrize("kind", ["Game", "State", "Observation", "Bot", "Record"])
def test_help_says_what_each_released_method_does_even_when_compiled(kind):
    shown = pydoc.render_doc(getattr(tavolino, kind), renderer=pydoc.plaintext)
    for name in MEMBERS[kind][1].split():
        if inspect.isroutine(getattr(getattr(tavolino, kind), name, None)):
            assert re.search(rf"\|  {name}\b.*\n \|      \w", shown), name
