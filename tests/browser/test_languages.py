"""Each reader's own language."""

from playwright.sync_api import expect

from tavolino.wording import Words
from tests.browser.checks import as_told, key
from tests.browser.players import NAMES, Group
from tests.wording import cases

_FILL = """async ([entries, names, cases]) => {
  const { Words } = await import("/static/shell/words.js");
  return cases.map(([language, method, given]) =>
    new Words(entries, names, language)[method](...given));
}"""


def switch(page, tag):
    key(page, "language").last.click()
    with page.expect_event("load"):
        key(page, tag).click()
    expect(page.locator("html")).to_have_attribute("lang", tag)


def test_a_template_is_filled_as_the_table_says(visit):
    calls = [case[:3] for case in cases.CASES]
    filled = visit("/replay").evaluate(_FILL, [cases.ENTRIES, cases.NAMES, calls])
    assert filled == [case.intl for case in cases.CASES]


def test_a_page_follows_the_browser_until_it_is_switched_and_keeps_its_place(visit):
    page, asked = visit(None, locale="it-CH", failures=True), []
    page.on("request", lambda request: "/api/wording" in request.url and asked.append(request.url))
    page.goto("/new/sumo")
    expect(key(page, "submit")).to_have_text(Words(language="it").say("new.submit"))
    assert {url.partition("language=")[2][:2] for url in asked} == {"it"}
    key(page, "name").fill("Nicco")
    switch(page, "de")
    expect(key(page, "submit")).to_have_text(Words(language="de").say("new.submit"))
    expect(key(page, "name")).to_have_value("Nicco")
    key(page, "name").fill(" ")
    key(page, "submit").click()
    expect(page.locator(".refusal")).to_have_text(Words(language="de").say("error.name_blank"))

    page.goto("/learn/sumo")
    key(page, "next").click()
    lesson = page.locator(".lesson-text")
    expect(lesson).to_have_text(Words("sumo", language="de").say("lesson.step"))
    switch(page, "en")
    expect(lesson).to_have_text(Words("sumo").say("lesson.step"))


def test_each_at_a_table_reads_their_own_language_and_a_switch_keeps_the_seat(visit, server):
    group = Group(server, "wine", 2, first=0)
    group.act(0, "serve poisoned 1")
    pages = [visit(group.link(seat), locale=tag) for seat, tag in enumerate(["de", "es"])]

    def reads(seat, tag):
        words = Words("wine", names=NAMES, language=tag)
        log = list(as_told(words, group.doc(seat)["events"], seat))
        expect(pages[seat].locator(".log li")).to_have_text(log)

    reads(0, "de")
    reads(1, "es")
    key(pages[0], "menu").click()
    switch(pages[0], "it")
    reads(0, "it")
    reads(1, "es")
