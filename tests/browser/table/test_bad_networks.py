"""Phones lose their links at the worst moments, and fingers tap twice."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen, key, log_of, middle, tap_after, told, unfold
from tests.browser.conftest import HOST
from tests.browser.games.taps import perform
from tests.browser.table.steps import seated, stop_clock
from tests.browser.table.wire import Wire
from tests.support.serving import Server, wait_for

LOST = '[data-alert="lost"]'


def by_http(visit, table, seat, relay):
    """A page whose moves the relay can tell from its other traffic."""
    page = visit(None, port=relay.port, failures=True)
    Wire(page).losing = "actions"
    page.goto(table.link(seat))
    page.wait_for_selector(".game-area[data-prompt]")
    return page


def test_a_peek_shows_nothing_until_it_is_stored_and_cannot_be_taken_back(visit, served, relay):
    page = seated(visit, served, 1, port=relay.port, failures=True)
    before = log_of(page)
    relay.cut()
    perform(page, "peek")
    told(page, "may still be played")
    assert log_of(page) == before

    page.goto("about:blank")
    relay.mend()
    page.goto(served.path)
    expect(page.locator('[data-leads="drink"]')).to_be_visible()
    assert log_of(page) == before
    assert served.doc(1)["view"]["goblet"] is None

    perform(page, "peek")
    expect(page.locator(".log")).to_contain_text("poisoned")
    page.reload()
    expect(page.locator(".status-headline")).to_have_text("Your turn: pass the goblet on")
    expect(page.locator('[data-leads="drink"]')).to_have_count(0)


def test_a_double_tap_on_a_slow_link_sends_one_action(visit, served, relay):
    page, sent = visit(None, port=relay.port), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.goto(served.link(1))
    page.wait_for_selector(".game-area[data-prompt]")
    relay.delay = 0.5
    perform(page, "peek", lambda page, name: page.mouse.dblclick(*middle(key(page, name))))
    expect(page.locator(".status-headline")).to_have_text("Your turn: pass the goblet on")
    assert sum('"action"' in text for text in sent) == 1
    assert served.doc()["actors"] == [1]


def test_a_second_tap_that_lands_on_the_next_question_does_not_answer_it(visit, served):
    # Whoever drinks serves next.
    page = seated(visit, served, 1)

    def choose_by_keyboard(page, name):
        if key(page, name).get_attribute("data-sends") is None:
            key(page, name).press("Enter")

    spot = middle(key(page, "drink"))
    page.mouse.click(*spot)
    wait_for(lambda: served.count("drank") == 1)
    expect(page.locator(".game-area")).to_have_attribute(
        "data-prompt", served.doc(1)["prompt"]["id"]
    )

    # Even with the next action ready to be sent from the very same place.
    perform(page, "serve safe 0", choose_by_keyboard)
    assert page.evaluate("(at) => document.elementFromPoint(...at).dataset.key", spot) == "confirm"
    tap_after(page, 0.3, spot)
    assert page.locator(".game-area").get_attribute("data-prompt") == served.doc(1)["prompt"]["id"]
    tap_after(page, 0.3, spot)  # 0.6 s after the first
    wait_for(lambda: served.count("served") == 2)


def test_a_quick_second_tap_gets_through_if_it_commits_nothing(visit, served):
    page = seated(visit, served, 1, width=320)
    spot = middle(key(page, "hint"))
    page.mouse.click(*spot)
    expect(page.locator(".hint")).to_be_visible()
    box = key(page, "details").bounding_box()
    nearest = [
        min(max(at, box[edge] + 4), box[edge] + box[size] - 4)
        for at, edge, size in zip(spot, "xy", ("width", "height"), strict=True)
    ]
    assert math.dist(spot, nearest) < 30
    tap_after(page, 0.1, nearest)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_tap_leaves_open_the_sheet_that_it_opened(visit, served):
    page = seated(visit, served, 1)
    page.mouse.dblclick(*middle(key(page, "menu")))
    expect(key(page.get_by_role("dialog"), "leave")).to_be_visible()


def test_double_taps_on_the_shells_own_buttons_act_once(visit, group, relay):
    table = group("wine", 4, start=False, joined=2)
    page = visit(table.link(0), port=relay.port, width=1280)
    key(page, "add-bot").wait_for()
    relay.delay = 0.5
    page.mouse.dblclick(*middle(key(page, "add-bot")))
    expect(page.locator(".seating h2")).to_have_text("3 at the table")
    page.mouse.dblclick(*middle(key(page, "taunt.1")))
    expect(page.locator(".chat li")).to_have_count(1)
    page.mouse.dblclick(*middle(key(page, "start")))
    page.wait_for_selector(".game-area[data-status]")
    doc = table.doc()
    assert [seat["kind"] for seat in doc["seats"]].count("bot") == 1
    assert len(doc["chat"]) == 1


def test_an_action_cut_off_before_the_server_is_sent_again(visit, served, relay):
    page = by_http(visit, served, 1, relay)
    relay.cut_at = "request"
    perform(page, "drink")
    told(page, "may still be played")
    expect(page.locator(LOST)).to_be_visible()
    assert served.count("drank") == 0
    check_screen(page)

    relay.mend()
    expect(page.locator(".log")).to_contain_text("Poisoned!")
    assert served.count("drank") == 1


@pytest.mark.parametrize("status", [None, 503])
def test_no_other_move_is_offered_while_one_may_still_be_played(visit, group, status):
    table = group("sumo", 2)
    for seat, action in [(0, "d2-c3"), (0, "c3-d4"), (1, "d6-c5"), (1, "c5-d4")]:
        table.act(seat, action)
    table.act(1, "bid 1")
    page = visit(None, failures=True)
    Wire(page).losing = "actions"
    page.goto(table.link(0))
    page.wait_for_selector(".game-area[data-prompt]")
    busy = {"code": "storage_unavailable", "detail": "Try again."}

    def fail(route):
        return route.fulfill(status=status, json=busy) if status else route.abort()

    page.route("**/actions", fail)
    perform(page, "bid 2")
    told(page, "may still be played")
    page.locator('[data-leads="bid 0"]').click()
    expect(page.locator('[data-leads="bid 0"]')).to_have_attribute("aria-pressed", "false")
    expect(key(page, "confirm")).to_contain_text("Sending")

    page.unroute("**/actions")
    page.wait_for_selector(".game-area[data-status]:not(:has([data-leads^=bid]))")
    (battle,) = (event for event in table.doc()["events"] if event["type"] == "battle")
    assert battle["bids"] == [2, 1]


def test_an_action_whose_reply_is_cut_off_is_applied_once(visit, served, relay):
    page = by_http(visit, served, 1, relay)
    relay.cut_at = "reply"
    perform(page, "drink")
    wait_for(lambda: page.evaluate("1") and relay.down)
    assert served.count("drank") == 1

    relay.mend()
    expect(page.locator(".status-headline")).to_contain_text("Your turn: choose a goblet")
    assert served.count("drank") == 1
    assert sum("Poisoned!" in line for line in log_of(page)) == 1


def test_silence_brings_a_notice_within_twelve_seconds_and_then_the_same_seat(visit, served, relay):
    page = visit(None, port=relay.port, failures=True)
    page.clock.install()
    page.goto(served.link(2))
    page.wait_for_selector(".game-area[data-status]")
    page.evaluate("window.neverReloaded = true")
    stop_clock(page)
    relay.swallowing = True
    served.act(1, "peek")
    served.act(1, "pass 2")
    page.clock.run_for(12_000)
    expect(page.locator(LOST)).to_be_visible()

    # The phone is locked for minutes, and wakes on a working network.
    page.clock.fast_forward("05:00")
    relay.mend()
    page.clock.resume()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".status-headline")).to_have_text("Your turn: drink or peek")
    expect(page.locator(LOST)).to_have_count(0)
    assert page.evaluate("neverReloaded")
    assert sum("peeked" in line for line in log_of(page)) == 1
    perform(page, "drink")
    wait_for(lambda: served.doc()["view"]["seats"][2]["poisoned"] == 1)


def test_a_join_whose_answer_is_lost_keeps_its_seat_through_a_reload(visit, group):
    table = group("wine", 3, start=False, joined=1)
    page = visit(table.path, failures=True)

    def lose_the_answer(route):
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
        body, headers = route.request.post_data_json, {"Cookie": cookies}
        table.server.post(f"/api/tables/{table.id}/join", body, headers=headers).raise_for_status()
        route.abort()

    page.route("**/join", lose_the_answer)
    key(page, "name").fill("Bo")
    key(page, "name").press("Enter")
    expect(page.locator('[data-door="seated"]')).to_be_visible()
    page.reload()
    expect(page.locator('[data-door="seated"]')).to_be_visible()
    assert table.doc()["names"] == ["Ada", "Bo", ""]


def test_a_setting_that_does_not_reach_the_server_springs_back(visit, group, relay):
    page = visit(group("wine", 2, start=False).link(0), port=relay.port, failures=True)
    unfold(page)
    expect(key(page, "hints")).to_be_checked()
    relay.cut()
    key(page, "hints").click()
    told(page, "may still take effect")
    expect(key(page, "hints")).to_be_checked()


def test_a_setting_whose_answer_is_lost_shows_what_the_server_holds(visit, group):
    table = group("wine", 2, start=False)
    page = visit(table.link(0), failures=True)

    def lose_the_answer(route):
        change = route.request.post_data_json
        table.server.request("PATCH", f"/api/tables/{table.id}", table.tokens[0], json=change)
        route.abort()

    unfold(page)
    expect(key(page, "hints")).to_be_checked()
    page.route("**/api/tables/*?since=*", lose_the_answer)
    key(page, "hints").click()
    told(page, "may still take effect")
    expect(key(page, "hints")).not_to_be_checked()


def test_a_page_goes_on_when_its_server_is_restarted(visit, tmp_path):
    with Server(tmp_path / "own.db", "--passphrase", "basil") as server:
        page = visit(f"http://{HOST}:{server.port}/", failures=True)
        key(page.locator('[data-game="sumo"]'), "bots").click()
        key(page, "name").fill("Ada")
        key(page, "passphrase").fill("thyme")
        key(page, "submit").click()
        expect(page.locator(".refusal")).to_contain_text("passphrase")
        key(page, "passphrase").fill("basil")
        key(page, "passphrase").press("Enter")
        key(page, "start").wait_for()

        server.stop()
        expect(page.locator(LOST)).to_be_visible()
        server.start(server.port)
        expect(page.locator(LOST)).to_have_count(0)
        key(page, "start").click()
        expect(page.locator(".game-area[data-status=playing]")).to_be_visible()


@pytest.mark.parametrize("file", ["sumo/house.js", "table-parts/house.css", "sumo/emblem.js"])
def test_a_lobby_works_though_one_of_its_files_failed_to_arrive(visit, group, file):
    page = visit(None, failures=True)
    page.route(f"**/{file}", lambda route: route.abort(), times=1)
    page.clock.install()
    with page.expect_event("requestfailed"):
        page.goto(group("sumo", 2, start=False).link(0))
    expect(page.locator("h1")).to_be_visible()
    page.clock.run_for(3000)
    key(page, "house").click()
    expect(page.locator(".rules-sheet")).to_be_visible()


def test_rules_that_failed_to_arrive_open_once_the_server_answers(visit, served):
    page = seated(visit, served, 1, failures=True)
    page.route("**/wine/guide.js", lambda route: route.abort(), times=1)
    with page.expect_event("load"):
        key(page, "rules").click()
        told(page, "did not answer")
    key(page, "rules").click()
    expect(page.locator("dialog.wide")).to_be_visible()
