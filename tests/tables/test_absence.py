import pytest

from tavolino.tables import absence, chat, lobby
from tavolino.tables.clock import deadline, next_due, overdue
from tavolino.tables.room import KEPT
from tests.support.tables import ADA, BO, CY, act, document, refused, started

THREE = ("open", "open", "open")


def test_a_bot_is_seated_only_for_someone_away_or_long_awaited():
    table = started(plan=THREE)
    with refused("not_away"):
        absence.stand_in(table, BO, 0, "easy", now=59, patience=60)
    with refused("not_away"):
        absence.stand_in(table, BO, 2, "easy", now=600, patience=60)
    assert absence.stand_in(table, BO, 0, "hard", 60, 60).seats[0].played_by == "hard"
    away = absence.connect(table, CY, (), 0)
    assert absence.stand_in(away, BO, 2, "easy", 0, 60).seats[2].played_by == "easy"


def test_someone_who_left_can_take_the_seat_back_with_the_time_that_they_had():
    table = absence.leave(started(clock=30), ADA)
    assert document(table, ADA)["prompt"] is None
    with refused("stood_in"):
        act(table, "serve safe 1")
    table = absence.reclaim(table, ADA, now=20)
    assert deadline(table) == 30
    assert [notice.kind for notice in table.room.notices] == ["left", "reclaimed"]
    assert act(table, "serve safe 1").actors == (1,)


def test_taking_a_seat_back_does_not_restart_the_wait_but_a_move_does():
    table = absence.reclaim(absence.stand_in(started(), BO, 0, "easy", 60, 60), ADA, now=61)
    assert overdue(table, 61, patience=60) == [0]
    assert overdue(act(table, "serve safe 1", now=62), 121, patience=60) == []


@pytest.mark.parametrize(("shared", "others"), [(False, [ADA, BO, "unknown"]), (True, None)])
def test_one_device_takes_all_its_seats_back_at_once_with_a_whole_clock(shared, others):
    table = absence.leave_together(started(plan=THREE, clock=30, shared=shared), CY, [ADA, BO])
    table = absence.reclaim_together(table, CY, others, now=500)
    assert [seat.played_by for seat in table.seats] == [None] * 3
    assert deadline(table) == 530


def test_one_seat_of_a_device_can_be_dropped_and_taken_back_alone():
    table = absence.leave(absence.leave(started(plan=THREE, shared=True), BO), CY)
    table = absence.reclaim_together(table, BO, None, 0)
    assert [seat.left for seat in table.seats] == [False, False, True]


def test_a_host_who_leaves_in_play_has_a_deputy_until_they_are_back():
    table = absence.leave(started(plan=THREE), ADA)
    assert [document(table, key)["host"] for key in (ADA, BO, CY)] == [False, True, False]
    assert lobby.adjust(table, BO, {"hints": False}, 0) is not table
    assert document(absence.reclaim(table, ADA, 0), BO)["host_seat"] == 0


def test_a_deputy_who_removes_the_host_is_host_for_good():
    table = absence.remove(absence.leave(started(plan=THREE), ADA), BO, 0)
    assert (table.room.host, table.knows(ADA)) == (BO, False)


def test_what_a_removed_person_did_stays_theirs():
    before = act(act(started(), "serve safe 1"), "peek")
    told = document(absence.remove(before, ADA, 1), ADA)
    assert told["former"] == [{"seat": 1, "name": "Anon", "event_count": len(told["events"])}]


def test_a_game_that_everyone_has_left_waits_for_them():
    table = absence.leave(started(), ADA)
    assert next_due(table).seat == 0
    assert next_due(absence.leave(table, BO)) is None


def test_acting_shows_that_one_is_not_away():
    assert not act(absence.connect(started(), ADA, (), 0), "serve safe 1").seats[0].away


def test_nobody_is_away_from_a_shared_device():
    table = started(shared=True)
    assert not document(absence.connect(table, BO, (), 0), ADA)["seats"][1]["away"]


def test_someone_removed_in_play_loses_the_seat_to_a_bot_for_good():
    table = absence.remove(started(), ADA, 1)
    assert table.seats[1].kind == "bot"
    with refused("wrong_token"):
        absence.reclaim(table, BO, 0)
    with refused("remove_self"):
        absence.remove(table, ADA, 0)
    with refused("no_person"):
        absence.remove(table, ADA, 1)


def test_only_the_newest_chat_is_kept_and_its_ids_go_on_rising():
    table = started()
    for number in range(KEPT + 5):
        table = chat.say(table, BO, f"Line {number}", 99)
    assert [line.id for line in table.room.chat] == list(range(6, KEPT + 6))


def test_a_taunt_cannot_name_any_other_entry_and_typing_can_be_turned_off():
    with refused("no_taunt"):
        chat.taunt(started(), ADA, "error.internal")
    with refused("chat_off"):
        chat.say(started(chat=False), ADA, "Hello", 99)
