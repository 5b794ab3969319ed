import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, policy, rl_environment
from open_spiel.python.algorithms import evaluate_bots, exploitability, ismcts, mcts

import tavolino
from tavolino.adapters import openspiel
from tests.adapters.tables import every_game, every_size

COLOURS = ["black", "white", "red", "blue", "green", "yellow"]
PICTURE = "o o o\n o o\n. + .\n x x\nx x x"


def played(game, texts):
    state = game.new_initial_state()
    for text in texts.split(", "):
        state.apply_action(state.string_to_action(text))
    return state


def under_way(name):
    rng, state = random.Random(3), openspiel.load(name).new_initial_state()
    for _ in range({"wine": 2, "sumo": 20, "sicilianos": 110}[name]):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@every_size
@pytest.mark.slow
def test_openspiels_random_simulation_test_passes(name, players):
    game = pyspiel.load_game(f"tavolino_{name}(players={players})")
    pyspiel.random_sim_test(game, 5 if name == "wine" else 1, serialize=True, verbose=False)


def test_openspiel_finds_our_two_player_wine_strategy_unexploitable():
    game = pyspiel.load_game("tavolino_wine(players=2)")
    assert game.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM
    assert exploitability.exploitability(game, openspiel.Policy(game, "hard")) < 1e-9
    assert exploitability.exploitability(game, policy.UniformRandomPolicy(game)) > 0.01


def test_a_win_is_worth_one_and_the_losers_share_the_cost():
    game = openspiel.load("wine", players=3, safe_limit=1)
    assert played(game, "first 0, serve safe 1, drink").returns() == [-0.5, 1, -0.5]


def test_a_sealed_bid_is_hidden_from_the_second_bidder():
    game = openspiel.load("sumo")
    low, high = (played(game, f"d2-c3, c3-d4, d6-c5, c5-d4, bid {stones}") for stones in (0, 1))
    assert low.current_player() == 1
    for told in ("information_state_string", "observation_string", "observation_tensor"):
        assert getattr(low, told)(1) == getattr(high, told)(1)
        assert getattr(low, told)(0) != getattr(high, told)(0)


@every_game
def test_information_strings_differ_between_seats_from_the_start(name):
    state = openspiel.load(name).new_initial_state()
    assert state.information_state_string(0) != state.information_state_string(1)


def test_the_public_observer_holds_no_secret_and_there_is_none_for_all_secrets():
    game = openspiel.load("wine")

    def observer(private):
        kind = pyspiel.IIGObservationType(perfect_recall=True, private_info=private)
        return observation.make_observation(game, kind)

    state = played(game, "first 0, serve safe 1")
    assert "safe" in observer(pyspiel.PrivateInfoType.SINGLE_PLAYER).string_from(state, 0)
    assert "safe" not in observer(pyspiel.PrivateInfoType.NONE).string_from(state, 0)
    with pytest.raises(tavolino.OptionError):
        observer(pyspiel.PrivateInfoType.ALL_PLAYERS)


@pytest.mark.parametrize(("name", "seat"), [("wine", None), ("sicilianos", 0)])
def test_resampled_states_vary_but_look_the_same_to_their_seat(name, seat):
    state = under_way(name)
    seat = state.current_player() if seat is None else seat
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    samples = [state.resample_from_infostate(seat, sampler) for _ in range(8)]
    assert len({tuple(sample.history()) for sample in samples}) > 1
    for sample in samples:
        assert sample.information_state_string(seat) == state.information_state_string(seat)
        assert sample.observation_tensor(seat) == state.observation_tensor(seat)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("sumo", {"board": PICTURE, "max_stones": 3}),
        ("sumo", {"board": "wide"}),
        ("sicilianos", {"notes": [7]}),
        (
            "sicilianos",
            {"notes": [1, 20], "turncoats": dict(zip(COLOURS, COLOURS[::-1], strict=True))},
        ),
    ],
)
def test_lists_tables_and_boards_survive_a_game_string(name, options):
    game = openspiel.load(name, **options)
    assert pyspiel.load_game(str(game)).rules == tavolino.load(name, **options)


@pytest.mark.parametrize(
    "parameters", [{"notes": "5,10"}, {"notes": "five"}, {"turncoats": "black"}, {"players": 9}]
)
def test_a_bad_parameter_is_refused_by_name(parameters):
    with pytest.raises(tavolino.OptionError, match=next(iter(parameters))):
        pyspiel.load_game("tavolino_sicilianos", parameters)


def serialised(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


@every_game
@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, serialised, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_of_a_state_is_whole_and_independent(name, copied):
    state = under_way(name)
    before = state.history(), state.information_state_string(0), str(state)
    twin = copied(state)
    assert (twin.history(), twin.information_state_string(0), str(twin)) == before
    while not twin.is_terminal():
        twin.apply_action(twin.legal_actions()[-1])
    assert twin.information_state_string(0) != before[1]
    assert (state.history(), state.information_state_string(0), str(state)) == before


def test_a_pickled_game_keeps_its_options_in_a_process_that_then_exits_cleanly():
    program = "import pickle, sys; game = pickle.load(sys.stdin.buffer)\n"
    program += "print(game.new_initial_state().legal_actions())"
    game = openspiel.load("sumo", board=PICTURE)
    answer = subprocess.run(
        [sys.executable, "-c", program], input=pickle.dumps(game), capture_output=True, check=True
    )
    assert answer.stdout.decode().strip() == str(game.new_initial_state().legal_actions())


@every_game
def test_our_bots_play_openspiels_python_search(name):
    game, rng = openspiel.load(name), np.random.RandomState(0)
    search = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, rng, 5), 1.4, 3, random_state=rng
    )
    search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.uniform))
    search.restart_at = lambda state: None  # which OpenSpiel's own loop asks of it
    bots = [search, *[openspiel.Bot(game, "easy", seed) for seed in range(1, game.num_players())]]
    state = game.new_initial_state()
    assert sum(evaluate_bots.evaluate_bots(state, bots, rng)) == pytest.approx(0)
    assert state.record().replay().is_over()


def test_our_bots_play_in_openspiels_own_loop():
    game = openspiel.load("sumo")
    bots = [openspiel.Bot(game, "easy", 1), pyspiel.make_uniform_random_bot(1, 1)]
    assert pyspiel.evaluate_bots(game.new_initial_state(), bots, 1) == [1, -1]
    mix, action = bots[0].step_with_policy(game.new_initial_state())
    assert dict(mix)[action] > 0


def test_openspiels_learning_environment_takes_the_tensors():
    environment = rl_environment.Environment("tavolino_wine", players=4)
    step = environment.reset()
    while not step.last():
        seat = step.observations["current_player"]
        step = environment.step([step.observations["legal_actions"][seat][0]])
    assert max(step.rewards) == 1
