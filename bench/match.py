"""Play one match, such as `python -m bench.match sumo level8@900 hard@200 --opening 4`."""

import argparse
import json
from pathlib import Path

import tools.train  # noqa: F401  It holds NumPy to one thread: idle ones would count as time taken.
from bench.matches import Match, Player

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("player", type=Player.parse, help="LEVEL or LEVEL@EFFORT, in one seat")
parser.add_argument("rival", type=Player.parse, help="the same, in all the others")
parser.add_argument("--options", type=json.loads, default={}, help="""such as '{"players": 3}'""")
parser.add_argument("--opening", type=int, default=0, help="random actions to begin with")
parser.add_argument("--games", type=int, default=400)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--log", type=Path, help="keeps each game, so that a stopped match goes on")
asked = parser.parse_args()
match = Match(asked.game, asked.player, asked.rival, asked.options, asked.opening, asked.seed)
print(f"{asked.player} against {asked.rival}: {match.play(asked.games, asked.log)}")
