"""The order of the standings, and their CSV."""

import csv
import io
from dataclasses import replace

import pytest

from tavolino.tournaments import spreadsheet, standings
from tavolino.tournaments.tournament import Round, Seating
from tests.tournaments.test_pairing import entered


def places(count, *rounds, **changes):
    """A round is its byes, and then `(players, shares)` for each table."""
    played = [Round(tuple(Seating("", *at) for at in tables), byes, 0) for byes, *tables in rounds]
    return standings.places(replace(entered(count), rounds=tuple(played), **changes), {})


WON = (1.0, 0.0)
TWO_ROUNDS = [(5,), ((1, 2), WON), ((3, 4), WON)], [(4,), ((1, 3), WON), ((5, 2), WON)]


def test_a_bye_counts_as_a_win_and_ties_are_broken_by_the_opponents_points():
    rows = places(5, *TWO_ROUNDS)
    assert [(row["player"], row["points"], row["wins"], row["opposition"]) for row in rows] == [
        (1, 2, 2, 0.5),
        (5, 2, 1, 0),
        (3, 1, 1, 1.5),
        (4, 1, 0, 1),
        (2, 0, 0, 2),
    ]


def test_where_a_bye_is_worth_nothing_it_breaks_a_tie():
    rows = places(5, *TWO_ROUNDS, bye_points=0.0)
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
    assert written.startswith(b"\xef\xbb\xbfrank,name,games,wins,byes,opposition,points,out\r\n")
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
    assert cell("Ada,=1+1") == "Ada,'=1+1"


@pytest.mark.parametrize("language", ["de", "it", "es"])
def test_a_language_with_a_decimal_comma_gets_semicolons_and_whole_words(language):
    rows = places(4, [(), ((1, 2, 3), (1 / 3,) * 3)])
    sheet = spreadsheet.as_csv([rows[0] | {"out": "removed"}], language).decode("utf-8-sig")
    headings, row = sheet.splitlines()
    assert row.split(";")[:7] == ["1", "P0", "1", "0,333333", "0", "0,333333", "0,333333"]
    assert row.split(";")[7] not in ("", "removed", "taken out")
    assert len(headings.split(";")) == 8
    assert not {*headings} & {".", ",", "#"}
