import json
from pathlib import Path

import pytest

import tavolino
from tests.support.conservation import CONSERVED

STORED = Path(__file__).parent / "released"
EXAMPLE = {
    "format": 1,
    "game": "wine",
    "rules": 1,
    "options": {"players": 2},
    "names": ["Niccolò", "Bo"],
    "actions": [[-1, "first 0"], [0, "serve safe 1"], [1, "drink"]],
}
TEXT = json.dumps(EXAMPLE, indent=1, ensure_ascii=False)


@pytest.mark.parametrize(
    ("file", "reason", "returns"),
    [
        ("wine-safe", "safe", [0, 0, 1]),
        ("wine-last", "last", [0, 0, 1]),
        ("sumo-locked", "locked", [1, 0]),
        ("sumo-knockouts", "knockouts", [1, 0]),
        ("sumo-draw", "turn_limit", [0.5, 0.5]),
        ("sicilianos-godfather", "godfather", [0, 0, 0, 1]),
        ("sicilianos-payday", "payday", [0, 1, 0, 0, 0, 0]),
        ("sicilianos-shared-payday", "payday", [0.5, 0, 0.5]),
        ("sicilianos-turn-limit", "turn_limit", [0, 1, 0, 0]),
    ],
)
def test_the_stored_record_of_each_ending_still_replays(file, reason, returns):
    record = tavolino.read_record(STORED / f"{file}.json")
    for steps in range(0, len(record.actions), 7):
        CONSERVED[record.game.name](record.replay(steps))
    state = record.replay()
    assert (state.observe(None).view["result"]["reason"], state.returns()) == (reason, returns)
    assert record.dumps() == (STORED / f"{file}.json").read_text(encoding="utf-8")


def test_a_written_record_holds_every_option_and_the_boards_picture():
    written = tavolino.Record.of(tavolino.load("sumo", board="wide").new_state()).to_json()
    assert set(written["options"]) == {"board", "max_stones", "second_player_stones", "turn_limit"}
    assert written["options"]["board"].startswith(" o o o o\n")


def test_names_rules_and_options_may_be_missing_and_giving_up_is_kept():
    ended = {"reason": "resigned", "seat": 0}
    record = tavolino.parse_record({"format": 1, "game": "wine", "actions": [], "ended": ended})
    assert (record.game, record.names) == (tavolino.load("wine", rules=1), None)
    assert tavolino.parse_record(record.dumps()).ended == ended


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        ("\n\n  " + TEXT.replace("\n", "  \n\n    ")).encode(),
        TEXT.replace("serve safe", "Serve  SAFE").replace("wine", "Wine").encode(),
        TEXT.replace(": 1,", ": 1.0,").replace(": 2", ": 2.0").encode(),
    ],
    ids=["bom", "notepad", "no-bom", "ansi", "spacing", "case", "points"],
)
def test_an_untidy_record_is_the_clean_one(saved, tmp_path):
    (tmp_path / "game.json").write_bytes(saved)
    assert tavolino.read_record(tmp_path / "game.json") == tavolino.parse_record(EXAMPLE)


def changed(**fields):
    return json.dumps(EXAMPLE | fields)


@pytest.mark.parametrize("value", [7, "dark", [None, {"seat": 9}], {"clock": [99, "1", True]}])
@pytest.mark.parametrize("field", ["theme", "holders", "chosen_by"])
def test_another_programs_use_of_a_newer_fields_name_is_passed_over(field, value):
    assert tavolino.parse_record(changed(**{field: value})) == tavolino.parse_record(EXAMPLE)


def test_a_record_that_does_not_say_who_chose_gives_each_action_to_its_seat():
    record = tavolino.parse_record(EXAMPLE)
    assert [record.chooser(index) for index in range(3)] == ["chance", "player", "player"]
    assert (record.name_at(1, 2), record.theme) == ("Bo", None)


def test_a_blank_name_reads_as_the_seats_number():
    assert tavolino.parse_record(changed(names=[" \u200b", "Bo"])).names == ["Seat 0", "Bo"]


def test_a_number_that_json_cannot_write_is_not_kept_in_the_ending():
    record = tavolino.parse_record(changed(ended={"seat": "?"}).replace('"?"', "1e999"))
    assert record.ended == {"seat": None}


@pytest.mark.parametrize(
    ("saved", "sentence"),
    [
        ("", "It is empty."),
        (b"PK\3\4\x14\0", "It is a zip file. Unpack it, and open one of the records inside."),
        (changed(actions=[[0, "drink"]]), "Action 1 “drink”: Chance acts next."),
    ],
)
def test_a_record_without_a_source_is_refused_in_a_sentence_of_its_own(saved, sentence):
    with pytest.raises(tavolino.RecordError) as caught:
        tavolino.parse_record(saved, source="")
    assert str(caught.value) == sentence


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (TEXT[:-30], "cut off at line 20, column 5"),
        (TEXT.replace('"rules": 1,', '"rules": 1'), "not valid JSON at line 5"),
        ("", "empty"),
        ("[" * 100_000, "not a record"),
        (" " * 8_000_001, "limit of 8,000,000 bytes"),
        (changed(format=2), "format 2"),
        (changed(format="1"), "“format” must be the number 1"),
        (changed(rules=9), "number 9"),
        (changed(options={"rules": 1}), "no option “rules”"),
        (changed(options=[]), "“options” must be an object"),
        (changed(Options={}), "must be spelled “options”"),
        (changed(names=["Al"]), "must list 2 names"),
        (changed(names=["Al", "o" * 1001]), "at most 1,000 characters"),
        (changed(actions=[[-1, "first 0"], [1, "drink"]]), "action 2 “drink”: Out of turn"),
        (changed(actions=[[-1, "\x1b[2J"]]), "action 1 “\ufffd[2J”"),
        (changed(actions=[[-1, 0]]), "action 1: Each action must be"),
        (changed(actions=[[True, "first 0"]]), "action 1: Each action must be"),
        (changed(game="sumo", options={"board": "o o\no o o\nx x x x"}), "marked x, and has 4"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_names_the_file_the_place_and_the_cause(saved, reason, tmp_path):
    (tmp_path / "game.json").write_text(saved, encoding="utf-8")
    with pytest.raises(tavolino.RecordError, match=r"game\.json") as caught:
        tavolino.read_record(tmp_path / "game.json")
    assert reason in str(caught.value)
