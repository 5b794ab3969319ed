"""A device that comes in by the family theme stays in it, in every word and address."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import key, unfold

GROWN_UP = re.compile(r"\b(wine|poison\w*|gang|wars?|launder\w*|bombs?|steal\w*)\b", re.IGNORECASE)


def assert_all_family(page):
    """The words, the tab's title, the address, and every link and file name."""
    expect(page.locator("h1")).to_be_visible()
    targets = page.locator("a[href]").evaluate_all(
        "(all) => all.map((a) => a.href + ' ' + a.download)"
    )
    shown = [page.url, page.title(), page.locator("body").aria_snapshot(), *targets]
    assert GROWN_UP.findall("\n".join(shown)) == []


def test_the_family_switch_rewords_the_site_and_the_tables_opened_from_it(visit):
    page = visit("/")
    expect(page.locator("main")).to_contain_text(GROWN_UP)
    key(page, "family").press("Space")
    expect(page.locator("main")).not_to_contain_text(GROWN_UP)
    expect(key(page, "family")).to_be_focused()
    key(page.locator('[data-game="wine"]'), "new").click()
    key(page, "name").fill("Ada")
    key(page, "name").press("Enter")
    key(page, "start").wait_for()

    guest = visit(page.url)
    expect(guest).to_have_title(re.compile("Lemonade"))
    assert not GROWN_UP.search(
        guest.locator("body").inner_text() + guest.locator("body").aria_snapshot()
    )
    unfold(page)
    key(page, "family").click()
    expect(guest).to_have_title(re.compile("Wine"))


@pytest.mark.parametrize(
    "door", ["/?theme=family", "/rules/wine?theme=family", "/learn/lemonade", "/parents", "table"]
)
def test_each_way_in_leads_on_to_a_family_home_page(visit, group, door):
    page = visit(group("wine", 2, theme="family").link(0) if door == "table" else door)
    assert_all_family(page)
    page.locator(".brand").click()
    expect(key(page, "family")).to_be_checked()
    assert_all_family(page)
    assert key(page, "family").bounding_box()["y"] < page.locator(".game-cards").bounding_box()["y"]


def test_the_theme_travels_in_the_links_where_the_browser_keeps_nothing(visit):
    page = visit(None)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    page.goto("/learn/sicilianos?theme=family")
    page.locator(".brand").click()
    expect(key(page, "family")).to_be_checked()
    assert_all_family(page)


def test_switching_back_holds_through_a_reload_and_the_back_button(visit):
    page = visit("/?theme=family", bfcache=True)
    key(page.locator('[data-game="wine"]'), "rules").click()
    expect(page).to_have_url(re.compile("/rules/lemonade$"))
    key(page, "family").click()
    expect(page).to_have_url(re.compile("/rules/wine$"))
    page.reload()
    expect(page).to_have_title(re.compile("Wine"))
    page.go_back(wait_until="commit")
    expect(page.locator(".game-cards")).to_contain_text("Wine")
    page.goto("/parents")
    expect(key(page, "family")).not_to_be_checked()


def test_a_family_record_keeps_its_theme_on_another_device(visit, group):
    table = group("wine", 2, theme="family")
    table.finish()
    page = visit(table.path + "/replay")
    with page.expect_download() as download:
        key(page, "save").click()
    assert download.value.suggested_filename == f"lemonade-{table.id}.json"

    other = visit("/replay")
    key(other, "record").set_input_files(download.value.path())
    key(other, "last").click()
    expect(other.locator(".status-headline")).to_have_text("The game is over")
    expect(other).to_have_title(re.compile("Lemonade"))
    assert_all_family(other)


def test_the_address_on_a_family_tables_projector_is_a_family_page(visit, group):
    table = group("wine", 3, start=False, joined=1, theme="family")
    wall = visit(table.path + "/tv", width=1280)
    page = visit("http://" + wall.locator(".invite-address").inner_text())
    expect(page.locator(".game-cards")).to_contain_text("Lemonade")
    assert_all_family(page)


def test_a_row_is_named_as_its_table_is_whatever_the_home_pages_theme(visit, group):
    tables = {"Wine": group("wine", 2), "Lemonade": group("wine", 2, theme="family")}
    page = visit(None)
    for table in tables.values():
        page.goto(table.link(0))
        page.wait_for_selector(".game-area[data-status]")
    for theme in ("family", "classic"):
        page.goto(f"/?theme={theme}")
        for title, table in tables.items():
            expect(key(page, table.id)).to_contain_text(title)


@pytest.mark.parametrize(
    ("action", "encoding"), [("serve poisoned 0", "utf-8"), ("serve poisoned 9", "utf-16")]
)
def test_a_family_record_is_refused_in_its_own_words_on_any_device(visit, action, encoding):
    record = {"format": 1, "game": "wine", "theme": "family", "actions": [[0, action]] * 2}
    file = {
        "name": "a.json",
        "mimeType": "text/json",
        "buffer": json.dumps(record).encode(encoding),
    }
    page = visit("/replay", failures=True)
    key(page, "record").set_input_files(file)
    expect(page.locator(".refusal")).to_contain_text("Action 1:")
    assert_all_family(page)
