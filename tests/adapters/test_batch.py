"""Many games a call play exactly as single games do."""

import copy
import pickle

import numpy as np
import pytest

import tavolino
from tavolino.adapters.batch import BatchEnv
from tavolino.adapters.tensors import encode

SHORT = {"wine": {}, "sumo": {"turn_limit": 12}, "sicilianos": {"turn_limit": 10}}


def any_legal(step, rng):
    return (step.action_mask * (1 + rng.random(step.action_mask.shape))).argmax(1)


def played(games, steps, seed=1):
    step, rng = games.reset(seed=seed), np.random.default_rng(0)
    for _ in range(steps):
        step = games.step(any_legal(step, rng))
    return step


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_each_row_is_what_that_games_seat_sees_and_each_ending_is_paid_once(name):
    games, rng, endings = BatchEnv(name, 3, **SHORT[name]), np.random.default_rng(0), 0
    step = games.reset(seed=1)
    for _ in range(100):
        states = [games.record(index).replay() for index in range(3)]
        for index, state in enumerate(states):
            seen = state.observe(step.seat[index])
            assert np.flatnonzero(step.action_mask[index]).tolist() == seen.legal_actions != []
        assert np.array_equal(step.observation[2], encode(seen))
        actions = any_legal(step, rng)
        before, step = step, games.step(actions)
        assert step.rewards.sum(1) == pytest.approx(step.done.astype(float))
        for index, state in enumerate(states):
            state.apply(before.seat[index], actions[index])
            if state.is_over():
                assert step.rewards[index] == pytest.approx(state.returns())
            if step.done[index]:
                assert all(seat < 0 for seat, _ in games.record(index).actions)
            else:
                assert games.record(index).actions[: state.steps] == state.history()
        endings += step.done.sum()
    assert endings >= 3


def test_a_seed_fixes_every_game_and_no_two_games_are_dealt_alike():
    one, other, third = (BatchEnv("sicilianos", size) for size in (8, 4, 4))
    one.reset(seed=1), other.reset(seed=np.int64(1)), third.reset(seed=2)
    deals = [games.record(index).dumps() for games in (one, third) for index in range(games.size)]
    assert len(set(deals)) == 12
    assert [other.record(index).dumps() for index in range(4)] == deals[:4]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_alike_and_alone(duplicate):
    games = BatchEnv("sicilianos", 4)
    actions = played(games, 40).action_mask.argmax(1)
    twin = duplicate(games)
    assert np.array_equal(games.step(actions).observation, twin.step(actions).observation)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda actions: actions[:3], "must be 4 whole numbers"),
        (lambda actions: actions[:, None], r"shape \(4, 1\)"),
        (lambda actions: actions * 1.0, "float64"),
        (lambda actions: None, "must be 4 whole numbers"),
        (lambda actions: [[1], 2, 3, 4], "must be 4 whole numbers"),
        (lambda actions: [*actions[:3], 1], "Game 3 cannot take action 1.*no battle"),
        (lambda actions: [*actions[:3], -1], "Game 3 cannot take action -1"),
    ],
)
def test_bad_actions_are_named_and_move_no_game(spoil, cause):
    games = BatchEnv("sumo", 4)
    actions = games.reset(seed=1).action_mask.argmax(1)
    with pytest.raises(tavolino.IllegalAction, match=cause):
        games.step(spoil(actions))
    assert [games.record(index).actions for index in range(4)] == [[]] * 4


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: BatchEnv("sumo", 0), "size"),
        (lambda: BatchEnv("sumo", 2, bord="wide"), "bord"),
        (lambda: BatchEnv("sumo", 2).step([0, 0]), "reset"),
        (lambda: BatchEnv("sumo", 2).reset(seed=1.5), "seed"),
    ],
)
def test_bad_settings_are_named(attempt, cause):
    with pytest.raises(tavolino.TavolinoError, match=cause):
        attempt()
