import pytest

from tavolino.runtime.limits import read_limits
from tavolino.tables import absence, chat, keys, lobby
from tavolino.tables.names import clean_text, told_apart
from tavolino.tables.room import Seat
from tests.support.tables import ADA, BO, CY, document, refused, seated, started

THREE = ("open", "open", "open")


def names(table):
    return [seat.name for seat in table.seats]


def test_the_host_takes_the_first_open_seat():
    assert names(seated(plan=("easy", "open", "hard"))) == ["Bot Gino", "Ada", "Bot Rosa"]


def test_joining_again_with_one_key_changes_nothing_even_after_the_start():
    table = started()
    assert lobby.join(table, BO, "Someone else") is table


def test_a_table_starts_only_when_full_and_a_repeated_start_changes_nothing():
    with refused("seats_open"):
        lobby.start(seated(people=1), ADA, False, 0)
    table = started()
    assert lobby.start(table, ADA, True, 9) is table


def test_a_shuffle_reaches_every_order():
    orders = {tuple(names(lobby.start(seated(plan=THREE), ADA, True, 0))) for _ in range(200)}
    assert len(orders) == 6


@pytest.mark.parametrize(("game", "seats"), [("wine", 4), ("sumo", 2), ("sicilianos", 4)])
def test_whoever_the_host_names_goes_first_after_any_shuffle(game, seats):
    for _ in range(12):
        table = lobby.start(seated(game, ("open",) * seats, first=1), ADA, True, 0)
        assert [table.seats[seat].name for seat in table.actors] == ["Bo"]


def test_rearranging_moves_people_with_their_words_and_their_right_to_begin():
    table = chat.say(seated(first=1), BO, "Hello", 99)
    table = lobby.rearrange(table, ADA, plan=[1, "hard", 0])
    assert names(table) == ["Bo", "Bot Gino", "Ada"]
    assert (table.game.players, table.room.settings.first, table.room.chat[0].seat) == (3, 0, 0)


@pytest.mark.parametrize(
    ("plan", "code"),
    [([0, "easy"], "person_dropped"), ([0, 1, 1], "seat_twice"), ([0, 1, 2], "no_seat")],
)
def test_rearranging_never_loses_or_doubles_a_person(plan, code):
    with refused(code):
        lobby.rearrange(seated(), ADA, plan=plan)


def test_house_rules_outlast_a_change_of_seats_and_are_fixed_by_the_start():
    table = lobby.rearrange(seated(), ADA, options={"safe_limit": 4})
    table = lobby.rearrange(table, ADA, plan=[0, 1, "easy"])
    assert table.room.options == {"players": 3, "poison_limit": 2, "safe_limit": 4}
    with refused("already_started"):
        lobby.rearrange(lobby.start(table, ADA, False, 0), ADA, options={})


def test_a_host_who_leaves_the_lobby_hands_it_over():
    table = absence.leave(seated(plan=THREE), ADA)
    assert names(table) == ["", "Bo", "Cy"]
    assert [document(table, key)["host"] for key in (BO, CY)] == [True, False]
    with refused("wrong_token"):
        document(table, ADA)


def test_a_host_left_alone_keeps_the_table_and_can_sit_down_again():
    table = absence.leave(seated(people=1), ADA)
    assert document(lobby.join(table, ADA, "Ada"), ADA)["host_seat"] == 0


def test_those_who_join_after_the_host_left_can_start():
    table = absence.leave(seated(people=1), ADA)
    table = lobby.join(lobby.join(table, BO, BO), CY, CY)
    assert "start" in document(table, BO)["may"]
    assert lobby.start(table, BO, False, 0).status == "playing"


def test_a_host_can_give_up_the_seat_and_stay_host():
    table = lobby.join(lobby.stand_up(seated(), ADA), CY, CY)
    told = document(table, ADA)
    assert (told["seat"], told["host"], told["names"]) == (None, True, ["Cy", "Bo"])
    assert told["may"] == ["arrange", "adjust", "start"]


