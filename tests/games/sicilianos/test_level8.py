from itertools import islice

import numpy as np
import pytest

import tavolino
from tavolino.bots import caveat, default_effort
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.level8.batched_playouts import Playout
from tavolino.games.sicilianos.bots.level8.beliefs import Beliefs
from tavolino.games.sicilianos.bots.level8.features.counting import play_and_count
from tavolino.games.sicilianos.bots.level8.networks import batched_playouts
from tavolino.games.sicilianos.bots.level8.paired_bandit import PairedBandit
from tavolino.games.sicilianos.bots.level8.search import GuidedSearch
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.cards import COLOURS, total
from tavolino.wording import Words
from tests.games.sicilianos.test_bots import HANDS, ROUND, red_street
from tests.support.playing import choices, history, play
from tests.support.script import IDLE, fetch, sicilianos
from tests.support.twins import twins_of
from tools.train.sicilianos_self_play import SelfPlay

RED = COLOURS.index("red")
DRAW = "roll, dice one black yellow, draw"


def some_decisions(players=4):
    """Spread over the first wars of a game."""
    game = tavolino.load("sicilianos", players=players)
    for state, _, seen in islice(play(game, ["easy", "random"], 3), 20, 120, 9):
        yield state, seen


def beliefs(seen):
    return Beliefs(seen, batched_playouts(), Rng(1))


def test_a_secret_changes_neither_the_sampled_tables_nor_their_weights():
    def sample(seen):
        tables, weights = beliefs(seen).weighted(3)
        return [(table.hands, table.decks) for table in tables], weights.tolist()

    uneven = 0
    for state, seen in some_decisions():
        found = sample(seen)
        for twin in twins_of(state, seen.seat, state.steps):
            assert sample(twin.observe(seen.seat)) == found
            uneven += len(set(found[1])) > 1
    assert uneven


def test_hindsight_puts_back_hands_from_which_each_choice_could_have_been_made():
    rewound = 0
    for state, seen in some_decisions():
        believed, truth, hands_then = beliefs(seen), seen.game.start(), []
        for seat, action in state.history():
            hands_then.append((truth.turn, [truth.hand(seen.seat, c) for c in range(6)]))
            truth.play(seat, action)
        for table, action in believed.hindsight.rewind(believed.sampler.draw(Rng(2))):
            rewound += 1
            assert action in table.legal(table.actor)
            assert (table.turn, [table.hand(seen.seat, c) for c in range(6)]) in hands_then
            for seat in range(table.players):
                assert sum(table.hand(seat, c).bit_count() for c in range(6)) == table.held[seat]
    assert rewound > 50


def surplus(script, rival, colour):
    """How much the weights add to seat 2's guess at a rival's cards of one colour."""
    colour = COLOURS.index(colour)
    tables, weights = beliefs(sicilianos(*HANDS).do(script).state.observe(2)).weighted(100)
    laid = [sum(f.down for f in each.war.families if f.colour == colour) for each in tables]
    totals = np.add(laid, [total(each.hand(rival, colour)) for each in tables])
    return np.average(totals, weights=weights) - totals.mean()


def test_a_rival_who_stakes_much_is_thought_stronger_than_one_who_stakes_little():
    draws = f"{DRAW} red, {DRAW} green, {IDLE}"
    war = f"{draws}, {draws}, play red 9, stake 20000, play green 3"
    assert (
        surplus(f"{war}, stake 50000", 1, "green") > surplus(f"{war}, stake 5000", 1, "green") + 1
    )


def test_a_rival_who_draws_to_a_colour_is_thought_to_hold_good_cards_of_it():
    assert surplus(f"{DRAW} red, {IDLE}", 0, "red") > 1


def test_the_policy_sees_no_card_that_is_not_exposed():
    for _, seen in some_decisions(players=5):
        sampler, rng, inputs = SicilianosSampler(seen), Rng(1), set()
        for _ in range(3):
            playout = Playout(sampler.draw(rng), [0] * 6, [], 0)
            playout.legal = seen.legal_actions
            inputs.add(
                tuple(each.tobytes() for each in batched_playouts().decisions([playout]).arrays())
            )
        assert len(inputs) == 1 or seen.view["phase"] == "take"


