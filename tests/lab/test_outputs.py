"""A run replaces no file of an earlier one."""

from pathlib import Path

import pytest

from tavolino.cli.app import run

RUN = "wine --bots random --games 2"


@pytest.mark.parametrize("flag", ["--csv", "--games-csv", "--report"])
def test_an_output_is_replaced_only_when_asked(lab, flag):
    (file := Path("mine")).write_text("Last week's")
    assert "mine: already exists" in lab.refusal(f"{RUN} {flag} mine")
    assert file.read_text() == "Last week's"
    lab.printed(f"{RUN} {flag} mine --overwrite")
    assert "random" in file.read_text(encoding="utf-8")


def test_an_output_that_is_filled_during_the_run_is_kept(lab, capsys):
    lab.write_bot("busy", "open('out', 'w').write('Theirs'); return seen.legal_actions[0]")
    assert run(["lab", "wine", "--bots", "busy:Bot", "--games", "2", "--csv", "out"]) == 2
    assert "out: already exists" in capsys.readouterr().err
    assert Path("out").read_text() == "Theirs"


def test_a_record_that_differs_is_replaced_only_when_asked(lab):
    for _ in range(2):
        lab.printed(f"{RUN} --records kept")
    file = min(Path("kept").iterdir())
    record = file.read_text()
    file.write_text("With my notes")
    assert f"{file.name}: already exists" in lab.refusal(f"{RUN} --records kept")
    assert file.read_text() == "With my notes"
    lab.printed(f"{RUN} --records kept --overwrite")
    assert file.read_text() == record
