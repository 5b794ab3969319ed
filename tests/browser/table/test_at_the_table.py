"""Around a game in progress: absences, clocks, talk, hints, rematches and the television."""

import re

from playwright.sync_api import expect

from tavolino.wording import Words
from tests.browser.checks import check_screen, key, log_of, told
from tests.browser.games.taps import perform
from tests.browser.table.steps import QUICK, stop_clock
from tests.support.serving import wait_for


def roll_then_fight(doc):
    """Put wars off until they are forced, then join each with one card near 3, to court ties."""
    actions = doc["prompt"]["actions"]
    for wanted in ("roll", "keep"):
        if wanted in actions:
            return wanted
    if doc["view"]["phase"] == "add":
        return "pass"
    plays = [action for action in actions if action.startswith("play")]
    return min(plays, key=lambda play: abs(int(play.split()[2]) - 3)) if plays else actions[0]


def test_others_can_seat_a_bot_for_a_host_who_leaves_in_mid_war_and_comes_back(visit, group):
    table = group("sicilianos", 3, first=2)
    table.play_until(lambda doc: doc["view"]["phase"] == "turn")
    table.act(2, next(a for a in table.doc(2)["prompt"]["actions"] if a.startswith("play")))
    table.act(2, "stake 5000")
    host, bo = visit(table.link(0)), visit(table.link(1))
    expect(host.locator(".status-headline")).to_have_text("Your turn: join the war or stay out")
    host.goto("about:blank")

    away = bo.locator('[data-alert="away-0"]')
    expect(away).to_contain_text("Ada is away")
    check_screen(bo)
    away.get_by_role("button", name="Seat a bot").click()
    expect(bo.locator(".status-headline")).to_have_text("Your turn: join the war or stay out")

    host.goto(table.path)
    key(host, "reclaim").click()
    expect(bo.locator(".log")).to_contain_text("Ada is back.")
    assert table.doc()["seats"][0]["stand_in"] is None


def test_someone_who_leaves_is_played_for_and_can_return_from_the_home_page(visit, group):
    table = group("wine", 3, first=0)
    page = visit(table.link(1))
    key(page, "menu").click()
    check_screen(page)
    key(page, "leave").press("Enter")
    key(page, "sure").press("Enter")
    page.locator(".your-table").wait_for()
    assert table.doc()["seats"][1]["left"]
    page.locator(".your-table").click()
    key(page, "reclaim").click()
    wait_for(lambda: not table.doc()["seats"][1]["left"])


def test_a_rematch_takes_along_a_phone_that_slept_through_it(visit, group, relay):
    table = group("wine", 2, QUICK, first=0)
    ada = visit(table.link(0))
    sleeper = visit(table.link(1), port=relay.port, failures=True)
    television = visit(table.path + "/tv", width=1280)
    sleeper.wait_for_selector(".game-area[data-status]")
    relay.cut()
    table.act(0, "serve poisoned 1")
    table.act(1, "drink")
    expect(ada.locator(".result h2")).to_have_text("You win!")
    expect(television.locator(".result h2")).to_have_text("Ada wins")
    key(ada, "rematch").dblclick()
    rematch = wait_for(lambda: table.doc()["next"])
    assert table.post("rematch", 1)["next"] == rematch

    relay.mend()
    expect(sleeper).to_have_url(re.compile(f"/t/{rematch}$"))
    told(sleeper, "Rematch! Ada won the last game.")
    expect(television).to_have_url(re.compile(f"/t/{rematch}/tv$"))
    for page, name in ((ada, "Ada"), (sleeper, "Bo")):
        expect(page.locator(".players li", has_text="you")).to_contain_text(name)
        expect(page.locator(".players li", has_text="Ada")).to_contain_text("1 win")

    table.id = rematch
    table.finish()
    expect(ada.locator(".result .score")).to_contain_text("After 2 games")
    check_screen(ada)
    key(ada, "menu").click()
    key(ada, "change").click()
    expect(sleeper.locator('[data-door="seated"]')).to_be_visible()


