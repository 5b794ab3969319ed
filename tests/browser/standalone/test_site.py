"""The static site, from a plain file server under a sub-path."""

import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

import tavolino
from tests.browser.checks import key
from tests.browser.engines import firefox, webkit
from tests.browser.games.taps import answer
from tests.support.file_server import PATH, SITE
from tests.support.serving import wait_for

KEPT_OFFLINE = "async () => (await navigator.serviceWorker.ready).active.state === 'activated'"
CALL = """async ([method, path, body]) => {
  const frame = document.querySelector("iframe");
  const url = new URL(`api/${path}`, frame.contentDocument.baseURI);
  const answer = await frame.tavolino.fetch(url, { method, body: body && JSON.stringify(body) });
  return answer.json();
}"""


def version():
    return next(SITE.glob("v-*")).name


def arrive(page, url):
    """The client's frame."""
    page.goto(url)
    return page.wait_for_selector("iframe").content_frame()


def go(page, path):
    page.evaluate("(path) => (location.hash = `#/${path}`)", path)


def start_game(app, game="wine"):
    key(app.locator(f'[data-game="{game}"]'), "bots").click()
    key(app, "ready").click()
    app.wait_for_selector(".game-area[data-prompt]")


def move(app):
    """Whether the game goes on."""
    prompt = app.locator(".game-area").get_attribute("data-prompt")
    answer(app, lambda actions: actions[0])
    app.wait_for_selector(f'.result, .game-area[data-prompt]:not([data-prompt="{prompt}"])')
    return not app.locator(".result").count()


def prompt_of(app):
    return app.wait_for_selector(".game-area[data-prompt]").get_attribute("data-prompt")


def notice(page):
    return page.locator("#notice")


def test_a_game_goes_on_offline_after_a_reload_and_is_reviewed_and_exported(visit, site):
    page = visit(None, failures=True)
    app = arrive(page, site.url)
    start_game(app)
    assert move(app)
    table, prompt = page.url, prompt_of(app)
    assert re.fullmatch(f"{site.url}#/t/\\w+", table)
    assert sum("pyodide.asm.wasm" in path for path, _ in site.sent) <= 3  # two workers, one copy
    wait_for(lambda: page.evaluate(KEPT_OFFLINE), "the offline copy")

    site.failing = "/"
    page.goto("about:blank")
    app = arrive(page, table)
    assert prompt_of(app) == prompt
    key(app, "hint").click()
    app.wait_for_selector(".hint p")
    while move(app):
        pass
    key(app, "menu").click()
    expect(key(app, "watch").or_(key(app, "move"))).to_have_count(0)
    with page.expect_download() as download:
        key(app, "record").click()
    assert sum(tavolino.read_record(download.value.path()).returns()) == 1
    page.keyboard.press("Escape")
    key(app, "replay").click()
    app.wait_for_selector(".review .trace", state="attached")
    page.evaluate("history.back()")
    app.wait_for_selector(".result")
    expect(page).to_have_url(table)
    expect(page).to_have_title(re.compile("Wine of Sicily"))

    go(page, "you")
    expect(app.locator(".your-table")).to_contain_text("with hints")
    with page.expect_download() as download:
        key(app, "download").click()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 1
    assert len(page.workers) == 2  # Python started once, for all those pages
    key(app, "forget").click()
    with page.expect_event("load"):
        key(app, "sure").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("Nothing has been played")


def test_the_rules_need_no_python_and_a_failed_download_can_be_tried_again(visit, site):
    site.failing = ".wasm"
    page = visit(None, failures=True, locale="de-DE")
    app = arrive(page, f"{site.url}index.html#/rules/sumo?theme=family")
    app.wait_for_selector("article svg")
    expect(notice(page)).to_contain_text("konnten nicht geladen werden")
    key(app, "bots").click()
    site.failing = None
    notice(page).get_by_role("button").click()
    key(app, "ready").click()
    app.wait_for_selector(".game-area[data-prompt]")
    expect(notice(page)).to_be_hidden()
    refused = page.evaluate(CALL, ["POST", "tables", {"game": "wine", "seats": [], "name": "A"}])
    assert set(refused) == {"code", "params", "detail"}


def test_an_old_browser_is_told_what_it_needs_and_can_read_the_rules(visit, site):
    page = visit(None)
    page.add_init_script("delete window.DecompressionStream")
    app = arrive(page, f"{site.url}{version()}/en.html?at=rules/wine")
    expect(notice(page)).to_contain_text("Safari 16.4")
    app.wait_for_selector("article svg")
    assert not any("/python/" in path for path, _ in site.sent)


