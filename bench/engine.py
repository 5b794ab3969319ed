"""The engine's speed on one core, beside OpenSpiel's C++ games in the same run."""

import argparse
import random
import statistics
import time

import pyspiel

import tavolino
from tavolino.core.build import COMPILED
from tavolino.core.playout import play_out
from tavolino.core.rng import Rng

# Each game's peer, and its targets for the Python loop and for the compiled one.
PEERS = {
    "wine": ("leduc_poker", 1, 1),
    "sumo": ("breakthrough", 2, 2),
    "sicilianos": ("crazy_eights", 1.8, 1.2),
}
ROUNDS = 7


def rate(work, seconds):
    """Units a CPU second; `work` does a batch and says how many units that was."""
    start, units = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        units += work()
    return units / spent


def compare(ours, theirs, seconds):
    """Median rates and ratio over alternating rounds, so that a noisy moment hits both."""
    pairs = [(rate(ours, seconds), rate(theirs, seconds)) for _ in range(ROUNDS)]
    medians = [statistics.median(side) for side in zip(*pairs, strict=True)]
    return *medians, statistics.median(mine / peer for mine, peer in pairs)


def our_loop(game, draw):
    steps = 0
    for _ in range(20):
        state = game.new_state()
        while not state.is_over():
            seat = state.actors()[0]
            legal = state.legal_actions(seat)
            state.apply(seat, legal[int(draw() * len(legal))])
            steps += 1
    return steps


def their_loop(game, draw):
    # `legal_actions` serves chance nodes too, and is quicker than `chance_outcomes`.
    steps = 0
    for _ in range(20):
        state = game.new_initial_state()
        while not state.is_terminal():
            legal = state.legal_actions()
            state.apply_action(legal[int(draw() * len(legal))])
            steps += 1
    return steps


def our_playouts(game, rng):
    steps = 0
    for _ in range(50):
        state = game.new_state()
        play_out(state, rng)
        steps += state.steps
    return steps


def their_playouts(game, bots, rng):
    steps = 0
    for _ in range(50):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, rng.word() >> 1)
        steps += state.move_number()
    return steps


def clones(states):
    for _ in range(20):
        for state in states:
            state.clone()
    return 20 * len(states)


def halfway(game, peer, bots, rng):
    """Fifty states of each, from the middle of random games."""
    ours, theirs = [], []
    for _ in range(50):
        state, whole = game.new_state(), peer.new_initial_state()
        play_out(state, rng)
        ours.append(game.replay(state.history()[: state.steps // 2]))
        pyspiel.evaluate_bots(whole, bots, rng.word() >> 1)
        theirs.append(peer.new_initial_state())
        for action in whole.history()[: whole.move_number() // 2]:
            theirs[-1].apply_action(action)
    return ours, theirs


def stretch(state, steps):
    """A step, a view, the new events and the key, for each of `steps`."""
    state, told = state.clone(), state.observe(0).event_count
    for seat, action in steps:
        state.apply(seat, action)
        seen = state.observe(0)
        told += len(seen.events_since(told))
        assert seen.key
    return len(steps)


def growth(name, seconds):
    """How much dearer the same cycle of steps is at the end of a very long game than early on."""
    options, cycle = {
        "sumo": ({"turn_limit": 2000}, "a1-b2,b2-a3,a7-b6,b6-a5,a3-b2,b2-a1,a5-b6,b6-a7"),
        "sicilianos": ({"turn_limit": 5000}, ",".join(["roll,dice steal yellow yellow"] * 4)),
        "wine": ({"players": 6, "poison_limit": 5, "safe_limit": 5}, None),
    }[name]
    game = tavolino.load(name, **options)
    state, start = game.new_state(), 0
    while not state.is_over():
        seat = state.actors()[0]
        setting_up = state.observe(None).view["phase"] in ("first", "stack", "deal")
        if setting_up or cycle is None:
            state.apply(seat, state.legal_actions(seat)[0 if setting_up else -1])
            start = state.steps if setting_up else start
        else:
            state.apply(seat, game.parse_action(cycle.split(",")[(state.steps - start) % 8]))
    history, span = state.history(), min(48, state.steps // 4)
    sides = []
    for at in (start + span, state.steps - 2 * span):
        before, steps = game.replay(history[:at]), history[at : at + span]
        assert before.observe(0).key
        sides.append(lambda before=before, steps=steps: stretch(before, steps))
    return state.steps, compare(*sides, seconds)[2]


def report(name, seconds):
    peer_name, loop_target, inside_target = PEERS[name]
    game, peer = tavolino.load(name), pyspiel.load_game(peer_name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(peer.num_players())]
    draw, rng = random.Random(1).random, Rng(1)
    ours, theirs = halfway(game, peer, bots, rng)
    print(f"{name} beside {peer_name}")
    for label, mine, other, target in (
        ("Python loop", lambda: our_loop(game, draw), lambda: their_loop(peer, draw), loop_target),
        (
            "compiled loop",
            lambda: our_playouts(game, rng),
            lambda: their_playouts(peer, bots, rng),
            inside_target,
        ),
        ("clones", lambda: clones(ours), lambda: clones(theirs), 0.5),
    ):
        a, b, ratio = compare(mine, other, seconds)
        verdict = "met" if ratio >= target else "MISSED"
        print(f"  {label:14}{a:12,.0f}/s{b:12,.0f}/s {ratio:6.2f}×  target {target}× {verdict}")
    steps, ratio = growth(name, seconds)
    print(f"  a step and its view after {steps:,} steps cost {ratio:.2f}× an early one")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each side of each round")
    arguments = parser.parse_args()
    print(f"tavolino {tavolino.__version__}, {'compiled' if COMPILED else 'INTERPRETED'}")
    for each in PEERS:
        report(each, arguments.seconds)
