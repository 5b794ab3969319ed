"""Python's half of the table of cases. The browser's is in test_languages.py."""

import pytest

from tavolino.wording import Words
from tests.wording.cases import CASES, ENTRIES, NAMES


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.language} {case.arguments}")
def test_a_template_is_filled_as_the_table_says(case, monkeypatch):
    monkeypatch.setattr("tavolino.wording.words.catalogue", lambda *_: ENTRIES)
    words = Words(names=NAMES, language=case.language)
    assert getattr(words, case.method)(*case.arguments) == case.babel


def test_babel_groups_four_digits_in_italian_and_takes_a_number_of_any_length():
    assert Words(language="it").number(5000) == "5.000"
    assert Words().number(10**39) == "1" + ",000" * 13


def test_an_action_that_a_game_does_not_word_is_its_own_text():
    assert Words().action("north-east 2") == "north-east 2"
