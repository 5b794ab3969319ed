import copy
import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

import tavolino
from tavolino.adapters.gymnasium import env as seat_env
from tavolino.adapters.pettingzoo import env as table_env
from tavolino.adapters.tensors import encode
from tests.adapters.tables import every_game, every_size

every_copy = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)


def pick(seen, rng):
    return rng.choice(np.flatnonzero(seen["action_mask"]))


def play_table(env, seed, steps=10**6):
    """All that `last` said, as (agent, observation, reward, terminated)."""
    rng, told = random.Random(seed), []
    for agent in env.agent_iter(steps):
        seen, reward, terminated, _, _ = env.last()
        told.append((agent, seen, reward, terminated))
        env.step(None if terminated else pick(seen, rng))
    return told


def play_seat(env, seen, seed):
    rng, told, over = random.Random(seed), [], False
    while not over:
        seen, reward, over, _, _ = env.step(pick(seen, rng))
        told.append((seen, reward))
    return told


@every_size
@pytest.mark.filterwarnings("ignore:Observation space for each", "ignore:Action mask numpy")
def test_pettingzoos_own_tests_pass(name, players):
    api_test(table_env(name, players=players))
    seed_test(lambda: table_env(name, players=players))


@every_game
def test_pettingzoo_pays_each_seat_its_share_and_shows_it_only_its_observation(name):
    env = table_env(name)
    env.reset(seed=1)
    play_table(env, 1, steps=3)
    state = env.record().replay()
    for seat, agent in enumerate(env.possible_agents):
        seen = env.observe(agent)
        assert np.array_equal(seen["observation"], encode(state.observe(seat)))
        assert seen["action_mask"].dtype == np.int8
        assert seen["action_mask"].any() == (agent == env.agent_selection)
    paid = {agent: reward for agent, _, reward, over in play_table(env, 1) if over}
    assert [paid[agent] for agent in env.possible_agents] == env.record().replay().returns()


def test_rewards_add_up_and_seeding_holds_after_a_player_goes_out_early():
    early = 0
    one, other = (table_env("wine", players=5, poison_limit=1, safe_limit=3) for _ in range(2))
    for seed in range(20):
        one.reset(seed=seed)
        other.reset(seed=seed)
        for _ in range(2):  # the second game is not seeded again
            told = play_table(one, seed)
            assert data_equivalence(told, play_table(other, seed), exact=True)
            assert sum(reward for _, _, reward, _ in told) == 1
            assert sorted(agent for agent, *_, over in told if over) == one.possible_agents
            endings = [over for *_, over in told]
            early += False in endings[endings.index(True) :]
            one.reset()
            other.reset()
    assert early > 20


def test_an_illegal_action_in_pettingzoo_says_why_and_changes_nothing():
    env = table_env("sumo")
    with pytest.raises(tavolino.TavolinoError, match="reset"):
        env.step(0)
    env.reset()
    for action in (env.game.parse_action("bid 0"), 10**30, None):
        with pytest.raises(tavolino.IllegalAction):
            env.step(action)
    assert (env.agent_selection, env.record().actions) == ("player_0", [])


@every_game
@every_copy
def test_a_copy_of_a_pettingzoo_environment_is_whole_and_independent(name, copied):
    env = table_env(name)
    env.reset(seed=2)
    play_table(env, 2, steps={"wine": 2}.get(name, 40))
    twin = copied(env)
    assert data_equivalence(play_table(twin, 3), play_table(env, 3), exact=True)
    assert twin.record() == env.record()


def test_text_rendering_keeps_the_goblet_secret(capsys):
    texts = set()
    for goblet in ("safe", "poisoned"):
        env = table_env("wine", render_mode="ansi")
        env.reset(seed=1)
        guest = (env.possible_agents.index(env.agent_selection) + 1) % 3
        env.step(env.game.parse_action(f"serve {goblet} {guest}"))
        texts.add(env.render())
    [text] = texts
    assert "Round 1" in text
    seat_env("sumo", seat=0, render_mode="human").reset()
    assert "x   x   x   x" in capsys.readouterr().out


@every_size
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check_passes(name, players):
    check_env(seat_env(name, players=players))


@every_game
@every_copy
def test_a_copy_of_a_gymnasium_environment_is_whole_and_independent(name, copied):
    env = seat_env(name)
    seen, _ = env.reset(seed=4)
    twin = copied(env)
    told = play_seat(twin, seen, 4)
    assert data_equivalence(told, play_seat(env, seen, 4), exact=True)
    assert told[-1][1] == env.record().replay().returns()[env.seat]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_gymnasiums_vector_environments_play_many_games(mode):
    envs = gymnasium.make_vec(
        "tavolino.adapters.gymnasium:tavolino/wine-v0",
        num_envs=2,
        vectorization_mode=mode,
        vector_kwargs={"context": "spawn"} if mode == "async" else {},
        bots="random",
        players=6,
    )
    seen, _ = envs.reset(seed=1)
    envs.action_space.seed(1)
    shares = []
    for _ in range(150):
        action = envs.action_space.sample(tuple(seen["action_mask"]))
        seen, reward, over, _, info = envs.step(action)
        assert "illegal" not in info
        assert seen["action_mask"].any(axis=1).all()  # or a masked softmax would be NaN
        shares += reward[over].tolist()
    envs.close()
    assert set(shares) == {0, 1}


def test_a_gymnasium_episode_always_opens_with_a_decision():
    env = seat_env("wine", bots="random", players=6, safe_limit=1)
    resets = [env.reset(seed=seed) for seed in range(20)]
    assert all(seen["action_mask"].any() for seen, _ in resets)
    assert any(info["skipped"] for _, info in resets)
    assert len({info["seat"] for _, info in resets}) > 3


def test_an_illegal_action_in_gymnasium_forfeits_the_game():
    env = seat_env("sumo", seat=0)
    env.reset()
    assert not env.action_masks()[0]
    _, reward, over, _, info = env.step(0)
    assert (reward, over) == (0, True)
    assert "step" in info["illegal"]


@pytest.mark.parametrize(
    "settings",
    [{"bots": "clever"}, {"bots": ["easy"]}, {"seat": 3}, {"players": 1}, {"colour": 2}],
)
def test_a_bad_setting_is_refused_at_once(settings):
    with pytest.raises(tavolino.OptionError):
        seat_env("wine", **settings)


@pytest.mark.parametrize(
    ("adapter", "library"),
    [("openspiel", "pyspiel"), ("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium")],
)
def test_a_missing_library_gives_the_command_that_installs_it(adapter, library):
    program = (
        f"import sys; sys.modules['{library}'] = None\n"
        f"try: import tavolino.adapters.{adapter}\n"
        "except ImportError as fault: print(fault)"
    )
    answer = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f'pip install ".[{adapter}]"' in answer.stdout
