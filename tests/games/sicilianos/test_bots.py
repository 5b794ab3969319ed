from itertools import islice
from statistics import fmean, stdev

import pytest

import tavolino
from tavolino.bots import appraise
from tavolino.bots.tuning import tuned
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.rollouts.opponent_model import experience
from tavolino.games.sicilianos.bots.rollouts.policy import rollout_action
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.specs import spec_of
from tests.support.playing import choices, mix, play
from tests.support.script import IDLE, fetch, sicilianos

HANDS = (
    "red 9, black 2, white 2, blue 2",
    "black 3, white 3, blue 3, green 3",
    "black 4, white 4, blue 4, green 4",
)
ROUND = f"{IDLE}, {IDLE}"  # the other two seats do nothing


def holding(first=(), second=(), third=(), **options):
    """Seat 0 is to play, and each seat has also fetched these cards."""
    table, wanted = sicilianos(*HANDS, **options), [first, second, third]
    for turn in range(max(map(len, wanted))):
        table.do(", ".join(fetch(cards[turn]) if cards[turn:] else IDLE for cards in wanted))
    return table


def red_street(businesses, **options):
    """Seat 0 has this many red businesses, holds red 9 and is to play."""
    table = sicilianos(*HANDS, **options)
    for kind, note in [("laundry", 5000), ("antiques", 5000)][:businesses]:
        table.do(f"play red 9, stake {note}, pass, pass, open {kind}")
        table.do(f"{ROUND}, {fetch('red 9')}, {ROUND}")
    return table


def test_easy_collects_a_colour():
    assert choices(holding().do("roll, dice one green yellow")) == {"draw red"}
    table = holding().do("roll, dice one red green")
    assert choices(table) == {"search red"}
    assert choices(table.do("search red")) == {"take red 11"}
    assert choices(holding(["blue 11"]).do("roll, dice one green yellow")) == {"draw blue"}


def test_easy_reads_the_backs_of_other_hands_before_it_starts_a_war():
    assert choices(holding(["red 10"])) == {"play red 10"}
    assert choices(holding(["red 10"], ["green 1", "green 2", "green 6"])) == {"roll"}


def test_easy_reads_the_starters_backs_before_it_joins():
    war = "play red 9, stake 5000"
    assert choices(holding([], ["green 10"]).do(war)) == {"play green 10"}
    assert choices(holding(["red 1", "red 2"], ["green 10"]).do(war)) == {"pass"}


def test_easy_steals_from_whoever_is_building_a_family():
    theft = "roll, dice steal green blue"
    assert choices(holding([], ["green 9"]).do(theft)) == {"steal green 1"}
    assert choices(holding([], [], ["green 9"]).do(theft)) == {"steal green 2"}


def test_easy_starts_the_war_that_few_can_join():
    hands = ["red 9, black 2, white 2, green 2", *HANDS[1:]]
    table = sicilianos(*hands).do(IDLE)
    # The rivals spend everything but their green cards on wars with each other.
    for ours, theirs, note in [("black", "white", 5000), ("white", "blue", 10000)]:
        table.do(f"play {ours} 3, stake {note}, play {theirs} 4, stake {note}, pass")
        table.do(f"open laundry, {ROUND}")
    table.do("play blue 3, stake 20000, play black 4, stake 20000, pass, open laundry")
    assert choices(table.do(IDLE)) == {"play green 2"}


def test_easy_joins_a_hopeless_war_only_to_block_a_third_business():
    assert choices(red_street(1).do("play red 9, stake 50000")) == {"pass"}
    assert "pass" not in choices(red_street(2).do("play red 9, stake 50000"))


def test_easy_robs_the_colour_that_would_bring_a_third_business():
    theft = f"{IDLE}, {IDLE}, {fetch('green 9')}, {IDLE}, roll, dice steal red green"
    assert choices(red_street(1).do(theft)) == {"steal green 2"}
    assert choices(red_street(2).do(theft)) == {"steal red 0"}


def test_easy_stakes_much_on_a_strong_hand_and_little_on_a_weak_one():
    assert choices(holding(["red 10"]).do("play red 10")) == {"stake 50000"}
    assert choices(holding().do("play blue 2")) == {"stake 5000"}


