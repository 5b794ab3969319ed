"""The manual's examples run, and its links lead somewhere."""

import re
import tomllib
from pathlib import Path

import pytest

import tavolino

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, flags=re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("page", ["README.md", "docs/reference/python.md"])
def test_the_python_examples_run(page):
    for code in blocks(page, "python"):
        exec(code, {})


def test_the_example_record_and_card_tables_load():
    assert tavolino.parse_record(
        blocks("docs/reference/records.md", "json")[0]
    ).replay().actors() == (1,)
    tables = tomllib.loads(blocks("docs/play/rules/sicilianos.md", "toml")[0])
    assert tavolino.load("sicilianos", **tables) == tavolino.load("sicilianos")


def test_every_public_name_is_documented():
    page = (ROOT / "docs/reference/python.md").read_text(encoding="utf-8")
    assert tavolino.__all__
    assert [name for name in tavolino.__all__ if not re.search(rf"[`.]{name}\b", page)] == []


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_every_link_between_pages_leads_somewhere():
    broken = [
        f"{page.name}: {link}"
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8"))
        if not leads_somewhere(page, link)
    ]
    assert broken == []


def test_every_numbered_rule_has_a_test():
    rules = "".join(
        page.read_text(encoding="utf-8") for page in PAGES if page.parent.name == "rules"
    )
    tests = "".join(
        file.read_text(encoding="utf-8")
        for file in (*ROOT.glob("tests/games/*/*.py"), *ROOT.glob("tests/records/*.py"))
    )
    numbered = set(re.findall(r"\*\*([WSC]\d+)\*\*", rules))
    assert len(numbered) == 9 + 14 + 23
    assert [rule for rule in numbered if f"def test_{rule.lower()}_" not in tests] == []
