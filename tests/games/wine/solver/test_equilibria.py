from itertools import pairwise

import numpy as np
import pytest

from tavolino.games.wine.bots.levels import STRATEGIES
from tavolino.games.wine.solver import search
from tavolino.games.wine.solver.anneal import anneal
from tavolino.games.wine.solver.exploitability import exploitability
from tavolino.games.wine.solver.newton import newton_step
from tavolino.games.wine.solver.round import paths, regret
from tavolino.games.wine.solver.standings import WineRules, payoffs
from tavolino.games.wine.solver.strategies import SHIPPED, StrategyTable, file_name, shipped


def random_payoffs(living, rounds):
    shares = np.random.default_rng(living).dirichlet(np.ones(living), (living, 2, rounds))
    return np.ascontiguousarray(shares.swapaxes(2, 3))


@pytest.mark.parametrize(("players", "rounds"), [(2, 13), (3, 65), (4, 273), (5, 1105), (6, 4433)])
def test_there_is_one_small_game_for_each_standing(players, rounds):
    assert sum(map(len, WineRules(players).layers())) == WineRules(players).total_rounds == rounds


@pytest.mark.parametrize(
    ("players", "most"), [(2, 1e-15), (3, 1e-6), (4, 1e-6), (5, 1e-5), (6, 1e-5)]
)
def test_the_shipped_tables_are_an_equilibrium_of_the_whole_game(players, most):
    found = exploitability(WineRules(players), shipped(players).strategy)
    assert found.nash_conv <= most
    assert shipped(players).shares(WineRules(players).opening) == pytest.approx(
        found.shares, abs=1e-6
    )


def test_the_shipped_tables_are_small():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 1_100_000


def test_house_rules_are_solved_afresh_and_survive_saving(tmp_path):
    rules, table, counted = WineRules(3, 3, 2), StrategyTable(), []
    table.complete(rules.layers(), counted.append)
    table.save(tmp_path)
    loaded = StrategyTable()
    loaded.load(tmp_path / file_name(3))
    assert sum(counted) == rules.total_rounds
    assert exploitability(rules, loaded.strategy).nash_conv < 1e-5


@pytest.mark.parametrize("living", [3, 4, 5])
def test_a_round_with_any_payoffs_is_solved_on_untrodden_paths_too(living):
    after = random_payoffs(living, 8)
    found = anneal(after)
    assert found.worst.max() <= 1e-6
    assert regret(found.strategy, after).max() < 1e-5


def test_newton_steps_converge_quadratically_and_predict_the_drift():
    after, shape = random_payoffs(5, 3), (len(paths(5)), 3, 3)

    def settle(barrier):
        odds = np.zeros(shape)
        for _ in range(7):
            step = newton_step(odds, after, np.full(shape, barrier), np.zeros(3))
            odds += step.correction
        return odds, step

    odds, last = settle(0.3)
    assert np.abs(last.correction).max() < 1e-12
    nudged, _ = settle(0.3 * np.exp(1e-6))
    assert (nudged - odds)[:, 2] / 1e-6 == pytest.approx(last.drift[:, 2], abs=1e-5)


@pytest.mark.parametrize(
    "rules",
    [
        *map(WineRules, (2, 3, 4, 5)),
        WineRules(6, 1, 2),
        WineRules(2, 5, 3),
        WineRules(3, 3, 2),
        WineRules(4, 1, 3),
    ],
    ids=str,
)
@pytest.mark.slow
def test_exploitability_falls_from_level_to_level(rules):
    found = [exploitability(rules, strategy).nash_conv for strategy in STRATEGIES.values()]
    assert all(better < 0.95 * worse for worse, better in pairwise(found)), found


@pytest.mark.parametrize("living", [3, 4, 5, 6])
def test_beyond_the_tables_search_still_plays_the_round_well(living):
    standing = ((5, 4), (3, 5), (1, 2), (4, 1), (2, 3), (5, 5))[:living]
    assert not search.is_known(standing)
    assert regret(*search.advice([standing])) < 0.005


def test_under_house_rules_the_tables_take_over_near_the_end():
    standing = WineRules(4, 5, 5).flipped([(4, 3), (3, 3), (3, 4), (4, 4)])
    advice = search.advice([standing])
    assert np.array_equal(advice.strategy, shipped(4).strategy([standing]))
    assert np.array_equal(advice.payoffs, payoffs([standing], shipped(4).shares))
