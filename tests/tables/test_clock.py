from tavolino.tables import absence, lobby, play
from tavolino.tables.clock import deadline, next_due, overdue, pause, resume
from tests.support.tables import ADA, BO, act, battle, document, refused, started


def test_a_pause_stops_people_and_clocks_and_says_who_made_it():
    table = pause(started(clock=30), ADA, now=10)
    told = document(table, ADA)
    assert (told["paused"], told["prompt"]) == ({"seat": 0, "name": "Ada"}, None)
    assert (told["deadline"], next_due(table)) == (None, None)
    with refused("paused"):
        act(table, "serve safe 1")
    assert deadline(resume(pause(table, ADA, now=50), ADA, now=500)) == 520


def test_only_the_host_pauses_and_resumes():
    with refused("host_only"):
        pause(started(), BO, 0)
    with refused("host_only"):
        resume(pause(started(), ADA, 0), BO, 0)


def test_a_bot_that_was_thinking_does_not_move_during_a_pause():
    table = pause(started(plan=("easy", "open")), ADA, 0)
    action = table.state.legal_actions(0)[0]
    assert play.answer_by_bot(table, 0, table.prompt_id(0), play.Choice(action), 99) is table


def test_a_clock_set_during_a_pause_is_whole_afterwards():
    table = lobby.adjust(pause(started(), ADA, 100), ADA, {"clock": 30}, 200)
    assert deadline(resume(table, ADA, 300)) == 330


def test_nobody_is_slow_during_a_pause_or_with_time_on_the_clock():
    assert overdue(started(), 99, patience=60) == [0]
    assert overdue(pause(started(), ADA, 0), 99, patience=60) == []
    with refused("not_away"):
        absence.stand_in(started(clock=300), BO, 0, "easy", now=99, patience=60)


def test_on_one_device_each_bidder_has_their_own_time():
    table = battle(clock=30, shared=True)
    assert (document(table, None)["timed"], deadline(table)) == ([0], 30)
    table = act(table, "bid 1", 0, now=29)
    assert (document(table, None)["timed"], deadline(table)) == ([1], 59)