def test_a_card_shown_in_a_war_is_followed_into_the_hand_that_takes_it():
    script = sicilianos(*HANDS).do("play red 9, stake 5000, pass, pass, open laundry")
    table, exposed = script.game.start(), [0] * 6
    for _, action in script.state.history():
        play_and_count(table, exposed, action)
    assert exposed == [1 << 9 if colour == "red" else 0 for colour in COLOURS]
    assert beliefs(script.state.observe(1)).exposed[RED] == 1 << 9


def test_a_few_tables_do_not_overrule_the_policy_but_many_do():
    race = PairedBandit(np.array([2.0, 0.0]))
    race.add([0, 1], np.array([[0.2, 0.3]] * 2))
    assert race.leader == 0
    race.add([0, 1], np.array([[0.2, 0.3]] * 30))
    assert race.leader == 1
    assert -0.1 < race.gap(0) < 0


def test_a_close_action_promises_more_than_a_beaten_one():
    race = PairedBandit(np.zeros(3))
    race.add([0, 1, 2], np.array([[0.5, 0.6, 0.2], [0.5, 0.39, 0.1]] * 10))
    assert race.leader == 0
    assert race.promise(1) > 100 * race.promise(2) >= 0


def test_the_search_spends_no_more_than_its_effort():
    spent = []
    for _, seen in some_decisions():
        search = GuidedSearch(seen, Rng(1))
        assert search.choose(16) in seen.legal_actions
        spent.append(np.trace(search.race.tables))
    assert 0 < max(spent) <= 16


def test_level8_varies_its_first_colour():
    game = tavolino.load("sicilianos")
    _, _, seen = next(play(game, ["easy"], 1))
    assert len({tavolino.make_bot("level8", game, seed, 10).act(seen) for seed in range(12)}) > 1


def test_level8_starts_the_war_that_makes_it_godfather():
    table = red_street(2).do(f"{fetch('red 11')}, {ROUND}, {fetch('red 10')}, {ROUND}")
    assert choices(table, "level8", effort=60) <= {"play red 9", "play red 10", "play red 11"}


def test_level8_fights_a_would_be_godfather_with_its_best_colour():
    table = red_street(2).do(f"{IDLE}, {fetch('green 11')}, {IDLE}, play red 9, stake 50000")
    assert choices(table, "level8", effort=60) <= {"play green 3", "play green 11"}


@pytest.mark.parametrize("options", [{"players": 6}, {"turn_limit": 9}, {"hand_limit": 10}])
def test_the_weights_fit_any_number_of_players_and_turns(options):
    assert caveat("level8", tavolino.load("sicilianos", **options)) is None


@pytest.mark.parametrize("options", [{"notes": [1, 2]}, {"hand_limit": 9}, {"variety_bonus": 0}])
def test_under_other_house_rules_level8_is_hard_with_more_effort_and_says_so(options):
    game = tavolino.load("sicilianos", turn_limit=4, **options)
    said = caveat("level8", game)
    assert "house rules" in Words("sicilianos").say(said["key"], said["params"])
    assert caveat("hard", game) is None
    assert default_effort("level8", game) > default_effort("hard", game)
    assert history(game, ["level8"], 1, effort=2) == history(game, ["hard"], 1, effort=2)


def test_self_play_gives_pairs_of_different_actions_and_targets_that_share_one_win(monkeypatch):
    monkeypatch.setattr("tools.train.sicilianos_self_play.TURN_LIMITS", [12])
    played = SelfPlay(batched_playouts(), 6, 1)
    pairs, positions = played.pairs(), played.positions(0.8, np.random.default_rng(1))
    assert len(pairs.contexts) == len(pairs.rows) == len(pairs.gaps) == len(pairs.phases)
    assert 0 < np.abs(pairs.gaps).max() <= 1
    assert sorted(positions) == [3, 4]
    for each in positions.values():
        assert each.targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
