"""Teach the network of Penny Sumo's `level8` by TD(λ) on what a search finds in self-play."""

import itertools
from collections import deque
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from scipy import sparse

import tavolino
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.networks import plain_search
from tavolino.games.sumo.bots.nnue.accumulator import ONE, UNITS
from tavolino.games.sumo.bots.nnue.evaluator import Evaluator, InputWeights, Model
from tavolino.games.sumo.bots.nnue.features import FeatureNames
from tavolino.games.sumo.bots.nnue.inputs import HEADS, head_of, inputs_of
from tavolino.games.sumo.bots.search.pruned import PrunedSearch
from tavolino.games.sumo.solver.terrain import terrain_of
from tools.train import files
from tools.train.sumo_lessons import DEEP, QUICK, Depth, self_play
from tools.train.sumo_tables import random_game
from tools.train.training import descent, train

ROUNDS = 200
FEATURES = 7168  # room for more than there are
BATCH = 1024
COOLDOWN = 0.4  # the share of the rounds over which the rate falls to nothing
AVERAGING = 0.3  # play uses a running average of the weights, which is less noisy


class Course(NamedTuple):
    name: str
    depth: Depth
    default_games: int  # a round, on the default board
    other_tables: int
    other_games: int  # at each
    rate: float
    taught_rounds: int  # the first, which the small network plays
    window: int  # the rounds whose positions are drawn from
    passes: int  # how often a position is drawn, on average


FIRST = Course("sumo_level8", QUICK, 160, 8, 24, 0.001, taught_rounds=4, window=1, passes=1)
DEEPER = Course("sumo_level8_deeper", DEEP, 128, 4, 12, 0.0006, 0, window=12, passes=3)


def tune(rounds, seed, afresh):
    weights = _first_weights(np.random.default_rng(seed))
    _follow(FIRST, weights, {"always": 0}, rounds, seed, afresh)


def deepen(rounds, seed, afresh):
    _follow(DEEPER, *_shipped_weights(), rounds, seed, afresh)


def _follow(course, weights, names, rounds, seed, afresh):
    optimiser = optax.inject_hyperparams(optax.adamw)(0.0, b2=0.998, eps=1e-6, weight_decay=0.05)
    descend = descent(optimiser)
    recent = deque(maxlen=course.window)  # too large for a checkpoint, so a stop empties it

    def advance(state, number):
        weights, moments, average, names = state
        rng, random = Rng(f"{course.name} {seed} {number}"), np.random.default_rng([seed, number])
        model = None if number < course.taught_rounds else Model(_arrays(average, names))
        recent.append(_lessons(course, model, names, rng))
        cooling = min(1, (rounds - number) / (COOLDOWN * rounds))
        moments.hyperparams["learning_rate"] = np.float32(course.rate * cooling)
        errors = []
        for batch in _batches(recent, course, random):
            error, gradients = _gradients(weights, *batch)
            weights, moments = descend(weights, moments, gradients)
            errors.append(error)
        average = optax.incremental_update(weights, average, AVERAGING) if model else weights
        progress = f"{len(recent[-1][2])} positions, error {np.sqrt(np.mean(errors)):.4f}"
        return (weights, moments, average, names), f"{progress}, {len(names)} features"

    first = weights, optimiser.init(weights), weights, names
    *_, average, names = train(course.name, rounds, seed, afresh, first, advance)
    files.write_arrays("sumo", "level8", _arrays(average, names))


