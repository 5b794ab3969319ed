"""The pages of a game that has no web folder."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen, key
from tests.browser.games.taps import offered
from tests.fourth_game.installing import install
from tests.support.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    with Server(folder / "tables.db", variables=install(folder)) as running:
        yield running


def test_it_has_an_emblem_rules_a_tutorial_house_rules_and_a_button_for_each_action(visit, group):
    page = visit("/rules/traps", width=320)
    expect(page.locator(".emblem svg")).to_be_visible()
    expect(page.locator(".guide p").first).to_be_visible()
    page.goto("/learn/traps")
    expect(page.locator(".lesson")).to_contain_text("no tutorial")

    table = group("traps", 2, start=False)
    page.goto(table.link(0))
    key(page, "house").click()
    key(page.locator("dialog"), "submit").click()
    expect(page.locator("dialog")).to_have_count(0)

    table.post("start", 0)
    table.play_until(lambda doc: 0 in doc["actors"])
    prompt = table.doc(0)["prompt"]
    page.wait_for_selector(f'.game-area[data-prompt="{prompt["id"]}"]')
    assert offered(page) == sorted(prompt["actions"])
    key(page, "hint").click()
    expect(page.locator(".plain-actions .valuation")).to_have_count(len(prompt["actions"]))
    check_screen(page, widths=[320])
