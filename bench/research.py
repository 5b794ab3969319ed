"""The environments' speed beside PettingZoo's own, and how the lab scales."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import psutil
from pettingzoo.classic.connect_four import connect_four

import tavolino
from bench.engine import compare
from tavolino.adapters.batch import BatchEnv
from tavolino.adapters.pettingzoo import env
from tavolino.core.build import COMPILED


def verdict(met):
    return "met" if met else "MISSED"


def episodes(environment, rng):
    """The loop of PettingZoo's own benchmark: observe, pick among the legal actions, step."""
    steps = 0
    for _ in range(5):
        environment.reset()
        for _ in environment.agent_iter():
            seen, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
                steps += 1
    return steps


def batches(games, draws):
    """The same for many games at once: a random legal action for each."""
    step = games.reset()

    def work():
        nonlocal step
        for _ in range(10):
            legal = np.flatnonzero(step.action_mask.view(bool))
            width = step.action_mask.shape[1]
            starts = np.searchsorted(legal, np.arange(games.size + 1) * width)
            step = games.step(legal[draws.integers(starts[:-1], starts[1:])] % width)
        return 10 * games.size

    return work


def environments():
    rng = random.Random(1)
    print("PettingZoo steps a CPU second, with observation and mask (target: 5x connect_four)")
    peer, bare = connect_four.env(), connect_four.raw_env()
    for name in tavolino.GAMES:
        ours = env(name)
        ours.reset(seed=1)

        def work(ours=ours):
            return episodes(ours, rng)

        mine, theirs, ratio = compare(work, lambda: episodes(peer, rng), 0.3)
        unwrapped = compare(work, lambda: episodes(bare, rng), 0.3)[2]
        print(
            f"  {name:11}{mine:8,.0f} against {theirs:7,.0f}: {ratio:.1f}x, {verdict(ratio >= 5)}"
            f" ({unwrapped:.1f}x connect_four without its wrappers)"
        )
        many = batches(BatchEnv(name, 256), np.random.default_rng(1))
        mine, _, ratio = compare(many, work, 0.3)
        print(f"    BatchEnv {mine:8,.0f}: {ratio:.1f}x that (target: 4x), {verdict(ratio >= 4)}")


def lab(arguments):
    """One whole command: its seconds, the peak megabytes of all its processes, and others' load."""
    command = [sys.executable, "-m", "tavolino", "lab", *arguments.split(), "--fresh", "--json"]
    began, busy, own = time.perf_counter(), _busy_seconds(), _own_seconds()
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            with suppress(psutil.TimeoutExpired):
                assert process.wait(0.2) == 0
    assert process.returncode == 0
    seconds = time.perf_counter() - began
    others = (_busy_seconds() - busy - _own_seconds() + own) / seconds
    return seconds, peak / 1e6, max(others, 0)


def _busy_seconds():
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


def _own_seconds():
    return sum(psutil.Process().cpu_times()[:4])


def workers():
    job = f"sumo --bots easy --games {GAMES_FOR_WORKERS}"
    print(f"tavolino lab {job}, start-up included (target: two workers 1.7x one)")
    ratios = []
    for _ in range(3):
        (one, _, _), (two, _, others) = lab(f"{job} --jobs 1"), lab(f"{job} --jobs 2")
        ratios.append(one / two)
        print(f"  {one:.1f} s with one, {two:.1f} s with two; others used {others:.2f} cores")
    ratio = statistics.median(ratios)
    print(f"  median {ratio:.2f}x, {verdict(ratio >= 1.7)}")


def memory():
    print("Peak memory of all processes, tavolino lab wine --bots easy,random (target: flat)")
    few, many = (lab(f"wine --bots easy,random --games {n} --jobs 2")[1] for n in (10**4, 10**5))
    flat = verdict(many < 1.05 * few)
    print(f"  {few:.1f} MB for 10,000 games, {many:.1f} MB for 100,000: {many / few:.2f}x, {flat}")


GAMES_FOR_WORKERS = 20_000
PARTS = {part.__name__: part for part in (environments, workers, memory)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    print(f"Tavolino {tavolino.__version__}, {'compiled' if COMPILED else 'interpreted'}")
    for part in [only] if only else PARTS:
        PARTS[part]()