def test_someone_removed_is_not_seated_again_and_a_lock_keeps_everyone_out():
    table = absence.remove(seated(), ADA, 1)
    with refused("removed"):
        lobby.join(table, BO, BO)
    assert document(table, None)["may"] == ["join"]
    table = lobby.adjust(table, ADA, {"locked": True}, 0)
    assert document(table, None)["may"] == []
    with refused("table_locked"):
        lobby.join(table, CY, CY)


def test_the_games_log_does_not_begin_with_the_lobbys_and_ids_go_on_rising():
    table = lobby.start(lobby.join(absence.leave(seated(), BO), BO, BO), ADA, False, 0)
    assert table.room.notices == ()
    assert [notice.id for notice in absence.leave(table, BO).room.notices] == [2]


def test_the_right_to_begin_does_not_pass_to_whoever_takes_the_seat():
    assert absence.leave(seated(first=1), BO).room.settings.first is None
    assert absence.remove(seated(first=1), ADA, 1).room.settings.first is None


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Sam", "Sam"),
        ("Sam", "Sam\u200b"),
        ("Sam", "S\u00adam\ufe0f"),
        ("Sam", "S\u0430m"),
        ("Al", "AI"),
        ("Ian", "IAN"),
        ("Jo Ann", "Jo\u00a0 Ann"),
        ("Zo\u00eb", "Zoe\u0308"),
    ],
)
def test_a_namesake_has_one_label_in_the_chat_and_through_any_change_of_seats(name, twin):
    table = lobby.join(lobby.rename(seated(people=1), ADA, name), BO, twin)
    table = lobby.rearrange(chat.say(table, BO, "Hello", 99), ADA, plan=[1, 0])
    told = document(table, BO)
    assert (told["names"], told["chat"][0]["name"]) == ([f"{twin} 2", name], f"{twin} 2")
    assert document(absence.leave(table, ADA), BO)["names"] == [f"{twin} 2", ""]


def test_names_that_differ_to_the_eye_are_left_alone():
    unlike = ["Zoe", "Zoë", "Ali", "All", "Надя", "Hadia", "李", "季"]
    assert told_apart(unlike) == unlike


def test_namesakes_stored_without_labels_keep_the_ones_that_they_were_shown():
    table = seated().with_room(seats=(Seat("Sam", ADA), Seat("Sam", BO)))
    assert lobby.rearrange(table, ADA, plan=[1, 0]).room.labels == ["Sam 2", "Sam"]


def test_a_corrected_name_is_corrected_in_the_chat():
    table = lobby.rename(chat.say(started(), BO, "Hello", 99), BO, "Bob")
    assert [line.name for line in table.room.chat] == ["Bob"]


def test_namesakes_are_numbered_without_taking_anyone_elses_name():
    labels = told_apart(["Sam", "sam", "Sam 2", "", "", "Ｓam"])
    assert labels == ["Sam", "sam 3", "Sam 2", "", "", "Ｓam 4"]


@pytest.mark.parametrize("typed", ["\u200b", "\u3164", "\u00a0 \u3000", "\u0301", "\u2800"])
def test_a_name_that_draws_nothing_is_blank(typed):
    with refused("name_blank"):
        clean_text(typed, "name", 40)


@pytest.mark.parametrize("token", ["", "short", "0" * 31, "a token with spaces in it!", "é" * 40])
def test_a_token_too_short_for_128_bits_is_refused(token):
    with refused("weak_token"):
        keys.accept_token(token)


def test_a_code_is_read_however_it_is_typed():
    assert keys.read_code(" bcd-fg h\n") == "BCDFGH"
    assert keys.read_code("BCDFGA") is None


def test_a_flag_overrides_a_variable_and_a_bad_limit_is_named():
    variables = {"TAVOLINO_LIMIT_SOCKETS": "5", "TAVOLINO_LIMIT_TABLES": "1,000", "HOME": "x"}
    limits = read_limits(["Sockets = 7"], variables)
    assert (limits.sockets, limits.tables) == (7, 1000)
    with refused("limit_unknown"):
        read_limits(["socket=7"], {})
    with refused("limit_value"):
        read_limits(["sockets=0"], {})
