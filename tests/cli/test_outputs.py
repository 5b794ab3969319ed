"""No command replaces a person's file without their word."""

import io
import os
from pathlib import Path

import pytest

from tavolino.cli.app import run
from tavolino.core import files
from tavolino.records import read_record
from tests.support.tables import refused


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("play sumo --record mine", "mine"),
        ("play --resume other.json --record mine", "mine"),
        ("solve wine --set players=2 --export mine", "mine"),
        ("solve wine --rebuild .", "living-3.npz"),
    ],
)
def test_a_file_is_replaced_only_when_asked(command, line, name):
    command("play sumo --record other.json")
    (file := Path(name)).write_text("An evening's work")
    code, out, err = command(line)
    assert (code, out, file.read_text()) == (2, "", "An evening's work")
    assert f"{name}: already exists" in err
    assert command(line, "--overwrite")[0] == 0
    assert file.read_bytes() != b"An evening's work"


def test_a_game_may_be_saved_in_an_empty_file_and_in_the_one_that_it_resumes(command):
    Path("game.json").touch()
    assert command("play sumo --record game.json")[0] == 0
    assert command("play --resume game.json --record ./game.json")[0] == 0


def test_a_record_that_changes_during_the_game_is_kept_and_so_is_the_game(command, monkeypatch):
    class Meddler(io.StringIO):
        def readline(self):
            Path("game.json").write_text("From another terminal")
            return "1\n"

    monkeypatch.setattr("sys.stdin", Meddler())
    assert run(["play", "sumo", "--record", "game.json"]) == 2
    assert Path("game.json").read_text() == "From another terminal"
    [beside] = Path().glob("game-*.json")
    assert read_record(beside).actions[-1][0] == 0


@pytest.fixture
def refusals(monkeypatch):
    """For each rename to come, whether Windows refuses it."""
    coming, rename = [], os.replace

    def replace(source, target):
        if coming and coming.pop():
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(files, "_PAUSES", (0, 0, 0))
    return coming


def test_a_game_goes_on_when_a_save_is_refused_for_a_moment(command, refusals):
    refusals += [True, True, False] * 3
    assert command("play sumo --seed 1 --record game.json", typed="1\n" * 3)[0] == 0
    assert not refusals
    assert len(read_record("game.json").actions) > 3


def test_a_save_that_is_refused_for_good_leaves_the_old_file_and_no_draft(tmp_path, refusals):
    (file := tmp_path / "game.json").write_text("old")
    refusals += [True] * 4
    with refused("file_unwritable"):
        files.replace_file(file, "new")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


@pytest.mark.parametrize("shape", ["{} = 1", "[{}]", "[[{}]]", "notes = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", ' "a.\\"" ', "'a'\t", "1"])
def test_a_long_dotted_key_is_refused_before_it_is_parsed(command, shape, part):
    Path("deep.toml").write_text(shape.format(".".join([part] * 2000)))
    code, _, err = command("play sicilianos --options deep.toml")
    assert (code, "deep.toml: A key has too many dotted parts" in err) == (2, True)
