"""The pages away from a table: home, tutorials, rules, the parents' page and the printed card."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen, faults_of, key
from tests.browser.games.taps import perform

GROWN_UP = re.compile(r"\b(wine|poison\w*|gang|wars?|launder\w*|bombs?|steal\w*)\b", re.IGNORECASE)


@pytest.mark.parametrize(
    ("path", "landmark"),
    [
        ("/", ".emblem svg"),
        ("/new/sicilianos", ".choices"),
        ("/rules/sumo", "article"),
        ("/learn/wine", ".lesson"),
        ("/parents", ".prose"),
        ("/card", ".board-preview svg"),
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


def test_the_first_page_is_under_150_kb_compressed(visit):
    page, loaded = visit(None), []
    page.on("requestfinished", lambda request: loaded.append(request))
    page.goto("/")
    expect(page.locator(".game-card .emblem > svg")).to_have_count(3)
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in loaded]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"The first page: {total:,} bytes in {len(sizes)} answers")
    assert 10_000 < total < 150_000


def test_the_family_switch_rewords_the_site_and_the_tables_opened_from_it(visit):
    page = visit("/")
    expect(page.locator("main")).to_contain_text(GROWN_UP)
    key(page, "family").press("Space")
    expect(page.locator("main")).not_to_contain_text(GROWN_UP)
    expect(key(page, "family")).to_be_focused()
    key(page.locator('[data-game="wine"]'), "new").click()
    key(page, "name").fill("Ada")
    key(page, "name").press("Enter")
    key(page, "start").wait_for()

    guest = visit(page.url)
    expect(guest).to_have_title(re.compile("Lemonade"))
    assert not GROWN_UP.search(
        guest.locator("body").inner_text() + guest.locator("body").aria_snapshot()
    )
    key(page, "family").click()
    expect(guest).to_have_title(re.compile("Wine"))


def test_the_colour_scheme_and_sound_are_remembered(visit, party):
    page = visit("/")
    background = "getComputedStyle(document.body).backgroundColor"
    key(page, "dark").wait_for()
    light = page.evaluate(background)
    key(page, "dark").click()
    page.goto(party("wine", 2).link(0))
    expect(key(page, "sound")).to_have_attribute("aria-pressed", "false")
    key(page, "sound").click()
    page.reload()
    expect(key(page, "sound")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(background) != light


def test_the_site_works_where_the_browser_refuses_storage(visit):
    page = visit(None)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    page.goto("/")
    key(page.locator('[data-game="sumo"]'), "bots").click()
    expect(page.locator(".cloth[data-prompt]")).to_be_visible()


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
    wanted = page.locator(".cloth .suggested").get_attribute("data-leads")
    other = page.locator(".cloth [data-leads]:not(.suggested)").first.get_attribute("data-leads")

    perform(page, other, lambda page, name: key(page, name).press("Enter"))
    expect(page.locator(".toast")).to_contain_text("For this lesson")
    expect(lesson).to_have_attribute("data-step", str(step))
    perform(page, wanted, lambda page, name: key(page, name).press("Enter"))
    expect(lesson).to_have_attribute("data-step", str(step + 1))
    key(page, "back").click()
    expect(lesson).to_have_attribute("data-step", str(step))
    expect(page.locator(".cloth .suggested")).to_have_attribute("data-leads", wanted)


def test_the_card_prints_at_its_true_size_on_one_sheet_with_the_chosen_board(visit):
    page = visit("/card", width=1280)
    board = page.get_by_role("img", name="Penny Sumo", exact=True)
    old = board.locator("> svg").element_handle()
    slim = board.inner_html()
    key(page, "preset-hexagon").click()
    page.wait_for_function("(old) => !old.isConnected", arg=old)
    assert board.inner_html() != slim

    page.emulate_media(media="print")
    sides = page.locator(".card-side:visible")
    expect(sides).to_have_count(8)
    box = sides.first.bounding_box()
    assert [box[side] * 25.4 / 96 for side in ("width", "height")] == pytest.approx(
        [85, 55], abs=0.1
    )
    page.wait_for_function(
        "() => [...document.querySelectorAll('.card-side img')].every((qr) => qr.naturalWidth)"
    )
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