def test_easy_keeps_its_cards_once_a_war_is_won():
    assert choices(holding(["red 10"]).do("play red 10, stake 5000, pass, pass")) == {"pass"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_search_starts_the_war_that_makes_it_godfather(level):
    table = red_street(2).do(f"{fetch('red 11')}, {ROUND}, {fetch('red 10')}, {ROUND}")
    assert choices(table, level, effort=200) <= {"play red 9", "play red 10", "play red 11"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_search_fights_a_would_be_godfather_with_its_best_colour(level):
    table = red_street(2).do(f"{IDLE}, {fetch('green 11')}, {IDLE}, play red 9, stake 50000")
    assert choices(table, level, effort=200) <= {"play green 3", "play green 11"}


def test_hard_does_not_bring_payday_while_it_is_behind():
    table = sicilianos(*HANDS, notes=[1000, 2000])
    table.do("play red 9, stake 2000, play black 3, stake 1000, pass, open laundry")
    for colour, kind, note in [("white", "laundry", 1000), ("blue", "antiques", 2000)]:
        rival = "green" if colour == "white" else "white"
        table.do(f"{IDLE}, play {rival} 4, stake {note}, pass, play {colour} 3, stake {note}")
        table.do(f"open {kind}, {IDLE}")
    assert len(table.view["seats"][1]["dirty"]) == 1
    assert choices(table, "hard", effort=200) == {"roll"}


def test_hard_brings_payday_while_it_is_ahead():
    table = sicilianos(*HANDS, notes=[1000])
    table.do(f"play red 9, stake 1000, pass, pass, open laundry, {ROUND}")
    assert choices(table, "hard", effort=200) != {"roll"}


def test_no_seat_in_a_playout_goes_by_a_secret():
    rollout_weights, rng = (
        RolloutWeights(tuned("tavolino.games.sicilianos.bots", "rollout_weights")),
        Rng(1),
    )
    for _, _, seen in islice(play(tavolino.load("sicilianos"), ["easy", "random"], 2), 120):
        sampler = spec_of(seen.game.name).sampler(seen)
        chosen = {rollout_action(sampler.draw(rng), rollout_weights) for _ in range(4)}
        assert len(chosen) == 1
        assert chosen <= set(seen.legal_actions)


def test_search_takes_whoever_joins_wars_for_an_old_hand():
    table = sicilianos(*HANDS)
    assert experience(table.state.observe(0)) == [1 / 2] * 3
    table.do("play red 9, stake 5000, play black 3, stake 5000, pass")
    assert experience(table.state.observe(0)) == [1 / 2, 2 / 3, 1 / 3]


def test_search_expects_a_searcher_to_have_taken_a_good_card():
    def usual_yellow(turn):
        seen, rng = sicilianos(*HANDS).do(turn).state.observe(1), Rng(1)
        sampler = spec_of(seen.game.name).sampler(seen)
        views = [seen.game.view(sampler.draw(rng), 0) for _ in range(200)]
        return sum(view["seats"][0]["hand"]["yellow"][0] for view in views) / len(views)

    assert usual_yellow("roll, dice one red red, draw yellow") == pytest.approx(6, abs=0.6)
    assert usual_yellow(fetch("yellow 2")) > 8


def test_an_appraisal_says_how_far_a_gap_varies_from_seed_to_seed():
    table = sicilianos(*HANDS).do("play red 9, stake 5000, play black 3, stake 5000, pass")
    seen = table.do("open laundry, roll, dice steal red white").state.observe(1)
    first, second = seen.legal_actions
    found = [appraise(seen, 24, seed) for seed in range(20)]
    spread = stdev(each.values[first] - each.values[second] for each in found)
    assert all(min(each.errors.values()) == 0 for each in found)
    assert fmean(max(each.errors.values()) for each in found) == pytest.approx(spread, rel=0.4)


@pytest.mark.parametrize("level", [f"level{number}" for number in range(1, 8)])
def test_a_level_with_no_reason_to_prefer_one_opens_with_any_colour(level):
    _, bot, seen = next(play(tavolino.load("sicilianos"), [level], 1))
    assert bot.policy(seen) == dict.fromkeys(seen.legal_actions, 1 / 6)


def test_only_level4_among_the_pupils_sometimes_joins_a_war_to_shed_a_note():
    table = holding(["red 10", "red 11"]).do("play red 9, stake 5000")
    assert choices(table, "level3") == {"pass"}
    assert mix(table, "level4")["pass"] == pytest.approx(2 / 3)


def test_a_pupil_who_miscounts_backs_joins_a_close_war_only_sometimes():
    table = holding(["red 10"], ["green 2", "green 11"]).do("play red 9, stake 5000")
    assert choices(table, "level3") == {"pass", "play green 2"}
