"""Who wins a game that is stopped early: W9, S14 and C23."""

from dataclasses import replace

import pytest

import tavolino
from tavolino.core.standings import last_settled, standings_at
from tavolino.records import Record, parse_record
from tavolino.records.outcome import Rulings, outcome_of, stop_early
from tests.support.script import Script, finished, sicilianos, walk


def standings(state):
    return standings_at(state.game, last_settled(state))


def shares(state, **rulings):
    return stop_early(state, Rulings(**rulings)).shares


def test_w9_a_seat_stands_at_its_safe_drinks_less_its_poisoned_ones():
    wine = Script("wine").do("first 0, serve safe 1, drink, serve poisoned 2, drink")
    assert standings(wine.state) == [0, 1, -1]
    assert shares(wine.state) == (0, 1, 0)
    assert shares(wine.state, resigned=(1,)) == (1, 0, 0)


def test_w9_a_seat_that_is_out_wins_nothing_even_if_nobody_else_can():
    wine = Script("wine", poison_limit=1).do("first 0, serve poisoned 1, drink")
    assert shares(wine.state) == (0.5, 0, 0.5)
    assert shares(wine.state, resigned=(0,), forfeited=(2,)) == (0, 0, 0)


def test_s14_a_seat_stands_at_the_nearer_of_its_two_goals():
    game = tavolino.load("sumo", coins_to_win=3, knockouts_to_win=4)
    seen = set()
    for seed in range(5):
        for state in walk(game, seed):
            view = state.observe(None).view
            ways = [(len(view["locked"][n]) / 3, view["knocked_out"][1 - n] / 4) for n in (0, 1)]
            assert standings(state) == [max(way) for way in ways]
            seen.update((locked > out) - (locked < out) for locked, out in ways)
    assert seen == {-1, 0, 1}


def test_c23_a_war_counts_only_once_it_is_fully_settled():
    hands = [f"black {n}, white {n}, red {n}, blue {n}" for n in (2, 3, 4)]
    war = sicilianos(*hands)
    for text in ("play black 2", "stake 50000", "pass", "pass"):
        assert standings(war.do(text).state) == [-250_000] * 3
    assert war.view["seats"][0]["clean"] == 100_000
    assert standings(war.do("open laundry").state) == [0, -250_000, -250_000]
    outcome = outcome_of(war.state, stop_early(war.state, Rulings()), Rulings())
    assert [score["total"] for score in outcome["details"]["scores"]] == standings(war.state)


def reread(record):
    return parse_record(record.dumps())


def test_a_record_keeps_the_shares_and_one_without_them_is_shared_equally():
    state = Script("wine").do("first 0, serve safe 1, drink").state
    ended = {"reason": "round_ended", "seat": None}
    assert reread(Record.of(state, ended=ended | {"shares": [0, 1, 0]})).returns() == [0, 1, 0]
    assert reread(Record.of(state, ended=ended)).returns() == [1 / 3] * 3


@pytest.mark.parametrize(
    "given", [[1, 1, 1], [1, 0], "all", [None, 0, 1], [-1, 1, 1], [True, 0, 0]]
)
def test_shares_that_are_not_those_of_one_win_are_passed_over(given):
    ended = {"reason": "round_ended", "shares": given}
    assert reread(Record.of(Script("wine").state, ended=ended)).returns() == [1 / 3] * 3


@pytest.mark.parametrize("kind", ["resigned", "removed", "forfeited"])
def test_what_a_bot_wins_for_someone_who_cannot_score_is_nobodys(kind):
    record = Record.of(finished(tavolino.load("wine", players=4), 0))
    (winner,) = record.outcome()["winners"]
    outcome = reread(replace(record, rulings=Rulings(**{kind: (winner,)}))).outcome()
    assert (outcome["shares"], outcome["winners"], outcome[kind]) == ([0] * 4, [], [winner])
    assert [each["key"] for each in outcome["why"]] == [f"outcome.{kind}", "outcome.bot_won"]
