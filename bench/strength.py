"""How each level of bot fares against others, and what the top two cost in time and memory."""

import argparse
import json
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

import numpy as np

import tavolino
from bench import sumo_duel
from bench.matches import Match, Player
from tavolino.bots.ladder import HARD, level_number
from tavolino.core.build import COMPILED
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.games.wine.bots.levels import STRATEGIES
from tavolino.games.wine.solver.exploitability import exploitability
from tavolino.games.wine.solver.standings import WineRules
from tools.train.files import GAMES

# The game, the bot in one seat, the bot in all the others, and the games to play. All play as they
# ship, so the top levels have few games.
MATCHES = [
    ("sumo", "level1", "random", 400),
    *[("sumo", f"level{level}", f"level{level - 1}", 400) for level in range(2, 7)],
    ("sumo", "level7", "level6", 60),
    ("sumo", "level8", "level7", 60),
    ("sicilianos", "level1", "random", 400),
    *[("sicilianos", f"level{level}", f"level{level - 1}", 400) for level in range(2, 6)],
    ("sicilianos", "level6", "level5", 200),
    *[("sicilianos", f"level{level}", f"level{level - 2}", 200) for level in range(3, 7)],
    ("sicilianos", "level7", "level6", 200),
    ("sicilianos", "level8", "level6", 48),
    ("sicilianos", "level8", "level7", 80),
]
DUEL_SEED = 27  # as in the sequential test, whose log then serves here too
OPENINGS = {"sumo": 4}  # random actions, for a game with no chance of its own: a turn a side
# The usual tables, and the ones that make a decision dearest.
TABLES = [
    ("sumo", {}),
    ("sumo", {"board": "hexagon", "max_stones": 15, "second_player_stones": 15}),
    ("sicilianos", {}),
    ("sicilianos", {"players": 6}),
    ("sicilianos", {"players": 6, "notes": [1000 * 2**power for power in range(8)]}),
]


def report_match(name, level, rival, games, asked):
    seed = asked.seed + (DUEL_SEED if (name, level) == ("sumo", "level8") else 0)
    match = Match(name, Player(level), Player(rival), {}, OPENINGS.get(name, 0), seed)
    score = match.play(games if asked.games is None else asked.games, asked.log)
    print(f"{name}: {level} against {rival}: {score}", flush=True)
    if name == "sumo" and level_number(level) >= HARD:  # too few games to outweigh their luck
        luck = [sumo_duel.luck_of_bids(each, sumo_duel.REFEREE) for each in score.outcomes]
        steady = sumo_duel.steadied(score.outcomes, luck)
        score.share = fmean(steady)
        print("  without the luck of the bids:", sumo_duel.with_interval(sumo_duel.paired(steady)))
    return name, level_number(level), level_number(rival), score


def fit_ladder(name, played):
    """Bradley-Terry-Luce ratings by maximum likelihood, with no level below the one before it."""
    from scipy.optimize import minimize  # It would count towards the bots' memory.

    rivals = tavolino.load(name).players - 1
    rows = [row[1:] for row in played if row[0] == name and row[2]]

    def ratings(steps):
        return np.concatenate([[0], np.cumsum(steps)])

    def surprise(steps):
        odds, total = np.exp(ratings(steps)), 0
        for level, rival, score in rows:
            wins = odds[level - 1] / (odds[level - 1] + rivals * odds[rival - 1])
            total -= score.games * (
                score.share * np.log(wins) + (1 - score.share) * np.log1p(-wins)
            )
        return total

    write_ladder(name, ratings(minimize(surprise, [0.5] * 7, bounds=[(0.05, 3)] * 7).x))


def fit_wine():
    """Its levels win alike among themselves, so each is rated against a best answer to it."""
    rules = WineRules(**tavolino.load("wine", players=2).options)
    read = [0.5 + exploitability(rules, STRATEGIES[level]).nash_conv / 2 for level in range(1, 8)]
    ratings = np.log(read[0] / (1 - read[0])) - np.log(np.divide(read, np.subtract(1, read)))
    write_ladder("wine", [*ratings, ratings[-1] * 7 / 6])  # level 8 has no such figure


def write_ladder(name, ratings):
    text = json.dumps([round(float(each), 2) for each in ratings])
    (GAMES / name / "bots" / "ladder.json").write_text(f"{text}\n")
    print(f"{name}'s ratings: {text}")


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
    parser.add_argument("--games", type=int, help="in each match; 0 for no matches")
    parser.add_argument("--fit", action="store_true", help="write each game's ladder.json")
    parser.add_argument("--decisions", type=int, default=20, help="timed a table; 0 for none")
    parser.add_argument("--only", default="", help='such as "sumo" or "sumo level8"')
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, help="keeps each game, so that a stopped run goes on")
    asked = parser.parse_args()
    print("compiled" if COMPILED else "interpreted, with the lower efforts", flush=True)
    matches = [match for match in MATCHES if asked.only in " ".join(match[:3]) and asked.games != 0]
    played = [report_match(*match, asked) for match in matches]
    if asked.fit:
        fit_wine()
        for name in sorted({name for name, *_ in played}):
            fit_ladder(name, played)
    for name, options in TABLES:
        for level in ("hard", "level8"):
            if asked.decisions and asked.only in f"{name} {level}":
                report_cost(name, options, level, asked.decisions)


if __name__ == "__main__":
    main()
