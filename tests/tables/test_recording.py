import random

from pydantic_core import from_json

from tavolino.records import parse_record
from tavolino.tables import absence, play, replays
from tavolino.tables.recording import file_name, record
from tests.support.tables import ADA, BO, act, document, finished, started

CLOCK = 30


def by_bot(table):
    seat = table.actors[0]
    action = random.Random(0).choice(table.state.legal_actions(seat))
    return play.answer_by_bot(
        table, seat, table.prompt_id(seat), play.Choice(action), table.asked_at + CLOCK
    )


def by_person(table):
    key = table.seats[table.actors[0]].key
    return act(table, document(table, key)["prompt"]["actions"][0])


def eventful_game():
    """Each seat has two steps a turn, and no battle comes so soon."""
    table = by_bot(by_person(started("sumo", clock=CLOCK, theme="family")))
    table = absence.reclaim(by_bot(absence.leave(table, BO)), BO, 0)
    table = by_person(by_person(by_person(table)))
    return absence.resign(by_bot(absence.remove(table, ADA, 1)), ADA)


def test_the_record_says_who_chose_each_action_and_who_held_the_seat():
    saved = parse_record(record(eventful_game()).dumps())
    told = [(saved.name_at(seat, n), saved.chooser(n)) for n, (seat, _) in enumerate(saved.actions)]
    assert told == [
        ("Ada", "player"),
        ("Ada", "clock"),
        ("Anon", "stand_in"),
        ("Anon", "player"),
        ("Ada", "player"),
        ("Ada", "player"),
        ("Bot Gino", "bot"),
    ]
    assert saved.names == ["Ada", "Anon"]


def test_a_replay_has_the_records_theme_choosers_and_resignation():
    table = eventful_game()
    replay = from_json(replays.frames(record(table).dumps().encode(), None, 0, 3, 0))
    assert [frame["chooser"] for frame in replay["frames"]] == [None, "player", "clock"]
    assert (replay["theme"], replay["returns"]) == ("family", [0, 1])


def test_a_family_tables_file_is_not_named_for_wine():
    assert "wine" not in file_name(started(theme="family"))
    assert file_name(started()).startswith("wine-")


def test_a_tables_record_opens_however_long_its_names():
    table = started().with_person(0, name="a" * 201).with_person(1, name="b" * 5000)
    names = parse_record(record(finished(table)).dumps()).names
    assert names == ["a" * 201, "b" * 999 + "…"]
