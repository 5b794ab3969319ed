"""`hard` against OpenSpiel's Python ISMCTS, with equal CPU time a decision."""

import argparse
import time

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from tavolino.adapters import openspiel
from tavolino.core.build import COMPILED
from tavolino.lab.stats.intervals import Sums, share

TARGETS = {"sumo": 0.8, "sicilianos": 0.5}


class OutOfTime(Exception):
    pass


class Clock:
    """CPU time over the decisions that offered a choice."""

    def __init__(self):
        self.seconds, self.decisions = 0.0, 0

    def step(self, bot, state):
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        began = time.process_time()
        action = bot.step(state)
        self.seconds += time.process_time() - began
        self.decisions += 1
        return action

    @property
    def average(self):
        return self.seconds / self.decisions


class TimedSearch:
    """ISMCTS with random rollouts, which begins simulations until it has had `hard`'s average."""

    def __init__(self, game, rivals_clock, seed):
        self.rng = np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, self.rng)
        self.bot = ismcts.ISMCTSBot(game, rollouts, 1.4, 10**9, random_state=self.rng)
        self.bot.set_resampler(self.resample)
        self.rivals_clock = rivals_clock
        self.simulations = 0

    def resample(self, state, player):
        if time.process_time() > self.deadline and self.bot.lookup_node(state).total_visits > 0:
            raise OutOfTime
        self.simulations += 1
        return state.resample_from_infostate(player, self.rng.uniform)

    def step(self, state):
        self.deadline = time.process_time() + self.rivals_clock.average
        try:
            return self.bot.step(state)
        except OutOfTime:
            mix = self.bot.get_final_policy(state, self.bot.lookup_node(state))
            actions, chances = zip(*mix, strict=True)
            return self.rng.choice(actions, p=chances)


def play(game, seat, hard, search, clocks, luck):
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(luck.choice(state.legal_actions()))
        elif state.current_player() == seat:
            state.apply_action(clocks[0].step(hard, state))
        elif clocks[0].decisions:
            state.apply_action(clocks[1].step(search, state))
        else:  # `hard` has not been timed yet, so time what it would do here
            clocks[0].step(hard, state)
            state.apply_action(clocks[1].step(search, state))
    return state.record().replay().returns()[seat]


def main(name, games, effort):
    game = openspiel.load(name)
    players, clocks, sums = game.num_players(), (Clock(), Clock()), Sums()
    search = TimedSearch(game, clocks[0], seed=1)
    print(f"{name}, {'compiled' if COMPILED else 'interpreted'}, effort {effort or 'as shipped'}")
    for number in range(games):
        hard = openspiel.Bot(game, "hard", seed=number, effort=effort)
        won = play(game, number % players, hard, search, clocks, np.random.default_rng(number))
        sums.add(round(60 * won), 60)
        if (number + 1) % players == 0 or number + 1 == games:
            value, low, high = share(sums)
            print(
                f"  {number + 1} games: hard wins {value:.1%} ({low:.1%} to {high:.1%}), target "
                f"{TARGETS[name]:.0%}; {clocks[0].average * 1000:.0f} ms a decision against "
                f"{clocks[1].average * 1000:.0f} ms, "
                f"{search.simulations / clocks[1].decisions:.0f} simulations",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=TARGETS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--effort", type=int, help="for hard; ISMCTS' time follows it")
    main(**vars(parser.parse_args()))