def test_a_forced_drink_is_explained_and_the_awaited_player_is_named(visit, group):
    table = group("wine", 2, first=0)
    ada, bo = visit(table.link(0)), visit(table.link(1))
    expect(bo.locator(".status-headline")).to_contain_text("Waiting for Ada to choose")
    expect(bo).not_to_have_title(re.compile("Your turn"))
    table.act(0, "serve safe 1")
    expect(bo).to_have_title(re.compile("Your turn"))
    table.act(1, "peek")
    table.act(1, "pass 0")
    expect(bo.locator(".status-headline")).to_contain_text("Waiting for Ada to drink")
    expect(ada.locator(".caption")).to_contain_text("handed it back to you")
    expect(ada.locator(".status")).to_be_in_viewport()


def test_a_forced_war_a_tie_and_being_shut_out_are_each_explained(visit, group):
    reasons = {"turn": "must start a war", "cancelled": "cancel", "shut_out": "could not join"}
    options = {"hand_limit": 5, "notes": list(range(1, 9))}
    page = visit(None)

    def is_news(event):
        return event["type"] in reasons and event.get("forced", True)

    # The cards are dealt by chance, so play as many games as it takes; nearly always one.
    while reasons:
        table = group("sicilianos", 6, options)
        page.goto(table.path)
        while reasons:
            doc = table.play_until(
                lambda doc: doc["status"] == "over" or any(map(is_news, doc["events"])),
                roll_then_fight,
            )
            if doc["status"] == "over":
                break
            event = next(filter(is_news, doc["events"]))
            sentence = Words("sicilianos", names=doc["names"]).event(event)
            assert reasons.pop(event["type"]) in sentence
            expect(page.locator(".log")).to_contain_text(sentence)
            awaited = doc["names"][doc["actors"][0]]
            expect(page.locator(".status-headline")).to_contain_text(f"Waiting for {awaited} to")


def test_when_the_clock_runs_out_a_bot_answers_and_the_log_says_so(visit, group):
    table = group("sumo", 2)
    page = visit(table.link(0))
    key(page, "menu").click()
    key(page, "host").press("Enter")
    check_screen(page)
    key(page, "clock").select_option(label="1 day")
    wait_for(lambda: table.doc()["settings"]["clock"] == 86_400)
    page.keyboard.press("Escape")
    expect(page.get_by_role("timer")).to_contain_text(" h ")

    page.goto(group("wine", 2, QUICK, clock=1, first=0).link(0))
    expect(page.locator(".log")).to_contain_text("Time ran out, so a bot chose for you.")


def test_talk_reaches_everyone_as_text_and_typing_can_be_switched_off(visit, group, server):
    table = group("wine", 2)
    ada, bo = visit(table.link(0), width=1280), visit(table.link(1))
    key(ada, "say").fill("<img src=x> ciao")
    key(ada, "say").press("Enter")
    expect(bo.locator(".chat li")).to_have_text(["Ada <img src=x> ciao"])
    expect(key(ada, "say")).to_have_value("")

    key(bo.locator(".bar"), "chat").click()
    check_screen(bo)
    key(bo.get_by_role("dialog"), "taunt.2").click()
    expect(ada.locator(".chat li").last).to_have_text("Bo " + Words("wine").say("taunt.2"))
    expect(bo.get_by_role("dialog")).to_have_count(0)

    change = {"settings": {"chat": False}}
    server.request("PATCH", f"/api/tables/{table.id}", table.tokens[0], json=change)
    expect(key(bo, "say")).to_have_count(0)
    key(bo.locator(".bar"), "chat").click()
    expect(key(bo.get_by_role("dialog"), "taunt.1")).to_be_visible()


