"""The adapters do what each library's own environments do, and take bots as objects."""

import copy
import pickle
import random
from functools import partial

import numpy as np
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms.exploitability import exploitability
from open_spiel.python.algorithms.get_all_states import get_all_states
from pettingzoo.utils import conversions

import tavolino
from tavolino.adapters import gymnasium, openspiel, pettingzoo


class Guesser:
    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def act(self, seen):
        return self.random.choice(seen.legal_actions)


class OpenGuesser(Guesser):
    def policy(self, seen):
        return {seen.game.action_text(a): 1 / len(seen.legal_actions) for a in seen.legal_actions}


class Picker:
    def __init__(self, place=0, seed=None):
        self.place, self.seed = place, seed

    def act(self, seen):
        return seen.legal_actions[self.place]


DUEL = openspiel.load("wine", players=2)


def test_a_random_bot_without_a_policy_is_not_scored_as_if_it_were_certain():
    with pytest.raises(tavolino.OptionError, match=r"Guesser.*policy\(seen\)"):
        exploitability(DUEL, openspiel.Policy(DUEL, Guesser, seed=1))


def test_a_bot_is_scored_by_its_policy_or_by_its_one_action():
    assert exploitability(DUEL, openspiel.Policy(DUEL, OpenGuesser())) == pytest.approx(0.34375)
    assert exploitability(DUEL, openspiel.Policy(DUEL, Picker)) == pytest.approx(1)


def test_a_policy_answers_for_a_seat_that_is_not_to_act_as_openspiels_own_do():
    state = DUEL.new_initial_state().child(DUEL.rules.parse_action("first 0"))
    ours, theirs = openspiel.Policy(DUEL, "random"), policy.UniformRandomPolicy(DUEL)
    for seat in (None, 0, 1):
        assert ours.action_probabilities(state, seat) == theirs.action_probabilities(state, seat)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("level", ["medium", Picker(-1)])
def test_bots_and_policies_can_be_copied_and_sent(duplicate, level):
    game = openspiel.load("sumo")
    state, bot, mixes = (
        game.new_initial_state(),
        openspiel.Bot(game, level),
        openspiel.Policy(game, level),
    )
    assert duplicate(bot).step(state) == bot.step(state)
    assert duplicate(mixes).action_probabilities(state) == mixes.action_probabilities(state)


@pytest.mark.parametrize("field", ["name", "players", "rules", "num_actions", "options"])
def test_a_game_cannot_be_changed(field):
    with pytest.raises(AttributeError):
        setattr(tavolino.load("wine"), field, 5)


def test_wines_information_state_tensors_differ_exactly_when_the_strings_do():
    game = openspiel.load("wine", players=3, poison_limit=1, safe_limit=1)
    for each in (game, DUEL):
        states = get_all_states(each, include_terminals=False).values()
        pairs = {(s.information_state_string(), *s.information_state_tensor()) for s in states}
        assert len(pairs) == len({pair[0] for pair in pairs}) == len({pair[1:] for pair in pairs})


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_an_information_state_tensor_is_the_observation_and_some_of_the_past(name):
    game, rng = openspiel.load(name), random.Random(1)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    now, whole = state.observation_tensor(0), state.information_state_tensor(0)
    assert len(whole) == game.information_state_tensor_size()
    assert whole[: len(now)] == now
    assert any(whole[len(now) :])


def test_whoever_is_owed_an_action_has_one_under_the_parallel_wrapper():
    env, outs = conversions.turn_based_aec_to_parallel(pettingzoo.env("wine", players=3)), 0
    for seed in range(40):
        (seen, _), rng = env.reset(seed=seed), random.Random(seed)
        while env.agents:
            agent = env.aec_env.agent_selection
            action = rng.choice(np.flatnonzero(seen[agent]["action_mask"]))
            seen, *_ = env.step({agent: action})
            outs += len(env.agents) == 2
    assert outs


def test_truncated_agents_step_none_and_a_step_after_the_end_only_warns():
    env = pettingzoo.env("wine", players=3)
    env.reset(seed=1)
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(3):
        env.step(None)
    assert env.agents == []
    env.step(None)
    assert len(env.record().actions) == 1


@pytest.mark.parametrize("action", [6.0, None, np.array([6]), "6"])
def test_gymnasium_refuses_what_is_no_whole_number_and_plays_on(action):
    env = gymnasium.env("sumo", seat=0)
    seen, _ = env.reset(seed=1)
    with pytest.raises(tavolino.UnreadableAction):
        env.step(action)
    assert env.step(np.array(seen["action_mask"].argmax()))[2] is False


def test_a_league_is_a_list_of_classes_partials_and_objects():
    env = gymnasium.env("wine", players=4, seat=0, bots=[Picker, partial(Picker, -1), Picker(0)])
    for seed in range(10):
        env.reset(seed=seed)
        state = env.game.new_state()
        for seat, action in env.record().actions:
            assert seat < 0 or action == state.legal_actions(seat)[-(seat == 2)]
            state.apply(seat, action)


def test_a_maker_gets_the_seed_unless_it_has_its_own():
    game = tavolino.load("wine")
    assert tavolino.make_bot(Picker, game, seed=4).seed == 4
    assert tavolino.make_bot(partial(Picker, seed=9), game, seed=4).seed == 9


@pytest.mark.parametrize("bot", [5, None, object(), dict, lambda: "easy"])
def test_what_is_no_bot_is_named(bot):
    with pytest.raises(tavolino.OptionError):
        gymnasium.env("sumo", bots=[bot])
