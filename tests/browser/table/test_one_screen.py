"""Playing on a phone: few taps, no waiting that cannot be skipped, and nothing missed."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen, key
from tests.browser.games.taps import tap
from tests.browser.table.steps import seated, stop_clock
from tests.support.serving import wait_for

_BANTER = """async ([doc, lists]) => {
    const { banter } = await import('/static/shell/table/banter.js');
    return lists.map((events) => events.map((_, at) =>
        banter(doc, events.slice(0, at + 1), at, ['served', 'passed'])?.taunt ?? null));
}"""


def test_a_card_and_its_stake_are_one_decision_that_can_be_taken_back_until_it_is_sent(
    visit, group
):
    table = group("sicilianos", 3, first=0)
    table.play_until(lambda doc: doc["view"]["phase"] == "turn")
    page = seated(visit, table, 0)
    card = page.locator(".hand [data-leads]").first
    card.click()
    expect(key(page, "roll")).to_have_count(0)
    card.click()
    expect(key(page, "roll")).to_be_visible()
    card.click()
    check_screen(page, widths=[320])
    tap(page, "note-40000")
    wait_for(lambda: table.count("staked"))
    assert table.doc()["view"]["war"]["families"][0]["stake"] == 40000


def test_someone_who_was_robbed_is_told_so_at_their_turn_and_can_open_each_rival(visit, group):
    def rob_ada(doc):
        actions = doc["prompt"]["actions"]
        theft = [each for each in actions if each.startswith("steal") and each.endswith(" 0")]
        return theft[0] if theft else "roll" if "roll" in actions else actions[0]

    def robbed(doc):
        own = [at for at, event in enumerate(doc["events"]) if event.get("seat") == 0]
        since = doc["events"][own[-2] :] if len(own) > 1 else []
        is_turn = doc["view"]["phase"] == "turn" and doc["actors"] == [0]
        return doc["status"] == "over" or (
            is_turn and any(e.get("victim") == 0 and e["type"] == "stole" for e in since)
        )

    # The dice are the server's, so play as many games as it takes; nearly always one.
    while (table := group("sicilianos", 3)).play_until(robbed, rob_ada)["status"] == "over":
        pass
    page = seated(visit, table, 0)
    expect(page.locator(".status-latest")).to_contain_text("stole your")
    expect(page.locator(".recap .from-you").first).to_be_in_viewport(ratio=1)
    tap(page, "mat-1")
    expect(page.get_by_role("dialog", name="Bo")).to_contain_text("Clean money")
    check_screen(page, widths=[320])
    page.keyboard.press("Escape")
    key(page, "log").click()
    expect(page.get_by_role("dialog")).to_contain_text("Turn 1")
    check_screen(page, widths=[320])


def test_a_tap_skips_what_is_being_acted_out_and_answers_nothing(visit, group):
    table = group("wine", 2, first=0)
    page = seated(visit, table, 1, motion=True)
    page.clock.install()
    stop_clock(page)
    table.act(0, "serve safe 1")
    page.wait_for_function("() => document.querySelector('.served')?.getAnimations().length")
    expect(key(page, "drink")).to_have_count(0)
    page.locator(".caption").click()
    expect(key(page, "drink")).to_be_visible()
    assert table.count("drank") == 0


def test_what_a_bot_says_is_the_same_whatever_the_goblets_hold(visit, group):
    table = group("wine", ["open", "level3"])
    page = seated(visit, table, 0)
    served = [{"type": "served", "seat": at % 2, "to": 1 - at % 2} for at in range(240)]
    lists = [[each | {"goblet": held} for each in served] for held in ("safe", "poisoned", None)]
    safe, poisoned, hidden = page.evaluate(_BANTER, [table.doc() | {"id": "fixed"}, lists])
    assert safe == poisoned == hidden
    assert set(safe[::2]) == {None}
    assert set(safe[1::2]) == {None, "taunt.1", "taunt.2", "taunt.3"}
    assert safe[1::2].count(None) > 80
