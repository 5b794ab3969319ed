"""Exact figures for the Wine of Sicily bots: `python -m bench.wine [PLAYERS,POISON,SAFE …]`.

Prints each level's NashConv, then what one seat of a level wins among seats of the level below.
"""

import sys
from itertools import pairwise

import numpy as np

from tavolino.bots import LADDER
from tavolino.games.wine.bots.levels import STRATEGIES
from tavolino.games.wine.solver.exploitability import exploitability
from tavolino.games.wine.solver.round import DRINK, depths, prospects
from tavolino.games.wine.solver.standings import WineRules, payoffs
from tavolino.games.wine.solver.strategies import batches


def remembered(strategy):
    """The same batches are asked for several times."""
    played = {}

    def recall(batch):
        if tuple(batch) not in played:
            played[tuple(batch)] = strategy(batch)
        return played[tuple(batch)]

    return recall


def share_among(rules, own, others):
    """One seat's exact share of the win, averaged over the places at the opening."""
    shares = {}
    for batch in (batch for layer in rules.layers() for batch in batches(layer)):
        living, after = len(batch[0]), payoffs(batch, shares.__getitem__)
        holders = np.concatenate([depth.holders for depth in depths(living)])
        givers = np.concatenate([depth.givers for depth in depths(living)])
        deciders = np.stack([holders if column == DRINK else givers for column in range(3)], 1)
        found = []
        for place in range(living):
            played = np.where(deciders[:, :, None] == place, own(batch), others(batch))
            found.append(prospects(played, after)[0][place])
        shares.update(zip(batch, np.transpose(found), strict=True))
    return shares[rules.opening].mean()


def main(arguments):
    chosen = [WineRules(*map(int, each.split(","))) for each in arguments]
    for rules in chosen or [WineRules(players) for players in range(2, 7)]:
        levels = dict(zip(("random", *LADDER), map(remembered, STRATEGIES.values()), strict=False))
        print(rules)
        for level, strategy in levels.items():
            print(f"  {level}: NashConv {exploitability(rules, strategy).nash_conv:.3g}")
        for lower, upper in pairwise(levels):
            share = share_among(rules, levels[upper], levels[lower])
            print(f"  one {upper} among {lower}: {share:.1%}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
