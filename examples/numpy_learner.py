"""Learn to beat `random` at Penny Sumo: a linear policy and REINFORCE, in NumPy alone.

python examples/numpy_learner.py [GAMES]
"""

import sys

import numpy as np

from tavolino.adapters.gymnasium import env as make_env

RATE = 0.02
STAGES = 5


def play(env, weights, rng):
    """One game: the share of the win, and which way to move the weights to play like this again."""
    seen, _ = env.reset(seed=int(rng.integers(2**32)))
    slope, over = np.zeros_like(weights), False
    while not over:
        features, legal = seen["observation"], np.flatnonzero(seen["action_mask"])
        scores = weights[legal] @ features
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        pick = rng.choice(len(legal), p=chances)
        chances[pick] -= 1
        slope[legal] -= np.outer(chances, features)
        seen, share, over, _, _ = env.step(legal[pick])
    return share, slope


def main(games=1000):
    env = make_env("sumo", bots="random", seat=0)
    rng = np.random.default_rng(0)
    weights = np.zeros((env.action_space.n, *env.observation_space["observation"].shape))
    expected = 0.5
    for stage in range(STAGES + 1):
        shares = []
        for _ in range(games // STAGES):
            share, slope = play(env, weights, rng)
            if stage:  # the first shows how it does untrained
                weights += RATE * (share - expected) * slope
            expected += 0.05 * (share - expected)
            shares.append(share)
        won = np.mean(shares)
        print(f"{stage * len(shares):6} games  {won:4.0%}  {'#' * round(40 * won)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
