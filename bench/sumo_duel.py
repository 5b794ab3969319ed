"""Two levels of Penny Sumo on paired openings, with the luck of the bids taken out.

In a battle both mixes are known, so what the drawn bids gave beyond the mixes' average is pure
luck, and averages nothing. Subtracting it, as AIVAT does, leaves an unbiased and steadier score.
A sequential test on the pairs stops the match once it tells 60% from 70%.
"""

import argparse
import math
from collections import Counter
from pathlib import Path
from statistics import fmean, pvariance, variance

import tavolino
import tools.train  # noqa: F401  It holds NumPy to one thread.
from bench.matches import Match, Player
from tavolino.bots import appraise, chances
from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver.proofs import prove

GAME = tavolino.load("sumo")
OPENING, REFEREE = 4, 1500
WEAK, STRONG, RISK = 0.6, 0.7, 0.05
FEWEST_PAIRS = 30  # the test takes the pairs' variance as known
EARLY_TURNS, PROOF_TURNS, PROOF_POSITIONS = 8, 6, 50_000


def battles(outcome):
    """Each as the state before it, and the steps of its two bids."""
    steps = sorted(map(int, outcome["mixes"]))
    for first in steps:
        state = GAME.replay(outcome["history"][:first])
        if len(state.actors()) == 2 and first + 1 in steps:
            yield state, first


def luck_of_bids(outcome, effort):
    """For each battle, by its first bid's step: the player's share that the draw gave it."""
    seat, found = outcome["seat"], {}
    for state, first in battles(outcome):
        own, other = (first + (each != state.actors()[0]) for each in (seat, 1 - seat))
        mixes = [outcome["mixes"][str(step)] for step in (own, other)]
        if len(mixes[0]) * len(mixes[1]) > 1:
            cells = appraise(state.observe(seat), effort).matrix.values
            mean = sum(p * q * cells[a - BID][b - BID] for a, p in mixes[0] for b, q in mixes[1])
            bid, answer = (outcome["history"][step][1] - BID for step in (own, other))
            found[first] = cells[bid][answer] - mean
    return found


def steadied(outcomes, luck):
    return [each["share"] - sum(drawn.values()) for each, drawn in zip(outcomes, luck, strict=True)]


def log_likelihood_ratio(pairs):
    return len(pairs) * (STRONG - WEAK) * (fmean(pairs) - (WEAK + STRONG) / 2) / variance(pairs)


def where_it_is_decided(outcome, luck, effort):
    """How the player's share moved, by part of the game; and what each side gave up of a proof."""
    seat, moved, state = outcome["seat"], Counter(), GAME.replay(outcome["history"][:OPENING])
    before, battle = chances(state, effort)[seat], None
    for step, (actor, action) in list(enumerate(outcome["history"]))[OPENING:]:
        seen = state.observe(actor)
        part = "early steps" if seen.view["turn"] <= EARLY_TURNS else "later steps"
        if seen.view["phase"] == "battle":
            part, battle = "mixes of bids", step if battle is None else battle
        else:
            proof = prove(position_before_bids(seen), actor, PROOF_TURNS, PROOF_POSITIONS)
            who = "player" if actor == seat else "rival"
            moved[f"{who}'s solved steps"] += proof.value.exact
            moved[f"{who}'s proved loss"] += max(0, proof.value.lower - proof.actions[action].upper)
        state.apply(actor, action)
        if battle != step:
            after = chances(state, effort)[seat]
            moved[part] += after - before - luck.get(battle, 0)
            before, battle = after, None
    return moved


def with_interval(values, form=".1%"):
    reach = 1.96 * math.sqrt(variance(values) / len(values))
    return (
        f"{fmean(values):{form}} ({fmean(values) - reach:{form}} to {fmean(values) + reach:{form}})"
    )


def paired(values):
    return [fmean(values[at : at + 2]) for at in range(0, len(values), 2)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", type=Player.parse)
    parser.add_argument("rival", type=Player.parse)
    parser.add_argument("--games", type=int, default=400, help="the most to play")
    parser.add_argument("--all", action="store_true", help="play them all, with no sequential test")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--referee", type=int, default=REFEREE, help="its effort")
    parser.add_argument("--where", action="store_true", help="also say where games are decided")
    parser.add_argument("--log", type=Path, required=True, help="keeps each game")
    asked = parser.parse_args()
    match = Match("sumo", asked.player, asked.rival, {}, OPENING, asked.seed)
    bound, verdict, luck = math.log((1 - RISK) / RISK), "undecided", []
    for games in [asked.games] if asked.all else range(2 * FEWEST_PAIRS, asked.games + 1, 2):
        score = match.play(games, asked.log)
        luck += [luck_of_bids(each, asked.referee) for each in score.outcomes[len(luck) :]]
        shares = [each["share"] for each in score.outcomes]
        steady = steadied(score.outcomes, luck)
        ratio = log_likelihood_ratio(paired(steady))
        if not asked.all and abs(ratio) > bound:
            verdict = (
                f"{STRONG:.0%}, not {WEAK:.0%}" if ratio > 0 else f"{WEAK:.0%}, not {STRONG:.0%}"
            )
            break
    print(f"{asked.player} against {asked.rival}: {score}")
    print(f"without the luck of the bids: {with_interval(paired(steady))}")
    print(f"that luck is {1 - pvariance(steady) / pvariance(shares):.0%} of a game's variance")
    if not asked.all:
        print(f"log-likelihood ratio {ratio:.2f}, against ±{bound:.2f}: {verdict}")
    if asked.where:
        pairs = zip(score.outcomes, luck, strict=True)
        moved = [where_it_is_decided(each, drawn, asked.referee) for each, drawn in pairs]
        for part in sorted({part for each in moved for part in each}):
            print(f"{part}, a game: {with_interval([each[part] for each in moved], '+.3f')}")


if __name__ == "__main__":
    main()
