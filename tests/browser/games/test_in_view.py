"""What a decision is about stays in view, and can be read."""

import pytest
from playwright.sync_api import expect

import tavolino
from tests.browser.checks import key
from tests.browser.games.positions import FULL, PHASES, acting, busiest, first, scene, show
from tests.browser.games.taps import answer, tap

BROAD = "o o o o o . . . . . . . .\n . . . . . . + . . . . . .\n. . . . . . . . x x x x x"

# A thing is in view if nothing of the page's lies over the middle of any of its four sides.
_ALL_IN_VIEW = """(selector) => {
    const things = [...document.querySelectorAll(selector)];
    return things.length > 0 && things.every((thing) => {
        const { left, right, top, bottom } = thing.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [[x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]].every((point) => {
            const found = document.elementFromPoint(...point);
            return found?.closest('.tabletop') && !found.closest('.action-bar');
        });
    });
}"""

_HARD_TO_READ = """() => {
    const texts = [...document.querySelectorAll('.tabletop *')].filter((part) =>
        part.checkVisibility() && !part.closest('.visually-hidden, svg:not(.floor, .coin-art)') &&
        [...part.childNodes].some((node) => node instanceof Text && node.data.trim()));
    return texts.flatMap((part) => {
        const size = parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1);
        const cut = part instanceof HTMLElement && part.scrollWidth > part.clientWidth + 1;
        return size < 10.95 || cut ? [`${part.textContent}: ${size} px, cut: ${cut}`] : [];
    });
}"""

_OVERLAPS = """([these, those]) => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((part) => [part, part.getBoundingClientRect()]);
    return boxes(these).flatMap(([one, a]) => boxes(those)
        .filter(([other, b]) => one !== other &&
            Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
            Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
        .map(([other]) => `${one.textContent} over ${other.textContent}`));
}"""

_SCROLLS = """() => [document.documentElement, ...document.querySelectorAll('.arena')]
    .filter((box) => box.scrollHeight > box.clientHeight + 2)
    .map((box) => `${box.className || 'the page'}: ${box.scrollHeight} in ${box.clientHeight}`)"""


def in_view(page, selector):
    page.wait_for_function(_ALL_IN_VIEW, arg=selector)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("game", PHASES)
def test_no_name_is_cut_short_and_no_print_is_under_11_px(game, table):
    page = table(game)
    for size in [(320, 568), (1280, 720)]:
        resize(page, *size)
        for phase, state in busiest(game, **FULL[game]).items():
            show(page, scene(state, acting(state)))
            assert page.evaluate(_HARD_TO_READ) == [], (phase, size)
            assert page.evaluate(_OVERLAPS, [".place", ".place"]) == [], (phase, size)
            assert (
                page.evaluate(_OVERLAPS, [".mat .chip", ".notes-left, .holdings, .mat-head"]) == []
            )


@pytest.mark.parametrize(
    ("game", "options"), [*FULL.items(), ("sicilianos", {"players": 4}), ("sumo", {})]
)
def test_every_phase_is_one_screen_on_a_phone_a_tablet_and_a_desktop(game, options, table):
    page = table(game)
    widths = []
    for size in [(390, 664), (768, 1024), (1280, 800)]:
        resize(page, *size)
        for phase, state in busiest(game, **options).items():
            show(page, scene(state, acting(state), levels=[8] * 6))
            assert page.evaluate(_SCROLLS) == [], (phase, size)
        widths.append(page.locator(".tabletop .art").first.bounding_box()["width"])
    assert min(widths[1:]) > 1.15 * widths[0]


@pytest.mark.parametrize(
    ("game", "phase", "size", "judged"),
    [
        ("sicilianos", "special", (320, 568), ".front"),
        ("sicilianos", "add", (740, 340), ".front"),
        ("sumo", "battle", (320, 500), ".space[data-spotlight]"),
        ("wine", "serve", (320, 568), ".guest"),
    ],
)
def test_a_decision_and_then_a_hint_bring_what_is_judged_out_from_under_the_action_bar(
    game, phase, size, judged, table
):
    page = table(game)
    resize(page, *size)
    state = busiest(game, **FULL[game])[phase]
    now = scene(state, acting(state))
    show(page, now)
    in_view(page, judged)
    assert page.locator(judged).count() == (2 if game == "sumo" else 6)

    def is_hidden_at(top):
        page.evaluate("(top) => scrollTo(0, top)", top)
        return not page.evaluate(_ALL_IN_VIEW, judged)

    assert is_hidden_at(10_000) or is_hidden_at(0)
    show(page, now | {"suggested": now["actions"][:1]})
    in_view(page, judged)


