import copy
import hashlib
import json
import pickle
import random

import numpy as np
import pytest

import tavolino
from tavolino.core.playout import play_out
from tavolino.core.rng import Rng
from tests.support.script import COLOURS, Script, finished

RING = dict(zip(COLOURS, COLOURS[1:] + COLOURS[:1], strict=True))


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("chess", {}, "no game called “chess”"),
        ("wine", {"player": 3}, "no option “player”"),
        ("wine", {"name": 3}, "no option “name”"),
        ("wine", {"players": 7}, "players must be a whole number from 2 to 6, not 7"),
        ("wine", {"players": True}, "not True"),
        ("wine", {"players": 2.5}, "not 2.5"),
        ("wine", {"players": None}, "not null"),
        ("wine", {"players": 10**5000}, "not a huge number"),
        ("wine", {"rules": 2}, "Upgrade"),
        ("sumo", {"players": 3}, "players must be 2, not 3"),
        ("sumo", {"max_stones": 2, "second_player_stones": 3}, "from 0 to 2, not 3"),
        ("sicilianos", {"notes": []}, "1 to 8 amounts"),
        ("sicilianos", {"notes": [5, 5]}, "5 twice"),
        ("sicilianos", {"notes": [0]}, "from 1 to 1,000,000"),
        ("sicilianos", {"turncoats": {"red": "blue"}}, "one entry for each"),
        ("sicilianos", {"turncoats": RING | {"red": "white"}}, "black and red must"),
        ("sicilianos", {"turncoats": RING | {"red": "red"}}, "turncoats: red must"),
        ("sicilianos", {"turncoats": RING | {"red": "pink"}}, "“pink” is not a colour"),
        ("sicilianos", {"bombs": dict.fromkeys(COLOURS, COLOURS[:3])}, "black must hit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_option_is_named(name, options, reason):
    with pytest.raises(tavolino.OptionError) as caught:
        tavolino.load(name, **options)
    assert reason in str(pickle.loads(pickle.dumps(caught.value)))


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_a_games_options_load_it_again_and_are_not_its_own_to_change(name):
    game = tavolino.load(name)
    game.options.clear()
    assert tavolino.load(name, **game.options) == game == copy.deepcopy(game)
    assert pickle.loads(pickle.dumps(game)).num_actions == game.num_actions


def test_numpy_integers_are_integers():
    state = tavolino.load("wine", players=np.int8(2)).new_state()
    state.apply(np.int64(-1), np.uint8(state.legal_actions(np.int32(-1))[1]))
    assert type(state.observe(np.int64(1)).seat) is type(state.history()[0][1]) is int
    assert state.observe(True).key == state.observe(1).key


@pytest.mark.parametrize("bad", [-2, 999, 10**30, -(10**30), 1.0, "1", None])
def test_what_is_no_seat_or_action_is_an_illegal_action(bad):
    state = tavolino.load("sumo").new_state()
    for arguments in ((bad, state.legal_actions(0)[0]), (0, bad)):
        with pytest.raises(tavolino.IllegalAction):
            state.apply(*arguments)
    assert state.history() == []


def test_chance_has_no_observation():
    with pytest.raises(ValueError, match="seats are 0 to 2"):
        tavolino.load("wine").new_state().observe(tavolino.CHANCE)


def test_nobody_acts_before_chance_or_after_the_end():
    table = Script("wine", safe_limit=1)
    assert table.refusal("drink", seat=0) == "Chance acts next."
    assert table.do("first 0, serve safe 1, drink").refusal("drink", seat=1) == "The game is over."


def test_changing_what_you_were_given_changes_nothing_else():
    state = Script("wine").do("first 0, serve safe 1").state
    seen, key = state.observe(1), state.observe(1).key
    for given in (seen.events[0], seen.view, seen.legal_actions, state.legal_actions(1)):
        given.clear()
    again = state.observe(1)
    assert (again.key, again.events[0]["type"], len(again.legal_actions)) == (key, "round", 2)


@pytest.mark.parametrize(
    ("name", "typed", "clean"),
    [
        ("sicilianos", " Play  Red\t7\n", "play red 7"),
        ("sicilianos", "stake 20,000", "stake 20000"),
        ("sicilianos", "Stake 20\u202f000", "stake 20000"),
        ("sicilianos", "stake 20.000", "stake 20000"),
        ("sumo", "D2-C3", "d2-c3"),
        ("sumo", "d2 – c3", "d2-c3"),
    ],
)
def test_any_case_or_spacing_is_the_same_action(name, typed, clean):
    game = tavolino.load(name)
    assert game.action_text(game.parse_action(typed)) == clean


def test_the_longest_history_pickles_flat():
    game = tavolino.load("sumo", turn_limit=2000)
    state = game.new_state()
    shuffles = ["a1-b2", "b2-a3", "a7-b6", "b6-a5", "a3-b2", "b2-a1", "a5-b6", "b6-a7"]
    while not state.is_over():
        state.apply(state.actors()[0], game.parse_action(shuffles[state.steps % 8]))
    seen = state.observe(0)
    assert pickle.loads(pickle.dumps(state)).observe(0).key == seen.key
    assert copy.deepcopy(seen).key == seen.key


def test_a_seed_plays_alike_compiled_and_interpreted():
    played = hashlib.sha256()
    for name in tavolino.GAMES:
        state = tavolino.load(name).new_state()
        play_out(state, Rng(2004))
        played.update(f"{state.history()}{state.observe(1).key}".encode())
    assert played.hexdigest()[:16] == "a17da55714903cb4"


def test_nothing_touches_the_global_random_generator():
    before = random.getstate()
    for name in tavolino.GAMES:
        game = tavolino.load(name)
        game.replay(finished(game, 1).history()[:-1]).observe(0).sample(None)
    assert random.getstate() == before


def test_a_history_that_has_been_through_json_replays():
    game = tavolino.load("wine")
    state = game.new_state()
    state.apply(tavolino.CHANCE, game.parse_action("first 0"))
    assert game.replay(json.loads(json.dumps(state.history()))).history() == state.history()
