"""Train a Penny Sumo agent by self-play with JAX and Optax, draw its curve, and seat it.

pip install jax optax matplotlib
python examples/train_sumo.py
tavolino seat INVITE_LINK --bot examples.train_sumo:Agent
"""

import argparse
import time
from pathlib import Path

import numpy as np

import tavolino
from tavolino.adapters.batch import BatchEnv
from tavolino.adapters.tensors import encode

WEIGHTS, CURVE = Path("sumo-agent.npz"), Path("sumo-agent.png")
GAMES, STEPS, HIDDEN, MINIBATCHES = 256, 32, 128, 8
DISCOUNT, LAMBDA, CLIP, ENTROPY = 0.99, 0.8, 0.2, 0.03


def network(weights, observation, mask):
    """Each action's logit, and the worth of the position from -1 to 1. NumPy's arrays or JAX's."""
    hidden = (observation @ weights["first"] + weights["bias"]).clip(0)
    hidden = (hidden @ weights["second"]).clip(0)
    return hidden @ weights["policy"] + 1e9 * (mask - 1), hidden @ weights["value"]


class Agent:
    """Playing needs only NumPy."""

    def __init__(self, weights=None, seed=None):
        self.weights = weights or dict(np.load(WEIGHTS))
        self.random = np.random.default_rng(seed)

    def policy(self, seen):
        logits = network(self.weights, encode(seen), 1)[0][seen.legal_actions].astype(float)
        odds = np.exp(logits - logits.max())
        return dict(zip(seen.legal_actions, odds / odds.sum(), strict=True))

    def act(self, seen):
        mix = self.policy(seen)
        return int(self.random.choice(list(mix), p=list(mix.values())))


def share_against_easy(weights, games):
    """Both sides sample their moves, so the games differ from the first step."""
    game, won = tavolino.load("sumo"), 0.0
    for number in range(games):
        bots = [Agent(weights, number), tavolino.make_bot("easy", game, number)]
        state = game.new_state()
        while not state.is_over():
            seat = state.actors()[0]
            state.apply(seat, bots[(seat + number) % 2].act(state.observe(seat)))
        won += state.returns()[number % 2]
    return won / games


def learner(weights):
    """Proximal policy optimisation. Gives a function that takes one step, and Adam's state."""
    import jax
    import jax.numpy as jnp
    import optax

    adam = optax.chain(optax.clip_by_global_norm(1.0), optax.adam(2e-3))

    def loss(weights, observation, mask, action, old_log, advantage, worth):
        logits, value = network(weights, observation, mask)
        logs = jax.nn.log_softmax(logits)
        ratio = jnp.exp(logs[jnp.arange(len(action)), action] - old_log)
        gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(jnp.exp(logs) * logs * mask).sum(1)
        return (0.5 * (value - worth) ** 2 - gain - ENTROPY * entropy).mean()

    @jax.jit
    def improve(weights, moments, batch):
        updates, moments = adam.update(jax.grad(loss)(weights, *batch), moments)
        return optax.apply_updates(weights, updates), moments

    return improve, adam.init(weights)


def play(games, step, weights, rng):
    """Self-play for some steps. Gives the last step, and what `loss` takes."""
    rows, turns = [], []
    for _ in range(STEPS):
        logits, value = network(weights, step.observation, step.action_mask.astype(np.float32))
        action = (logits + rng.gumbel(size=logits.shape)).argmax(1)
        logits -= logits.max(1, keepdims=True)
        log = logits[range(GAMES), action] - np.log(np.exp(logits).sum(1))
        rows.append((step.observation, step.action_mask, action, log))
        side, step = 1 - 2 * step.seat, games.step(action)
        turns.append((side, side * value, step.done, step.rewards[:, 0] - step.rewards[:, 1]))
    # λ-returns, all from seat 0's side, since its gain is the other's loss.
    ahead = (1 - 2 * step.seat) * network(weights, step.observation, 1)[1]
    targets = []
    for side, value, done, reward in reversed(turns):
        worth = np.where(done, reward, DISCOUNT * ahead)
        targets.insert(0, (side * (worth - value), side * worth))
        ahead = LAMBDA * worth + (1 - LAMBDA) * value
    advantage, worth = (np.concatenate(each) for each in zip(*targets, strict=True))
    columns = [np.concatenate(each) for each in zip(*rows, strict=True)]
    return step, [*columns, advantage / (advantage.std() + 1e-8), worth]


def train(rounds, trial_games, seed=1):
    """Gives the weights, and (steps played, share against `easy`) at eleven points."""
    games, rng, began = BatchEnv("sumo", GAMES), np.random.default_rng(seed), time.monotonic()
    step = games.reset(seed=seed)
    shapes = {"first": (step.observation.shape[1], HIDDEN), "second": (HIDDEN, HIDDEN)}
    weights = {name: rng.normal(0, 0.12, shape) for name, shape in shapes.items()}
    weights |= {"policy": np.zeros((HIDDEN, games.game.num_actions))}
    weights |= {"bias": np.zeros(HIDDEN), "value": np.zeros(HIDDEN)}
    weights = {name: each.astype(np.float32) for name, each in weights.items()}
    (improve, moments), curve = learner(weights), []
    for done in range(rounds + 1):
        if done % max(1, rounds // 10) == 0 or done == rounds:
            curve.append((done * GAMES * STEPS, share_against_easy(weights, trial_games)))
            print(f"{time.monotonic() - began:4.0f} s {curve[-1][0]:9,} steps {curve[-1][1]:4.0%}")
        if done < rounds:
            step, batch = play(games, step, weights, rng)
            for rows in np.split(rng.permutation(GAMES * STEPS), MINIBATCHES):
                weights, moments = improve(weights, moments, [each[rows] for each in batch])
            weights = {name: np.asarray(each) for name, each in weights.items()}
    return weights, curve


def draw(curve, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(*zip(*curve, strict=True), marker="o")
    axes.axhline(0.5, color="grey", linestyle="--")
    axes.set(xlabel="Steps of self-play", ylabel="Share of the win against easy", ylim=(0, 1))
    figure.savefig(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=900)
    parser.add_argument("--trials", type=int, default=50, help="games for a point of the curve")
    parser.add_argument("--overwrite", action="store_true", help="replace an earlier run's files")
    asked = parser.parse_args()
    for path in (WEIGHTS, CURVE):
        if path.exists() and not asked.overwrite:
            parser.error(f"{path} already exists. Move it, or add --overwrite.")
    trained, points = train(asked.rounds, asked.trials)
    np.savez(WEIGHTS, **trained)
    draw(points, CURVE)
    games = 8 * asked.trials
    print(f"{share_against_easy(trained, games):.1%} of {games} games against easy.")
    print(f"Wrote {WEIGHTS} and {CURVE}.")
