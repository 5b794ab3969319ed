"""One device goes round the table, with a cover screen before every secret."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import FITS, check_screen, key, log_of, middle, told, unfold
from tests.browser.games.taps import perform
from tests.browser.table.steps import choose, headline
from tests.support.serving import wait_for

TABLE = "wine-table"


def uncover(page, name):
    expect(page.locator(".cover h2")).to_have_text(f"Pass the device to {name}")
    expect(page.locator(".game-area [data-leads]")).to_have_count(0)
    key(page, "uncover").press("Enter")
    expect(page.locator(".status-headline")).to_contain_text(f"{name}, your turn")


def test_players_are_added_by_name_and_a_secret_never_outlasts_its_owners_turn(visit):
    page = visit("/new/wine")
    key(page, "shared").click()
    key(page, "name").fill("Ada")
    key(page, "name").press("Enter")
    for count, name in enumerate(["Bo", "Cy"], 2):
        key(page, "newcomer").fill(name)
        key(page, "newcomer").press("Enter")
        expect(page.locator(".seats bdi")).to_have_count(count)
        expect(key(page, "newcomer")).to_have_value("")
    unfold(page)
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        key(page, "first").select_option(label="Ada")
    key(page, "shuffle").click()
    check_screen(page)
    key(page, "start").click()

    page.wait_for_selector(".cover")
    check_screen(page)
    uncover(page, "Ada")
    perform(page, "serve poisoned 1")
    expect(page.locator(".alert")).to_contain_text("Bo is next")
    own_view = page.locator(TABLE).inner_html()
    key(page, "hide").click()
    page.wait_for_selector(".cover")
    covered = page.locator(TABLE).inner_html()
    assert covered != own_view
    assert not any("poisoned" in line for line in log_of(page))

    # Under the cover lies exactly what any onlooker sees, and a reload covers again.
    onlooker = visit(page.url)
    onlooker.wait_for_selector(".game-area[data-status]")
    assert covered == onlooker.locator(TABLE).inner_html()
    uncover(page, "Bo")
    page.reload()
    uncover(page, "Bo")


def test_a_double_tap_on_hide_does_not_open_the_next_players_view(visit, group):
    table = group("wine", 2, first=0, shared=True)
    page = visit(table.link(0, 1))
    uncover(page, "Ada")
    perform(page, "serve safe 1")
    page.mouse.dblclick(*middle(key(page, "hide")))
    expect(page.locator(".cover h2")).to_have_text("Pass the device to Bo")


def test_open_moves_need_no_cover_but_each_sealed_bid_does(visit, group):
    table = group("sumo", 2, shared=True)
    page = visit(table.link(0, 1))
    expect(page.locator(".status-headline")).to_have_text("Ada, your turn: move a coin")
    table.act(0, "d2-c3")
    table.act(0, "c3-d4")
    expect(page.locator(".status-headline")).to_have_text("Bo, your turn: move a coin")
    expect(page.locator(".cover")).to_have_count(0)
    table.act(1, "d6-c5")
    table.act(1, "c5-d4")

    uncover(page, "Ada")
    perform(page, "bid 1")
    key(page, "hide").press("Enter")
    uncover(page, "Bo")
    perform(page, "bid 0")
    expect(page.locator(".status-headline")).to_have_text("Ada, your turn: move a coin")
    assert table.count("battle") == 1


@pytest.mark.parametrize("how", ["taken off", "removed", "removed while closed"])
def test_the_last_seat_on_a_device_waits_behind_a_cover(visit, group, how):
    table = group("wine", 3, first=1)
    table.act(1, "serve poisoned 2")
    page, onlooker = visit(table.link(1, 2), failures=True), visit(table.path)
    uncover(page, "Carmela")
    expect(onlooker.locator(".log")).to_contain_text("Carmela")
    if how == "taken off":
        choose(page, "move")
        key(page, "who").select_option(label="Carmela")
        key(page, "drop").click()
    elif how == "removed":
        table.post("pause", 0)
        table.post("remove", 0, seat=2)
    else:
        page.goto("about:blank")
        table.post("pause", 0)
        table.post("remove", 0, seat=2)
        page.goto(table.path)

    if how != "taken off":
        for each in (page, onlooker):
            expect(each.locator(".log")).to_contain_text("removed")
            expect(each.locator(".log")).not_to_contain_text("Carmela")
    for _ in range(2):
        expect(page.locator(".cover h2")).to_have_text("Pass the device to Bo")
        expect(onlooker.locator(".log li")).to_have_text(log_of(page))
        assert page.locator(TABLE).inner_text() == onlooker.locator(TABLE).inner_text()
        page.reload()
    key(page, "uncover").click()
    expect(page.locator(".log")).to_contain_text("poisoned")
    page.reload()
    expect(page.locator(".log")).to_contain_text("poisoned")


def test_what_a_player_has_looked_up_closes_with_their_view(visit, group):
    table = group("sicilianos", 3, first=0, shared=True)
    table.play_until(lambda doc: doc["view"]["phase"] == "turn")
    page = visit(table.link(0, 1, 2))
    uncover(page, "Ada")
    key(page, "look-up").click()
    expect(page.locator(".notebook").first).to_be_visible()
    page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    page.wait_for_selector(".cover")
    expect(page.locator(".notebook")).to_have_count(0)


def test_start_seats_the_name_that_was_typed_and_not_yet_added(visit, group):
    table = group("wine", 6, start=False, joined=1, shared=True)
    page = visit(table.link(0), failures=True)
    key(page, "newcomer").fill("x" * 200)
    key(page, "start").click()
    told(page, "40")
    key(page, "newcomer").fill("Bo")
    expect(key(page, "start")).to_have_text("Start with 2 players")
    key(page, "start").click()
    key(page, "uncover").click()
    expect(headline(page)).to_contain_text(", your turn")
    assert sorted(table.doc()["names"]) == ["Ada", "Bo"]


def test_a_name_typed_while_the_last_one_is_on_its_way_stays(visit, group):
    table = group("wine", 6, start=False, joined=1, shared=True)
    page, held = visit(table.link(0)), []
    page.route("**/join", lambda route: held.append(route))
    key(page, "newcomer").fill("Bo")
    key(page, "newcomer").press("Enter")
    key(page, "newcomer").fill("Cy")
    wait_for(lambda: page.evaluate("1") and held)[0].continue_()
    expect(key(page, "start")).to_have_text("Start with 3 players")
    expect(key(page, "newcomer")).to_have_value("Cy")


@pytest.mark.parametrize("players", [3, 6])
def test_the_public_table_fits_under_the_cover(visit, group, players):
    table = group("sicilianos", players, shared=True)
    page = visit(table.link(*range(players)))
    page.set_viewport_size({"width": 390, "height": 664})
    page.wait_for_selector(".cover")
    page.wait_for_function(
        """() => document.querySelector(".decks").getBoundingClientRect().bottom
            <= document.querySelector(".look-up").getBoundingClientRect().top"""
    )
    page.wait_for_function(FITS)