def test_every_level_and_every_page_that_needs_no_server_works(visit, site):
    page = visit(None)
    app = arrive(page, site.url)
    expect(app.locator(".more")).to_contain_text("need a Tavolino server")
    expect(key(app, "code").or_(key(app, "tournament"))).to_have_count(0)
    page.evaluate(CALL, ["POST", "players"])
    tables = {"wine": [[1, 2, 3, 4], [5, 6, 7, 8]], "sicilianos": [[1, 2, 3, 4], [5, 6, 7, 8]]}
    tables["sumo"] = [[level, level + 1] for level in (1, 3, 5, 7)]
    for game, steps in [("wine", 10**6), ("sumo", 5), ("sicilianos", 30)]:
        for levels in tables[game]:
            body = {"game": game, "seats": [f"level{level}" for level in levels], "sit": False}
            path = f"tables/{page.evaluate(CALL, ['POST', 'tables', body])['id']}"
            page.evaluate(CALL, ["POST", f"{path}/start"])

            def far_enough(path=path, steps=steps):
                doc = page.evaluate(CALL, ["GET", path])
                return (doc["outcome"] or len(doc["events"]) > steps) and doc

            assert not any(seat["hurried"] for seat in wait_for(far_enough, path)["seats"])
            page.evaluate(CALL, ["POST", f"{path}/pause"])

    go(page, "learn/sicilianos")
    app.wait_for_selector(".lesson-text")
    puzzle = tavolino.puzzles("sumo")[0]
    go(page, f"puzzles/sumo/{puzzle.id}")
    answer(app, lambda _: puzzle.answers[0])
    expect(app.locator(".puzzle-card")).to_contain_text("Solved!")
    go(page, "card")
    code = app.locator(".card-margin img").first.get_attribute("src")
    assert f"{site.url}#/rules/wine" in page.evaluate("decodeURIComponent", code)

    go(page, "new/sumo")
    key(app, "name").fill("Ada")
    key(app, "submit").click()
    key(app, "add-bot").click()
    key(app, "level-1").select_option(index=7)
    expect(key(app, "level-1").locator("option:checked")).to_contain_text("thinks less here")
    key(app, "remove-1").click()
    key(app, "newcomer").fill("Bo")
    key(app, "start").click()
    answer(app, lambda actions: actions[0])
    expect(app.locator(".players bdi")).to_have_count(2)


def test_back_and_what_was_typed_outlast_a_reload_and_no_link_leaves_the_frame(visit, site):
    page = visit(None)
    app = arrive(page, site.url)
    key(app.locator('[data-game="sumo"]'), "rules").click()
    expect(app.locator('a[href^="https:"]')).to_have_attribute("target", "_blank")
    one_screen = {"width": "390px", "height": "800px"}
    assert len(re.findall(rb"/Type /Page\b", page.pdf(**one_screen))) > 2
    expect(page.locator("#app")).to_have_count(1)

    go(page, "new/sumo")
    key(app, "name").fill("Ada")
    key(app, "submit").click()
    key(app, "house").click()
    lobby = page.url
    key(app, "preset-hexagon").click()
    board = key(app, "picture").input_value()
    app.locator(".sharing:not(.stale) a").click()
    app.wait_for_selector(".card-sheet")
    page.reload()
    app = page.wait_for_selector("iframe").content_frame()
    app.wait_for_selector(".card-sheet")
    page.go_back()
    expect(key(app, "picture")).to_have_value(board)
    assert (page.url, len(page.context.pages)) == (lobby, 1)
    page.go_back()
    expect(key(app, "name")).to_be_visible()
    page.evaluate("history.go(-2)")
    app.wait_for_selector(".game-card")
    page.go_forward()
    app.wait_for_selector("article svg")


def test_a_second_tab_takes_the_games_over_and_the_first_can_take_them_back(visit, site):
    first = visit(None)
    app = arrive(first, site.url)
    start_game(app, "sumo")
    second = first.context.new_page()
    other = arrive(second, first.url)
    assert prompt_of(other).startswith(first.url.rpartition("/")[2])
    expect(notice(first)).to_contain_text("open in another tab")
    # Even if it had not heard, nothing that it did would count.
    table = f"tables/{first.url.rpartition('/')[2]}"
    assert first.evaluate(CALL, ["POST", f"{table}/resign"])["code"] == "storage_unavailable"
    move(other)
    with first.expect_event("load"):
        notice(first).get_by_role("button").click()
    app = first.wait_for_selector("iframe").content_frame()
    assert prompt_of(app) == other.locator(".game-area").get_attribute("data-prompt")
    expect(notice(second)).to_contain_text("open in another tab")
    assert move(app)


def test_where_storage_is_full_play_goes_on_and_is_saved_once_there_is_room(visit, site):
    page = visit(None)
    page.add_init_script(
        """const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...row) {
          const request = put.apply(this, row);
          if (window.full) request.onsuccess = () => this.transaction.abort();
          return request;
        };"""
    )
    app = arrive(page, site.url)
    app.wait_for_selector(".game-card")
    page.evaluate(CALL, ["GET", "puzzles"])
    page.evaluate("window.full = true")
    start_game(app, "sumo")
    expect(notice(page)).to_contain_text("Not saved")
    page.evaluate("window.full = false")
    move(app)
    expect(notice(page)).to_be_hidden()
    prompt = prompt_of(app)
    page.reload()
    assert prompt_of(page.wait_for_selector("iframe").content_frame()) == prompt


