"""Every refusal in the source has one status, a sentence, and a line in the manual."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

from tavolino import TavolinoError
from tavolino.api.refusals import STATUSES, refuse
from tavolino.tables.refusals import Refusal
from tavolino.wording import Words

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def statuses():
    kinds = {kind.__name__: STATUSES[kind] for kind in Refusal.__subclasses__()}
    kinds["Rate"] = 429
    found = defaultdict(set)
    for file in ROOT.glob("src/tavolino/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name(kind), [ast.Constant(str(code)), *_]) if kind in kinds:
                    found[code].add(kinds[kind])
    assert found["no_table"] == {404}
    return found


def test_no_code_is_raised_with_two_statuses(statuses):
    assert {code: each for code, each in statuses.items() if len(each) > 1} == {}


def test_every_code_has_a_sentence(statuses):
    assert [code for code in statuses if f"error.{code}" not in Words()] == []


def test_the_manual_lists_every_code_that_is_more_than_a_bad_value(statuses):
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/**/*.md"))
    special = [code for code, each in statuses.items() if each != {422}]
    assert [code for code in special if f"`{code}`" not in manual] == []


def test_an_error_without_a_status_is_the_servers_fault_and_is_logged(caplog):
    assert refuse(TavolinoError("no_table")).status == 500
    assert "a request failed" in caplog.text
