"""The pages away from a table: home, tutorials, rules and the parents' page."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.checks import back_from_cache, check_screen, faults_of, key, log_of, told
from tests.browser.conftest import HOST
from tests.browser.games.taps import perform
from tests.support.serving import wait_for


@pytest.mark.parametrize(
    ("path", "landmark"),
    [
        ("/", ".emblem svg"),
        ("/new/sicilianos", ".choices"),
        ("/rules/sumo", "article"),
        ("/learn/wine", ".lesson"),
        ("/parents", ".prose"),
        ("/card", ".card-side svg"),
        ("/replay", ".drop"),
    ],
)
def test_a_page_is_accessible_and_fits_every_screen(visit, path, landmark):
    page = visit(path)
    page.wait_for_selector(landmark)
    check_screen(page)


def test_the_screen_checks_catch_what_they_look_for(visit):
    page = visit("/parents")
    page.wait_for_selector(".prose")
    page.evaluate("""() => {
      const [wide, tiny] = [document.createElement("p"), document.createElement("button")];
      wide.textContent = "wide";
      wide.style.width = "2000px";
      tiny.style.width = tiny.style.height = "30px";
      document.querySelector("main").append(wide, tiny);
    }""")
    found = "\n".join(faults_of(page))
    for fault in ("scrolls sideways", "30 x 30 px", "button-name"):
        assert fault in found


@pytest.mark.parametrize("language", ["en", "de"])  # German is the longest.
def test_the_first_page_is_under_150_kb_compressed(visit, language):
    page, loaded = visit(None, locale=language), []
    page.on("requestfinished", lambda request: loaded.append(request))
    page.goto("/")
    expect(page.locator(".game-card .emblem > svg")).to_have_count(3)
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in loaded]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"The first page in {language}: {total:,} bytes in {len(sizes)} answers")
    assert 10_000 < total < 150_000


def test_the_home_page_comes_back_from_the_cache_with_the_new_table_on_it(visit):
    page = visit("/", bfcache=True)
    bots = key(page.locator('[data-game="sumo"]'), "bots")
    bots.click()
    key(page, "ready").click()
    expect(page.locator(".game-area")).to_be_visible()
    back_from_cache(page)
    wait_for(lambda: page.evaluate("document.querySelector('.your-table') !== null"))
    assert page.evaluate("document.querySelector('[aria-busy]') === null")


def test_the_colour_scheme_and_sound_are_remembered(visit, group):
    page = visit("/")
    background = "getComputedStyle(document.body).backgroundColor"
    key(page, "dark").wait_for()
    light = page.evaluate(background)
    key(page, "dark").click()
    page.goto(group("wine", 2).link(0))
    key(page, "menu").click()
    expect(key(page, "sound")).not_to_be_checked()
    key(page, "sound").click()
    page.reload()
    key(page, "menu").click()
    expect(key(page, "sound")).to_be_checked()
    assert page.evaluate(background) != light


def test_the_site_works_where_the_browser_refuses_storage(visit):
    page = visit(None)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    page.goto("/")
    key(page.locator('[data-game="sumo"]'), "bots").click()
    key(page, "ready").click()
    expect(page.locator(".game-area[data-prompt]")).to_be_visible()


@pytest.mark.parametrize("path", ["/rules/chess", "/t/nosuchtable", "/t/nosuchtable/replay"])
def test_a_wrong_address_says_so_and_leads_home(visit, path):
    page = visit(path, failures=True)
    expect(page.locator("main p")).to_contain_text(re.compile("no (such )?(page|table|game)", re.I))
    page.get_by_role("link", name="Home page").click()
    expect(page.locator(".game-card")).to_have_count(3)


def test_a_tutorial_insists_on_its_move_and_can_go_back(visit):
    page = visit("/learn/wine")
    lesson = page.locator(".lesson")
    step = 0
    expect(lesson).to_have_attribute("data-step", "0")
    while key(page, "next").count():
        key(page, "next").press("Enter")
        expect(lesson).to_have_attribute("data-step", str(step := step + 1))
    wanted = page.locator(".game-area .suggested").get_attribute("data-leads")
    other = page.locator(".game-area [data-leads]:not(.suggested)").first.get_attribute(
        "data-leads"
    )

    perform(page, other, lambda page, name: key(page, name).press("Enter"))
    told(page, "For this lesson")
    expect(lesson).to_have_attribute("data-step", str(step))
    perform(page, wanted, lambda page, name: key(page, name).press("Enter"))
    expect(lesson).to_have_attribute("data-step", str(step + 1))
    key(page, "back").click()
    expect(lesson).to_have_attribute("data-step", str(step))
    expect(page.locator(".game-area .suggested")).to_have_attribute("data-leads", wanted)


def test_a_tutorial_goes_on_where_it_was_after_a_reload_and_can_still_go_back(visit):
    page = visit("/learn/wine")
    lesson = page.locator(".lesson")
    key(page, "next").press("Enter")
    expect(lesson).to_have_attribute("data-step", "1")
    told = log_of(page)
    page.reload()
    expect(lesson).to_have_attribute("data-step", "1")
    assert log_of(page) == told
    page.goto("/")
    page.goto("/learn/wine")
    expect(lesson).to_have_attribute("data-step", "0")
    page.go_back()
    page.go_back()
    key(page, "back").press("Enter")
    expect(lesson).to_have_attribute("data-step", "0")


def test_the_code_box_takes_a_code_or_any_link_to_the_table(visit, group):
    table = group("wine", 3, start=False, joined=1)
    page = visit(None, failures=True)
    for typed, path in {
        f" {table.code[:3].lower()} {table.code[3:]} ": table.path,
        f"Come and play: https://elsewhere.test/games{table.path}/?from=chat.": table.path,
        f"192.168.1.9:8000{table.path}/tv": f"{table.path}/tv",
        f"http://elsewhere.test/join/{table.code}": table.path,
        f"http://elsewhere.test{table.link(0)}": table.path,
    }.items():
        page.goto("/")
        key(page, "code").fill(typed)
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(f"//{HOST}:[0-9]+{path}$"))
    expect(key(page, "start")).to_be_visible()

    page.goto(f"/join/{table.code}/tv")
    expect(page).to_have_url(re.compile(f"{table.path}/tv$"))
    page.goto("/")
    for typed, reason in {
        "http://elsewhere.test/t/nosuchtable": "leads to no table here",
        "http://elsewhere.test/news": "not a table's",
    }.items():
        key(page, "code").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".code-form .refusal")).to_contain_text(reason)
    page.reload()
    expect(key(page, "code")).to_have_value("http://elsewhere.test/news")


@pytest.mark.parametrize("path", ["/t/abc", "/t/abc/tv", "/rules/wine", "/parents"])
def test_an_address_with_a_slash_added_is_redirected(server, path):
    answer = server.get(f"{path}/?theme=family")
    assert answer.status_code == 308
    behind_proxy = urljoin(f"https://x.test/games{path}/", answer.headers["location"])
    assert behind_proxy == f"https://x.test/games{path}?theme=family"


def test_a_browser_below_the_floor_is_told_so(visit):
    page = visit(None)
    page.add_init_script("delete Array.prototype.findLast; delete window.HTMLDialogElement")
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Tavolino")
    expect(page.locator("#app")).to_be_hidden()


def test_colours_follow_the_scheme_and_the_switch_but_print_light(visit):
    page = visit("/rules/sumo", dark=True)
    cream, espresso = "rgb(246, 235, 216)", "rgb(46, 29, 19)"
    text = page.locator("main > article")
    expect(text).to_have_css("color", cream)
    page.emulate_media(media="print")
    expect(text).to_have_css("color", espresso)
    page.emulate_media(media="screen")
    key(page, "dark").press("Enter")
    expect(text).to_have_css("color", espresso)
    page.emulate_media(color_scheme="light")
    key(page, "dark").press("Enter")
    expect(text).to_have_css("color", cream)
    page.emulate_media(media="print")
    expect(text).to_have_css("color", espresso)


@pytest.mark.parametrize(
    ("status", "said"), [(502, "did not answer"), (403, "Something else answered")]
)
def test_a_page_whose_calls_fail_says_why_and_keeps_trying(visit, status, said):
    page = visit(None, failures=True)
    page.clock.install()
    page.route("**/api/positions", lambda route: route.fulfill(status=status, body="<h1>Proxy"))
    page.goto("/learn/wine")
    expect(page.locator("main")).to_contain_text(said)
    expect(page.locator("main")).to_contain_text("keeps trying")
    page.unroute("**/api/positions")
    page.clock.fast_forward(5000)
    expect(page.locator(".lesson")).to_be_visible()


def test_a_slow_start_is_never_a_blank_page(visit):
    page, held = visit(None), []
    page.clock.install()
    page.route("**/api/games", lambda route: held.append(route))
    with page.expect_request("**/api/games"):
        page.goto("/")
    page.clock.fast_forward(3000)
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    page.unroute("**/api/games")
    expect(page.locator(".game-card")).to_have_count(3)


@pytest.mark.parametrize("game", ["wine", "sumo", "sicilianos"])
def test_on_a_phone_held_sideways_the_lesson_stays_in_view_beside_the_table(visit, game):
    page = visit(None)
    page.set_viewport_size({"width": 740, "height": 340})
    page.goto(f"/learn/{game}")
    lesson, area = page.locator(".lesson"), page.locator(".game-area")
    area.evaluate("(area) => scrollBy(0, area.getBoundingClientRect().bottom - innerHeight)")
    expect(lesson).to_be_in_viewport(ratio=1)
    box = lesson.bounding_box()
    assert box["x"] + box["width"] <= area.bounding_box()["x"]
    assert faults_of(page, axe=False) == []
