"""Each game is played to its end on a phone's screen, in WebKit, Firefox and Chromium."""

import random

import pytest

from tests.browser.engines import chromium, firefox, webkit
from tests.browser.engines.player import Player
from tests.browser.games.taps import with_its_stake
from tests.browser.games.test_whole_games import SEED, TABLES, forwards

# What Safari's bars leave of an iPhone 12 to 14.
SCREEN = (390, 664)


@pytest.fixture(scope="module")
def webkit_window():
    with webkit.launch() as window:
        yield window


@pytest.fixture(scope="module")
def firefox_window():
    with firefox.launch() as window:
        yield window


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("engine", ["webkit", "firefox", "chromium"])
def test_a_game_is_played_to_its_end_with_every_control_on_screen(
    engine, game, group, visit, request
):
    table = group(game, *TABLES[game], first=0)

    def sit_at(window):
        window.resize(*SCREEN)
        return Player(window, table.server.url + table.link(0))

    player = in_chromium = sit_at(chromium.Window(visit(None)))
    if engine != "chromium":
        player = sit_at(request.getfixturevalue(f"{engine}_window"))
    rng, chosen = random.Random(SEED), []

    while actors := table.doc()["actors"]:
        seat = actors[0]
        prompt = (own := table.doc(seat))["prompt"]
        action = rng.choice(forwards(prompt["actions"], seat))
        chosen += [[seat, each] for each in ([action] if seat else with_its_stake(own, action))]
        if seat == 0:
            # The engines' fonts differ, and so may the wrapping of a line or two.
            heights = pytest.approx(in_chromium.see(prompt)["heights"], rel=0.25, abs=48)
            assert player.see(prompt)["heights"] == heights
            player.answer(prompt, action)
            table.wait_past(0, prompt)
        else:
            table.post("actions", seat, prompt=prompt["id"], action=action)

    player.see_the_result()
    record = table.server.get(f"/api/tables/{table.id}/record").json()
    assert [step for step in record["actions"] if step[0] >= 0] == chosen
