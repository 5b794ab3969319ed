"""What a table draws and says agrees with the engine, under the table's own rules."""

import copy
import re

import pytest
from playwright.sync_api import expect

import tavolino
from tavolino.wording import THEMES, Words
from tests.browser.games.positions import NAMES, acting, first, play, scene, show
from tests.browser.games.taps import control, tap

# Each contender in the summary of a war: the cards drawn as counting, its ally, and its total.
_TOTALS = """() => [...document.querySelectorAll('.totals li')].map((family) => ({
    counting: [...family.querySelectorAll('.held.counting')]
        .map((card) => parseInt(card.ariaLabel.split(' ')[1])),
    struck: family.querySelectorAll('.held:not(.counting)').length,
    helped: family.querySelector('.helped') !== null,
    total: Number(family.querySelector('.influence').textContent),
}))"""

_TASK = """async ([game, view]) => {
    const { Stage } = await import('/static/shell/stage.js');
    const { words } = document.querySelector('.tabletop').scene;
    return (await Stage.open(game)).task(words, view);
}"""

_RULES = """async ([game, options]) => {
    const { loadGuide, loadWords } = await import('/static/shell/games.js');
    const { rulesPage } = await loadGuide(game);
    const pages = ['classic', 'family'].map(async (theme) =>
        rulesPage(await loadWords(game, theme), theme, options).textContent);
    return Promise.all(pages);
}"""

_FORECASTS = """async ([views, options, seat]) => {
    const { forecast } = await import('/static/games/sicilianos/forecast.js');
    return views.map((view) => forecast({ view, options }, seat));
}"""


def family(view, seat):
    return next(one for one in view["war"]["families"] if one["seat"] == seat)


def left_of_winner(view):
    return view["decks"][family(view, view["war"]["winner"])["colour"]]["businesses"]


def applied(state, text):
    """What the acting seat is told when it does this."""
    seat, after = acting(state), state.clone()
    seen = state.observe(seat)
    after.apply(seat, seen.game.parse_action(text))
    return after, after.observe(seat).events[len(seen.events) :]


def test_the_money_on_offer_is_the_money_that_is_paid(table):
    page = table("sicilianos")
    state = first("sicilianos", lambda view: view["phase"] == "choose", players=6)
    show(page, scene(state, acting(state)))
    paid = next(e["amount"] for e in applied(state, "choose money")[1] if e["type"] == "laundered")
    expect(control(page, "money").locator("svg")).to_have_text(f"{paid:,}")
    expect(page.locator(".action-bar-prompt")).to_contain_text(f"{paid:,}")


def test_the_cards_drawn_after_a_war_add_up_to_each_total(table):
    page = table("sicilianos")
    families, told = [], 0
    for state in play(tavolino.load("sicilianos", players=6), seed=1):
        if state.actors() == (tavolino.CHANCE,) or state.is_over():
            continue
        seen = state.observe(None)
        if seen.view["phase"] == "turn":
            fresh, told = {event["type"] for event in seen.events[told:]}, len(seen.events)
            if fresh & {"bombed", "defected"}:
                show(page, scene(state, None))
                families += page.evaluate(_TOTALS)
    assert all(sum(one["counting"]) + 4 * one["helped"] == one["total"] for one in families)
    assert any(one["struck"] for one in families)
    assert any(one["helped"] for one in families)


def test_an_ally_is_never_promised_a_share_of_a_colour_that_has_no_business_left(table):
    page = table("sicilianos")
    won = first(
        "sicilianos", lambda view: view["phase"] == "choose" and not left_of_winner(view), players=6
    )
    now = scene(won, acting(won))
    show(page, now)
    expect(page.locator(".action-bar-prompt")).to_contain_text("gets nothing")
    assert page.evaluate(_TASK, ["sicilianos", now["view"]]) == "take the money"

    settled = [event for event in now["events"] if event["type"] == "settled"][-1]
    for theme in THEMES:
        words = Words("sicilianos", theme, NAMES)
        log = " ".join(map(words.event, [settled, *applied(won, "choose money")[1]]))
        assert not re.search("share|leaving", log)
        assert f"{NAMES[settled['ally']]} got no " in log

    turncoat = page.locator(f'[data-front="{settled["ally"]}"] .held.defected')
    expect(turncoat).to_have_attribute("aria-label", re.compile("so an ally gets nothing"))


def test_the_payday_forecast_brackets_the_score_and_meets_it_once_all_is_known(table):
    page = table("sicilianos")
    hidden = 0
    for seed in range(12):
        *_, state = play(
            tavolino.load("sicilianos", businesses_to_win=3, players=3 + seed % 4), seed
        )
        view = state.observe(0).view
        for score in view["result"]["scores"] or []:
            seat, options = score["seat"], state.game.options
            known = copy.deepcopy(view)
            for rival in known["seats"][:seat] + known["seats"][seat + 1 :]:
                rival["businesses"] = [one | {"kind": None} for one in rival["businesses"]]
            exact, guess = page.evaluate(_FORECASTS, [[view, known], options, seat])
            assert (exact["total"], exact["hoped"]) == (score["total"], [])
            most = guess["total"] + len(guess["hoped"]) * options["majority_bonus"]
            assert guess["total"] <= score["total"] <= most
            hidden += guess["total"] < score["total"]
    assert hidden


