"""Teach Sicilianos' level8 its policy and value, from nothing, by policy iteration in self-play.

The value learns by TD(λ). The policy learns to rank pairs of actions, by a logistic loss weighted
with the gap between their values, whose best answer has the sign of the expected gap.
"""

from dataclasses import dataclass, field

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tavolino.games.sicilianos.bots.level8.batched_playouts import BatchedPlayouts
from tavolino.games.sicilianos.bots.level8.perceptron import score, summarise
from tavolino.games.sicilianos.bots.rollouts import styles
from tools.train import files
from tools.train.sicilianos_self_play import Pairs, Positions, SelfPlay
from tools.train.training import train

# The inputs of a context and of a row; then the units of a context's layer, and of a row's two.
POLICY, VALUE = (112, 67, 96, 64, 32), (14, 123, 16, 128, 32)
ROUNDS = 270
GAMES = 512  # a round
WARM_UP = 4  # rounds in which only the value learns
WINDOW = 6  # rounds whose games are learned from
PAIR_REUSE, POSITION_REUSE = 4, 2  # how often each is drawn, on average
PAIR_BATCH, POSITION_BATCH = 1024, 512
RATE = 0.002
COOLING = 0.7  # the last share of the rounds, over which the rate falls to nothing
OPTIMISER = optax.chain(
    optax.clip_by_global_norm(1.0), optax.scale_by_adam(), optax.add_decayed_weights(0.02)
)


def _scores(weights, contexts, rows):
    return score(weights, summarise(weights, contexts)[:, None], rows)


def _ranking_loss(weights, contexts, rows, gaps):
    scores = _scores(weights, contexts, rows)
    losses = optax.sigmoid_binary_cross_entropy(scores[:, 0] - scores[:, 1], gaps > 0)
    return jnp.mean(jnp.abs(gaps) * losses)


def _value_loss(weights, contexts, rows, targets):
    return jnp.mean(optax.softmax_cross_entropy(_scores(weights, contexts, rows), targets))


@jax.jit(static_argnums=0)
def _descend(loss, weights, moments, scaling, rate, contexts, rows, answers):
    (context_mean, context_spread), (row_mean, row_spread) = scaling
    inputs = (contexts - context_mean) / context_spread, (rows - row_mean) / row_spread
    error, gradients = jax.value_and_grad(loss)(weights, *inputs, answers)
    steps, moments = OPTIMISER.update(gradients, moments, weights)
    return optax.apply_updates(weights, optax.tree.scale(-rate, steps)), moments, error


class Student:
    """A network in training. It sees standardised inputs, which `exported` folds away."""

    def __init__(self, widths, random):
        context, row, summary, first, second = widths
        shapes = {
            "context": (context, summary),
            "summary": (summary, first),
            "first": (row, first),
            "second": (first, second),
        }
        weights = {name: random.normal(0, size[0] ** -0.5, size) for name, size in shapes.items()}
        weights |= {f"{n}_bias": np.zeros(shapes[n][1]) for n in ("context", "first", "second")}
        weights |= {"last": np.zeros(second), "direct": np.zeros(row)}
        self.weights = {name: each.astype(np.float32) for name, each in weights.items()}
        self.moments = OPTIMISER.init(self.weights)
        self.scaling = [(np.zeros(n, "f"), np.ones(n, "f")) for n in (context, row)]

    def standardise(self, contexts, rows):
        flat = [each.reshape(-1, each.shape[-1]).astype(float) for each in (contexts, rows)]
        self.scaling = [(x.mean(0).astype("f"), x.std(0).clip(0.3).astype("f")) for x in flat]
        self.weights["direct"] = self.weights["direct"] * self.scaling[1][1]

    def learn(self, loss, batches, rate):
        errors = []
        for batch in batches:
            self.weights, self.moments, error = _descend(
                loss, self.weights, self.moments, self.scaling, rate, *batch
            )
            errors.append(error)
        return float(np.mean(errors))

    def exported(self):
        weights = {name: np.array(each) for name, each in self.weights.items()}
        for name, (mean, spread) in zip(("context", "first"), self.scaling, strict=True):
            weights[name] /= spread[:, None]
            weights[f"{name}_bias"] -= mean @ weights[name]
        weights["direct"] /= self.scaling[1][1]
        return weights


@dataclass
class Course:
    policy: Student
    value: Student
    pairs: list[Pairs] = field(default_factory=list)
    positions: list[dict[int, Positions]] = field(default_factory=list)
    results: list[float] = field(default_factory=list)


def tune(rounds, seed, afresh):
    random = np.random.default_rng(seed)
    course = Course(Student(POLICY, random), Student(VALUE, random))
    course.policy.weights["direct"][0] = 0.5  # it begins by score what the old hand would do

    def advance(course, number):
        return _advance(course, number, number / rounds, np.random.default_rng([seed, number]))

    course = train("sicilianos_level8", rounds, seed, afresh, course, advance)
    files.write_arrays("sicilianos", "policy", course.policy.exported())
    files.write_arrays("sicilianos", "value", course.value.exported())


def _advance(course, number, progress, random):
    policy, value = course.policy, course.value
    batched_playouts = BatchedPlayouts(
        policy.exported(), value.exported(), styles.tuned_policy(), styles.beginner()
    )
    played = SelfPlay(batched_playouts, GAMES, int(random.integers(1 << 62)))
    foresight = 0.8 + 0.2 / (1 + number / 8)  # results alone, until the value knows something
    pairs, positions = played.pairs(), played.positions(foresight, random)
    course.positions = [*course.positions, positions][-WINDOW:]
    course.results = [*course.results, *played.against_habits()][-2000:]
    if number == 0:
        policy.standardise(pairs.contexts, pairs.rows)
        joined = [np.concatenate([each.contexts for each in positions.values()])]
        joined += [np.concatenate([np.concatenate(each.rows) for each in positions.values()])]
        value.standardise(*joined)

    rate = RATE * min(1, (1 - progress) / COOLING)
    value_loss = value.learn(_value_loss, _position_batches(course.positions, random), rate)
    policy_loss = np.nan
    if number >= WARM_UP:
        course.pairs = [*course.pairs, _balanced(pairs)][-WINDOW:]
        batches = _batches(course.pairs, PAIR_REUSE, PAIR_BATCH, random)
        policy_loss = policy.learn(_ranking_loss, batches, rate)
    return course, (
        f"value loss {value_loss:.4f}, policy loss {policy_loss:.4f};"
        f" alone against habits it wins {np.mean(course.results):.2f} times its even share"
    )


def _balanced(pairs):
    """Gaps in units of their phase's mean, or the wars' would drown out the draws'."""
    sums = np.bincount(pairs.phases, np.abs(pairs.gaps))
    means = sums / np.bincount(pairs.phases).clip(1) + 0.003
    return pairs.contexts, pairs.rows, (pairs.gaps / means[pairs.phases]).astype("f")


def _position_batches(window, random):
    batches = [
        batch
        for players in window[-1]
        for batch in _batches([w[players] for w in window], POSITION_REUSE, POSITION_BATCH, random)
    ]
    return [batches[at] for at in random.permutation(len(batches))]


def _batches(window, reuse, size, random):
    columns = [np.concatenate(column) for column in zip(*window, strict=True)]
    count = max(1, reuse * len(window[-1][0]) // size)
    drawn = random.integers(len(columns[0]), size=(count, size))
    return [[column[chosen] for column in columns] for chosen in drawn]
