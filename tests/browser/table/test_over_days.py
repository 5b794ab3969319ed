"""Two friends who are never there at the same time, and a phone that asks to be notified."""

import json
import re
import shutil
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.checks import FITS, check_screen, key
from tests.browser.games.taps import perform
from tests.browser.players import Group
from tests.browser.table.steps import alert, headline, seated, sit_down
from tests.support.caddy import caddy
from tests.support.push_service import PushService
from tests.support.serving import PATIENCE, Server, free_port, wait_for

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_game_over_days_is_one_choice_and_a_rival_can_be_told_on_plain_http(visit):
    ada = visit("/new/wine")
    key(ada, "days").click()
    sit_down(ada, "Ada")
    expect(key(ada, "over-days")).to_contain_text(
        "3 days. If time runs out, a bot makes that one move."
    )
    expect(key(ada, "notify")).to_have_count(0)
    bo = visit(ada.url)
    sit_down(bo, "Bo")
    expect(ada.locator(".seats bdi")).to_have_count(2)
    key(ada, "start").click()
    for page in (ada, bo):
        expect(page.locator(".clock")).to_have_text(re.compile("2 d 23 h|3 d 0 h"))
    waiting, name = (bo, "Ada") if "Your turn" in headline(ada).inner_text() else (ada, "Bo")
    expect(key(waiting, "tell")).to_have_text(f"Tell {name}")
    check_screen(waiting, widths=[320])
    key(waiting, "tell").click()
    message = unquote(key(waiting, "by_text").get_attribute("href"))
    assert re.search(r"It is your turn in our game of Wine of Sicily. http\S+/t/\w+$", message)


def test_whoever_returns_sees_what_happened_since_and_is_offered_no_bot(visit, group):
    table = group("wine", 2, first=0, clock=86_400)
    seated(visit, table, 1).context.close()
    ada = seated(visit, table, 0)
    key(ada, "go-on").click()
    perform(ada, "serve poisoned 1")
    expect(key(ada, "tell")).to_be_visible()
    wait_for(lambda: 1 in table.doc(0)["may_give_back"], "the server to miss Bo's page")
    expect(alert(ada, "away-1")).to_have_count(0)

    ada.evaluate(HIDE, True)
    table.act(1, "peek")
    wait_for(lambda: table.count("drank") == 1, "the forced steps")
    ada.evaluate(HIDE, False)
    missed = ada.locator(".missed li")
    expect(missed.first).to_contain_text("Bo peeked")
    expect(ada.get_by_role("dialog")).to_contain_text("You had no choice")
    check_screen(ada, widths=[320])
    ada.reload()
    expect(headline(ada)).to_be_visible()
    expect(missed).to_have_count(0)


def test_a_battle_fits_the_screen_and_the_home_page_tells_how_the_game_ended(visit, group):
    table = group("sumo", 2, clock=86_400)
    doc = table.play_until(lambda doc: doc["view"]["phase"] == "battle" and len(doc["actors"]) == 2)
    assert doc["status"] == "playing"
    ada = visit(None)
    ada.set_viewport_size({"width": 390, "height": 664})
    ada.goto(table.link(0))
    ada.wait_for_selector(".game-area[data-prompt]")
    ada.wait_for_function(FITS)
    table.act(0, "bid 0")
    expect(alert(ada, "days")).to_contain_text("If time runs out")
    ada.wait_for_function(FITS)

    ada.goto("/rules/sumo")
    table.post("resign", 1)
    ada.goto("/")
    expect(ada.locator(".your-table .badge")).to_have_text("Won")
    ada.locator(".your-table").click()
    ada.wait_for_selector(".result")
    ada.goto("/")
    expect(key(ada, "daily")).to_be_visible()
    expect(ada.locator(".your-table")).to_have_count(0)


def test_on_https_a_phone_subscribes_and_its_worker_shows_what_the_server_sent(
    playwright, tmp_path
):
    site = f"https://localhost:{(port := free_port())}"
    flags = ["--ignore-certificate-errors", "--no-proxy-server", "--disable-gpu"]
    flags += ["--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND"]
    with (
        PushService() as service,
        Server(
            tmp_path / "tables.db",
            f"--public-url={site}",
            f"--push-service={service.url}",
            "--contact=<b>The desk</b>",
            away_seconds=1,
        ) as server,
        caddy(tmp_path, port, server.port),
        # The headless shell has no notifications, and a private window cannot be installed.
        playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=shutil.which("chromium"),
            args=flags,
            permissions=["notifications"],
        ) as phone,
    ):
        phone.set_default_timeout(PATIENCE * 1000)
        # Only the browser's own call to its maker's service is stood in for.
        phone.add_init_script(
            f"""PushManager.prototype.subscribe = async () =>
              ({{ toJSON: () => ({json.dumps(service.subscribe("bo"))}) }});
            navigator.share = async (what) => (window.shared = what);"""
        )
        table, page = Group(server, "wine", 2, start=False, first=0, clock=86_400), phone.pages[0]
        tools, workers = phone.new_cdp_session(page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: workers.extend(news["registrations"]),
        )
        tools.send("ServiceWorker.enable")
        page.goto(site + table.link(1))
        expect(page.locator(".contact")).to_contain_text("<b>The desk</b>")
        with page.expect_response(lambda answer: answer.request.method == "PUT" and answer.ok):
            key(page, "notify").click()
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        table.post("start", 0)
        key(page, "tell").click()
        assert page.evaluate("shared.url") == site + table.path

        page.goto(f"{site}/parents")
        wait_for(lambda: 1 in table.doc(0)["may_give_back"], "the server to miss the page")
        table.act(0, "serve safe 1")
        [push] = wait_for(lambda: service.pushes)
        delivery = {"origin": site, "registrationId": workers[0]["registrationId"]}
        delivery["data"] = json.dumps(push.message)

        def shown():
            # Chromium forgets a notification that is asked for while it is being shown.
            found = page.evaluate(
                """async () => (await (await navigator.serviceWorker.ready).getNotifications())
                  .map(({ title, body }) => [title, body])"""
            )
            if not found:
                tools.send("ServiceWorker.deliverPushMessage", delivery)
                page.wait_for_timeout(500)
            return found

        assert wait_for(shown) == [["Wine of Sicily with Ada", "It is your turn."]]
