from tavolino.tables import absence, rematch
from tavolino.tables.clock import next_due, pause
from tavolino.tables.recording import record
from tests.support.tables import ADA, BO, CY, act, document, finished, refused, seated, started

THREE = ("open",) * 3


def test_one_of_two_who_resigns_gives_the_other_the_game():
    table = absence.resign(act(started(clock=30), "serve safe 1"), ADA)
    told = document(table, BO)
    assert (told["status"], told["returns"], told["score"]) == ("over", [0, 1], [0, 1])
    assert (told["prompt"], told["actors"], next_due(table)) == (None, [], None)
    assert record(table).to_json()["ended"] == {"reason": "resigned", "seat": 0}
    assert record(table).returns() == [0, 1]
    _, sequel = rematch.rematch(table, BO, True, 0)
    assert (sequel.status, sequel.score, sequel.seats[0].resigned) == ("playing", [0, 1], False)


def test_resigning_counts_once_and_the_rival_is_too_late_to_resign_or_move():
    table = absence.resign(started(), BO)
    assert absence.resign(table, BO) is table
    with refused("not_playing"):
        absence.resign(table, ADA)
    with refused("game_stopped"):
        act(table, "serve safe 1", seat=0)


def test_there_is_nothing_to_resign_in_a_lobby():
    with refused("not_playing"):
        absence.resign(seated(), ADA)


def test_a_game_resigned_during_a_pause_leaves_no_pause_for_the_rematch():
    table = absence.resign(pause(started(), ADA, 0), BO)
    assert document(rematch.rematch(table, ADA, True, 0)[1], ADA)["paused"] is None


def test_with_more_seats_a_bot_plays_on_and_what_it_wins_is_nobodys():
    table = started(plan=THREE)
    winner = finished(table).returns.index(1)
    key = table.seats[winner].key
    table = finished(absence.resign(table, key))
    assert (table.state.returns()[winner], record(table).ended) == (1, None)
    assert table.returns == table.score == record(table).returns() == [0, 0, 0]
    _, sequel = rematch.rematch(table, CY, True, 0)
    assert (sequel.find(key), sequel.seats[winner].played_by) == (winner, None)


def test_a_resignation_is_not_undone_by_leaving_and_coming_back():
    table = absence.resign(started(plan=THREE), ADA)
    with refused("resigned"):
        absence.reclaim(table, ADA, 0)
    table = absence.reclaim(absence.leave(table, ADA), ADA, 0)
    assert (table.seats[0].left, next_due(table).seat) == (False, 0)
    with refused("resigned"):
        act(table, "serve safe 1")


def test_bots_finish_a_game_whose_only_person_resigned_and_left():
    table = absence.resign(started(plan=("open", "easy", "easy")), ADA)
    assert next_due(absence.leave(table, ADA)).seat == 0
