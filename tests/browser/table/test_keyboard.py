"""With a keyboard and a screen reader only."""

import random

import pytest
from playwright.sync_api import expect

from tavolino.wording import Words
from tests.browser.checks import as_told, heard, key, listen
from tests.browser.games.taps import answer

SHORT_GAMES = {
    "wine": (2, {"poison_limit": 1}),
    "sumo": (2, {"turn_limit": 4}),
    "sicilianos": (3, {"notes": [5000], "turn_limit": 6}),
}
MOST_TABS = 120


def tab_to(page, name):
    """Reach a control with the Tab key alone, and press Enter."""
    where = """(name) => {
      const here = document.activeElement;
      const there = document.querySelector(`[data-key="${name}"]`);
      if (here === there) return "here";
      const ahead = here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_FOLLOWING;
      return ahead ? "Tab" : "Shift+Tab";
    }"""
    key(page, name).first.wait_for()
    for _ in range(MOST_TABS):
        press = page.evaluate(where, name)
        if press == "here":
            return page.keyboard.press("Enter")
        page.keyboard.press(press)
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_game_can_be_finished_hearing_each_event_once_and_no_secret(visit, group, game):
    players, options = SHORT_GAMES[game]
    table = group(game, players, options, start=False, joined=1)
    page = visit(table.link(0), width=1280)
    key(page, "start").wait_for()
    listen(page)
    tab_to(page, "start")
    rng = random.Random(5)
    while not page.wait_for_selector(".game-area[data-prompt], .result").evaluate(
        "e => !e.dataset.prompt && e.matches('.result')"
    ):
        answer(page, rng.choice, tab_to)
        assert page.evaluate("document.activeElement !== document.body")
    expect(page.locator(".result h2")).to_be_focused()

    doc = table.doc(0)
    words = Words(game, names=doc["names"])
    public = as_told(words, doc["events"], doc["seat"], aloud=True)
    said = heard(page)
    assert any(line.startswith("Your turn") for line in said)
    assert [line for line in said if not line.startswith("Your turn")] == list(filter(None, public))


def test_a_secret_is_not_spoken_but_waits_in_the_log_and_a_reload_repeats_nothing(visit, group):
    table = group("wine", 3, first=0)
    table.act(0, "serve poisoned 1")
    page = visit(table.link(1), width=1280)
    page.wait_for_selector(".game-area[data-prompt]")
    listen(page)
    answer(page, lambda _: "peek", tab_to)
    expect(page.get_by_role("region", name="What happened")).to_contain_text("poisoned")
    assert heard(page) == ["You peeked, and so must pass it on.", "Your turn: pass the goblet on"]

    page.reload()
    expect(page.locator("#announcer p")).to_have_text(["Your turn: pass the goblet on"])


def test_the_game_stays_audible_behind_a_sheet_and_escape_returns_the_focus(visit, group):
    table = group("wine", 2, first=0)
    page = visit(table.link(1), width=1280)
    tab_to(page, "rules")
    dialog = page.get_by_role("dialog", name="How to play")
    dialog.wait_for()
    table.act(0, "serve safe 1")
    expect(dialog.get_by_role("log")).to_contain_text("Ada served you.")
    page.keyboard.press("Escape")
    expect(key(page, "rules")).to_be_focused()
    expect(page.locator("body > #announcer")).to_be_attached()
