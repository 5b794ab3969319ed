"""People resign, leave, come back, share phones and wander off; hosts pause, lock and remove."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen, key, log_of, told, unfold
from tests.browser.games.taps import offered, perform
from tests.browser.players import Group
from tests.browser.table.steps import (
    QUICK,
    alert,
    choose,
    confirm,
    headline,
    let_ada_win,
    seated,
    sit_down,
)
from tests.support.serving import Server, wait_for


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    path = tmp_path_factory.mktemp("impatient") / "tables.db"
    with Server(path, away_seconds=1, patience_seconds=1) as server:
        yield server


def own_row(page):
    return page.locator(".player", has=page.get_by_text("you", exact=True))


def test_resigning_asks_first_and_then_gives_a_game_for_two_to_the_other(visit, group):
    table = group("sumo", 2)
    ada, bo = seated(visit, table, 0), seated(visit, table, 1)
    choose(bo, "resign")
    expect(bo.get_by_role("dialog")).to_contain_text("Ada wins it")
    check_screen(bo, widths=[320])
    key(bo, "cancel").press("Enter")
    assert table.doc()["status"] == "playing"

    choose(bo, "resign")
    confirm(bo)
    expect(ada.locator(".result-words")).to_have_text("You win!Bo resigned.")
    expect(bo.locator(".result h2")).to_have_text("Ada wins")
    expect(ada.locator(".game-area [data-leads]")).to_have_count(0)
    key(bo, "rematch").press("Enter")
    told(ada, "Rematch! Ada won the last game.")


def test_whoever_resigns_among_three_is_played_for_and_offered_no_way_back(visit, served):
    page = seated(visit, served, 2)
    choose(page, "resign")
    confirm(page)
    expect(alert(page, "resigned")).to_be_visible()
    expect(own_row(page)).to_contain_text("resigned")
    key(page, "menu").press("Enter")
    expect(key(page, "leave")).to_be_visible()
    expect(key(page, "resign").or_(key(page, "reclaim"))).to_have_count(0)


def test_a_host_who_does_not_play_sets_up_starts_pauses_and_sees_no_secret(visit):
    host = visit("/new/wine", width=1280)
    key(host, "host-only").click()
    host.reload()
    expect(key(host, "host-only")).to_be_checked()
    expect(key(host, "name")).to_have_count(0)
    key(host, "submit").click()
    expect(host.locator(".seating h2")).to_have_text("0 at the table")
    ada = visit(host.url)
    sit_down(ada, "Ada")
    expect(ada.locator('[data-door="seated"]')).to_contain_text("the host starts")
    unfold(host)
    with host.expect_response(lambda response: response.request.method == "PATCH"):
        key(host, "first").select_option(label="Ada")
    key(host, "start").click()
    expect(host.locator(".bar .badge")).to_have_text("hosting")
    ada.wait_for_selector(".game-area[data-prompt]")

    choose(host, "pause")
    expect(headline(ada)).to_have_text("The host has paused the game")
    expect(ada.locator(".game-area [data-leads]")).to_have_count(0)
    expect(key(ada, "resume")).to_have_count(0)
    check_screen(host, widths=[320])
    key(host, "resume").click()
    ada.wait_for_selector(".game-area[data-prompt]")
    perform(ada, next(action for action in offered(ada) if "poisoned" in action))
    expect(ada.locator(".log")).to_contain_text("You served the poisoned")
    expect(host.locator(".log")).to_contain_text("Ada served a goblet")
    assert not any("served the poisoned" in line for line in log_of(host))


def test_a_host_can_give_up_the_seat_and_take_one_again(visit, group):
    table = group("wine", 3, start=False, joined=2)
    page = visit(table.link(0))
    key(page, "leave").press("Enter")
    key(page, "stand-up").press("Enter")
    expect(page.locator(".seats bdi")).to_have_text(["Bo"])
    key(page, "sit").press("Enter")
    sit_down(page, "Ada")
    expect(own_row(page)).to_contain_text("host")


def test_when_the_host_stays_away_a_guest_is_told_and_can_start(visit, impatient):
    table = Group(impatient, "wine", 2, start=False)
    host = visit(table.link(0), port=impatient.port)
    key(host, "start").wait_for()
    bo = visit(table.link(1), port=impatient.port)
    expect(bo.locator('[data-door="seated"]')).to_be_visible()
    host.close()
    told(bo, "You are now the host.")
    key(bo, "start").click()
    bo.wait_for_selector(".game-area[data-status]")


def test_a_slow_player_is_warned_and_can_be_replaced_only_without_a_clock(visit, impatient):
    timed, untimed = (Group(impatient, "wine", 2, first=0, clock=clock) for clock in (300, None))
    with_clock = seated(visit, timed, 1, port=impatient.port)
    alone = seated(
        visit, Group(impatient, "wine", ["open", "easy"], first=0), 0, port=impatient.port
    )
    ada, bo = (seated(visit, untimed, seat, port=impatient.port) for seat in (0, 1))
    expect(alert(ada, "warned")).to_contain_text("may seat a bot for you")
    key(alert(bo, "away-0"), "stand-in-0").click()
    expect(alert(ada, "stood-in")).to_be_visible()
    expect(alert(ada, "warned")).to_have_count(0)
    # Those tables have waited longer, and their pages have heard as many heartbeats.
    expect(alert(alone, "warned")).to_have_count(0)
    expect(key(with_clock, "stand-in-0")).to_have_count(0)


@pytest.mark.parametrize("back_first", [True, False])
def test_a_leaver_who_comes_back_has_seat_and_score_in_the_rematch(visit, group, back_first):
    table = group("wine", 2, QUICK, first=0)
    let_ada_win(table)
    table.id = table.post("rematch", 1)["next"]
    page = seated(visit, table, 0)
    choose(page, "leave")
    confirm(page)
    key(page, "you").wait_for()
    table.tokens, ada = {1: table.tokens[1]}, table.tokens[0]
    table.finish()
    wins = table.doc()["score"][0]

    if not back_first:
        table.post("rematch", 1)
    page.goto(table.path)
    key(page, "rematch").click()
    rematch = wait_for(lambda: table.doc()["next"])
    expect(page).to_have_url(re.compile(f"/t/{rematch}$"))
    expect(own_row(page)).to_contain_text(f"{wins:g} win")
    assert table.server.get(f"/api/tables/{rematch}", ada).json()["seat"] is not None


def test_one_device_renames_leaves_and_takes_all_its_seats_back_in_one_tap(visit, group):
    table = group("wine", 3, first=0, shared=True)
    page = seated(visit, table, 0, 1, 2)
    choose(page, "rename")
    key(page, "who").select_option(label="Bo")
    key(page, "name-1").fill("Bob")
    key(page, "name-1").press("Enter")
    expect(page.locator(".players bdi")).to_have_text(["Ada", "Bob", "Carmela"])

    choose(page, "leave")
    confirm(page)
    page.locator(".your-table").click()
    expect(alert(page, "stood-in")).to_contain_text("Ada, Bob and Carmela")
    key(page, "reclaim").press("Enter")
    expect(page.locator(".cover h2")).to_have_text("Pass the device to Ada")
    assert [seat["stand_in"] for seat in table.doc()["seats"]] == [None] * 3
    assert table.count("served") == 0


def test_a_phone_with_a_friends_seat_names_each_link_and_leaves_or_drops_one_seat(visit, served):
    page = seated(visit, served, 2)
    page.goto("about:blank")
    page.goto(served.link(0))
    told(page, "The seat of Ada is now on this device too.")
    choose(page, "move")
    expect(page.get_by_role("dialog")).to_contain_text("holds the seat of Carmela.")
    lent = key(page, "link").input_value().rpartition("=")[2]
    assert served.server.get(f"/api/tables/{served.id}", lent).json()["seat"] == 2
    key(page, "who").select_option(label="Everyone on this device")
    expect(page.get_by_role("dialog")).to_contain_text("seats of Carmela and Ada, and the host's")
    check_screen(page, widths=[320], axe=False)
    page.keyboard.press("Escape")

    choose(page, "leave")
    confirm(page)
    expect(alert(page, "stood-in")).to_contain_text("Carmela")
    assert [seat["left"] for seat in served.doc()["seats"]] == [False, False, True]
    choose(page, "move")
    key(page, "drop").press("Enter")
    key(page, "uncover").press("Enter")
    expect(own_row(page)).to_contain_text("Ada")
    expect(alert(page, "stood-in")).to_have_count(0)


def test_a_program_that_takes_a_seat_is_shown_as_a_bot(visit, group, server):
    table = group("wine", 2, start=False, joined=1)
    server.post(f"/api/tables/{table.id}/join", {"name": "Hal", "bot": True})
    row = key(visit(table.path), "player-Hal")
    expect(row).to_have_text("Hal program")
    expect(row.locator(".avatar.bot")).to_be_visible()


def test_a_second_tab_follows_sitting_down_and_leaving(visit, group):
    table = group("wine", 3, start=False, joined=1)
    first = visit(table.path, failures=True)
    second = first.context.new_page()
    second.goto(table.path)
    key(second, "name").wait_for()
    sit_down(first, "Bo")
    expect(second.locator('[data-door="seated"]')).to_be_visible()
    key(first, "leave").press("Enter")
    confirm(first)
    expect(second.locator('[data-door="open"]')).to_be_visible()


def test_a_removed_browser_is_offered_no_seat_and_a_locked_table_offers_none(visit, group):
    table = group("wine", 3, start=False, joined=2)
    host, bo = visit(table.link(0)), visit(table.link(1), failures=True)
    bo.locator('[data-door="seated"]').wait_for()
    key(host, "remove-1").click()
    confirm(host)
    expect(bo.locator('[data-door="removed"]')).to_be_visible()
    bo.goto(f"/join/{table.code}")
    expect(bo.locator('[data-door="removed"]')).to_be_visible()

    stranger, television = visit(table.path), visit(table.path + "/tv", width=1280)
    expect(television.get_by_role("heading", name="Scan to sit down")).to_be_visible()
    unfold(host)
    key(host, "locked").click()
    expect(stranger.locator('[data-door="locked"]')).to_be_visible()
    expect(television.get_by_role("heading", name="Scan to watch")).to_be_visible()


def test_the_log_keeps_the_moves_of_someone_removed_but_not_their_name(visit, group):
    table = group("wine", 3, first=1)
    table.act(1, "serve safe 2")
    table.post("remove", 0, seat=1)
    page = seated(visit, table, 0)
    assert log_of(page)[-2:] == ["Anon served a goblet to Carmela.", "The host removed a player."]


def test_someone_still_typing_a_name_is_told_that_the_game_began(visit, group, server):
    table = group("wine", 3, start=False, joined=2)
    page = visit(table.path)
    key(page, "name").fill("Carm")
    server.request("PATCH", f"/api/tables/{table.id}", table.tokens[0], json={"seats": [0, 1]})
    table.post("start", 0)
    expect(alert(page, "late")).to_contain_text("began before you sat down")


def test_someone_in_the_tutorial_or_a_replay_is_called_back_to_the_table(visit, group):
    table = group("wine", 2, QUICK, start=False, first=0)
    page = visit(table.link(1))
    key(page, "learn").click()
    way_back = key(page, "to-table")
    expect(way_back).to_have_text("Back to your table")
    table.post("start", 0)
    expect(way_back).to_have_text("The game has started: go to the table")
    table.act(0, "serve poisoned 1")
    expect(way_back).to_have_text("It is your turn: go to the table")
    check_screen(page, widths=[320])
    way_back.click()

    page.wait_for_selector(".game-area[data-prompt]")
    perform(page, "drink")
    key(page, "replay").click()
    page.wait_for_selector(".replay-controls")
    rematch = table.post("rematch", 0)["next"]
    way_back.click()
    expect(page).to_have_url(re.compile(f"/t/{rematch}$"))
    expect(own_row(page)).to_contain_text("Bo")


def test_commands_whose_first_answer_is_lost_count_once(visit, group, server):
    table = group("wine", 2, start=False)
    page = visit(table.link(0), width=1280, failures=True)
    key(page, "shuffle").click()
    tries = []

    def lose_every_other_answer(route):
        request = route.request
        if request.method != "GET":
            tries.append(request.method)
        if request.method == "GET" or len(tries) % 2 == 0:
            route.continue_()
            return
        sent = {k: v for k, v in request.headers.items() if k not in ("origin", "referer")}
        path = request.url.partition(str(server.port))[2]
        server.request(request.method, path, headers=sent, content=request.post_data)
        route.abort()

    page.route("**/api/tables/**", lose_every_other_answer)
    for control in ("taunt.1", "up-Bo", "start"):
        with page.expect_response(lambda response: response.request.method != "GET") as repeat:
            key(page, control).press("Enter")
        assert repeat.value.ok
    doc = table.doc()
    assert (len(doc["chat"]), doc["names"], doc["status"]) == (1, ["Bo", "Ada"], "playing")
    assert len(tries) == 6
