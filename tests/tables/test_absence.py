from tavolino.tables import absence, chat, rematch
from tavolino.tables.clock import deadline, next_due
from tavolino.tables.document import document
from tavolino.tables.table import KEPT
from tests.tables.sitting import ADA, BO, CY, act, finished, refused, started

THREE = ("open", "open", "open")


def test_a_bot_is_seated_only_for_someone_away_or_long_awaited():
    table = started(plan=THREE)
    with refused("not_away"):
        absence.stand_in(table, BO, 0, "easy", now=59, patience=60)
    with refused("not_away"):
        absence.stand_in(table, BO, 2, "easy", now=600, patience=60)
    assert absence.stand_in(table, BO, 0, "hard", 60, 60).seats[0].played_by == "hard"
    away = absence.mark_away(table, CY, True)
    assert absence.stand_in(away, BO, 2, "easy", 0, 60).seats[2].played_by == "easy"


def test_someone_who_left_can_take_the_seat_back_with_a_fresh_clock():
    table = absence.leave(started(clock=30), ADA)
    assert document(table, ADA)["prompt"] is None
    with refused("stood_in"):
        act(table, "serve safe 1")
    table = absence.reclaim(table, ADA, now=500)
    assert deadline(table) == 530
    assert [notice.kind for notice in table.setup.notices] == ["left", "reclaimed"]
    assert act(table, "serve safe 1").actors == (1,)


def test_a_game_that_everyone_has_left_waits_for_them():
    table = absence.leave(started(), ADA)
    assert next_due(table).seat == 0
    assert next_due(absence.leave(table, BO)) is None


def test_acting_shows_that_one_is_not_away():
    assert not act(absence.mark_away(started(), ADA, True), "serve safe 1").seats[0].away


def test_nobody_is_away_from_a_shared_device():
    table = started(shared=True)
    assert absence.mark_away(table, BO, True) is table


def test_someone_removed_in_play_loses_the_seat_to_a_bot_for_good():
    table = absence.remove(started(), ADA, 1)
    assert table.seats[1].kind == "bot"
    with refused("wrong_token"):
        absence.reclaim(table, BO, 0)
    with refused("remove_self"):
        absence.remove(table, ADA, 0)
    with refused("no_person"):
        absence.remove(table, ADA, 1)


def test_rematches_keep_the_seats_and_add_up_the_score():
    table, wins = started(plan=THREE), [0, 0, 0]
    for games in (1, 2, 3):
        table = finished(table)
        wins = [a + b for a, b in zip(wins, table.state.returns(), strict=True)]
        assert (document(table, BO)["score"], document(table, BO)["games"]) == (wins, games)
        old, table = rematch.rematch(table, CY, True, 0)
        assert (old.setup.next, table.status, table.find(BO)) == (table.id, "playing", 1)
        assert rematch.rematch(old, BO, True, 0) == (old,)


def test_a_rematch_waits_for_the_seat_of_a_host_who_left():
    _, table = rematch.rematch(finished(absence.leave(started(plan=THREE), ADA)), CY, True, 0)
    assert (table.status, table.seats[0].kind, table.setup.host) == ("waiting", "open", BO)


def test_there_is_no_rematch_before_the_end():
    with refused("not_over"):
        rematch.rematch(started(), ADA, True, 0)


def test_only_the_newest_chat_is_kept_and_its_ids_go_on_rising():
    table = started()
    for number in range(KEPT + 5):
        table = chat.say(table, BO, f"Line {number}", 99)
    assert [line.id for line in table.setup.chat] == list(range(6, KEPT + 6))


def test_a_taunt_cannot_name_any_other_entry_and_typing_can_be_turned_off():
    with refused("no_taunt"):
        chat.taunt(started(), ADA, "error.internal")
    with refused("chat_off"):
        chat.say(started(chat=False), ADA, "Hello", 99)
