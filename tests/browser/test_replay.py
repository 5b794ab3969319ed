"""Replays of a finished table or an uploaded record, and the coach's review."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavolino.records import read_record
from tavolino.wording import Words
from tests.browser.checks import check_screen, key, log_of

RECORDS = Path(__file__).parents[1] / "engine" / "records"
CONTROLS = ".replay-controls"


def upload(page, content, name="game.json"):
    key(page, "record").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def at_step(page, step):
    expect(page.locator(CONTROLS)).to_have_attribute("data-step", str(step))


@pytest.fixture
def finished(party):
    """Bo wins with two safe drinks, the second of them forced, after Ada serves him a free one."""
    table = party("wine", 2, first=0)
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
    with page.expect_download() as download:
        key(page, "record").click()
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

    page.goto("/")
    expect(page.locator(".your-table")).to_contain_text("Replay")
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
    assert log_of(page) == sentences[-400:]
    check_screen(page, widths=[320])


def test_a_bad_record_is_refused_by_name_and_another_can_be_tried(visit, server):
    good = (RECORDS / "wine-safe.json").read_bytes()
    illegal = json.loads(good)
    illegal["actions"][1][1] = "drink"
    page = visit("/replay", failures=True)
    refusal = page.locator(".refusal")

    upload(page, good[:40], "cut.json")
    expect(refusal).to_contain_text("cut.json cannot be replayed")
    upload(page, json.dumps(illegal).encode(), "<b>odd</b>.json")
    expect(refusal).to_contain_text("<b>odd</b>.json")
    expect(refusal).to_contain_text("drink")
    upload(page, b" " * (server.get("/api/games").json()["limits"]["upload_bytes"] + 1))
    expect(refusal).to_contain_text("larger than")
    upload(page, good)
    expect(page.locator(CONTROLS)).to_be_visible()


def test_the_coach_charts_the_chances_and_leads_to_each_costly_decision(visit, party):
    # Two players can make no mistake, since their equilibrium mixes every action.
    table = party("wine", 3, first=0)
    table.finish()
    page = visit(table.path + "/replay")
    with page.expect_response("**/api/reviews*") as answer:
        key(page, "review").click()
    review = answer.value.json()
    assert review["mistakes"]

    expect(page.locator(".plot .trace")).to_have_count(3)
    expect(page.locator(".mistake")).to_have_count(len(review["mistakes"]))
    expect(page.locator(".habits li")).to_have_count(len(review["habits"]))
    check_screen(page)
    worst = review["mistakes"][0]
    key(page, "mistake-0").click()
    at_step(page, worst["step"])
    name = table.doc()["names"][worst["seat"]]
    expect(page.locator(".status-headline")).to_contain_text(f"Waiting for {name}")
    expect(key(page, "viewer")).to_have_value(f"As {name} saw it")

    key(page, "last").click()
    shares = [f"{share:.0%}" for share in table.doc()["returns"]]
    expect(page.locator(".legend strong")).to_have_text(shares)
