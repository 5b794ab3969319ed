"""Training in rounds, which shows its progress and goes on from where it was stopped."""

import pickle
import time
from pathlib import Path

import jax
import optax

from tools.train.files import replace

CHECKPOINTS = Path(__file__).parents[2] / "build/tune"


def train(name, rounds, seed, afresh, state, advance):
    """The state after all rounds, of which `state` is the first. It may be anything that pickles.

    `advance(state, number)` gives the next state and a line of progress. It must draw all its
    random numbers from the seed and `number`, so that a run can go on after a stop.
    """
    checkpoint = CHECKPOINTS / f"{name}-{seed}-{rounds}.pickle"
    done, seconds = 0, 0.0
    if checkpoint.exists() and not afresh:
        done, seconds, state = pickle.loads(checkpoint.read_bytes())
        print(f"going on after round {done}, from {checkpoint}", flush=True)
    for number in range(done, rounds):
        start = time.process_time()
        state, progress = advance(state, number)
        seconds += time.process_time() - start
        replace(checkpoint, pickle.dumps((number + 1, seconds, state)))
        print(f"round {number + 1} of {rounds}, {seconds:.0f} processor s: {progress}", flush=True)
    return state


def descent(optimiser):
    """A compiled step: (parameters, optimiser's state, gradients) -> the first two, updated."""

    @jax.jit
    def step(parameters, moments, gradients):
        updates, moments = optimiser.update(gradients, moments, parameters)
        return optax.apply_updates(parameters, updates), moments

    return step
