import pickle

import numpy as np
import pytest

import tavolino
from tavolino.bots import caveat
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.nnue.accumulator import ONE
from tavolino.games.sumo.bots.nnue.evaluator import Evaluator, InputWeights, Model
from tavolino.games.sumo.bots.nnue.features import FeatureNames
from tavolino.games.sumo.bots.nnue.inputs import head_of, inputs_of
from tavolino.games.sumo.bots.search.pruned import PrunedSearch
from tavolino.games.sumo.bots.small_net import VALUE_MARGIN
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver.terrain import terrain_of
from tavolino.games.sumo.solver.tree import follow
from tavolino.specs import spec_of
from tests.games.sumo.test_bots import DOORSTEP, sumo
from tests.games.sumo.test_solver import ALLEY, proof_of, three_turns_left
from tests.support.playing import choices, play
from tests.support.tables import TO_BATTLE

SNAKE = """
    o o o o o .
              .
    . . . . . .
    .
    . x x x x x
"""


@pytest.fixture(scope="module")
def arrays():
    with np.load(spec_of("sumo").folder / "bots/level8.npz") as stored:
        return dict(stored)


def positions(game):
    """Some steps and some battles."""
    met = [position_before_bids(seen) for _, _, seen in play(game, ["easy", "medium"], 1, 1)]
    return met[:40:3] + [position for position in met if position.attack][:12:2]


def share_as_trained(game, position, arrays, rows):
    """From nothing, in floating point, as training works it out."""
    traits = FeatureNames(game, position.mover.seat)
    names = [name for at in inputs_of(position, terrain_of(game.board)) for name in traits.of(at)]
    sums = arrays["traits"][[rows[name] for name in names if name in rows]].sum(0) / ONE
    head = head_of(position)
    logit = (np.clip(sums, 0, 1) ** 2 @ arrays["heads"][head] + arrays["biases"][head]) / ONE
    return VALUE_MARGIN + (1 - 2 * VALUE_MARGIN) / (1 + np.exp(-logit))


@pytest.mark.parametrize("board", ["slim", ALLEY])
@pytest.mark.slow
def test_packed_running_sums_give_every_choice_the_value_that_was_trained(board, arrays):
    game, model = tavolino.load("sumo", board=board), Model(arrays)
    evaluator = Evaluator([InputWeights(model, game, seat) for seat in (0, 1)])
    rows = {name: row for row, name in enumerate(arrays["names"].tolist())}
    battles = 0
    for position in positions(game):
        battles += position.attack is not None
        for edge in PrunedSearch(position, evaluator, Rng(0)).root.edges[::3]:
            after = position.copy()
            follow(after, edge.action)
            if after.actor != NOBODY:
                share = share_as_trained(game, after, arrays, rows)
                flipped = after.mover.seat != position.mover.seat
                assert edge.value == pytest.approx(abs(flipped - share), abs=1e-3)
    assert battles


def test_level8_bids_a_mix_that_no_answer_can_hold_below_the_true_share():
    table = three_turns_left(56).do("a2-a1, c3-c4, c5-c4")
    proof = proof_of(table, 0, turns=3)
    bids = tavolino.make_bot("level8", table.game, effort=5000).policy(table.state.observe(0))
    assert len(bids) > 1
    for answer in table.state.legal_actions(1):
        share = sum(chance * proof.cells[bid, answer].lower for bid, chance in bids.items())
        assert share >= proof.value.upper - 1e-6


@pytest.mark.parametrize("options", [{"coins_to_win": 4}, {"board": SNAKE}])
def test_level8_says_when_it_has_not_trained_for_a_game_and_still_plays(options):
    table = tavolino.load("sumo", **options)
    assert caveat("level8", table)["key"] == "caveat.untrained"
    assert caveat("level7", table) is None
    seen = table.new_state().observe(0)
    assert tavolino.make_bot("level8", table, 1, 5).act(seen) in seen.legal_actions


def test_level8_draws_among_all_the_quickest_proved_wins():
    assert choices(sumo(DOORSTEP), "level8", effort=40) == {"a3-a4", "c3-c4"}


def test_an_observation_that_was_sent_to_a_worker_is_judged_as_the_original():
    state = tavolino.load("sumo", turn_limit=77).new_state()
    for text in TO_BATTLE:
        state.apply(state.actors()[0], state.game.parse_action(text))
    seen = state.observe(0)
    assert tavolino.hint(seen, effort=50) == tavolino.hint(pickle.loads(pickle.dumps(seen)), 50)
