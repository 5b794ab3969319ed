"""Tune the bots by self-play, and write the result into the source tree.

    python -m bench.tune sumo          Penny Sumo's network
    python -m bench.tune temper        the leanings of Sicilianos' playouts
    python -m bench.tune sicilianos    Sicilianos' network, which should follow a new temper

Each goes on from the numbers that are there, unless --afresh. Use a compiled build.
"""

import argparse

from bench.tune import rollout_weights, sicilianos, sumo

TUNERS = {"sumo": sumo.tune, "rollout_weights": rollout_weights.tune, "sicilianos": sicilianos.tune}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("what", choices=TUNERS)
parser.add_argument("--rounds", type=int, default=100)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--afresh", action="store_true")
asked = parser.parse_args()
TUNERS[asked.what](asked.rounds, asked.seed, asked.afresh)
