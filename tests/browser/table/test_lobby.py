"""From the home page to the start of a game."""

import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.checks import check_screen, key, middle, told, unfold
from tests.browser.conftest import HOST
from tests.browser.table.steps import sit_down
from tests.support.serving import wait_for


def doc_at(server, page):
    return server.get("/api/tables/" + page.url.rpartition("/")[2]).json()


@pytest.mark.parametrize("game", ["wine", "sumo", "sicilianos"])
def test_a_first_game_against_bots_tells_its_goal_and_later_ones_start_at_one_tap(
    visit, server, game
):
    page = visit("/")
    key(page.locator(f'[data-game="{game}"]'), "bots").click()
    expect(page.locator(".goal-lines li")).to_have_count(3)
    expect(key(page, "sound")).not_to_be_checked()
    check_screen(page, widths=[320])
    assert doc_at(server, page)["status"] == "waiting"
    key(page, "ready").click()
    expect(page.locator(".game-area[data-prompt]")).to_be_visible()
    expect(page).to_have_title(re.compile("Your turn"))
    kinds = [seat["kind"] for seat in doc_at(server, page)["seats"]]
    assert kinds.count("person") == 1
    assert "open" not in kinds

    page.goto("/")
    expect(page.locator(".your-table")).to_contain_text("Your turn")
    page.locator(".your-table").click()
    expect(page.locator(".game-area[data-prompt]")).to_be_visible()
    expect(key(page, "chat")).to_have_count(0)

    page.goto("/")
    key(page.locator(f'[data-game="{game}"]'), "bots").click()
    expect(page.locator(".game-area[data-prompt]")).to_be_visible()
    page.goto("/")
    other = "sumo" if game == "wine" else "wine"
    key(page.locator(f'[data-game="{other}"]'), "bots").click()
    expect(key(page, "ready")).to_be_visible()
    expect(key(page, "sound")).to_have_count(0)


def test_friends_come_by_copied_link_and_spoken_code_over_plain_http(visit, server):
    host = visit("/new/wine")
    assert not host.evaluate("isSecureContext")
    sit_down(host, "Ada")
    key(host, "copy").click()
    told(host, "Link copied.")
    key(host, "rename").click()
    box = host.get_by_role("dialog").get_by_role("textbox")
    box.clear()
    box.press("ControlOrMeta+V")
    link = box.input_value()
    host.keyboard.press("Escape")
    assert link == host.url
    assert link.startswith(f"http://{HOST}:{server.port}/t/")
    expect(host.locator(".invite .note")).to_have_count(0)

    sit_down(visit(link), "<b>Al</b>")
    by_code = visit("/")
    code = host.locator(".code").text_content().lower()
    key(by_code, "code").fill(f" {code[:3]}-{code[3:]} ")
    key(by_code, "code").press("Enter")
    sit_down(by_code, "Niccolò")
    expect(host.locator(".seats bdi")).to_have_count(3)
    assert set(host.locator(".seats bdi").all_text_contents()) == {"Ada", "<b>Al</b>", "Niccolò"}

    # The three seats that nobody took are closed.
    key(host, "start").click()
    expect(by_code.locator(".game-area[data-status=playing]")).to_be_visible()
    assert doc_at(server, host)["options"]["players"] == 3


def test_the_qr_code_on_screen_holds_the_address_that_a_phone_can_reach(visit, group, server):
    table = group("wine", 2, start=False, joined=1)
    page = visit(table.path + "/tv", width=1280)
    page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth > 0")
    read_modules = """(size) => {
      const pen = new OffscreenCanvas(size * 8, size * 8).getContext("2d");
      pen.fillStyle = "white";
      pen.fillRect(0, 0, size * 8, size * 8);
      pen.drawImage(document.querySelector(".qr"), 0, 0, size * 8, size * 8);
      const { data } = pen.getImageData(0, 0, size * 8, size * 8);
      const dark = (x, y) => Number(data[((y * 8 + 4) * size * 8 + x * 8 + 4) * 4] < 128);
      const line = [...Array(size).keys()];
      return line.map((y) => line.map((x) => dark(x, y)));
    }"""
    address = f"http://{HOST}:{server.port}{table.path}"
    symbols = [segno.make_qr(address, error=level) for level in "LMQH"]
    grids = [[list(row) for row in symbol.matrix_iter()] for symbol in symbols]
    assert any(page.evaluate(read_modules, len(grid)) == grid for grid in grids)


