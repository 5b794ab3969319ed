"""A game with no web folder is played to its end on the plain table."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import key
from tests.fourth_game.installing import install
from tests.support.serving import Server, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("with-traps")
    with Server(folder / "tables.db", variables=install(folder)) as running:
        yield running


def test_it_is_on_the_home_page_and_is_played_to_its_end(visit, group):
    page = visit("/")
    expect(page.get_by_role("heading", name="Traps")).to_be_visible()
    table = group("traps", ["open", "open"])
    page.goto(table.link(0))
    while table.doc()["status"] == "playing":
        expect(page.get_by_role("button", name="Walk 1")).to_be_enabled()
        page.get_by_role("button", name="Walk 1").press("Enter")
        wait_for(lambda: table.doc()["actors"] != [0])
        if table.doc()["status"] == "playing":
            table.act(1, "walk 1")
    expect(page.get_by_text(" won ").filter(visible=True).first).to_be_visible()


def test_it_has_its_rules_a_tutorial_a_word_for_parents_and_a_replay(visit, group):
    table = group("traps", 2)
    table.finish()
    page = visit(None)
    for path in ("/rules/traps", "/learn/traps", "/parents", f"{table.path}/replay"):
        page.goto(path)
        expect(page.get_by_role("heading", name="Traps").first).to_be_visible()
    key(page, "last").click()
    expect(page.locator(".status-headline")).to_have_text("The game is over")
    key(page, "review").click()
    expect(page.locator(".review")).to_contain_text("Decisions that cost most")
