"""Every phase of every game, at its most crowded."""

import pytest
from playwright.sync_api import expect

import tavolino
from tests.browser.checks import check_screen
from tests.browser.games.positions import FULL, PHASES, acting, busiest, first, play, scene, show
from tests.browser.games.taps import control, offered, perform, tap
from tests.wording.grown_up import grown_up_words

# The actions that are chosen and then confirmed, or take a coin and a space. Any other is one tap.
TWO_STEPS = ("serve", "bid", "play", "bomb", "defect")

_CATCH_ACTS = """() => {
    window.acts = [];
    const table = document.querySelector('.tabletop');
    table.addEventListener('act', (event) => {
        event.stopPropagation();
        acts.push(event.detail.action);
    });
}"""

_READABLE = """() => [...document.querySelectorAll('.tabletop, .tabletop *, dialog, dialog *')]
    .flatMap((part) => [part.childElementCount ? '' : part.textContent,
        ...['aria-label', 'aria-description', 'title'].map((name) => part.getAttribute(name))])
    .join(' ')"""


@pytest.mark.parametrize("game", PHASES)
def test_every_phase_is_accessible_and_fits_from_a_small_phone_to_a_desktop(game, table):
    page = table(game)
    for state in busiest(game, **FULL[game]).values():
        show(page, scene(state, acting(state)))
        # The markup is the same at every width, so axe need only see it in both schemes.
        check_screen(page, widths=[320, 390])
        check_screen(page, widths=[1280], axe=False)


@pytest.mark.parametrize("game", PHASES)
def test_whoever_waits_or_watches_gets_a_table_that_fits_and_offers_nothing(game, table):
    page = table(game, theme="family")
    state = busiest(game, **FULL[game])[{"wine": "pass", "sumo": "step"}.get(game, "special")]
    for seat in (0 if acting(state) else 1, None):
        show(page, scene(state, seat))
        assert offered(page) == []
        check_screen(page, widths=[320, 390])
    show(page, scene(state, None, mode="tv"))
    check_screen(page, widths=[1920])


@pytest.mark.parametrize("game", PHASES)
def test_the_controls_lead_to_exactly_the_legal_actions_and_the_rest_say_why(game, table):
    page = table(game, width=320)
    page.evaluate(_CATCH_ACTS)
    for state in busiest(game, **FULL[game]).values():
        now = scene(state, acting(state))
        show(page, now)
        assert offered(page) == sorted(now["actions"])
        reasons = page.locator(".game-area [aria-disabled=true]").evaluate_all(
            "(controls) => controls.map((control) => control.getAttribute('aria-description'))"
        )
        assert all(reason and "not on offer" not in reason for reason in reasons), reasons
        if now["actions"]:
            perform(page, now["actions"][-1])
            assert page.evaluate("acts.splice(0)") == now["actions"][-1:]


@pytest.mark.parametrize("game", PHASES)
def test_only_a_costly_action_is_confirmed_and_none_needs_scrolling(game, table):
    page = table(game, width=320)
    page.evaluate(_CATCH_ACTS)

    def press(page, name):
        if name == "confirm":
            expect(control(page, name)).to_be_in_viewport(ratio=0.9)
        tap(page, name)

    for state in busiest(game, **FULL[game]).values():
        now = scene(state, acting(state))
        # One of each verb.
        for action in {
            each.split()[0]: each for each in now["actions"] if "-" not in each
        }.values():
            page.evaluate("scrollTo(0, 0)")
            show(page, now | {"promptId": action})
            taps = perform(page, action, press)
            assert (len(taps) > 1) == (taps[-1] == "confirm") == action.startswith(TWO_STEPS)
            assert page.evaluate("acts.splice(0)") == [action]


def test_a_sole_bid_is_one_tap(table):
    page = table("sumo")
    page.evaluate(_CATCH_ACTS)
    state = first("sumo", lambda view: view["phase"] == "battle" and not view["stones"][0])
    show(page, scene(state, 0))
    assert perform(page, "bid 0") == ["bid-0"]


def test_a_rivals_sealed_bid_does_not_disturb_one_that_is_being_chosen(table):
    page = table("sumo")
    state = busiest("sumo", board="hexagon")["battle"].clone()
    assert state.actors() == (0, 1)
    before = scene(state, 0, promptId="bid")
    show(page, before)
    tap(page, "bid-1")
    state.apply(1, state.legal_actions(1)[0])
    show(page, scene(state, 0, promptId="bid"), since=len(before["events"]))
    expect(page.locator('[data-seat="1"] .bidder')).to_have_text("Has bid")
    expect(control(page, "confirm")).to_have_text("Confirm: Bid 1 stone")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("wine", {"players": 6, "safe_limit": 5, "poison_limit": 5}),
        ("sumo", {"board": "o o o o o . . . . . . . .\n. . . . . . + . . . . . .\nx x x x x"}),
        ("sumo", {"max_stones": 15, "second_player_stones": 15}),
        ("sicilianos", {"players": 3, "notes": [1, 22, 333, 4444, 55555, 666666, 999999, 10**6]}),
    ],
)
def test_the_most_extreme_house_rules_still_fit_a_small_phone(game, options, table):
    page = table(game, width=320)
    shown = set()
    for state in play(tavolino.load(game, **options), seed=3):
        if state.actors() != (tavolino.CHANCE,):
            seat = state.actors()[-1] if state.actors() else 0
            if (phase := state.observe(seat).view["phase"]) not in shown:
                shown.add(phase)
                show(page, scene(state, seat))
                check_screen(page, widths=[320], axe=False)
    assert len(shown) > 2


@pytest.mark.parametrize("game", ["wine", "sicilianos"])
def test_a_family_table_shows_no_grown_up_word(game, table):
    found = {}
    for theme in ("classic", "family"):
        page = table(game, theme=theme)
        text = ""
        for state in busiest(game, **FULL[game]).values():
            show(page, scene(state, acting(state)))
            text += page.evaluate(_READABLE)
        found[theme] = grown_up_words(text)
    assert found["classic"]
    assert found["family"] == []
