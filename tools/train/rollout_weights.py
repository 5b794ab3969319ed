"""Evolve the rollout weights: one seat tries a change and its opposite on the same cards."""

import numpy as np

import tavolino
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.rollouts.policy import play_until
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tools.train import files

# Each leaning's first guess, and the size of the changes that are tried.
LEANINGS = {
    "back": (6, 0.7),
    "bomb": (1, 2),
    "bodyguard": (1, 2),
    **{
        f"{verb}_{street}": (guess, 4)
        for verb in ("collect", "fight")
        for street, guess in {
            "sold_out": -6,
            "spoilt": -1,
            "untouched": 0,
            "begun": 4,
            "one_short": 8,
        }.items()
    },
    "search": (6, 3),
    "start_back": (8, 1),
    "start_one_short": (0, 6),
    "start_last_war": (0, 6),
    "last_note": (0, 10),
    "last_note_ahead": (40, 15),
    "hurry": (0, 8),
    "holding": (0.6, 0.2),
    "join_last_war": (0, 8),
    "join_per_foe": (0, 2),
    "join_per_card": (0, 2),
    "rather_fight": (0, 5),
    "side_with_cost": (0, 0.3),
    "known_back": (0.5, 0.5),
    "stake_spare": (0, 0.6),
    "rob_leader": (0, 3),
    "take_bomb": (5, 3),
    "take_bodyguard": (1, 4),
    "take_turncoat": (8, 2),
    "rob_long_suit": (4, 2),
    "rob_street": (3, 3),
    "start": (0, 3),
    "start_per_room": (-1, 0.8),
    "start_per_war_left": (0, 0.4),
    "feint": (-10, 5),
    "join": (2, 3),
    "join_per_room": (0, 0.8),
    "unheard": (5, 1.2),
    "block": (6, 5),
    "side_with": (4, 4),
    "shed": (0, 4),
    "shed_per_note": (5, 7),
    "shed_per_room": (0, 1),
    "shed_per_war_left": (0, 0.6),
    "stake_high": (0, 5),
    "stake_saved": (0.3, 0.2),
    "safe": (8, 1),
    "hopeless": (3, 1.5),
    "defect": (0, 4),
    "business": (0.6, 0.25),
    "open_second": (0, 1),
    "open_third": (-1, 1),
}
STRIDES = np.array([stride for _, stride in LEANINGS.values()])
TABLES = [
    *[{"players": 4}] * 4,
    {"players": 3},
    {"players": 5},
    {"players": 6},
    {"players": 4, "hand_limit": 7},
]
TRIALS = 256  # a round
DEALS = 4  # a trial
END = 10**6


def temper_of(numbers):
    return RolloutWeights(dict(zip(LEANINGS, numbers.tolist(), strict=True)))


def stored():
    numbers = files.read("sicilianos", "rollout_weights")
    return np.array([numbers.get(name, guess) for name, (guess, _) in LEANINGS.items()])


def tune(rounds, seed, afresh):
    rng, random = Rng(seed), np.random.default_rng(seed)
    games = [tavolino.load("sicilianos", **options) for options in TABLES]
    numbers = np.array([guess for guess, _ in LEANINGS.values()], float) if afresh else stored()
    for done in range(rounds):
        usual = temper_of(numbers)
        changes = random.normal(size=(TRIALS, len(numbers)))
        gains = [
            _gain(games[trial % len(games)], usual, numbers, change * STRIDES, rng)
            for trial, change in enumerate(changes)
        ]
        numbers += (2 + 12 * (1 - done / rounds)) * STRIDES * (gains @ changes) / TRIALS
    files.write_rollout_weights(dict(zip(LEANINGS, numbers.tolist(), strict=True)))


def _gain(game, usual, numbers, change, rng):
    trials = {0.5: temper_of(numbers + change), -0.5: temper_of(numbers - change)}
    gain = 0.0
    for _ in range(DEALS):
        seat, luck = rng.below(game.players), rng.word()
        dealt = game.start()
        play_until(dealt, 1, [usual] * game.players, luck)
        for sign, trial in trials.items():
            table = dealt.copy()
            rollout_weights = [trial if each == seat else usual for each in range(game.players)]
            play_until(table, END, rollout_weights, luck)
            gain += sign * table.share(seat)
    return gain / DEALS
