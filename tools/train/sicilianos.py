"""Teach Sicilianos' network each seat's chances, by TD(λ) on games between varied tempers."""

from collections import defaultdict, deque

import numpy as np

import tavolino
from tavolino.bots.search.network import FeatureRecorder
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.rollouts.policy import play_until
from tavolino.games.sicilianos.bots.rollouts.small_net import FEATURES, Survey
from tools.train.learner import Learner
from tools.train.rollout_weights import STRIDES, TABLES, stored, temper_of

ODD_TABLES = [
    {"players": 4, "notes": [1000, 2000, 5000], "hand_limit": 5},
    {"players": 3, "notes": [20000, 50000, 100000, 200000, 300000, 500000], "turn_limit": 60},
]
GAMES = 180  # a round
SLIPS = 0.03  # the share of turns that begin with a random action
FORESIGHT = 0.75  # λ, from one noted position to the next


def tune(rounds, seed, afresh):
    rng, random = Rng(seed), np.random.default_rng(seed)
    learner = Learner("sicilianos", FEATURES, random, afresh)
    games = [tavolino.load("sicilianos", **options) for options in 2 * TABLES + ODD_TABLES]
    numbers = stored()
    rollout_weights = [temper_of(numbers + random.normal(0, 0.6 * STRIDES)) for _ in range(500)]
    recent = deque(maxlen=12)
    for done in range(rounds):
        by_players = defaultdict(list)
        for number in range(GAMES):
            game = games[number % len(games)]
            inputs, shares = _self_play(game, rollout_weights, rng)
            by_players[game.players].append((inputs, _targets(learner.shares(inputs), shares)))
        for played in by_players.values():
            recent.append([np.concatenate(part) for part in zip(*played, strict=True)])
        error = learner.learn(recent, 0.0002 + 0.003 * (1 - done / rounds))
        if done % 10 == 9 or done == rounds - 1:
            print(f"round {done + 1}: error {error:.4f}", flush=True)
            learner.save()


def _self_play(game, rollout_weights, rng):
    seats = range(game.players)
    seated, luck = [rng.pick(rollout_weights) for _ in seats], rng.word()
    table, line = game.start(), []
    play_until(table, 1, seated, luck)
    while table.actor != NOBODY:
        survey, notebooks = Survey(table), [FeatureRecorder(FEATURES) for _ in seats]
        for seat in seats:
            survey.describe(seat, notebooks[seat])
        line.append([notebook.amounts for notebook in notebooks])
        if rng.random() < SLIPS:
            table.play(table.actor, rng.pick(table.legal(table.actor)))
        play_until(table, table.turn + 1 + rng.below(4), seated, luck)
    return np.array(line, np.float32), [table.share(seat) for seat in seats]


def _targets(judged, shares):
    targets = np.empty_like(judged)
    later = np.array(shares)
    for index in reversed(range(len(judged))):
        targets[index] = later
        later = judged[index] + FORESIGHT * (later - judged[index])
    return targets
