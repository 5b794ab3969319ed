"""Tune the bots by self-play, and write the result into the source tree. Use a compiled build.

    sumo_level8        the network of Penny Sumo's level8
    sumo_level8_deeper the same network, further, on deeper searches
    sumo               the small network of its other levels
    sicilianos_level8  the policy and value of Sicilianos' level8
    rollout_weights    the habits in Sicilianos' playouts
    sicilianos         Sicilianos' small network, which should follow new rollout_weights

A level8 is trained from random weights, and a run that was stopped goes on from its last round.
The rest go on from the numbers that are there. With --afresh, each starts over.
"""

import argparse

from tools.train import rollout_weights, sicilianos, sicilianos_level8, sumo, sumo_level8

TUNERS = {  # each with its usual number of rounds
    "sumo_level8": (sumo_level8.tune, sumo_level8.ROUNDS),
    "sumo_level8_deeper": (sumo_level8.deepen, 170),
    "sumo": (sumo.tune, 100),
    "sicilianos_level8": (sicilianos_level8.tune, sicilianos_level8.ROUNDS),
    "rollout_weights": (rollout_weights.tune, 100),
    "sicilianos": (sicilianos.tune, 100),
}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("what", choices=TUNERS)
parser.add_argument("--rounds", type=int)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--afresh", action="store_true")
asked = parser.parse_args()
tune, rounds = TUNERS[asked.what]
tune(asked.rounds or rounds, asked.seed, asked.afresh)
