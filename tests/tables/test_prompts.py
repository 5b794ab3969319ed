import json

import pytest

from tavolino import GAMES
from tavolino.specs import describe
from tavolino.tables import play
from tavolino.tables.document import Document, document_json
from tests.support.tables import ADA, BO, act, battle, document, finished, refused, started


@pytest.mark.parametrize("game", GAMES)
def test_no_prompt_id_is_ever_used_twice(game):
    options = {} if game == "wine" else {"turn_limit": 30}
    table = started(game, ("open",) * describe(game)["default_players"], options)
    ids = []
    while table.actors:
        prompt = document(table, table.seats[table.actors[0]].key)["prompt"]
        ids.append(prompt["id"])
        table = act(table, prompt["actions"][-1])
    assert len(set(ids)) == len(ids) > 3


@pytest.mark.parametrize("key", [ADA, BO, None])
def test_a_document_has_each_declared_field_once_and_then_what_was_added(key):
    for table in (started(), finished(started())):
        written = document_json(table, key, 1, "url", {"ack": 7})
        fields = [name for name, _ in json.loads(written, object_pairs_hook=list)]
        assert sorted(fields) == sorted([*Document.__annotations__, "ack"])


def test_the_same_answer_again_changes_nothing_even_after_the_game():
    table = started()
    prompt = table.prompt_id(0)
    table = finished(act(table, "serve safe 1"))
    assert play.answer(table, ADA, prompt, "Serve  Safe 1", 0) is table


@pytest.mark.parametrize("other", ["serve poisoned 1", "drink", "nonsense"])
def test_a_different_answer_to_an_answered_prompt_is_refused(other):
    table = started()
    with refused("prompt_answered"):
        play.answer(act(table, "serve safe 1"), ADA, table.prompt_id(0), other, 0)


def test_a_second_tap_never_answers_the_next_question():
    table = act(started(), "serve safe 1")
    with refused("prompt_answered"):
        play.answer(act(table, "peek"), BO, table.prompt_id(1), "pass 0", 0)


def test_one_sealed_bid_leaves_the_other_prompt_as_it_was():
    table = battle()
    assert document(act(table, "bid 1", 0), BO)["prompt"] == document(table, BO)["prompt"]


@pytest.mark.parametrize("guess", ["bid 0", "bid 1", "bid 99", "nonsense"])
def test_a_rivals_prompt_gets_one_refusal_whatever_the_guess(guess):
    table = battle()
    with refused("unknown_prompt"):
        play.answer(act(table, "bid 1", 0), BO, table.prompt_id(0), guess, 0)


def test_a_prompt_that_has_not_been_put_yet_cannot_be_answered():
    table = started()
    with refused("unknown_prompt"):
        play.answer(table, BO, table.prompt_id(1), "drink", 0)


def test_a_hint_is_announced_once_for_a_decision():
    table = started()
    noted = play.note_hint(table, ADA, table.prompt_id(0))
    assert [(notice.kind, notice.name) for notice in noted.room.notices] == [("hint", "Ada")]
    assert play.note_hint(noted, ADA, table.prompt_id(0)) is noted


def test_a_hint_needs_the_hosts_leave_and_a_decision_to_make():
    with refused("hints_off"):
        play.hinted_seat(started(hints=False), ADA)
    with refused("not_awaited"):
        play.hinted_seat(started(), BO)
