"""The order of the standings, and their CSV."""

import csv
import io
from dataclasses import replace

import pytest

from tavolino.tournaments import spreadsheet, standings
from tavolino.tournaments.tournament import Round, Seating
from tests.tournaments.test_pairing import entered


def places(count, *rounds):
    """A round is its byes, and then `(players, shares)` for each table."""
    played = [Round(tuple(Seating("", *at) for at in tables), byes, 0) for byes, *tables in rounds]
    return standings.places(replace(entered(count), rounds=tuple(played)), {})


def test_ties_are_broken_by_byes_and_then_by_the_opponents_wins():
    won = (1.0, 0.0)
    rows = places(5, [(5,), ((1, 2), won), ((3, 4), won)], [(4,), ((1, 3), won), ((5, 2), won)])
    assert [(row["player"], row["wins"], row["byes"], row["opposition"]) for row in rows] == [
        (1, 2, 0, 0.5),
        (5, 1, 1, 0),
        (3, 1, 0, 1),
        (4, 0, 1, 1),
        (2, 0, 0, 1.5),
    ]


def test_those_who_are_level_in_everything_share_a_rank():
    rows = places(4, [(), ((1, 2), (0.0, 1.0)), ((3, 4), (1.0, 0.0))])
    assert [(row["rank"], row["player"]) for row in rows] == [(1, 2), (1, 3), (3, 1), (3, 4)]


def test_six_sixths_are_one_win():
    shared = [(), ((1, 2, 3, 4, 5, 6), (1 / 6,) * 6)]
    assert {row["wins"] for row in places(6, *[shared] * 6)} == {1}


def cell(name):
    written = spreadsheet.as_csv([places(4)[0] | {"name": name}])
    assert written.startswith(b"\xef\xbb\xbfrank,name,games,wins,byes,opposition\r\n")
    return next(csv.DictReader(io.StringIO(written.decode("utf-8-sig"))))["name"]


@pytest.mark.parametrize(
    "name", ["Niccolò", "李雷", 'Bo, "the Boss"', "May", "Sam 2", "R2-D2", "🙂"]
)
def test_an_ordinary_name_is_written_as_it_is(name):
    assert cell(name) == name


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-Ada-", "@SUM(A1)", "007", "3/4", "1e5", "50%", "May 2", "TRUE"]
)
def test_a_name_that_a_spreadsheet_would_run_or_convert_is_marked_as_text(name):
    assert cell(name) == f"'{name}"


def test_a_formula_after_a_semicolon_is_marked_as_text_too():
    assert cell("Ada;=1+1") == "Ada;'=1+1"