def _batches(recent, course, random):
    """The same part of each recent round, shuffled together."""
    parts = []
    for features, heads, targets in recent:
        rows = random.permutation(len(targets))[: len(targets) * course.passes // course.window]
        parts.append((features[rows], heads[rows], targets[rows]))
    features, heads, targets = zip(*parts, strict=True)
    features, heads, targets = sparse.vstack(features, "csr"), np.hstack(heads), np.hstack(targets)
    order = random.permutation(len(targets))
    for rows in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
        yield features[rows], heads[rows], targets[rows]


def _shipped_weights():
    arrays = np.load(files.GAMES / "sumo/bots/level8.npz")
    names, heads = arrays["names"].tolist(), arrays["heads"] / ONE
    weights = {
        "traits": np.pad(arrays["traits"] / ONE, ((0, FEATURES - len(names)), (0, 0))),
        "shared": heads.mean(0),
        "heads": heads - heads.mean(0),
        "biases": arrays["biases"] / ONE,
    }
    numbers = {name: number for number, name in enumerate(names)}
    return {name: array.astype(np.float32) for name, array in weights.items()}, numbers


def _first_weights(random):
    weights = {
        "traits": random.normal(0, 0.01, (FEATURES, UNITS)),
        "shared": random.normal(0, 0.3, UNITS),  # what all the heads have in common
        "heads": np.zeros((HEADS, UNITS)),
        "biases": np.zeros(HEADS),
    }
    weights["traits"][0] = 0.3  # "always", so that every unit begins awake
    return {name: array.astype(np.float32) for name, array in weights.items()}


def _arrays(weights, names):
    """As `Model` reads them."""
    weights = jax.device_get(weights)
    numbers = {
        "traits": weights["traits"][: len(names)],
        "heads": weights["shared"] + weights["heads"],
        "biases": weights["biases"],
    }
    arrays = {name: np.rint(array * ONE).astype(np.int16) for name, array in numbers.items()}
    return {"names": np.array(sorted(names, key=names.get)), **arrays}


def _lessons(course, model, names, rng):
    """A row of features, a head and a target for each position and its mirror image."""
    tables = [(tavolino.load("sumo"), course.default_games)]
    tables += [(random_game(rng), course.other_games) for _ in range(course.other_tables)]
    features, heads, targets = [], [], []
    for game, games in tables:
        new_search = plain_search if model is None else _guided(model, game)
        played = (self_play(game, new_search, rng, course.depth) for _ in range(games))
        lessons = list(itertools.chain.from_iterable(played))
        terrain = terrain_of(game.board)
        for seat in (0, 1):
            own = [lesson for lesson in lessons if lesson[0].mover.seat == seat]
            positions, shares = zip(*own, strict=True)
            inputs = _counts([inputs_of(position, terrain) for position in positions])
            used = np.unique(inputs.indices)
            for mirrored in (False, True):
                named = map(FeatureNames(game, seat, mirrored).of, used.tolist())
                numbered = [[names.setdefault(name, len(names)) for name in row] for row in named]
                features.append(inputs[:, used] @ _counts(numbered, FEATURES))
                heads += map(head_of, positions)
                targets += shares
    return sparse.vstack(features, "csr"), np.array(heads), np.array(targets, np.float32)


def _guided(model, game):
    evaluator = Evaluator([InputWeights(model, game, seat) for seat in (0, 1)])
    return lambda position, rng: PrunedSearch(position, evaluator, rng)


def _counts(rows, width=None):
    """A sparse matrix with a 1 at each column that a row lists."""
    columns = np.fromiter(itertools.chain.from_iterable(rows), np.int32)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    shape = len(rows), width or columns.max() + 1
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), shape)


def _gradients(weights, features, heads, targets):
    """SciPy multiplies by the sparse rows, which JAX does several times slower on a processor."""
    rest = {name: array for name, array in weights.items() if name != "traits"}
    sums = features @ np.asarray(weights["traits"])
    (by_sums, by_rest), error = _loss_gradients(sums, rest, heads, targets)
    return error, {"traits": features.T @ np.asarray(by_sums), **by_rest}


def _loss(sums, weights, heads, targets):
    units = jnp.clip(sums, 0, 1) ** 2
    head = jax.nn.one_hot(heads, HEADS)
    logits = (units * (weights["shared"] + head @ weights["heads"])).sum(1)
    logits += head @ weights["biases"]
    error = jnp.mean((jax.nn.sigmoid(logits) - targets) ** 2)
    return optax.sigmoid_binary_cross_entropy(logits, targets).mean(), error


_loss_gradients = jax.jit(jax.grad(_loss, (0, 1), has_aux=True))
