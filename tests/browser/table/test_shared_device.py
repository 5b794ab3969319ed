"""One device goes round the table, with a cover screen before every secret."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen, key, log_of, middle
from tests.browser.games.taps import perform

TABLE = "wine-table"


def uncover(page, name):
    expect(page.locator(".cover h2")).to_have_text(f"Pass the device to {name}")
    expect(page.locator(".cloth [data-leads]")).to_have_count(0)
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
    onlooker.wait_for_selector(".cloth[data-status]")
    assert covered == onlooker.locator(TABLE).inner_html()
    uncover(page, "Bo")
    page.reload()
    uncover(page, "Bo")


def test_a_double_tap_on_hide_does_not_open_the_next_players_view(visit, party):
    table = party("wine", 2, first=0, shared=True)
    page = visit(table.link(0, 1))
    uncover(page, "Ada")
    perform(page, "serve safe 1")
    page.mouse.dblclick(*middle(key(page, "hide")))
    expect(page.locator(".cover h2")).to_have_text("Pass the device to Bo")


def test_open_moves_need_no_cover_but_each_sealed_bid_does(visit, party):
    table = party("sumo", 2, shared=True)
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
