"""A Penny Sumo board is drawn, judged, shared and printed."""

import json
import math
import re
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

import tavolino
from tavolino.games.sumo.rules.picture import PRESETS
from tests.browser.checks import check_screen, key

SQUARE = "o o o\no + o\nx . x\nx x x"
HEXAGONAL = "o o o\n o + o\nx . x\n x x x"
BROAD = "o o o o o . . . . . . . .\n . . . . . . + . . . . . .\n. . . . . . . . x x x x x"
TOOLS = {"o": "dime", "x": "penny", "+": "centre", ".": "space"}
FINE = "This board can be played on."


def millimetres(part):
    box = part.bounding_box()
    return [box[side] * 25.4 / 96 for side in ("width", "height")]


def pages_of(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def with_board(path, field, board):
    return f"{path}?{urlencode({field: json.dumps({'board': board})})}"


def verdict(page):
    return page.locator(".verdict[aria-busy=false]")


def test_a_board_is_drawn_by_tapping_and_its_faults_are_told_until_it_can_be_played(visit, group):
    table = group("sumo", 2, start=False)
    page = visit(table.link(0), failures=True)
    key(page, "house").click()
    key(page, "clear").click()
    key(page, "square").click()
    rows = [line.split() for line in SQUARE.split("\n")]
    for mark, tool in TOOLS.items():
        key(page, f"tool-{tool}").click()
        for row, line in enumerate(rows, 3):
            for place, found in enumerate(line, 6):
                if found == mark:
                    key(page, f"place-{row}-{place}").click()
        if mark == "o":
            expect(verdict(page)).to_have_text("The board needs 3 to 9 rows, and has 2.")
    expect(verdict(page)).to_have_text(FINE)

    key(page, "place-4-10").click()
    expect(verdict(page)).to_contain_text("in pieces: i3 (line 2) cannot be reached")
    expect(page.locator(".faulty")).to_have_attribute("data-key", "place-4-10")
    check_screen(page, widths=[320, 390])
    key(page, "undo").click()

    # The engine would close this gap without a word, and play on another board than was drawn.
    for place in (6, 7):
        key(page, f"place-8-{place}").click()
    save = key(page.locator("dialog"), "submit")
    save.click()
    expect(page.locator("dialog form > .refusal")).to_contain_text("empty row")
    for place in (6, 7):
        key(page, f"place-8-{place}").click()

    save.click()
    expect(page.locator(".house")).to_contain_text("The host's own")
    expect(page.locator(".house .set-up svg")).to_be_visible()
    assert table.doc()["options"]["board"] == SQUARE


def test_a_drawn_board_is_dropped_only_at_the_hosts_word(visit, group):
    table = group("sumo", 2, start=False)
    page = visit(table.link(0), failures=True)
    question, picture = page.get_by_role("dialog", name="Save your changes?"), key(page, "picture")
    key(page, "house").click()
    expect(verdict(page)).to_have_text(FINE)
    page.keyboard.press("Escape")
    key(page, "house").click()

    # Even one that cannot be played on yet.
    key(page, "clear").click()
    for place in ("place-2-6", "place-4-6"):
        key(page, place).click()
    drawn = picture.input_value()
    page.keyboard.press("Escape")
    expect(question).to_be_visible()
    check_screen(page, widths=[320])
    page.keyboard.press("Escape")
    expect(picture).to_have_value(drawn)
    page.reload()
    expect(picture).to_have_value(drawn)
    expect(page.locator(".drawn")).to_have_count(2)
    key(page, "close").click()
    key(question, "save").click()
    expect(page.locator("dialog form > .refusal")).to_contain_text("empty row")
    page.mouse.click(2, 2)
    key(question, "discard").click()

    key(page, "house").click()
    expect(picture).to_have_value(table.doc()["options"]["board"])
    key(page, "preset-hexagon").click()
    page.keyboard.press("Escape")
    key(question, "save").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert table.doc()["options"]["board"] == PRESETS["hexagon"]


@pytest.mark.parametrize("board", [PRESETS["hexagon"], SQUARE, BROAD.replace("+ .", ". +")])
def test_the_back_of_the_card_looks_the_same_from_both_ends(visit, board):
    page = visit(with_board("/card", "sumo", board), width=1280)
    expect(verdict(page)).to_have_text(FINE)
    marks = page.locator(".card-side svg.floor").first.evaluate(
        """(back) => {
          const middle = (part) => {
            const { x, y, width, height } = part.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
          };
          const [x, y] = middle(back);
          return [...back.querySelectorAll("circle, path")].map((mark) =>
            [mark.getAttribute("fill"), middle(mark)[0] - x, middle(mark)[1] - y]);
        }"""
    )
    assert marks
    for fill, x, y in marks:
        assert any(fill == other and math.hypot(x + u, y + v) < 1 for other, u, v in marks)


def test_a_board_is_drawn_by_keyboard_and_outlives_a_reload_and_a_change_of_theme(visit):
    page = visit(with_board("/card", "sumo", SQUARE), failures=True)
    key(page, "large").click()
    key(page, "tool-none").focus()
    for press in ["Tab", "ArrowDown", "Delete"]:
        page.keyboard.press(press)
    expect(verdict(page)).to_have_text("The board needs exactly 5 dimes, and has 4.")
    expect(key(page, "print")).to_have_attribute("aria-disabled", "true")

    page.reload()
    expect(verdict(page)).to_contain_text("has 4")
    key(page, "family").click()
    expect(page.locator(".card-margin").first).to_contain_text("Lemonade")
    expect(key(page, "large")).to_be_checked()
    expect(verdict(page)).to_contain_text("has 4")

    key(page, "tool-dime").press("Enter")
    key(page, "tool-none").focus()
    for press in ["Tab", "ArrowDown", "Enter"]:
        page.keyboard.press(press)
    expect(verdict(page)).to_have_text(FINE)
    expect(key(page, "picture")).to_have_value(SQUARE)
    key(page, "hexagonal").press("Enter")
    expect(verdict(page)).to_have_text(FINE)
    board = tavolino.load("sumo", board=key(page, "picture").input_value())
    assert board.new_state().observe(0).view["board"]["shape"] == "hexagonal"


def test_every_picture_comes_back_from_the_grid_as_it_went_in(visit):
    tallest = "\n".join(["o o o o o", *[". . . . ."] * 7, "x x x x x"])
    pictures = [*PRESETS.values(), SQUARE, HEXAGONAL, BROAD, tallest]
    pictures += ["\n".join(reversed(picture.split("\n"))) for picture in pictures]
    again = visit("/card").evaluate(
        """async (pictures) => {
            const { Sketch } = await import('/static/games/sumo/sketch.js');
            return pictures.map((picture) => Sketch.of(picture).picture);
        }""",
        pictures,
    )
    assert again == pictures


def test_a_pasted_board_is_shared_as_a_link_that_opens_a_table_with_it(visit, server):
    page = visit("/card", failures=True)
    key(page, "as-text").click()
    key(page, "picture").fill(HEXAGONAL.replace("+", "#"))
    expect(verdict(page)).to_contain_text("on line 2")
    expect(key(page, "link")).to_have_count(0)
    key(page, "picture").fill("\n  " + HEXAGONAL.upper().replace("\n", "  \r\n\r\n  ") + "\n\n")
    expect(verdict(page)).to_have_text(FINE)
    expect(page.locator(".drawn")).to_have_count(12)
    link = urlsplit(key(page, "link").input_value())

    for query, reason in [
        (link.query[:-4], "Part of the link is missing"),
        (link.query.replace("x", ".", 1), "exactly 5 coins"),
    ]:
        page.goto(f"{link.path}?{query}")
        expect(page.get_by_text("This link's house rules cannot be used")).to_contain_text(reason)

    page.goto(f"{link.path}?{link.query}")
    expect(page.locator(".set-up svg")).to_be_visible()
    key(page, "name").fill("Ada")
    key(page, "submit").click()
    page.wait_for_url("**/t/*")
    doc = server.get(f"/api/tables/{urlsplit(page.url).path.split('/')[-1]}").json()
    assert doc["options"]["board"] == HEXAGONAL


def test_the_card_prints_at_its_true_size_with_a_board_that_takes_real_coins(visit):
    page = visit("/card", width=1280)
    back = page.locator(".card-side").nth(1)
    expect(page.locator(".card-side").first).to_contain_text("The end that points at a player")
    expect(page.locator(".card-notes")).to_contain_text("12 mm wide and a penny is 19")
    slim = back.inner_html()
    key(page, "preset-hexagon").click()
    expect(verdict(page)).to_have_text(FINE)
    assert back.inner_html() != slim

    page.emulate_media(media="print")
    sides = page.locator(".card-side:visible")
    expect(sides).to_have_count(8)
    assert millimetres(sides.first) == pytest.approx([85, 55], abs=0.1)
    # Seven spaces of 22 mm, and the rim.
    assert millimetres(page.locator(".full-board"))[0] == pytest.approx(7.12 * 22, abs=0.1)
    page.wait_for_function("() => [...document.images].every((qr) => qr.naturalWidth)")
    assert [pages_of(page, paper) for paper in ("A4", "Letter")] == [2, 2]


def test_the_widest_board_is_printed_in_strips(visit):
    page = visit(with_board("/card", "sumo", BROAD) + "&print=full", width=1280)
    expect(verdict(page)).to_have_text(FINE)
    page.emulate_media(media="print")
    widths = [millimetres(strip)[0] for strip in page.locator(".full-board").all()]
    assert sum(widths) == pytest.approx(13.62 * 22, abs=0.1)
    assert [pages_of(page, paper) for paper in ("A4", "Letter")] == [2, 2]
