"""How each level of bot fares against others, and what the top two cost in time and memory."""

import argparse
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import tavolino
from bench.matches import Match, Player
from tavolino.core.build import COMPILED
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tools.train.sumo_tables import UNSEEN

# The game, the bot in one seat, the bot in all the others, options, and the shares to lie within.
# An effort is given wherever the default would take hours.
MATCHES = [
    ("sumo", "level1", "random", {}, 0.65, 1),
    ("sumo", "level2", "level1", {}, 0.6, 0.8),
    ("sumo", "level3", "level2", {}, 0.6, 0.8),
    ("sumo", "level4", "level3", {}, 0.6, 0.8),
    ("sumo", "level5", "level4", {}, 0.6, 0.8),
    ("sumo", "level6", "level5", {}, 0.6, 0.8),
    ("sumo", "level7@200", "level6@5", {}, 0.6, 0.8),
    ("sumo", "level8@600", "level7@200", {}, 0.6, 0.8),
    ("sumo", "level8@250", "sumo_yardstick@200", {}, 0.7, 1),
    ("sumo", "level8@250", "sumo_yardstick@200", {"board": UNSEEN}, 0.7, 1),
    ("sicilianos", "easy", "random", {}, 0.33, 1),
    ("sicilianos", "level3", "level1", {}, 0.25, 1),
    ("sicilianos", "level4", "level2", {}, 0.25, 1),
    ("sicilianos", "level5", "level3", {}, 0.25, 1),
    ("sicilianos", "level6", "level4", {}, 0.25, 1),
    ("sicilianos", "hard@500", "medium", {}, 0.33, 1),
    ("sicilianos", "hard@500", "easy", {}, 0.5, 1),
    ("sicilianos", "hard@500", "hoarder", {}, 0.4, 1),
    ("sicilianos", "level8@240", "sicilianos_yardstick@400", {}, 0.33, 1),
    ("sicilianos", "level8@60", "easy", {}, 0.5, 1),
    ("sicilianos", "level8@60", "hoarder", {}, 0.4, 1),
]
OPENINGS = {"sumo": 4}  # random actions, for a game with no chance of its own: a turn a side
# The usual tables, and the ones that make a decision dearest.
TABLES = [
    ("sumo", {}),
    ("sumo", {"board": "hexagon", "max_stones": 15, "second_player_stones": 15}),
    ("sicilianos", {}),
    ("sicilianos", {"players": 6}),
    ("sicilianos", {"players": 6, "notes": [1000 * 2**power for power in range(8)]}),
]


def report_match(name, level, rival, options, least, most, asked):
    players = Player.parse(level), Player.parse(rival)
    match = Match(name, *players, options, OPENINGS.get(name, 0), asked.seed)
    score = match.play(asked.games, asked.log)
    met = least <= score.share <= most and score.low > 1 / tavolino.load(name, **options).players
    target = f"target {least:.0%} to {most:.0%} {'met' if met else 'MISSED'}"
    print(f"{name} {options}: {level} against {rival}: {score}; {target}", flush=True)
    return met


def decisions(state, bots, rng):
    """Play a game to its end, showing each observation before it is acted on."""
    play_chance(state, rng)
    while not state.is_over():
        seat = state.actors()[0]
        seen = state.observe(seat)
        yield seen
        state.apply(seat, bots[seat].act(seen))
        play_chance(state, rng)


def cost_of(name, options, level, count):
    """CPU seconds of a level's decisions, spread over three games, and the peak megabytes."""
    game, rng = tavolino.load(name, **options), Rng(0)
    bots = [tavolino.make_bot("medium", game, seed=seat) for seat in range(game.players)]
    choices = [
        seen
        for _ in range(3)
        for seen in decisions(game.new_state(), bots, rng)
        if len(seen.legal_actions) > 1
    ]
    bot, seconds = tavolino.make_bot(level, game, seed=0), []
    for number in range(count):
        start = time.process_time()
        bot.act(choices[number * len(choices) // count])
        seconds.append(time.process_time() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return sorted(seconds), peak / (2**20 if sys.platform == "darwin" else 2**10)


def report_cost(name, options, level, count):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        seconds, peak = fresh.submit(cost_of, name, options, level, count).result()
    print(
        f"{name} {options}: {level} at full effort, {count} decisions: median"
        f" {seconds[count // 2]:.2f} s, slowest {seconds[-1]:.2f} s, process peak {peak:.0f} MB",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="in each match; 0 for no matches")
    parser.add_argument("--decisions", type=int, default=20, help="timed a table; 0 for none")
    parser.add_argument("--only", default="", help='such as "sumo" or "sumo level8"')
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, help="keeps each game, so that a stopped run goes on")
    asked = parser.parse_args()
    print("compiled" if COMPILED else "interpreted, with the lower efforts", flush=True)
    matches = [match for match in MATCHES if asked.only in " ".join(match[:3]) and asked.games]
    met = [report_match(*match, asked) for match in matches]
    for name, options in TABLES:
        for level in ("hard", "level8"):
            if asked.decisions and asked.only in f"{name} {level}":
                report_cost(name, options, level, asked.decisions)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
