"""A replay's review and values, and the practice tables that they lead to."""

import json
import re

import pytest
from playwright.sync_api import expect

import tavolino
from tavolino.records import read_record
from tests.browser.checks import check_screen, key
from tests.browser.games.taps import answer
from tests.browser.test_replay import RECORDS, at_step, upload

FILE = RECORDS / "wine-last.json"


@pytest.fixture(scope="module")
def worst():
    """The costliest mistake in the record. With three players, Wine's values are exact."""
    return max(tavolino.review(read_record(FILE))["mistakes"], key=lambda each: each["cost"])


def opened(visit, **changes):
    page = visit("/replay")
    upload(page, json.dumps(json.loads(FILE.read_bytes()) | changes).encode())
    return page


def reviewed(page, seat):
    key(page, "reviewed").select_option(index=seat)
    key(page, "review").click()
    page.wait_for_selector(".review .summary")


def test_a_players_own_review_comes_first_and_is_drawn_as_its_parts_arrive(visit, group):
    table = group("wine", 3, first=1)
    for seat, action in json.loads(FILE.read_bytes())["actions"][1:]:
        table.act(seat, action)
    page, held = visit(table.link(2)), []
    page.route("**/reviews/parts?*part=1*", lambda route: held.append(route))
    with page.expect_request("**/reviews/parts?*part=1*"):
        key(page, "replay").click()
    expect(key(page, "reviewed")).to_have_value("Carmela (you)")
    expect(page.locator(".plot .trace")).to_have_count(3)
    assert 0 < int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 100

    # Another seat's review takes its place, though this one has not finished.
    page.route("**/reviews/parts?seat=0*", lambda route: route.continue_())
    key(page, "reviewed").select_option(label="Ada")
    page.wait_for_selector(".review .summary")
    review = tavolino.review(read_record(FILE), seat=0)
    expect(page.locator(".mistake bdi")).to_have_text(["Ada"] * len(review["mistakes"]))
    expect(page.locator(".habits li")).to_have_count(len(review["habits"]))
    key(page, "last").click()
    shares = [f"{share:.0%}" for share in table.doc()["returns"]]
    expect(page.locator(".legend strong")).to_have_text(shares)


def test_a_mistake_is_shown_with_both_moves_and_can_be_tried_again(visit, worst):
    page = opened(visit)
    reviewed(page, worst["seat"])
    key(page, f"mistake-{worst['step']}").press("Enter")
    at_step(page, worst["step"])
    expect(page.locator(".game-area .blamed")).to_have_attribute("data-valuation", worst["played"])
    expect(page.locator(f'.game-area .best[data-valuation="{worst["better"]}"]')).to_be_visible()
    expect(page.locator(".replay-latest .advice-given").last).to_be_in_viewport()
    expect(page.locator(".replay-latest")).to_be_focused()
    check_screen(page, widths=[320, 390])

    key(page, "retry").press("Enter")
    expect(page.locator(".room-lead")).to_contain_text("Find a better choice")
    answer(page, lambda _: worst["better"])
    expect(page.locator(".room-lead")).to_contain_text("Well found")
    key(page, "back-to-replay").click()
    expect(key(page, "retry")).to_be_visible()
    at_step(page, worst["step"])


def test_a_second_try_is_compared_with_the_first(visit):
    values = {"bid 0": 0.1, "bid 1": 0.3, "bid 2": 0.3, "bid 3": 0.4, "bid 4": 0.6}
    choices = [{"action": a, "value": v, "best": v == 0.6} for a, v in values.items()]
    verdicts = visit("/parents").evaluate(
        """async (lesson) => {
            const { verdict } = await import("/static/shell/coach/verdict.js");
            const { loadWords } = await import("/static/shell/games.js");
            const words = await loadWords("sumo", "classic");
            return lesson.choices.map(({ action }) => verdict(words, lesson, action));
        }""",
        {"choices": choices, "played": "bid 1", "phase": "battle"},
    )
    assert verdicts == [
        "Worse than before. It gives 10% to win, down from 30%.",
        "That is the same choice as before.",
        "No better than before. It also gives about 30% to win.",
        "Better, but not the best. It gives 40% to win, up from 30%.",
        "Well found: no choice is clearly better. It gives 60% to win, up from 30%.",
    ]


def test_what_a_clock_chose_is_valued_but_blamed_on_nobody(visit, worst):
    step, seat = worst["step"], worst["seat"]
    page = opened(visit, chosen_by={"clock": [step]})
    reviewed(page, seat)
    expect(page.locator(".summary")).to_contain_text("A bot made 1 decision for")
    expect(key(page, f"mistake-{step}")).to_have_count(0)

    key(page, "scrub").fill(str(step))
    key(page, "values").click()
    expect(page.locator(".game-area .valuation.played")).to_have_attribute(
        "data-valuation", worst["played"]
    )
    expect(page.locator(".replay-latest")).to_contain_text("Time ran out")
    expect(page.locator(".blamed")).to_have_count(0)
    key(page, "details").click()
    expect(page.locator("dialog .choice-list li")).to_have_count(len(worst["choices"]))
    expect(page.locator("dialog table").first).to_contain_text("Good players")
    check_screen(page, widths=[320, 390])

    page.keyboard.press("Escape")
    key(page, "viewer").select_option(index=1 + (seat + 1) % 3)
    expect(page.locator(".remark")).to_contain_text("show all secrets")
    expect(page.locator(".game-area .valuation")).to_have_count(0)


def test_any_step_of_a_finished_game_can_be_played_on_from_any_seat(visit):
    page = opened(visit)
    key(page, "last").click()
    expect(key(page, "play-from")).to_have_attribute("aria-description", re.compile("ends here"))
    key(page, "scrub").fill("4")
    key(page, "play-from").press("Enter")
    key(page, "practice-seat").select_option(index=0)
    key(page, "practice-fresh").check()
    with page.expect_request("**/api/practice") as asked:
        key(page, "submit").click()
    assert {"step": 4, "seat": 0, "fresh": True}.items() <= asked.value.post_data_json.items()
    expect(page.locator(".status-headline")).to_contain_text("drink or peek")

    back = key(page, "back-to-replay").get_attribute("href")
    page.goto(back.replace("step=4", "step=400"))
    expect(page.locator(".note")).to_contain_text("the last is step 23")
    at_step(page, 1)
    page.goto(back.replace("upload=", "upload=another"))
    expect(page.locator(".refusal")).to_contain_text("Choose its file again")
