"""Wine of Sicily's top level over series of ten games, against people with habits."""

import argparse
import statistics

from tests.support.wine_people import RIVALS, Creature, series


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--series", type=int, default=200)
    parser.add_argument("--players", type=int, default=2)
    asked = parser.parse_args()
    for name, rival in RIVALS.items():
        if asked.players == 2 or isinstance(rival, Creature):
            shares = [series(rival, seed, asked.players) for seed in range(asked.series)]
            mean, margin = (
                statistics.mean(shares),
                1.96 * statistics.stdev(shares) / len(shares) ** 0.5,
            )
            print(
                f"| {name} | {mean:.1%} ({100 * (mean - margin):.1f}–{100 * (mean + margin):.1f}) |"
            )


if __name__ == "__main__":
    main()
