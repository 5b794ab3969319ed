"""Values that a search cannot tell apart are equal, and no part of a mix is called worse."""

import random

import pytest

import tavolino
from tavolino.bots import chances
from tavolino.bots.search.matrix import solve
from tavolino.coach.choices import choices_of
from tavolino.coach.steps import review_step
from tavolino.games.sumo.coach import corrections
from tavolino.games.sumo.coach.errors import with_other_mixes
from tavolino.games.sumo.rules.board import BID
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.coach.equilibria import others
from tavolino.games.wine.solver.round import regret
from tavolino.records import Record
from tavolino.specs.parts import Appraisal
from tests.coach.games import record_named, scripted

SUMO = tavolino.load("sumo", max_stones=15)


def shown(values, error, visits=100):
    """The first is the search's own choice."""
    worth = dict(enumerate(values, BID))
    appraisal = Appraisal(
        {BID: 1.0}, worth, dict.fromkeys(worth, visits), dict.fromkeys(worth, error)
    )
    return [(each["value"], each["best"]) for each in choices_of(SUMO, appraisal)]


def test_values_within_the_searchs_error_are_shown_as_equal_at_every_level():
    values = [0.5, 0.52, 0.48, 0.4, 0.38, 0.1]
    assert shown(values, 0.01) == [(0.5, True)] * 3 + [(0.39, False)] * 2 + [(0.1, False)]


def test_a_surer_search_tells_more_apart():
    assert shown([0.5, 0.48, 0.46], 0.001) == [(0.5, True), (0.48, False), (0.46, False)]


def test_a_likely_win_is_not_shown_as_a_sure_one():
    assert shown([1.0, 0.9999, 0.99], 0.01) == [(1, True), (1, True), (0.99, False)]


def best_bids(rows):
    found = solve([cell for row in rows for cell in row], len(rows), len(rows[0]))
    values = [sum(map(float.__mul__, row, found.columns)) for row in rows]
    policy = {BID + bid: chance for bid, chance in enumerate(found.rows) if chance}
    searched = Appraisal(policy, dict(enumerate(values, BID)), {BID: 8_000})
    errors = with_other_mixes(searched, rows)
    choices = choices_of(SUMO, Appraisal(policy, searched.values, dict.fromkeys(errors, 1), errors))
    return {int(each["action"].split()[1]) for each in choices if each["best"]}, found.rows


def test_a_slight_error_in_a_battles_matrix_makes_no_part_of_the_true_mix_worse():
    rng, worse = random.Random(1), 0
    for _ in range(150):
        # Few distinct values, as in a real battle, make for several equilibria.
        truth = [[rng.choice([0.2, 0.5, 0.8]) for _ in range(4)] for _ in range(4)]
        best, _ = best_bids([[cell + rng.uniform(-0.004, 0.004) for cell in row] for row in truth])
        assert {bid for bid, chance in enumerate(best_bids(truth)[1]) if chance} <= best
        worse += 4 - len(best)
    assert worse > 100


def test_a_wine_play_from_another_equilibrium_costs_something_but_is_no_mistake():
    state = scripted("wine", "first 0", players=4)
    seen, costs = state.observe(0), []
    spot = Spot.of(seen.view)
    for strategy, payoffs in others(spot.standing):
        assert regret(strategy, payoffs) < 0.01
        mix = spot.mix(seen, strategy)
        judged = review_step(Record(state.game, [*state.history(), (0, max(mix, key=mix.get))]), 1)
        assert not judged["mistake"]
        costs.append(judged["cost"])
    assert max(costs) > 0.01


@pytest.mark.parametrize("passes", ["", ", pass 2, peek", ", pass 2, peek, pass 0"])
def test_an_only_action_is_worth_what_the_game_then_is(passes):
    state = scripted("wine", f"first 0, serve poisoned 1, peek{passes}", players=3)
    (seat,) = state.actors()
    (only,) = tavolino.hint(state.observe(seat))["choices"]
    state.apply(seat, state.game.parse_action(only["action"]))
    assert only["value"] == pytest.approx(chances(state)[seat], abs=1e-4)


def test_the_last_war_is_valued_with_the_seats_best_way_to_go_on():
    # Only joining, adding cards and taking the business can win, and habit does not do that.
    choices = tavolino.hint(record_named("last-war").replay().observe(0), effort=100)["choices"]
    assert choices[0]["action"].startswith("play blue")
    assert {"action": "pass", "value": 0, "best": False} in choices


def test_a_step_that_still_wins_by_force_is_among_the_best_though_another_is_quicker(monkeypatch):
    monkeypatch.setattr(corrections, "_POSITIONS_A_VISIT", 1_000)  # as if at a usual effort
    record = record_named("slower-win")
    judged = review_step(record, len(record.actions) - 1, effort=20)
    assert {"action": judged["played"], "value": 1, "best": True} in judged["choices"]
