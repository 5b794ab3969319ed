"""The coach's values, drawn on the pieces."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_of
from tests.browser.games.positions import FULL, PHASES, acting, busiest, scene, show, valued
from tests.browser.games.taps import offered, tap

_TAGS = """() => [...document.querySelectorAll('.tabletop .valuation')]
    .filter((tag) => tag.checkVisibility())
    .map((tag) => [
        tag.dataset.valuation,
        parseInt(tag.textContent),
        tag.querySelector('.star') !== null,
        tag.getAttribute('aria-label').includes(`${parseInt(tag.textContent)}%`),
    ])"""

_HIDDEN_BY_ANOTHER = """() => {
    const tags = [...document.querySelectorAll('.tabletop .valuation')];
    const boxes = tags.map((tag) => tag.getBoundingClientRect());
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    const inActionBar = (at) => tags[at].closest('.action-bar') !== null;
    return tags
        .filter((_, i) => boxes.some((box, j) =>
            i !== j && inActionBar(i) === inActionBar(j) && overlap(boxes[i], box)))
        .map((tag) => tag.dataset.valuation);
}"""


@pytest.mark.parametrize("game", PHASES)
def test_every_choice_or_the_best_few_steps_bear_their_values_in_a_hint_and_in_a_replay(
    game, table
):
    page = table(game, width=320)
    for phase, state in busiest(game, **FULL[game]).items():
        if phase == "over":
            continue
        show(page, scene(state, acting(state)))
        assert page.evaluate(_TAGS) == [], phase
        all_secrets = {"seat": None} if game != "sicilianos" else {}
        for now in (valued(state), valued(state, "replay") | all_secrets):
            show(page, now)
            wanted = {
                (each["action"], round(100 * each["value"]), each["best"], True)
                for each in now["valuation"]["choices"]
            }
            if phase == "step":
                few = [*now["actions"][:3], now["valuation"].get("played")]
                wanted = {each for each in wanted if each[0] in few}
            assert set(map(tuple, page.evaluate(_TAGS))) == wanted, (phase, now["mode"])
            assert page.evaluate(_HIDDEN_BY_ANOTHER) == [], (phase, now["mode"])
        played = page.locator(f'.valuation.played[data-valuation="{now["actions"][-1]}"] .pointer')
        expect(played.first).to_be_visible()
        expect(page.locator("[data-key=confirm]")).to_have_count(0)
    assert faults_of(page, axe=False) == []


def test_a_lifted_coin_shows_only_its_own_steps_and_says_each_ones_value(table):
    page = table("sumo")
    now = valued(busiest("sumo", **FULL["sumo"])["step"])
    show(page, now)
    origin, target = now["actions"][0].split("-")
    tap(page, origin)
    own = {action for action in now["actions"] if action.startswith(f"{origin}-")}
    assert {action for action, *_ in page.evaluate(_TAGS)} == own
    assert "90% to win" in page.locator(f"[data-key={target}]").get_attribute("aria-label")
    assert offered(page) == sorted(now["actions"])


def test_a_goblets_value_is_for_the_chosen_guest_and_the_instructions_stay(table):
    page = table("wine")
    now = valued(busiest("wine", **FULL["wine"])["serve"])
    show(page, now)
    expect(page.locator(".action-bar-prompt")).to_contain_text("Choose a goblet")
    guest = now["actions"][-1].split()[-1]
    tap(page, f"seat-{guest}")
    for goblet in ("safe", "poisoned"):
        tag = page.locator(f"[data-key={goblet}] .valuation")
        expect(tag).to_have_attribute("data-valuation", f"serve {goblet} {guest}")