def test_a_full_hand_is_not_told_to_roll(table):
    page = table("sicilianos")
    for full, task in [(True, "start a war"), (False, "roll the dice or start a war")]:

        def wanted(view, full=full):
            held = sum(view["seats"][view["player"]]["backs"].values())
            return view["phase"] == "turn" and (held == view["hand_limit"]) == full

        view = first("sicilianos", wanted).observe(None).view
        assert page.evaluate(_TASK, ["sicilianos", view]) == task


def test_coins_that_cannot_move_are_not_told_to(table):
    page = table("sumo")
    view = first("sumo", lambda view: view["phase"] == "step").observe(None).view
    for shape, beyond in [("square", "a2"), ("hexagonal", "b2")]:
        board = view["board"] | {"shape": shape, "spaces": ["a1", "c1", "g1", beyond]}
        corner = view | {"board": board, "mover": 0, "coins": [["a1", "c1"], [beyond]]}
        corner["locked"] = [["c1"], []]
        for barred, task in [(None, "move a coin"), (f"a1-{beyond}", "pass")]:
            assert page.evaluate(_TASK, ["sumo", corner | {"barred": barred}]) == task


def test_the_businesses_left_on_offer_can_be_looked_up_by_the_chooser_alone(table):
    page = table("sicilianos")
    state = first("sicilianos", lambda view: view["phase"] == "open")
    seat = acting(state)
    after, _ = applied(state, "open antiques")
    left = page.locator("dialog [data-fact=unopened]")
    show(page, scene(after, seat))
    tap(page, "look-up")
    expect(left).to_contain_text("Left on offer when you last chose: restaurant and laundry.")
    page.keyboard.press("Escape")
    show(page, scene(after, (seat + 1) % 4))
    tap(page, "look-up")
    expect(page.locator("dialog .notebook")).to_have_count(6)
    expect(left).to_have_count(0)


@pytest.mark.parametrize("theme", THEMES)
def test_the_log_says_who_bid_what_and_who_ran_out_of_money(theme):
    sumo = Words("sumo", theme, NAMES)
    for winner, bids in enumerate([[2, 0], [0, 2]]):
        said = sumo.event({"type": "battle", "bids": bids, "winner": winner})
        assert said == f"{NAMES[winner]} won the battle, bidding 2 against 0."
    scores = [{"seat": seat, "dirty": dirty} for seat, dirty in enumerate([0, 0, 5000])]
    ended = {"type": "ended", "reason": "payday", "winners": [2], "scores": scores}
    assert "because Ada and Niccolò ran out" in Words("sicilianos", theme, NAMES).event(ended)


def test_a_drink_that_puts_someone_out_is_still_told(table):
    page = table("wine")
    state = first("wine", lambda view: any(seat["out"] for seat in view["seats"]), poison_limit=1)
    show(page, scene(state, None, mode="replay"))
    expect(page.locator(".caption")).to_have_text(re.compile("Poisoned!.*went out"))


def test_the_goals_of_penny_sumo_follow_the_house_rules(table):
    page = table("sumo")
    game = tavolino.load("sumo", coins_to_win=3, knockouts_to_win=1)
    show(page, scene(game.new_state(), 1))
    goals = page.locator(".corner.near .goal")
    assert [goal.locator("svg").count() for goal in goals.all()] == [3, 1]
    assert (
        Words("sumo")
        .say("goal.1", game.options)
        .startswith("Get 3 coins to the far row, or shove 1")
    )
    for text in page.evaluate(_RULES, ["sumo", game.options]):
        assert "locked coins number 3, or your knock-outs 1" in text


def test_the_endings_and_rules_of_sicilianos_follow_the_house_rules(table):
    page = table("sicilianos")

    def ended(reason, **options):
        state = first(
            "sicilianos", lambda view: (view["result"] or {}).get("reason") == reason, **options
        )
        show(page, scene(state, 0))
        return state.observe(0)

    ended("godfather", businesses_to_win=2)
    expect(page.locator(".empire .business")).to_have_count(2)

    seen = ended("payday", majority_bonus=7000, variety_bonus=0, notes=[1000, 2000, 3000])
    expect(page.locator("[data-row=majority] dd").first).to_have_text("7,000")
    for text in page.evaluate(_RULES, ["sicilianos", seen.game.options | {"businesses_to_win": 2}]):
        assert "bonus of 7,000" in text
        assert not re.search("100,000|50,000|three kinds|Own all three", text)
