"""Teach the network of Penny Sumo's `level8` by TD(λ) on what a search finds in self-play."""

import itertools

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
from tools.train.sumo_lessons import self_play
from tools.train.sumo_tables import random_game
from tools.train.training import descent, train

ROUNDS = 200
DEFAULT_GAMES = 160  # a round, on the default board
OTHER_TABLES, OTHER_GAMES = 8, 24  # a round, and at each
FEATURES = 7168  # room for more than there are
BATCH = 1024
RATE = 0.001
COOLDOWN = 0.4  # the share of the rounds over which the rate falls to nothing
TAUGHT_ROUNDS = 4  # the first, which the small network plays
AVERAGING = 0.3  # play uses a running average of the weights, which is less noisy


def tune(rounds, seed, afresh):
    optimiser = optax.inject_hyperparams(optax.adamw)(0.0, b2=0.998, eps=1e-6, weight_decay=0.05)
    descend = descent(optimiser)

    def advance(state, number):
        weights, moments, average, names = state
        rng, random = Rng(f"{seed} {number}"), np.random.default_rng([seed, number])
        model = None if number < TAUGHT_ROUNDS else Model(_arrays(average, names))
        features, heads, targets = _lessons(model, names, rng)
        cooling = min(1, (rounds - number) / (COOLDOWN * rounds))
        moments.hyperparams["learning_rate"] = np.float32(RATE * cooling)
        order, errors = random.permutation(len(targets)), []
        for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            error, gradients = _gradients(weights, features[batch], heads[batch], targets[batch])
            weights, moments = descend(weights, moments, gradients)
            errors.append(error)
        average = optax.incremental_update(weights, average, AVERAGING) if model else weights
        progress = f"{len(targets)} positions, error {np.sqrt(np.mean(errors)):.4f}"
        return (weights, moments, average, names), f"{progress}, {len(names)} features"

    weights = _first_weights(np.random.default_rng(seed))
    first = weights, optimiser.init(weights), weights, {"always": 0}
    *_, average, names = train("sumo_level8", rounds, seed, afresh, first, advance)
    files.write_arrays("sumo", "level8", _arrays(average, names))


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


def _lessons(model, names, rng):
    """A row of features, a head and a target for each position and its mirror image."""
    tables = [(tavolino.load("sumo"), DEFAULT_GAMES)]
    tables += [(random_game(rng), OTHER_GAMES) for _ in range(OTHER_TABLES)]
    features, heads, targets = [], [], []
    for game, games in tables:
        new_search = plain_search if model is None else _guided(model, game)
        lessons = [lesson for _ in range(games) for lesson in self_play(game, new_search, rng)]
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
