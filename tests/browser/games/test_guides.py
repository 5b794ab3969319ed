"""The tutorials, played through on the real engine, and the rules pages."""

import pytest
from playwright.sync_api import expect

from tavolino import GAMES
from tests.browser.checks import check_screen
from tests.browser.games.taps import answer, control
from tests.wording.grown_up import grown_up_words

MOST_KEYS = 60


def by_keyboard(page, name):
    """Reach a control with Tab alone, and press Enter."""
    for _ in range(MOST_KEYS):
        if page.evaluate("document.activeElement.dataset.key") == name:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_can_be_won_by_keyboard_doing_what_it_points_at(game, visit):
    page = visit(f"/learn/{game}")
    steps = page.evaluate(f"import('/static/games/{game}/guide.js').then((g) => g.tutorial.steps)")
    for index, step in enumerate(steps):
        page.wait_for_selector(f'.lesson[data-step="{index}"]')
        if "expect" in step:
            expect(page.locator(".game-area .suggested").first).to_be_visible()
            answer(page, lambda _, step=step: step["expect"][-1], press=by_keyboard)
        elif index + 1 < len(steps):
            by_keyboard(page, "next")
    expect(page.locator(".game-area :is(.place.winner, .bill.won) .name-tag")).to_have_text(
        "NinoYou"
    )


def test_the_arrow_keys_walk_over_the_board_and_escape_drops_a_coin(table):
    page = table("sumo")
    control(page, "d2").focus()
    for press, space in [("ArrowRight", "f2"), ("ArrowLeft", "d2"), ("ArrowDown", "c1")]:
        page.keyboard.press(press)
        expect(control(page, space)).to_be_focused()
    page.keyboard.press("Enter")
    expect(control(page, "b2")).to_have_attribute("data-leads", "c1-b2")
    page.keyboard.press("Escape")
    expect(control(page, "b2")).to_have_attribute("aria-disabled", "true")


@pytest.mark.parametrize(
    ("game", "credit", "assumed"),
    [
        ("wine", "drunkcrunkfranken.itch.io/card", False),
        ("sumo", "drunkcrunkfranken.itch.io/card", True),
        ("sicilianos", "Frank Czarnetzki", True),
    ],
)
def test_a_rules_page_has_pictures_tips_rulings_and_credits(game, credit, assumed, visit):
    page = visit(f"/rules/{game}")
    credits_ = page.locator("[data-topic=credits]")
    expect(credits_).to_contain_text(credit)
    expect(credits_).to_contain_text("unofficial")
    assert page.locator(".guide figure svg").count() >= 5
    assert page.locator("[data-topic=tips] li").count() >= 5
    assert page.locator("[data-topic=rulings] .mark").count() >= 2
    assert page.locator("[data-topic=assumed]:has-text('house rules')").count() == assumed
    check_screen(page)

    page.goto(f"/rules/{game}?theme=family")
    expect(credits_).to_be_visible()
    assert grown_up_words(page.locator("body").inner_text() + page.title()) == []