def test_a_hint_gives_a_play_and_a_reason_and_the_table_sees_it(visit, group):
    table = group("wine", 2, first=0)
    ada, bo = visit(table.link(0)), visit(table.link(1))
    key(bo, "hint").click(force=True)
    told(bo, "when it is your turn")
    with ada.expect_response("**/hint") as answer:
        key(ada, "hint").click()
    hint = answer.value.json()
    words = Words("wine", names=["Ada", "Bo"])
    expect(ada.locator(".hint-reason")).to_have_text(words.say(**hint["reason"]))
    expect(ada.locator(".mix li")).to_have_count(len(hint["mix"]))
    expect(ada.locator(".game-area .suggested").first).to_be_visible()
    expect(bo.locator(".log")).to_contain_text("Ada asked for a hint.")
    check_screen(ada)
    perform(ada, hint["mix"][0]["action"])
    expect(ada.locator(".hint")).to_have_count(0)

    ada.goto(group("wine", 2, first=0, hints=False).link(0))
    expect(key(ada, "hint")).to_have_attribute("aria-description", "The host has turned hints off.")


def test_a_private_link_moves_a_seat_and_leaves_no_token_in_any_address(visit, group):
    table = group("wine", 2, first=1)
    old = visit(table.link(1))
    key(old, "menu").click()
    key(old, "move").press("Enter")
    link = key(old, "link").input_value()
    check_screen(old)

    new, asked = visit(None), []
    new.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    new.on("websocket", lambda socket: asked.append(socket.url))
    new.goto(link)
    expect(new.locator(".status-headline")).to_contain_text("Your turn")
    assert not any(table.tokens[1] in url for url in [*asked, new.url])

    stranger = visit(f"{table.path}#token={'0' * 32}", failures=True)
    told(stranger, "no longer holds a seat")
    expect(stranger.locator(".status-headline")).to_contain_text("Waiting for Bo")


def test_the_television_shows_only_the_public_table_even_on_a_players_device(visit, group):
    table = group("wine", 6, start=False, first=0)
    page = visit(table.link(0), width=1920)
    with page.expect_popup() as popup:
        key(page, "tv").click()
    television = popup.value
    expect(television.locator(".seats li")).to_have_count(6)
    check_screen(television)

    table.post("start", 0)
    table.act(0, "serve poisoned 1")
    expect(television.locator(".status-headline")).to_contain_text("Waiting for Bo")
    expect(page.locator(".log")).to_contain_text("poisoned")
    assert not any("poisoned" in line for line in log_of(television))
    expect(television.locator(".qr")).to_be_in_viewport()
    expect(television.locator(".game-area")).to_be_in_viewport(ratio=0.99)
    check_screen(television)


def test_the_longest_names_fit_the_narrowest_phone(visit, group):
    table = group("wine", 2, QUICK, start=False, first=0, shared=True)
    for seat, letter in enumerate("WM"):
        table.post("rename", seat, name=letter * 40)
    page = visit(table.link(0, 1), width=320)

    def check(landmark):
        page.wait_for_selector(landmark)
        check_screen(page, widths=[320], axe=False)

    check(".seats")
    table.post("start", 0)
    check(".cover")
    key(page, "uncover").click()
    check(".status.yours")
    table.finish()
    check(".result")
    key(page, "replay").click()
    check(".replay-controls")


def test_a_players_own_move_is_acted_out_before_the_log_gives_it_away(visit, group):
    table = group("wine", 2, QUICK, first=0)
    table.act(0, "serve poisoned 1")
    page = visit(None, motion=True)
    page.clock.install()
    page.goto(table.link(1))
    page.wait_for_selector(".game-area[data-prompt]")
    stop_clock(page)
    perform(page, "drink")
    expect(page).not_to_have_title(re.compile("Your turn"))
    page.clock.run_for(300)
    assert not any("Poisoned!" in line for line in log_of(page))
    expect(page.locator(".result")).to_have_count(0)
    page.clock.resume()
    expect(page.locator(".result h2")).to_have_text("Ada wins")
