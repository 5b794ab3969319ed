"""People on separate devices finish each game by tapping its real controls."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.games.taps import answer, with_its_stake

# Few notes and a small hand bring wars, and Payday, within a test's patience.
TABLES = {
    "wine": (3, {}),
    "sumo": (2, {}),
    "sicilianos": (3, {"notes": [5000, 20000], "hand_limit": 6}),
}
SEED = 10  # a short game of Penny Sumo, with four battles


def forwards(actions, seat):
    """Penny Sumo's steps that end nearest the far row; in any other prompt, every action."""
    rows = {action: int(action[-1]) for action in actions if "-" in action}
    best = (max if seat == 0 else min)(rows.values(), default=None)
    return [action for action in actions if rows.get(action) == best]


@pytest.mark.parametrize("game", TABLES)
def test_separate_devices_finish_a_game_by_tapping(game, group, visit, server):
    players, options = TABLES[game]
    table = group(game, players, options)
    pages = [visit(table.link(seat), width=(390, 320, 1280)[seat]) for seat in range(players)]
    rng = random.Random(SEED)
    tapped = []

    while (doc := table.doc())["status"] == "playing":
        seat = doc["actors"][0]
        prompt = (own := table.doc(seat))["prompt"]
        pages[seat].wait_for_selector(f'.game-area[data-prompt="{prompt["id"]}"]')
        action = rng.choice(forwards(prompt["actions"], seat))
        answer(pages[seat], lambda _, action=action: action)
        tapped += [[seat, each] for each in with_its_stake(own, action)]
        table.wait_past(seat, prompt)

    record = server.get(f"/api/tables/{table.id}/record").json()
    assert [step for step in record["actions"] if step[0] >= 0] == tapped
    winners = doc["view"]["result"]["winners"]
    for page in pages:
        expect(page.locator(".result")).to_be_visible()
        expect(page.locator(".game-area :is(.place.winner, .bill.won)")).to_have_count(len(winners))