@pytest.mark.parametrize(
    ("game", "size", "last", "judged"),
    [("sicilianos", (390, 720), 5, ".mat"), ("sumo", (740, 340), 6, ".coin, .corner")],
)
def test_a_lesson_leaves_what_it_speaks_of_in_view(game, size, last, judged, visit):
    page = visit(None)
    resize(page, *size)
    page.goto(f"/learn/{game}")
    steps = page.evaluate(f"import('/static/games/{game}/guide.js').then((g) => g.tutorial.steps)")
    for index, step in enumerate(steps[:last]):
        page.wait_for_selector(f'.lesson[data-step="{index}"]')
        if "expect" in step:
            answer(page, lambda _, step=step: step["expect"][0])
        else:
            key(page, "next").click()
    page.wait_for_selector(f'.lesson[data-step="{last}"]')
    in_view(page, judged)
    expect(page.locator(".lesson-text")).to_be_in_viewport(ratio=1)
    expect(page.locator(".action-bar .suggested")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("game", "seats"), [("wine", ".guest"), ("sicilianos", ".mat")])
def test_a_television_shows_all_six_seats(game, seats, visit, group):
    page = visit(group(game, 6).path + "/tv", width=1280)
    resize(page, 1280, 720)
    page.wait_for_selector(".game-area[data-status=playing]")
    for phase, state in busiest(game, **FULL[game]).items():
        if phase != "over":
            show(page, scene(state, None, mode="tv"))
            assert page.evaluate(_ALL_IN_VIEW, seats), phase
    expect(page.locator(seats)).to_have_count(6)


def test_a_board_wider_than_the_phone_pans_to_ones_own_coins_and_to_the_one_asked_for(table):
    page = table("sumo", width=320)
    state = tavolino.load("sumo", board=BROAD).new_state()
    show(page, scene(state, 0))
    in_view(page, "[data-coin=q1], [data-coin=y1]")

    spread = first(
        "sumo",
        lambda view: view["phase"] == "step" and view["mover"] == 0 and min(view["coins"][0]) < "j",
        board=BROAD,
        coins_to_win=4,
    )
    now = scene(spread, 0)
    show(page, now)
    for space in sorted({action.split("-")[0] for action in now["actions"]}):
        tap(page, f"find-{space}")
        in_view(page, f"[data-coin={space}]")


def test_only_the_boards_edges_bear_names_and_the_attack_ring_keeps_its_red(table):
    page = table("sumo", dark=True)
    page.emulate_media(forced_colors="active")
    game = tavolino.load("sumo")
    state = game.new_state()
    for step in ["d2-c3", "c3-d4", "d6-e5", "a7-b6"]:
        state.apply(state.actors()[0], game.parse_action(step))
    show(page, scene(state, 0))
    assert sorted(page.locator(".ring").text_content()) == sorted("1234567abcdefg")
    tap(page, "d4")
    ring = "(space) => getComputedStyle(space, '::after').borderTopColor"
    assert page.locator(".space.attack").evaluate(ring) == "rgb(210, 53, 27)"


def test_printed_rules_are_dark_on_white_even_from_a_dark_screen(visit):
    page = visit("/rules/sicilianos", dark=True)
    page.wait_for_selector(".guide figcaption")
    page.emulate_media(media="print")
    inks = page.locator(".guide :is(p, li, figcaption, dt, dd, th, td, h2)").evaluate_all(
        "(parts) => [...new Set(parts.map((part) => getComputedStyle(part).color))]"
    )
    assert inks == ["rgb(0, 0, 0)"]


def test_news_leaves_the_focus_and_the_open_notes_as_they_are(table):
    page = table("sicilianos")
    state = busiest("sicilianos", players=6)["turn"]
    now = scene(state, acting(state))
    show(page, now)
    card = page.locator(".hand button").first.element_handle()
    card.focus()
    show(page, now | {"names": now["names"][::-1]})
    assert card.evaluate("(card) => card === document.activeElement")

    tap(page, "look-up")
    page.locator("dialog summary").first.click()
    show(page, now)
    expect(page.locator("dialog details[open]")).to_have_count(1)
