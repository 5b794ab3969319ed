"""Choosing the bots' level: what the lobby warns of, and what a result offers."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen, key
from tests.browser.table.steps import seated


def test_a_loss_to_level_8_offers_level_7_and_says_what_the_bot_noticed(visit, group):
    table = group("wine", ["open", "level8"], first=0)
    table.post("resign", 0)
    page = seated(visit, table, 0, width=320)
    assert "Level 7 does not learn your habits." in key(page, "even").get_attribute("title")
    expect(page.locator(".result-ways .button")).to_have_count(2)
    check_screen(page)
    key(page, "menu").press("Enter")
    key(page, "noticed").press("Enter")
    expect(page.get_by_role("dialog").last).to_contain_text("It found no habit")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    key(page, "even").press("Enter")
    expect(page.locator(".players")).to_contain_text("Level 7")
    assert page.evaluate("localStorage['tavolino.level']") == '"level7"'
