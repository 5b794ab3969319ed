"""Solve two-player Wine of Sicily with OpenSpiel's CFR+, and compare with the `hard` bot.

python examples/cfr_wine.py [ITERATIONS]
"""

import sys

import pyspiel
from open_spiel.python.algorithms import cfr, exploitability

from tavolino.adapters import openspiel


def main(iterations=100):
    game = pyspiel.load_game("tavolino_wine(players=2)")
    solver = cfr.CFRPlusSolver(game)
    for iteration in range(1, iterations + 1):
        solver.evaluate_and_update_policy()
        if iteration in (1, iterations // 4, iterations):
            gain = exploitability.exploitability(game, solver.average_policy())
            print(f"After {iteration} iterations, exploitability {gain:.5f}")

    opening = game.new_initial_state()
    opening.apply_action(opening.string_to_action("first 0"))
    exact = openspiel.Policy(game, "hard").action_probabilities(opening)
    for action, chance in solver.average_policy().action_probabilities(opening).items():
        print(f"{opening.action_to_string(action)}: CFR+ {chance:.3f}, hard {exact[action]:.3f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
