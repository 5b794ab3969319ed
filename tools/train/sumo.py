"""Teach Penny Sumo's network to foresee what a small search, and the game after it, will find."""

from collections import deque

import numpy as np

import tavolino
from tavolino.bots.search.matrix import draw
from tavolino.bots.search.network import FeatureRecorder, Weights
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.search.best_first import FullSearch
from tavolino.games.sumo.bots.small_net import FEATURES, Judge, describe
from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.solver.terrain import terrain_of
from tools.train.learner import Learner

SQUARE = "o o o o o\n. . . . .\n. . . . .\n. . + . .\n. . . . .\n. . . . .\nx x x x x"
SMALL = " o o o o\n. . o . .\n . . . .\n. . x . .\n x x x x"
TABLES = [
    *[{"board": "slim"}] * 5,
    *[{"board": "wide"}, {"board": "hexagon"}] * 2,
    {"board": SQUARE},
    {"board": SMALL, "max_stones": 4},
    {"board": "slim", "max_stones": 12},
]
GAMES = 48  # a round
EFFORT = 10
SLIPS = 0.05  # the share of random steps, which take play to new ground
FORESIGHT = 0.75  # λ: how much of a target comes from later in the game


def tune(rounds, seed, afresh):
    rng = Rng(seed)
    learner = Learner("sumo", FEATURES, np.random.default_rng(seed), afresh)
    games = [tavolino.load("sumo", **options) for options in TABLES]
    recent = deque(maxlen=12)
    for done in range(rounds):
        weights = Weights(learner.rows.tolist())
        lessons = [
            lesson
            for number in range(GAMES)
            for lesson in _self_play(games[number % len(games)], weights, rng)
        ]
        inputs, targets = zip(*lessons, strict=True)
        recent.append((np.array(inputs, np.float32)[:, None], np.array(targets)[:, None]))
        error = learner.learn(recent, 0.0003 + 0.003 * (1 - done / rounds))
        if done % 10 == 9 or done == rounds - 1:
            print(f"round {done + 1}: {len(lessons)} positions, error {error:.4f}", flush=True)
            learner.save()


def _self_play(game, weights, rng):
    """Positions, each with the share that its mover should expect."""
    judge = Judge(terrain_of(game.board), weights)
    position = game.start()
    line, lessons = [], []
    while position.actor != NOBODY and position.turn < 60:
        search = FullSearch(position.copy(), judge, rng)
        search.run(EFFORT)
        mover, battle = position.mover.seat, search.root.battle
        slips = battle is None and rng.random() < (0.3 if position.turn < 4 else SLIPS)
        line.append((_inputs(position, judge), mover, search.root.value, slips))
        if battle is None:
            lessons += _byway(position, [rng.pick(position.legal(mover))], judge, rng)
            step = rng.pick(position.legal(mover)) if slips else search.best_step().action
            position.play(mover, step)
        else:
            bids = [rng.pick(position.legal(seat)) for seat in (0, 1)]
            lessons += _byway(position, bids, judge, rng)
            position.play(mover, BID + draw(battle.rows, rng))
            position.play(1 - mover, BID + draw(battle.columns, rng))

    later = position.share(0) if position.actor == NOBODY else None  # seat 0's share
    for inputs, mover, value, slips in reversed(line):
        found = 1 - value if mover else value
        later = found if slips or later is None else found + FORESIGHT * (later - found)
        lessons.append((inputs, 1 - later if mover else later))
    return lessons


def _byway(position, actions, judge, rng):
    """Search judges many positions that good play never reaches, so those are taught too."""
    position = position.copy()
    for action in actions:
        position.play(position.actor, action)
    if position.actor == NOBODY:
        return []
    search = FullSearch(position, judge, rng)
    search.run(3)
    return [(_inputs(position, judge), search.root.value)]


def _inputs(position, judge):
    notebook = FeatureRecorder(FEATURES)
    describe(position, judge.terrain, notebook)
    return notebook.amounts
