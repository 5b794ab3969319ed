"""A player comes back, changes devices, passes a tablet on, and is forgotten."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.checks import FITS, check_screen, key, log_of, told
from tests.browser.table.steps import (
    QUICK,
    choose,
    confirm,
    headline,
    let_ada_win,
    seated,
    sit_down,
)
from tests.support.serving import wait_for


def link_in_sheet(page):
    """Its path, since the server invites by an address that the test's browser does not use."""
    return re.sub("^https?://[^/]+", "", key(page, "link").input_value())


def own_link(page):
    page.goto("/you")
    key(page, "own-link").click()
    return link_in_sheet(page)


def test_games_against_bots_fill_the_ladder_and_the_home_page_offers_the_next_level(visit, group):
    page = visit("/you")
    expect(page.locator("main")).to_contain_text("Nothing has been played on this device yet")
    shares = []
    while len(shares) < 2 or 1 not in shares:
        table = group("wine", ["open", "level2"])
        shares.append(table.finish()["returns"][0])
        page.goto(table.link(0))
        page.locator(".result").wait_for()
    page.goto("/")
    key(page, "you").click()
    wine = page.locator('section[data-game="wine"]')
    expect(wine.locator(".beaten")).to_have_count(1)
    expect(wine.get_by_label("Level 2, beaten")).to_be_visible()
    expect(wine.locator("figcaption")).to_contain_text("probably")
    results = ["Won" if share else "Lost" for share in reversed(shares)]
    expect(page.locator(".your-table .badge")).to_have_text(results)
    check_screen(page)
    with page.expect_download() as download:
        key(page, "download").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert len(archive.namelist()) == len(shares)

    page.goto("/")
    offered = re.search(r"level \d", key(page, "next-wine").inner_text())[0]
    key(page, "next-wine").click()
    key(page, "ready").click()
    expect(page.locator(".players")).to_contain_text(offered.title())


def test_a_private_link_brings_everything_to_another_device_which_can_be_signed_off(visit, served):
    phone = seated(visit, served, 1, failures=True)
    tablet = visit(own_link(phone), failures=True)
    check_screen(phone, widths=[320])
    assert "#" not in tablet.locator(".your-table").evaluate("() => location.href")
    tablet.locator(".your-table").click()
    expect(headline(tablet)).to_have_text("Your turn: drink or peek")

    phone.reload()
    key(phone, "others").click()
    confirm(phone)
    expect(tablet.get_by_text("watching", exact=True)).to_be_visible()
    tablet.goto("/you")
    expect(tablet.locator("main")).to_contain_text("Nothing has been played")
    phone.goto(served.path)
    expect(headline(phone)).to_have_text("Your turn: drink or peek")


def test_the_next_pupil_on_a_tablet_sees_nothing_of_the_last_who_can_come_back(visit, group):
    table = group("wine", 3, start=False, joined=1)
    page = visit(table.path, failures=True)
    sit_down(page, "Bo")
    page.locator('[data-door="seated"]').wait_for()
    link = own_link(page)
    page.goto("/")
    key(page, "not-you").click()
    with page.expect_event("load"):
        confirm(page)
    expect(page.locator(".lead")).to_be_visible()
    page.goto(table.path)
    expect(key(page, "name")).to_have_value("")
    sit_down(page, "Carmela")
    page.locator('[data-door="seated"]').wait_for()
    assert table.doc()["names"] == ["Ada", "Bo", "Carmela"]

    page.goto(link)
    with page.expect_event("load"):
        confirm(page)
    page.goto(table.path)
    expect(page.locator(".player", has_text="Bo").get_by_text("you", exact=True)).to_be_visible()


def test_a_page_that_was_closed_during_a_rematch_finds_its_own_seat_by_the_code(visit, group):
    table = group("wine", 2, QUICK, first=0)
    page = seated(visit, table, 0)
    page.goto("about:blank")
    let_ada_win(table)
    rematch = table.post("rematch", 1)["next"]
    page.goto(f"/join/{table.code}")
    expect(page).to_have_url(re.compile(f"/t/{rematch}$"))
    expect(page.locator(".player", has_text="Ada")).to_contain_text(re.compile("you.*1 win"))


def test_the_host_gives_a_lost_seat_back_in_sight_of_the_table(visit, served):
    seated(visit, served, 1).context.close()
    host, carmela = seated(visit, served, 0), seated(visit, served, 2)
    choose(host, "host")
    key(host, "give-back-1").click()
    confirm(host)
    new_phone = visit(link_in_sheet(host))
    expect(headline(new_phone)).to_have_text("Your turn: drink or peek")
    wait_for(lambda: any("Bo" in line and "link" in line for line in log_of(carmela)))


def test_whoever_is_forgotten_starts_afresh_and_the_others_keep_the_game(visit, group):
    table = group("wine", 2, QUICK, first=0)
    ada, bo = seated(visit, table, 0), seated(visit, table, 1, failures=True)
    table.post("chat", 1, text="My secret word")
    let_ada_win(table)
    laptop = visit(own_link(bo), failures=True)
    laptop.locator(".your-table").wait_for()
    bo.keyboard.press("Escape")
    key(bo, "forget").click()
    confirm(bo)
    expect(bo.locator("main")).to_contain_text("Nothing has been played")
    expect(ada.locator(".players")).to_contain_text("Anon")
    expect(ada.locator("#app")).not_to_contain_text(re.compile("Bo\\b|My secret word"))
    ada.goto("/you")
    expect(ada.locator(".your-table")).to_contain_text(re.compile("Anon.*Won"))

    laptop.goto("/")
    told(laptop, "afresh")
    key(laptop.locator('[data-game="sumo"]'), "bots").click()
    key(laptop, "ready").click()
    laptop.wait_for_selector(".game-area[data-prompt]")


@pytest.mark.parametrize("storage", [True, False])
def test_a_browser_that_refuses_cookies_keeps_its_seat_across_a_reload(visit, storage):
    page = visit(None)
    page.add_init_script("Object.defineProperty(document, 'cookie', {get: () => '', set() {}})")
    if not storage:
        page.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
        )

    def without_the_cookie(route):
        player = page.context.request.post(f"http://127.0.0.1:{port}/api/players", data={})
        route.fulfill(json=player.json())

    page.goto("/")
    port = page.evaluate("location.port")
    page.route("**/api/players", without_the_cookie)
    key(page.locator('[data-game="sumo"]'), "bots").click()
    key(page, "ready").click()
    page.wait_for_selector(".game-area[data-prompt]")
    page.reload()
    page.wait_for_selector(".game-area[data-prompt]")
    assert page.context.cookies() == []


def test_a_reviewed_mistake_is_offered_again_beside_the_puzzle_of_the_day(visit, group):
    table = group("sumo", 2, {"knockouts_to_win": 1, "turn_limit": 30}, first=0)
    table.finish()
    page = seated(visit, table, 0)
    with page.expect_response("**/api/me/reviews/*"):
        page.goto(f"{table.path}/replay?review=0")
    page.goto("/")
    key(page, "mistake").click()
    expect(page.locator('[data-alert="task"]')).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 664})
    page.wait_for_function(FITS)
    page.goto("/")
    expect(key(page, "mistake")).to_be_visible()
    expect(page.locator(".your-table")).to_have_count(0)
    key(page, "daily").click()
    page.locator(".puzzle-card").wait_for()
