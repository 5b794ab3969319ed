"""Replays of a finished table or an uploaded record, and the coach's review."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavolino.records import read_record
from tavolino.wording import Words
from tests.browser.checks import check_screen, key, log_of, told

RECORDS = Path(__file__).parents[1] / "records" / "released"
CONTROLS = ".replay-controls"


def upload(page, content, name="game.json"):
    key(page, "record").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def at_step(page, step):
    expect(page.locator(CONTROLS)).to_have_attribute("data-step", str(step))


@pytest.fixture
def finished(group):
    """Bo wins with two safe drinks, the second of them forced, after Ada serves him a free one."""
    table = group("wine", 2, first=0)
    for seat, action in [
        (0, "serve safe 1"),
        (1, "drink"),
        (1, "serve safe 0"),
        (0, "peek"),
        (0, "pass 1"),
        (1, "drink"),
    ]:
        table.act(seat, action)
    return table


def test_a_finished_table_gives_its_record_and_replays_as_any_seat(visit, finished):
    page = visit(finished.link(0))
    key(page, "menu").click()
    with page.expect_download() as download:
        key(page, "record").click()
    page.keyboard.press("Escape")
    assert read_record(download.value.path()).replay().returns() == [0, 1]

    key(page, "replay").click()
    at_step(page, 1)
    page.keyboard.press("ArrowRight")
    at_step(page, 2)
    last_line = page.locator(".log li").last
    expect(last_line).to_contain_text("safe")
    key(page, "viewer").select_option(label="As Bo saw it")
    expect(last_line).not_to_contain_text("safe")
    key(page, "viewer").select_option(label="As Ada saw it")
    expect(last_line).to_contain_text("safe")

    key(page, "scrub").fill("5")
    at_step(page, 5)
    key(page, "back").click()
    at_step(page, 4)
    key(page, "play").click()
    at_step(page, 7)
    expect(page.locator(".status-headline")).to_have_text("The game is over")

    page.goto("/you")
    expect(page.locator(".your-table")).to_have_attribute("href", re.compile("/replay$"))
    check_screen(page)


@pytest.mark.parametrize("name", ["sumo-knockouts", "sicilianos-godfather", "wine-last"])
def test_an_uploaded_record_is_told_in_the_same_sentences_as_in_python(visit, name):
    path = RECORDS / f"{name}.json"
    record = read_record(path)
    page = visit("/replay")
    upload(page, path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    key(page, "viewer").select_option(index=1)
    key(page, "last").click()
    at_step(page, len(record.actions))
    words = Words(record.game.name, names=record.names or ())
    sentences = list(filter(None, map(words.event, record.replay().observe(0).events)))
    assert log_of(page) == sentences
    check_screen(page, widths=[320])


def test_a_bad_record_is_refused_by_name_and_another_can_be_tried(visit, server):
    good = (RECORDS / "wine-safe.json").read_bytes()
    illegal = json.loads(good)
    illegal["actions"][1][1] = "drink"
    page = visit("/replay", failures=True)
    refusal = page.locator(".refusal")

    upload(page, good[:40], "cut.json")
    expect(refusal).to_contain_text("cut.json cannot be replayed")
    upload(page, b"", "e.json")
    expect(refusal).to_have_text("e.json cannot be replayed. It is empty.")
    upload(page, json.dumps(illegal).encode(), "<b>odd</b>.json")
    expect(refusal).to_contain_text("<b>odd</b>.json cannot be replayed. Action 2")
    expect(refusal).to_contain_text("drink")
    upload(page, b" " * (server.get("/api/games").json()["limits"]["upload_bytes"] + 1))
    expect(refusal).to_contain_text("larger than")
    upload(page, good)
    expect(page.locator(CONTROLS)).to_be_visible()


def test_a_step_is_told_whole_with_who_chose_it_and_under_the_name_of_the_time(visit):
    actions = [[-1, "first 0"], [0, "serve safe 1"], [1, "drink"], [1, "serve safe 0"], [0, "peek"]]
    record = {"format": 1, "game": "wine", "options": {"players": 2}, "actions": actions}
    record["names"] = [" ", "Cy"]
    record["holders"] = [{"seat": 1, "from": 0, "name": "Bo"}, {"seat": 1, "from": 3, "name": "Cy"}]
    record["chosen_by"] = {"clock": [2], "stand_in": [3]}
    page = visit("/replay")
    latest = page.locator(".replay-latest")
    upload(page, json.dumps(record).encode())
    expect(page.locator(".note")).to_contain_text("stops before the end")
    expect(key(page, "viewer")).to_contain_text(
        f"As {Words().say('seat.unnamed', {'seat': 0})} saw"
    )

    key(page, "scrub").fill("3")
    expect(latest).to_have_text(
        re.compile("^Time ran out, so a bot chose for Bo. Bo drank.*Round 2")
    )
    key(page, "forward").press("Enter")
    expect(latest).to_have_text(re.compile("^A bot stood in for Cy. Cy served"))
    key(page, "last").press("Enter")
    expect(page.locator(".status-headline")).to_contain_text("The record stops here")
    expect(latest).not_to_contain_text("bot")
    expect(page.locator(".log")).to_contain_text("Bo drank")


def test_an_uploaded_replay_keeps_its_place_through_a_reload_until_it_is_closed(visit):
    page = visit("/replay")
    upload(page, (RECORDS / "wine-last.json").read_text(encoding="utf-8").encode("utf-16"))
    key(page, "viewer").select_option(index=2)
    key(page, "scrub").fill("4")
    at_step(page, 4)
    seen = log_of(page), key(page, "viewer").input_value()
    page.reload()
    at_step(page, 4)
    assert (log_of(page), key(page, "viewer").input_value()) == seen
    key(page, "close").click()
    upload(page, (RECORDS / "wine-safe.json").read_bytes())
    at_step(page, 1)


def test_the_menu_never_names_a_seat_while_all_secrets_show(visit, finished):
    page, held = visit(finished.path + "/replay", failures=True), []
    key(page, "forward").click()
    at_step(page, 2)
    page.route("**/api/replays*", lambda route: held.append(route) if not held else route.abort())
    with page.expect_request("**/api/replays*"):
        key(page, "viewer").select_option(label="As Bo saw it")
    for part in (".game-area", ".log", ".replay-latest"):
        expect(page.locator(part)).to_be_hidden()
    held[0].abort()
    told(page, "did not answer")
    expect(key(page, "viewer")).to_have_value("All secrets shown")
    expect(page.locator(".game-area")).to_be_visible()
