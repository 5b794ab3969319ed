"""Moves go by the socket while it works, and the page always ends on what the server holds."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.checks import back_from_cache, key, log_of, told
from tests.browser.games.taps import perform
from tests.browser.players import Group
from tests.browser.table.steps import alert, choose, confirm, headline, seated, stop_clock
from tests.browser.table.wire import Wire
from tests.support.serving import Server


def wired(visit, table, seat, blocked=False):
    page = visit(None)
    wire = Wire(page, blocked)
    page.clock.install()
    page.goto(table.link(seat))
    page.wait_for_selector(".game-area[data-status]")
    return page, wire


@pytest.mark.parametrize(
    ("losing", "on_socket", "by_http"),
    [(None, 1, 0), ("actions", 1, 1), ("answers", 1, 1)],
)
def test_a_move_goes_by_socket_or_else_by_http_and_counts_once(
    visit, served, losing, on_socket, by_http
):
    page, wire = wired(visit, served, 1)
    stop_clock(page)
    wire.losing = losing
    perform(page, "drink")
    if losing:
        expect(headline(page)).to_have_text("Playing the move…")
        page.clock.run_for(3000)
    expect(headline(page)).to_contain_text("Your turn: choose a goblet")
    assert (wire.on_socket, wire.by_http) == (["drink"] * on_socket, ["drink"] * by_http)
    assert served.count("drank") == 1


def test_a_move_that_the_socket_refuses_is_explained_and_not_sent_again(visit, served):
    page, wire = wired(visit, served, 1)
    stop_clock(page)
    wire.losing = "documents"
    served.act(1, "peek")
    perform(page, "drink")
    told(page, "already")
    assert wire.by_http == []


def test_behind_a_proxy_that_blocks_sockets_the_page_says_so_and_the_game_goes_on(visit, served):
    page, wire = wired(visit, served, 2, blocked=True)
    expect(alert(page, "polling")).to_contain_text("WebSockets")
    clock = {"settings": {"clock": 5 * 3600}}
    served.server.request("PATCH", f"/api/tables/{served.id}", served.tokens[0], json=clock)
    served.act(1, "peek")
    served.act(1, "pass 2")
    page.wait_for_selector(".game-area[data-prompt]")
    expect(page.get_by_role("timer")).to_contain_text(" h ")
    perform(page, "drink")
    expect(page.locator(".log")).to_contain_text("Poisoned!")

    wire.blocked = False
    page.clock.run_for(4000)
    expect(alert(page, "polling")).to_have_count(0)


def test_after_a_restore_open_pages_show_the_restored_game(visit, tmp_path):
    stored, backup = tmp_path / "now", tmp_path / "backup"
    stored.mkdir()
    with Server(stored / "tables.db") as server:
        table = Group(server, "wine", 3, first=0)
        table.act(0, "serve poisoned 1")
        finished = Group(server, "sumo", 2)
        finished.post("resign", 1)
        in_rematch = seated(visit, finished, 0, port=server.port, failures=True)
        ahead = seated(visit, table, 1, port=server.port, failures=True)
        asleep = seated(visit, table, 2, port=server.port, failures=True)
        server.stop()
        shutil.copytree(stored, backup)
        server.start(server.port)
        table.act(1, "peek")
        table.act(1, "pass 2")
        table.post("chat", 0, text="said in the lost game")
        key(in_rematch, "rematch").click()
        expect(headline(in_rematch)).to_contain_text("move a coin")
        expect(ahead.locator(".chat li")).to_have_count(1)
        asleep.clock.install()
        asleep.reload()
        expect(asleep.locator(".log")).to_contain_text("peeked")
        stop_clock(asleep)

        server.stop()
        shutil.rmtree(stored)
        shutil.copytree(backup, stored)
        server.start(server.port)
        expect(headline(ahead)).to_have_text("Your turn: drink or peek")
        expect(alert(ahead, "rewound")).to_be_visible()
        assert not any("peeked" in line for line in log_of(ahead))
        expect(ahead.locator(".chat li")).to_have_count(0)
        expect(in_rematch.locator(".result h2")).to_have_text("You win!")

        # The other page comes back only once the restored game has overtaken the lost one.
        perform(ahead, "drink")
        expect(ahead.locator(".log")).to_contain_text("Poisoned!")
        table.act(1, "serve safe 2")
        for _ in range(10):
            table.post("chat", 0, taunt="taunt.1")
        asleep.clock.resume()
        expect(asleep.locator(".log")).to_contain_text("Poisoned!")
        assert not any("peeked" in line for line in log_of(asleep))


def test_a_phone_whose_clock_is_fast_shows_the_servers_time(visit, group):
    table = group("wine", 2, clock=3000, first=0)
    page = visit(None)
    page.clock.install(time=page.evaluate("Date.now() / 1000") + 3600)
    page.add_init_script(
        """window.times = new Set();
        new MutationObserver(() => times.add(document.querySelector(".clock")?.textContent))
          .observe(document, { subtree: true, childList: true });"""
    )
    page.goto(table.link(0))
    expect(page.get_by_role("timer")).to_be_visible()
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 3600)
    page.clock.run_for(1000)
    shown = page.evaluate("[...times].filter(Boolean)")
    assert shown
    assert all(45 <= int(time.partition(":")[0]) <= 50 for time in shown), shown
    expect(page.locator("#announcer")).not_to_contain_text("seconds left")


def test_back_after_leaving_shows_the_live_table(visit, served):
    page = seated(visit, served, 2, bfcache=True)
    choose(page, "leave")
    confirm(page)
    page.locator(".your-table").wait_for()
    back_from_cache(page)
    key(page, "reclaim").click()
    expect(alert(page, "stood-in")).to_have_count(0)
    served.act(1, "peek")
    expect(page.locator(".log")).to_contain_text("peeked")


def test_back_to_a_shared_device_shows_the_cover_and_never_the_secret(visit, group):
    table = group("wine", 3, first=0, shared=True)
    table.act(0, "serve poisoned 1")
    table.act(1, "peek")
    page = seated(visit, table, 0, 1, 2, bfcache=True)
    key(page, "uncover").click()
    expect(headline(page)).to_contain_text("Bo, your turn")
    page.evaluate(
        """addEventListener("pageshow",
            () => (window.thawed = document.querySelector(".game-area")))"""
    )
    page.locator(".brand").click()
    page.locator(".your-table").wait_for()
    back_from_cache(page)
    assert page.evaluate("window.thawed === null")
    expect(page.locator(".cover h2")).to_have_text("Pass the device to Bo")
