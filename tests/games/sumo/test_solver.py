import pytest

from tavolino.bots.search.matrix import solve
from tavolino.core.errors import OutOfBudget
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver.forced_wins import can_force
from tavolino.games.sumo.solver.proofs import prove
from tavolino.games.sumo.solver.tree import follow, key_of
from tests.games.sumo.test_bots import DOORSTEP, last_battle, sumo

# Crowded, so that there are few steps and many battles.
ALLEY = """
    o o
    o o
    o .
    . x
    x x
    x x
"""


def proof_of(table, seat, turns, budget=100_000):
    return prove(position_before_bids(table.state.observe(seat)), seat, turns, budget)


def texts(table, actions):
    return {table.game.action_text(action) for action in actions}


def true_share(position, known):
    """Seat 0's, by trying everything to the end of the game."""
    if position.actor == NOBODY:
        return position.share(0)
    key = key_of(position)
    if key not in known:
        mover, rival = position.mover, position.rival
        height, width = mover.stones + 1, rival.stones + 1
        shares = []
        for choice in range(height * width) if position.attack else position.legal(mover.seat):
            after = position.copy()
            follow(after, choice)
            shares.append(abs(mover.seat - true_share(after, known)))
        best = solve(shares, height, width).value if position.attack else max(shares)
        known[key] = abs(mover.seat - best)
    return known[key]


def three_turns_left(seed):
    """A game of random play."""
    options = {"max_stones": 3, "turn_limit": 9, "coins_to_win": 1, "knockouts_to_win": 1}
    table, rng = sumo(ALLEY, **options), Rng(seed)
    while table.view["turn"] < 7:
        table.state.apply(table.actor, rng.pick(table.state.legal_actions(table.actor)))
        if table.state.is_over():
            table = sumo(ALLEY, **options)
    return table


def last_turns(seed):
    return position_before_bids(three_turns_left(seed).state.observe(0))


def test_a_win_in_two_steps_is_proved_with_just_the_steps_that_win():
    table = sumo(DOORSTEP)
    proof = proof_of(table, 0, turns=1)
    assert proof.value.lower == 1
    assert texts(table, proof.policy) == {"a3-a4", "c3-c4"}


def test_the_quickest_win_is_the_policy_though_slower_ones_are_proved():
    table = sumo(DOORSTEP).do("a3-a4")
    proof = proof_of(table, 0, turns=3, budget=3000)
    assert texts(table, proof.policy) == {"c3-c4"}


def test_a_bid_is_bounded_against_the_best_answer_to_it():
    table = last_battle(0)
    proof = proof_of(table, 0, turns=1)
    shares = {table.game.action_text(bid): each.lower for bid, each in proof.actions.items()}
    assert shares == {"bid 0": 0.5, "bid 1": 0.5, "bid 2": 1}
    assert proof_of(table, 1, turns=1).value.upper == 0


def test_a_spent_budget_claims_nothing_that_was_not_searched():
    proof = proof_of(sumo("slim"), 0, turns=20, budget=500)
    assert proof.positions == 500
    assert proof.turns < 20
    assert {(each.lower, each.upper) for each in proof.actions.values()} == {(0, 1)}


@pytest.mark.parametrize("seed", [14, 55, 56])
def test_bounds_hold_at_every_horizon_and_meet_at_the_true_share_of_mixed_bids(seed):
    position, known = last_turns(seed), {}
    proofs = [prove(position, 0, turns, 10**6) for turns in (1, 2, 3)]
    truths = set()
    for step in position.legal(0):
        after = position.copy()
        follow(after, step)
        truths.add(truth := true_share(after, known))
        for proof in proofs:
            assert proof.actions[step].lower - 1e-6 <= truth <= proof.actions[step].upper + 1e-6
        assert proofs[-1].actions[step].exact
        if after.attack:
            assert prove(after, 1, 3, 10**6).value.lower == pytest.approx(1 - truth, abs=1e-6)
    assert truths - {0, 0.5, 1}


def test_a_win_that_hangs_on_a_guess_is_forced_only_by_a_seat_that_peeks():
    position = last_turns(56)
    shares = prove(position, 0, 3, 10**6).actions
    for step, bounds in shares.items():
        after = position.copy()
        follow(after, step)
        assert can_force(after, 0, after.turn + 2) == (bounds.lower > 0.999)
        assert can_force(after, 0, after.turn + 2, peeks=True) == (bounds.lower > 0.501)
    with pytest.raises(OutOfBudget):
        can_force(position, 0, position.turn + 2, budget=1)