def test_a_lobby_that_nobody_else_can_reach_says_how_to_let_them_in(visit, group, server):
    page = visit(server.url + group("wine", 3, start=False, joined=1).link(0))
    expect(page.locator(".invite .note")).to_contain_text("tavolino serve --lan")


def test_a_triple_tap_on_join_takes_one_seat(visit, group, relay):
    table = group("wine", 4, start=False, joined=1)
    page = visit(table.path, port=relay.port)
    key(page, "name").fill("Bo")
    relay.delay = 0.5
    page.mouse.click(*middle(key(page, "submit")), click_count=3)
    expect(page.locator('[data-door="seated"]')).to_be_visible()
    assert table.doc()["names"] == ["Ada", "Bo", "", ""]


def test_whoever_loses_the_race_for_the_last_seat_may_watch(visit, group):
    table = group("sumo", 2, start=False, joined=1)
    pages = {name: visit(table.path, failures=True) for name in ("Bo", "Cy")}
    held = []
    for name, page in pages.items():
        page.route("**/join", lambda route: held.append(route))
        with page.expect_request("**/join"):
            sit_down(page, name)
    wait_for(lambda: pages["Cy"].evaluate("1") and len(held) == 2)
    for route in held:
        route.continue_()

    winner = pages.pop(wait_for(lambda: table.doc()["names"][1]))
    (loser,) = pages.values()
    expect(winner.locator('[data-door="seated"]')).to_be_visible()
    expect(loser.locator('[data-door="full"]')).to_contain_text("watch")
    check_screen(loser)
    table.post("start", 0)
    expect(loser.locator(".status-headline")).to_have_text("Waiting for Ada to move a coin")
    expect(loser.get_by_text("watching", exact=True)).to_be_visible()


def test_a_refused_name_or_code_is_explained_and_stays_to_be_mended(visit, group):
    table = group("wine", 2, start=False, joined=1)
    page = visit("/join/NOSUCH", failures=True)
    expect(page.locator("main")).to_contain_text("code")
    check_screen(page)
    page.goto(f"/join/{table.code}")
    sit_down(page, "x" * 200)
    expect(page.locator(".refusal").first).to_contain_text("40")
    expect(key(page, "name")).to_have_value("x" * 200)
    table.post("rename", 0, name="Ada L")
    expect(page.locator(".seats")).to_contain_text("Ada L")
    expect(key(page, "name")).to_have_value("x" * 200)


def test_the_host_chooses_bots_order_first_player_and_clock(visit, group):
    table = group("sicilianos", 6, start=False, joined=2)
    page = visit(table.link(0), width=1280)
    expect(page.locator("main")).to_contain_text("spaghetti")
    key(page, "add-bot").click()
    key(page, "level-2").select_option(label="Level 3, the Fisherman")
    wait_for(lambda: table.doc()["seats"][2]["level"] == "level3")
    unfold(page)
    key(page, "first").select_option(label="Bo")
    wait_for(lambda: table.doc()["settings"]["first"] == 1)
    expect(key(page, "shuffle")).to_be_checked()
    key(page, "shuffle").click()
    key(page, "up-Bo").click()
    expect(page.locator(".seats bdi").first).to_have_text("Bo")
    key(page, "clock").select_option(label="5 minutes")
    wait_for(lambda: table.doc()["settings"]["clock"] == 300)
    check_screen(page)

    key(page, "start").click()
    expect(page.locator(".status-headline")).to_contain_text("Waiting for Bo")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))
    assert table.doc()["names"][:2] == ["Bo", "Ada"]


def test_someone_removed_is_told_and_a_host_who_leaves_hands_over(visit, group):
    table = group("wine", 3, start=False)
    host, bo, carmela = (visit(table.link(seat)) for seat in range(3))
    expect(carmela.locator('[data-door="seated"]')).to_be_visible()
    expect(key(bo, "remove-2")).to_have_count(0)
    key(host, "remove-2").click()
    key(host, "sure").press("Enter")
    told(carmela, "no longer have a seat")

    key(host, "leave").press("Enter")
    key(host, "sure").press("Enter")
    expect(host.locator(".game-card").first).to_be_visible()
    expect(host.locator(".your-table")).to_have_count(0)
    expect(key(bo, "start")).to_be_visible()