def test_in_a_frame_that_is_refused_all_storage_play_goes_on_and_says_so(visit, site):
    page = visit(None)
    page.add_init_script(
        """const refuse = { get() { throw new DOMException("", "SecurityError"); } };
        for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, refuse);
        }
        Object.defineProperty(navigator, "serviceWorker", refuse);"""
    )
    page.goto(f"{site.url}{version()}/api/")  # a listing, to put a frame in
    page.set_content(f'<iframe src="{site.url}index.html" width="370" height="700"></iframe>')
    host = page.wait_for_selector("iframe").content_frame()
    app = host.wait_for_selector("iframe").content_frame()
    start_game(app, "sumo")
    assert move(app)
    expect(notice(host)).to_contain_text("Not saved")


def test_a_new_version_waits_for_the_home_page_arrives_whole_and_opens_the_games(
    visit, site, tmp_path
):
    old = version()
    shutil.copytree(SITE, newer := tmp_path / "site")
    for file in [*newer.glob("*.*"), *newer.glob("v-*/*.*")]:
        file.write_text(file.read_text().replace(old, "v-next"))
    (newer / old).rename(newer / "v-next")
    page = visit(None, failures=True)
    app = arrive(page, site.url)
    start_game(app, "sumo")
    wait_for(lambda: page.evaluate(KEPT_OFFLINE), "the offline copy")

    def update():
        return page.evaluate(
            """async () => {
              const registration = await (await navigator.serviceWorker.ready).update();
              const worker = registration.installing;
              const change = () => new Promise((go) => (worker.onstatechange = go));
              while (worker.state === "installing") await change();
              return worker.state;
            }"""
        )

    site.folder, site.failing = newer, "numpy.pack"
    assert update() == "redundant"
    site.failing = None
    assert update() == "installed"
    page.reload()
    app = page.wait_for_selector("iframe").content_frame()
    move(app)
    assert old in app.evaluate("document.baseURI")
    prompt = prompt_of(app)
    with page.expect_event("load"):
        app.locator(".brand").click()
    app = page.wait_for_selector("iframe").content_frame()
    app.locator(".your-table").click()
    assert (prompt_of(app), "v-next" in app.evaluate("document.baseURI")) == (prompt, True)
    page.goto(f"{site.url.removesuffix(PATH)}/elsewhere")
    wait_for(lambda: f"{site.url}{old}/" not in page.evaluate("caches.keys()"), "the old one to go")


@pytest.mark.parametrize("engine", [firefox, webkit], ids=["firefox", "webkit"])
def test_a_move_is_made_and_answered(engine, site):
    tap = """(selector) => {
      const page = document.querySelector("iframe")?.contentDocument;
      const control = page?.querySelector(selector);
      control?.dispatchEvent(new page.defaultView.MouseEvent("click", { bubbles: true }));
      return Boolean(control);
    }"""
    prompt = """() => document.querySelector("iframe").contentDocument
      .querySelector(".game-area")?.dataset.prompt ?? null"""
    with engine.launch() as window:
        window.resize(390, 664)
        window.goto(site.url)
        for control in ('[data-game="wine"] [data-key="bots"]', '[data-key="ready"]'):
            wait_for(lambda control=control: window.evaluate(tap, control), control)
        first = wait_for(lambda: window.evaluate(prompt), "a prompt")
        action = window.evaluate(
            """() => document.querySelector("iframe").contentDocument
              .querySelector(".game-area [data-leads]").dataset.leads.split("|")[0]"""
        )

        def has_moved():
            unchosen = '[data-leads]:not([aria-pressed="true"])'
            ways = f'.game-area {unchosen}[data-leads*="{action}"]'
            window.evaluate(tap, f"{ways}[data-sends]") or window.evaluate(tap, ways)
            return window.evaluate(prompt) != first

        wait_for(has_moved, "the move")
        wait_for(lambda: window.evaluate(prompt), "the next prompt")
        assert window.evaluate("() => document.getElementById('notice').hidden")
        window.evaluate("() => history.back()")
        wait_for(lambda: window.evaluate(tap, ".your-table"), "the home page")
        wait_for(lambda: window.evaluate(prompt), "the table again")


def test_the_zip_holds_the_folder_within_the_hosts_limits(site):
    with zipfile.ZipFile(SITE.with_suffix(".zip")) as archive:
        names = archive.namelist()
        licences = archive.read(
            next(name for name in names if name.endswith("licences.txt"))
        ).decode()
    assert ("index.html" in names, len(names) < 1000) == (True, True)
    assert not [name for name in names if name.endswith((".gz", ".mjs"))]
    assert all(name in licences for name in ("Pyodide", "numpy", "fastapi", "pydantic_core"))
