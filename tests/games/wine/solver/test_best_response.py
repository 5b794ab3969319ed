import numpy as np
import pytest

import tavolino
from tavolino.bots.ladder import level_number
from tavolino.core.rng import Rng
from tavolino.games.wine.bots.levels import STRATEGIES, uniform
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.solver.exploitability import exploitability
from tavolino.games.wine.solver.round import DRINK, normalised
from tavolino.games.wine.solver.standings import POISONED, WineRules
from tavolino.games.wine.solver.strategies import shipped
from tests.games.wine.solver import engine_tree


def never_poisons_and_always_drinks(standings):
    weights = uniform(standings)
    weights[:, POISONED], weights[:, DRINK] = 1e-300, 1
    return normalised(weights, len(standings[0]))


def quirky(standings):
    """Nothing symmetric about it, so that any mix-up of places or paths shows."""
    weights = uniform(standings)
    for column, standing in enumerate(standings):
        rng = Rng(repr(standing))
        weights[..., column] = [[0.01 + 0.98 * rng.random() for _ in row] for row in weights]
    return normalised(weights, len(standings[0]))


def test_a_strategy_known_to_be_bad_is_caught():
    # The first guest wins by drinking twice, unless the Sommelier serves poison and wins instead.
    found = exploitability(WineRules(2), never_poisons_and_always_drinks)
    assert found.shares == pytest.approx([0, 1])
    assert found.best_shares == pytest.approx([1, 1])
    assert found.nash_conv == pytest.approx(1)


def test_one_spoiled_round_in_an_equilibrium_is_caught():
    rules = WineRules(4)

    def spoiled(standings):
        strategy = shipped(4).strategy(standings)
        if rules.opening in standings:
            strategy[:, DRINK, standings.index(rules.opening)] = 1
        return strategy

    assert exploitability(rules, spoiled).nash_conv > 0.05


@pytest.mark.parametrize(
    "rules", [WineRules(2, 3, 2), WineRules(3), WineRules(4, 1, 2), WineRules(4, 2, 1)], ids=str
)
def test_the_round_model_agrees_with_the_engines_own_tree(rules):
    game = tavolino.load("wine", **rules._asdict())

    def policy(seen):
        if len(seen.legal_actions) == 1:
            return {seen.legal_actions[0]: 1}
        spot = Spot.of(seen.view)
        return spot.mix(seen, quirky([spot.standing]))

    found = exploitability(rules, quirky)
    assert found.nash_conv > 0.1
    # Chance puts a seat in each place equally often.
    best = engine_tree.share(game, policy, seat=1, responds=True)
    assert best == pytest.approx(np.mean(found.best_shares), abs=1e-12)


def test_walking_every_history_of_the_engine_finds_no_gain_against_hard_at_two_players():
    game = tavolino.load("wine", players=2)
    policy = tavolino.make_bot("hard", game).policy
    assert abs(engine_tree.nash_conv(game, policy, merge_rounds=False)) < 1e-12


@pytest.mark.parametrize(("level", "players"), [("easy", 3), ("hard", 3), ("hard", 4)])
@pytest.mark.slow
def test_the_bots_are_as_exploitable_in_the_engine_as_in_the_model(level, players):
    game = tavolino.load("wine", players=players)
    best = engine_tree.share(game, tavolino.make_bot(level, game).policy, seat=0, responds=True)
    expected = exploitability(WineRules(players), STRATEGIES[level_number(level)]).nash_conv
    assert best * players - 1 == pytest.approx(expected, abs=1e-12)
