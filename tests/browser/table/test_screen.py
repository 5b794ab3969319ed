"""What a table's page keeps in view, on, audible and as it was left."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen, key, unfold
from tests.browser.games.taps import perform
from tests.browser.table.steps import QUICK, headline, let_ada_win, seated, stop_clock

_SPOTLIGHT_IS_CLEAR = """() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const [things, [above], [bar]] = ["[data-spotlight]", ".room-top", ".action-bar"].map(boxes);
  const floor = Math.min(bar.top, innerHeight) + 1;
  return things.length && things.every(({ top, bottom }) => top > above.bottom && bottom < floor);
}"""


def in_a_battle(group, **settings):
    table = group("sumo", 2, **settings)
    for seat, action in [(0, "d2-c3"), (0, "c3-d4"), (1, "d6-c5"), (1, "c5-d4")]:
        table.act(seat, action)
    return table, 0


def in_a_war(group):
    table = group("sicilianos", 4, first=0)
    table.play_until(lambda doc: doc["view"]["phase"] == "turn")
    table.act(0, next(a for a in table.doc(0)["prompt"]["actions"] if a.startswith("play")))
    table.act(0, "stake 5000")
    return table, table.doc()["actors"][0]


def offered_a_goblet(group):
    table = group("wine", 6, first=0)
    table.act(0, "serve safe 3")
    return table, 3


@pytest.mark.parametrize("position", [in_a_battle, in_a_war, offered_a_goblet])
def test_a_hint_on_a_phone_leaves_what_is_to_be_judged_in_view(visit, group, position):
    table, seat = position(group)
    page = seated(visit, table, seat)
    page.set_viewport_size({"width": 390, "height": 720})
    key(page, "hint").click()
    expect(page.locator(".hint")).to_be_in_viewport(ratio=1)
    page.wait_for_function(_SPOTLIGHT_IS_CLEAR)

    page.reload()
    key(page, "close-hint").press("Enter")
    expect(key(page, "hint")).to_be_focused()
    assert len(table.doc()["notices"]) == 1


def test_a_hint_names_a_play_as_its_button_does(visit, group):
    table, seat = in_a_war(group)
    hint = table.post("hint", seat) | {"mix": [{"action": "pass", "probability": 1}]}
    page = seated(visit, table, seat)
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    key(page, "hint").click()
    expect(page.locator(".mix")).to_have_text("Stay out")


def test_a_hint_is_not_left_for_the_next_holder_of_a_device_to_hear(visit, group):
    table, _ = in_a_battle(group, shared=True)
    page = seated(visit, table, 0, 1)
    key(page, "uncover").click()
    key(page, "hint").press("Enter")
    reason = page.locator(".hint-reason").text_content()
    expect(page.locator("#announcer")).to_contain_text(reason)
    perform(page, "bid 1")
    key(page, "hide").press("Enter")
    page.wait_for_selector(".cover")
    assert reason not in page.locator("body").text_content()
    assert "hint" not in page.evaluate("Object.keys(sessionStorage).join()")


def test_a_long_remark_covers_no_game_area_and_the_chat_button_opens_the_conversation(
    visit, served
):
    page = seated(visit, served, 1, width=320)
    page.clock.install()
    stop_clock(page)
    remark = "Drink it, it is quite safe. " * 10
    served.post("chat", 0, text=remark)
    bubble = page.locator(".bubble")
    expect(bubble).to_be_in_viewport(ratio=1)
    box, status = bubble.bounding_box(), page.locator(".status").bounding_box()
    assert box["y"] + box["height"] <= status["y"] + status["height"]

    page.get_by_role("button", name="new messages").click()
    dialog = page.get_by_role("dialog")
    key(dialog, "say").fill("I wonder")
    served.post("chat", 2, text="Do not!")
    expect(dialog.get_by_role("listitem")).to_have_text([f"Ada {remark}", "Carmela Do not!"])
    expect(key(dialog, "say")).to_be_focused()
    page.clock.resume()
    check_screen(page, widths=[320], axe=False)
    page.reload()
    expect(key(page, "say")).to_have_value("I wonder")


def test_the_status_line_stops_asking_for_a_bid_while_the_fists_are_still_opening(visit, group):
    table, _ = in_a_battle(group)
    table.act(0, "bid 0")
    page = visit(None, motion=True)
    page.clock.install()
    page.goto(table.link(1))
    page.wait_for_selector(".game-area[data-prompt]")
    stop_clock(page)
    perform(page, "bid 1")
    expect(page).not_to_have_title(re.compile("Your turn"))
    expect(headline(page)).to_have_text("Playing the move…")
    page.clock.resume()
    expect(headline(page)).to_contain_text("move a coin")


def test_the_log_of_a_long_game_starts_at_its_beginning(visit):
    page = visit("/parents")
    lines = page.evaluate(
        """async () => {
          const { Log } = await import("/static/shell/log.js");
          const log = new Log({ say: String });
          const lines = Array.from({ length: 3000 }, (_, index) => String(index));
          for (const part of [lines.slice(0, 1500), lines.slice(1500)]) log.add(part);
          return [...log.element.querySelectorAll("li")].map((line) => Number(line.textContent));
        }"""
    )
    assert lines == list(range(3000))


def test_a_television_reached_by_the_code_shows_six_seats_and_says_how_to_stay_on(visit, group):
    table = group("sicilianos", 6, start=False)
    page = visit(f"/join/{table.code}", width=1280)
    page.set_viewport_size({"width": 1280, "height": 720})
    key(page, "tv").click()
    expect(page.get_by_role("heading", name="Scan to watch")).to_be_in_viewport()
    expect(page.locator(".seats li").nth(5)).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("screen saver")).to_be_in_viewport(ratio=1)

    table.post("start", 0)
    table.post("chat", 0, text="Good luck")
    expect(page.locator(".players li").nth(5)).to_be_in_viewport(ratio=1)
    for part in (".qr", ".chat li", ".game-area"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_screen_is_kept_on_until_the_game_ends_where_the_browser_can(visit, group):
    table = group("wine", 2, QUICK, first=0)
    page = visit(None)
    page.add_init_script(
        """window.locks = 0;
        const release = async () => locks--;
        navigator.wakeLock = { request: async () => (locks++, { release }) };"""
    )
    page.goto(table.link(1))
    page.wait_for_function("() => locks === 1")
    let_ada_win(table)
    page.wait_for_function("() => locks === 0")


def test_sound_that_a_phone_has_suspended_resumes_at_the_next_tap(visit, served):
    page = visit(None)
    page.add_init_script(
        """localStorage["tavolino.sound"] = true;
        window.resumed = 0;
        window.AudioContext = class { state = "interrupted"; resume = async () => resumed++; };"""
    )
    page.goto(served.link(2))
    expect(headline(page)).to_contain_text("Waiting for Bo")
    assert page.evaluate("resumed") == 0
    headline(page).tap()
    page.wait_for_function("() => resumed > 0")


def test_the_lobby_keeps_choices_and_half_typed_words_through_news_and_a_reload(visit, group):
    table = group("wine", 4, start=False, joined=2)
    page = visit(table.link(0), width=1280)
    key(page, "shuffle").click()
    unfold(page)
    key(page, "family").click()
    expect(page.locator("main h1")).not_to_contain_text("Wine")
    key(page, "say").fill("Who is com")
    table.join("Carmela")
    expect(page.locator(".seats bdi")).to_have_count(3)
    expect(key(page, "say")).to_be_focused()
    page.reload()
    expect(key(page, "shuffle")).not_to_be_checked()
    expect(key(page, "say")).to_have_value("Who is com")


def test_a_phone_that_came_by_a_family_tables_link_finds_the_home_page_in_that_theme(visit, group):
    page = visit(group("wine", 2, theme="family").path)
    page.locator(".bar .brand").click()
    expect(key(page, "family")).to_be_checked()


def test_the_host_picks_the_address_that_the_invitation_gives(visit, group, server):
    table = group("wine", 2, start=False, joined=1)
    site = server.get("/api/games").json()
    site["addresses"] = [
        {"base_url": "http://192.168.56.1:8000/", "interface": "vboxnet0"},
        {"base_url": "http://192.168.1.7:8000/", "interface": "wlan0"},
    ]
    page = visit(None)
    page.route("**/api/games", lambda route: route.fulfill(json=site))
    page.route("**/qr.svg?*", lambda route: route.fulfill(body="<svg/>"))
    page.goto(table.link(0))
    page.get_by_text("Phones cannot open it?").click()
    key(page, "address").select_option(label="192.168.1.7:8000 (wlan0)")
    check_screen(page, widths=[320])
    page.reload()
    expect(key(page, "link")).to_have_value(f"http://192.168.1.7:8000{table.path}")
    expect(page.locator(".invite-address")).to_have_text("192.168.1.7:8000")
    assert "192.168.1.7" in page.locator(".qr").get_attribute("src")


def test_a_half_typed_remark_goes_along_to_the_rematch(visit, group):
    table = group("wine", 2, QUICK, first=0)
    let_ada_win(table)
    page = seated(visit, table, 1, width=1280)
    key(page, "say").fill("Well pl")
    page.wait_for_url(f"**/t/{table.post('rematch', 0)['next']}")
    expect(key(page, "say")).to_have_value("Well pl")
