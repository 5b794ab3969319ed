"""How each level of bot fares against the ones below, and what `hard` costs in time and memory."""

import argparse
import math
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import tavolino
from tavolino.bots import default_effort
from tavolino.core.build import COMPILED
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng

# The game, the bot in one seat, the bot in all the others, and the share to reach.
MATCHES = [
    ("sumo", "easy", "random", 0.65),
    ("sumo", "medium", "easy", 0.65),
    ("sumo", "hard", "medium", 0.65),
    ("sicilianos", "easy", "random", 0.33),
    ("sicilianos", "medium", "easy", 0.33),
    ("sicilianos", "hard", "medium", 0.33),
    ("sicilianos", "hard", "easy", 0.5),
    ("sicilianos", "hard", "hoarder", 0.4),
]
# The usual tables, and the ones that make a decision dearest.
TABLES = [
    ("sumo", {}),
    ("sumo", {"board": "hexagon", "max_stones": 15, "second_player_stones": 15}),
    ("sicilianos", {}),
    ("sicilianos", {"players": 6, "notes": [1000 * 2**power for power in range(8)]}),
]


class Hoarder:
    """Rolls until it must start a war, and never joins one. The rest it leaves to `easy`."""

    def __init__(self, game, seed):
        self.easy = tavolino.make_bot("easy", game, seed=seed)
        self.roll, self.stay_out = game.parse_action("roll"), game.parse_action("pass")

    def act(self, seen):
        if self.roll in seen.legal_actions:
            return self.roll
        return self.stay_out if seen.view["phase"] == "join" else self.easy.act(seen)


def effort_of(level, game, scale):
    """Only `hard` is scaled down, which is against its interest: `medium` is cheap as it is."""
    effort = None if level == "hoarder" else default_effort(level, game)
    return max(1, round(effort * scale)) if level == "hard" else effort


def seat_bot(level, game, seed, scale):
    if level == "hoarder":
        return Hoarder(game, seed)
    return tavolino.make_bot(level, game, seed=seed, effort=effort_of(level, game, scale))


def decisions(state, bots, rng):
    """Play a game to its end, showing each observation before it is acted on."""
    play_chance(state, rng)
    while not state.is_over():
        seat = state.actors()[0]
        seen = state.observe(seat)
        yield seen
        state.apply(seat, bots[seat].act(seen))
        play_chance(state, rng)


def share_of(game, level, rival, number, asked):
    seat, rng = number % game.players, Rng(f"{asked.seed} {number}")
    bots = [
        seat_bot(level if each == seat else rival, game, rng.word(), asked.scale)
        for each in range(game.players)
    ]
    state = game.new_state()
    for _ in decisions(state, bots, rng):
        pass
    return state.returns()[seat]


def interval(share, games):
    """Wilson's, at 95%. Shared wins only lower the variance, so it errs on the wide side."""
    spread = 1.96**2 / games
    reach = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    return [(share + spread / 2 + way * reach) / (1 + spread) for way in (-1, 1)]


def report_match(name, level, rival, target, asked):
    game = tavolino.load(name)
    share = sum(share_of(game, level, rival, n, asked) for n in range(asked.games)) / asked.games
    low, high = interval(share, asked.games)
    met = share >= target and low > 1 / game.players
    efforts = [effort_of(each, game, asked.scale) for each in (level, rival)]
    print(
        f"{name}: {level} against {rival}, efforts {efforts[0] or '-'} and {efforts[1] or '-'}:"
        f" {share:.1%} ({low:.1%} to {high:.1%}) in {asked.games} games;"
        f" target {target:.0%} {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def cost_of(name, options, count):
    """CPU seconds of `hard`'s decisions, spread over three games, and the peak megabytes."""
    game, rng = tavolino.load(name, **options), Rng(0)
    bots = [tavolino.make_bot("medium", game, seed=seat) for seat in range(game.players)]
    choices = [
        seen
        for _ in range(3)
        for seen in decisions(game.new_state(), bots, rng)
        if len(seen.legal_actions) > 1
    ]
    hard, seconds = tavolino.make_bot("hard", game, seed=0), []
    for number in range(count):
        start = time.process_time()
        hard.act(choices[number * len(choices) // count])
        seconds.append(time.process_time() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return sorted(seconds), peak / (2**20 if sys.platform == "darwin" else 2**10)


def report_cost(name, options, count):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        seconds, peak = fresh.submit(cost_of, name, options, count).result()
    print(
        f"{name} {options}: hard at full effort, {count} decisions: median"
        f" {seconds[count // 2]:.2f} s, slowest {seconds[-1]:.2f} s, process peak {peak:.0f} MB",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each match; 0 for no matches")
    parser.add_argument("--scale", type=float, default=0.05, help="of hard's effort")
    parser.add_argument("--decisions", type=int, default=20, help="timed a table; 0 for none")
    parser.add_argument("--only", default="", help='such as "sumo" or "sicilianos hard easy"')
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    print("compiled" if COMPILED else "interpreted, with the lower efforts", flush=True)
    matches = [match for match in MATCHES if asked.only in " ".join(match[:3]) and asked.games]
    met = [report_match(*match, asked) for match in matches]
    for name, options in TABLES:
        if asked.decisions and asked.only in name:
            report_cost(name, options, asked.decisions)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
