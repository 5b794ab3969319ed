"""The seats that a browser kept for an earlier release, and the home page's list of games."""

import json
import re

import pytest
from playwright.sync_api import expect

import tavolino
from tests.browser.checks import check_screen, key, told
from tests.browser.table.steps import QUICK, confirm, headline, let_ada_win
from tests.support.club import Club
from tests.support.serving import Server


def holding(visit, stored, **device):
    """A browser with these values stored as the first release's pages stored them."""
    page = visit("/static/icon.svg", **device)
    values = {f"tavolino.{name}": json.dumps(value) for name, value in stored.items()}
    page.evaluate("(values) => Object.assign(localStorage, values)", values)
    return page


def keys(table, *seats):
    return {"id": table.id, "tokens": [table.tokens[seat] for seat in seats]}


def row(page, table):
    return key(page, table.id)


def test_all_that_the_first_release_stored_still_opens(visit, group, served):
    shared = group("wine", 2, first=1, shared=True)
    lobby = group("sumo", 2, start=False)
    first, second, *_ = tavolino.puzzles("sumo")
    page = holding(
        visit,
        {
            "tables": [keys(served, 1), keys(shared, 0, 1)],
            "joining": {"id": lobby.id, "token": lobby.tokens[1]},
            "rematch": {"id": served.id, "news": "Rematch! Ada won the last game."},
            "name": "Bo",
            "sound": True,
            "scheme": "dark",
            "theme": "family",
            "level": "hard",
            "passphrase": "",
            "puzzles.sumo": {first.id: "solved", second.id: "shown"},
        },
    )
    page.goto(served.path)
    told(page, "Rematch! Ada won the last game.")
    expect(headline(page)).to_have_text("Your turn: drink or peek")
    key(page, "menu").click()
    expect(key(page, "sound")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
    page.goto(shared.path)
    expect(page.locator(".cover h2")).to_have_text("Pass the device to Bo")
    page.goto(lobby.path)
    expect(page.locator('[data-door="seated"]')).to_be_visible()

    page.goto("/puzzles/sumo")
    expect(page.get_by_label("Puzzle 1, solved")).to_be_attached()
    expect(page.get_by_label("Puzzle 2, solution seen")).to_be_attached()

    # The server has it all now, so it outlasts what the browser stores.
    page.evaluate("localStorage.removeItem('tavolino.tables')")
    page.goto("/")
    expect(page.locator(".your-table")).to_have_count(3)
    expect(row(page, shared)).to_contain_text("Your turn")
    expect(key(page, "family")).to_be_checked()
    key(page.locator('[data-game="sumo"]'), "bots").click()
    key(page, "ready").click()
    expect(page.locator(".players")).to_contain_text(re.compile("Bo.*Level 7|Level 7.*Bo"))


def test_a_server_on_the_wrong_database_costs_no_key(visit, server, served, relay, tmp_path):
    run, entered = Club(server, ["Ada", "Bo"]), Club(server, ["Ada", "Bo"])
    player = {"id": entered.id, "token": entered.tokens["Bo"], "name": "Club", "organiser": False}
    organiser = {
        "id": run.id,
        "token": run.organiser,
        "name": "Club",
        "organiser": True,
    }
    stored = {"tables": [keys(served, 1)], "tournaments": [player, organiser]}
    page = holding(visit, stored, port=relay.port, failures=True)
    with Server(tmp_path / "empty.db") as wrong:
        relay.lead_to(wrong)
        with page.expect_response("**/api/me/seats"):
            page.goto("/")
        page.locator(".game-card").first.wait_for()
        for path in (served.path, f"/tournament/{entered.id}", f"/tournament/{run.id}"):
            page.goto(path)
            expect(page.get_by_role("button", name="Try again")).to_be_visible()

    relay.lead_to(server)
    page.goto("/")
    expect(row(page, served)).to_contain_text("Your turn")
    expect(key(page, run.id)).to_be_visible()
    key(page, entered.id).click()
    expect(page.locator("main")).to_contain_text("You are in, Bo")
    page.goto(f"/tournament/{run.id}")
    expect(key(page, "start-1")).to_be_visible()


@pytest.mark.parametrize("back_by", ["list", "link"])
def test_seats_that_a_server_once_refused_come_back(visit, group, back_by):
    table = group("wine", 2, first=1, shared=True)
    page = holding(visit, {"tables": [keys(table, 0, 1)]}, failures=True)
    refusing = True

    def as_from_an_old_backup(browser):
        server = browser.connect_to_server()

        def greet(hello):
            if refusing and json.loads(hello)["handle"] != "none":
                browser.close(code=4401)
            else:
                server.send(hello)

        browser.on_message(greet)

    page.route_web_socket("**/live", as_from_an_old_backup)
    page.goto(table.path)
    expect(page.get_by_text("watching", exact=True)).to_be_visible()
    refusing = False
    if back_by == "list":
        page.goto("/")
        row(page, table).get_by_role("link").click()
    else:
        page.reload()
    key(page, "uncover").click()
    expect(headline(page)).to_contain_text("Bo, your turn")


def test_an_unfinished_game_outlasts_any_number_of_newer_ones_and_can_be_dismissed(visit, group):
    old, finished = group("sumo", 2), group("wine", 2, QUICK, first=0)
    let_ada_win(finished)
    newer = [group("wine", 2) for _ in range(25)]
    for table in newer:
        table.post("resign", 1)
    gone = {"id": "a" * len(old.id), "tokens": ["0" * 32]}
    tables = [*(keys(table, 0) for table in [finished, *newer]), gone, keys(old, 0)]
    page = holding(visit, {"tables": tables}, width=320, failures=True)
    for _ in range(2):
        page.goto("/")
        expect(row(page, old)).to_contain_text(f"Table {old.code}")
        expect(page.locator(".your-table")).to_have_count(1)
    check_screen(page, widths=[320])

    key(row(page, old), "dismiss").press("Enter")
    page.reload()
    key(page, "you").click()
    key(page, "more").click()
    expect(page.locator(".your-table")).to_have_count(27)
    expect(row(page, finished)).to_contain_text("Won")
    page.goto("/")
    key(page, "you").wait_for()
    expect(row(page, old)).to_have_count(0)
    page.goto(f"/join/{old.code}")
    expect(headline(page)).to_contain_text("Your turn")
    page.goto("/")
    expect(row(page, old)).to_be_visible()


def test_a_rematch_made_meanwhile_is_listed_only_while_it_seats_this_browser(visit, group):
    table = group("wine", 2, QUICK, first=0)
    let_ada_win(table)
    page = holding(visit, {"tables": [keys(table, 1)]}, failures=True)
    rematch = table.post("rematch", 0, start=False)["next"]
    page.goto("/")
    expect(key(page, rematch)).to_contain_text("game 2")
    key(page, rematch).get_by_role("link").click()
    key(page, "leave").press("Enter")
    confirm(page)
    key(page, "you").click()
    expect(page.locator(".your-table .badge")).to_have_text(["Lost"])


def test_a_list_that_is_slow_or_fails_says_so_and_keeps_trying(visit, served):
    page = holding(visit, {"tables": [keys(served, 1)]}, failures=True)
    page.clock.install()
    held = []
    page.route("**/api/me/overview", lambda route: held.append(route))
    page.goto("/")
    expect(page.get_by_text("Asking the server about your tables")).to_be_visible()
    expect(page.locator(".game-card").first).to_be_visible()

    def after_waiting(locator):
        while not locator.is_visible():
            page.clock.run_for(5000)

    after_waiting(page.get_by_text("Some of your tables are missing"))
    page.unroute_all(behavior="ignoreErrors")
    after_waiting(row(page, served))
    expect(page.get_by_text("Some of your tables are missing")).to_have_count(0)
