import os
import random
import subprocess
import sys
from collections import Counter

import pytest

import tavolino
from tavolino.bots import LADDER, appraise, chances, make_bot
from tests.support.playing import choices, mix
from tests.support.script import Script

searchers = pytest.mark.parametrize("level", ["medium", "hard"])

# The dime on e2 stands between the penny on c2 and the edge.
BRINK = """
    o o o o
    . . . .
    . . . .
    . x o
    x x x x
"""
# Two pennies are a step from locking.
DOORSTEP = """
    . . o o o o
    x x . . . o
    . . . . . .
    . . . x x x
"""
# The penny on a4 locks at once, and the one on e3 next turn, unless the dime on g4 bars e4.
RUNNER = """
    .   . . o o
    x . . o o o
    . . x . . .
    . . . . . .
    . . . x x x
"""
# The penny on a3 locks at once; the one on c3 must first push a dime off the board.
GATE = """
    . o o o o o
    x x . . . .
    . . . . . .
    . . . x x x
"""


def sumo(board, **options):
    return Script("sumo", board=board, **options)


def brink(stones):
    """The pennies are to move, with two stones against this many and one more."""
    return sumo(BRINK, second_player_stones=stones).do("a1-a2, c1-a1, g5-g4, g4-e4")


def test_easy_heads_for_the_far_row_and_takes_the_centre_on_its_way():
    table = Script("sumo")
    assert all(step[4] > step[1] for step in choices(table))
    assert choices(table.do("d2-c3")) == {"c3-d4"}


def test_easy_locks_a_coin_when_it_can():
    assert choices(sumo(DOORSTEP)) == {"a3-a4", "c3-c4"}


def test_easy_attacks_only_with_more_stones_and_then_bids_enough():
    assert "c2-e2" not in choices(brink(1))
    table = brink(0)
    assert choices(table) == {"c2-e2"}
    assert choices(table.do("c2-e2"), seat=0) == {"bid 2"}


@searchers
def test_search_finds_a_win_in_two_steps(level):
    for first in choices(sumo(DOORSTEP), level):
        for second in choices(sumo(DOORSTEP).do(first), level):
            assert sumo(DOORSTEP).do(first).do(second).state.returns() == [1, 0]


def test_search_knows_a_won_position_and_a_step_that_throws_it_away():
    table = sumo(DOORSTEP, turn_limit=2).do("a3-a4")
    values = appraise(table.state.observe(0), effort=200).values
    assert values[table.game.parse_action("c3-c4")] == 1
    assert values[table.game.parse_action("c3-c2")] <= 0.5
    assert chances(table.state) == [1, 0]


def test_hard_stops_a_coin_that_would_lock_next_turn():
    table = sumo(RUNNER, second_player_stones=7, turn_limit=3).do("a4-a5, k1-k2")
    careless = sumo(RUNNER, turn_limit=3).do("a4-a5, k1-k2, k4-k3, k3-i3")
    assert chances(careless.state, effort=300) == [1, 0]
    while not table.state.is_over():
        seat = table.actor
        table.do(max(mix(table, "hard", seat, 300).items(), key=lambda pair: pair[1])[0])
    assert table.view["result"]["reason"] == "turn_limit"


def last_battle(stones):
    """A penny is locked, and another attacks the dime on c4, the last chance before a draw."""
    table = sumo(GATE, second_player_stones=stones, turn_limit=3)
    return table.do("a3-a4, k1-k2, k4-k3, k3-i3, i1-i2, c3-c4")


@searchers
def test_search_outbids_the_whole_pool_when_that_wins_the_game(level):
    assert choices(last_battle(0), level, seat=0) == {"bid 2"}


@searchers
def test_search_matches_the_whole_pool_when_less_loses_the_game(level):
    assert choices(last_battle(1), level, seat=1) == {"bid 2"}


def test_hard_mixes_its_bids_and_each_bid_in_the_mix_is_worth_the_same():
    table = Script("sumo").do("d2-c3, c3-d4, d6-c5, a7-b6, a1-b2, g1-f2, g7-f6, c5-d4")
    appraisals = [appraise(table.state.observe(seat), effort=100) for seat in (0, 1)]
    assert max(len(appraisal.policy) for appraisal in appraisals) > 1
    worths = [max(appraisal.values.values()) for appraisal in appraisals]
    assert sum(worths) == pytest.approx(1)
    for appraisal, worth in zip(appraisals, worths, strict=True):
        for bid in appraisal.policy:
            assert appraisal.values[bid] == pytest.approx(worth, abs=1e-6)


@pytest.mark.parametrize("level", LADDER)
def test_every_level_takes_a_win_in_one_step(level):
    assert choices(sumo(DOORSTEP).do("a3-a4"), level) == {"c3-c4"}


@pytest.mark.parametrize("board", ["slim", "hexagon"])
@pytest.mark.parametrize("level", LADDER)
def test_every_level_has_a_choice_of_first_steps_and_all_go_forward(level, board):
    steps = choices(sumo(board), level, effort=20)
    assert len(steps) > 1
    assert all(step[4] > step[1] for step in steps)


def test_a_learner_sometimes_miscounts_the_pool_that_it_must_outbid():
    table = brink(0).do("c2-e2")
    seen = table.state.observe(0)
    bids = Counter(make_bot("level2", table.game, seed).act(seen) for seed in range(40))
    assert [table.game.action_text(bid) for bid, _ in bids.most_common()] == ["bid 2", "bid 1"]


@pytest.mark.parametrize("board", ["slim", "hexagon"])
@pytest.mark.parametrize("rival", ["easy", "sideways"])
def test_level_1_makes_something_happen(board, rival):
    game = tavolino.load("sumo", board=board)
    for seed in range(60):
        state, rng, easy = (
            game.new_state(),
            random.Random(seed),
            tavolino.make_bot("easy", game, seed),
        )
        while not state.is_over():
            seen = state.observe(state.actors()[0])
            texts = {action: game.action_text(action) for action in seen.legal_actions}
            sideways = [a for a, text in texts.items() if "-" in text and text[1] == text[-1]]
            shuffles = seen.seat == 1 and rival == "sideways"
            state.apply(
                seen.seat, rng.choice(sideways or list(texts)) if shuffles else easy.act(seen)
            )
        assert state.observe(None).view["result"]["reason"] != "turn_limit", seed


DEEP_TREE = """
from tavolino.games.sumo.bots.search.best_first import Edge, Node
node = Node([])
for _ in range(300):
    edge = Edge(0, 0.5)
    edge.node, node = node, Node([edge])
del edge, node
"""


def test_a_deep_tree_is_freed_without_harming_memory():
    """Not so with mypyc's `acyclic`: a deep release writes where the collector's header was."""
    checked = {**os.environ, "PYTHONMALLOC": "debug"}
    assert subprocess.run([sys.executable, "-c", DEEP_TREE], env=checked).returncode == 0
