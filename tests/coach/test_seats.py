"""Whose mistakes a review names, and how another action compares with the one played."""

from dataclasses import replace

import pytest

import tavolino
from tavolino import Record, TavolinoError, review
from tavolino.coach import reviews
from tavolino.coach.steps import review_step
from tavolino.records.record import Holder, Practice
from tests.coach.games import NARROW, decisions, played, record_named

# Random play on a small board is full of blunders.
GAME = played("sumo", "random", 3, board=NARROW, turn_limit=20)
ADA, BOT = Holder(0, 0, "Ada"), Holder(1, 0, "Bot", "easy")


@pytest.fixture(autouse=True)
def short_chart(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_POINTS", 2)


def blamed(record, seat):
    return [(each["seat"], each["step"]) for each in review(record, seat, 12)["mistakes"]]


def test_the_blunder_on_a_games_last_action_is_found(monkeypatch):
    monkeypatch.setattr(reviews, "_spread", lambda steps, most: set(steps[-1:]))  # to save time
    record = record_named("missed-blunder")
    last = {each["step"]: each for each in review(record, 0)["mistakes"]}[len(record.actions) - 1]
    assert (last["played"], last["better"]) == ("pass", "play yellow 4")


@pytest.mark.slow
def test_a_seats_review_values_each_of_its_choices_and_lists_every_one_of_its_mistakes(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_MISTAKES", 1)
    found = review(GAME, 0, 12)
    own = [each for each in decisions(GAME) if each.seat == 0 and len(each.legal_actions) > 1]
    assert [len(each["choices"]) for each in found["judgements"]] == [
        len(each.legal_actions) for each in own
    ]
    mistakes = [each for each in found["judgements"] if each["mistake"]]
    assert found["mistakes"] == sorted(mistakes, key=lambda each: -each["cost"])
    assert len(mistakes) > 1


@pytest.mark.parametrize("person", [0, 1])
@pytest.mark.slow
def test_a_bots_mistakes_never_crowd_out_a_persons(monkeypatch, person):
    monkeypatch.setattr(reviews, "MOST_MISTAKES", 1)
    holders = [ADA._replace(seat=person), BOT._replace(seat=1 - person)]
    listed = review(replace(GAME, holders=holders), None, 12)["mistakes"]
    # A win that was passed over is always named, and takes nobody's place.
    assert person in [each["seat"] for each in listed]
    assert [each["seat"] for each in listed if not each["declined_win"]] in ([], [person])


@pytest.mark.parametrize("chooser", ["clock", "stand_in", "bot", "earlier"])
@pytest.mark.slow
def test_a_person_is_not_blamed_for_what_another_chose(chooser):
    _, step = blamed(GAME, 0)[0]
    record = {
        "bot": replace(GAME, holders=[ADA, BOT, Holder(0, step, "Heir", "easy")]),
        "earlier": replace(GAME, practice=Practice(step + 1, 0, False)),
    }.get(chooser, replace(GAME, chosen_by={step: chooser}))
    assert (0, step) not in blamed(record, 0)
    judged = review_step(record, step, effort=12)
    assert (judged["chooser"], judged["mistake"]) == (chooser, False)
    assert judged["cost"] > 0.03


def test_a_stand_ins_choices_are_not_read_as_the_persons_habits():
    game = tavolino.load("wine", players=2, poison_limit=5, safe_limit=5)
    always = [
        (0, "serve poisoned 1"), (1, "drink"), (1, "serve safe 0"), (0, "drink"),
    ]  # fmt: skip
    actions = [(seat, game.parse_action(text)) for seat, text in [(-1, "first 0"), *always * 4]]
    assert {each["seat"] for each in review(Record(game, actions))["habits"]} == {0, 1}
    chosen_by = {step: "stand_in" for step, (seat, _) in enumerate(actions) if seat == 0}
    habits = review(Record(game, actions, chosen_by=chosen_by))["habits"]
    assert {each["seat"] for each in habits} == {1}


@pytest.mark.slow
def test_trying_again_is_judged_by_the_reviews_own_values():
    verdicts = set()
    for judged in review(GAME, 0, 12)["judgements"][-5:]:
        values = {each["action"]: each["value"] for each in judged["choices"]}
        for action, value in values.items():
            tried = review_step(GAME, judged["step"], action, judged["effort"])["tried"]
            gain = value - values[judged["played"]]
            assert tried["verdict"] == ("same" if not gain else "better" if gain > 0 else "worse")
            verdicts.add(tried["verdict"])
    assert verdicts == {"better", "same", "worse"}


def test_another_action_cannot_be_tried_in_a_game_that_is_still_going_on():
    going_on, action = replace(GAME, actions=GAME.actions[:3]), "a1-a2"
    with pytest.raises(TavolinoError, match="has not ended"):
        review_step(going_on, 0, action, 1)
    resigned = replace(going_on, ended={"reason": "resigned", "seat": 1})
    assert review_step(resigned, 0, action, 1)["tried"]["action"] == action


@pytest.mark.parametrize("action", ["bid 1", "nonsense"])
def test_an_action_that_was_not_legal_there_is_refused(action):
    with pytest.raises(tavolino.IllegalAction):
        review_step(GAME, 0, action, 1)


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_a_seat_that_the_game_lacks_is_refused(seat):
    with pytest.raises(tavolino.OptionError, match="seat"):
        review(GAME, seat)
