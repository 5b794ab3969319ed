"""A real server and a real Chromium. Every page is watched for errors and for other hosts."""

import shutil
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.players import Group
from tests.browser.relay import Relay
from tests.support.serving import Server

# Not localhost, so that every test runs as phones do: over plain HTTP, in an insecure context.
HOST = "tavolino.test"
PATIENCE_MS = 45_000
HEIGHTS = {320: 568, 390: 844, 1280: 800, 1920: 1080}

_CHROMIUM = ["chromium", "chromium-browser"]

# Drawing each new window's own toolbars would double the cost of opening a page. This list
# replaces Playwright's, so it repeats those of its entries that matter here.
_UNUSED = [
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
    "SpareRendererForSitePerProcess",
]
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--js-flags=--no-turbofan --no-maglev",  # no page lives long enough to repay optimising
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(_UNUSED)}",
]
_NOTE_RESTORES = "addEventListener('pageshow', (event) => (window.restored = event.persisted))"
# By the page's reckoning taps come a second apart, and those of a double click at once, so that
# the machine's speed never decides what is a double tap. `checks.tap_after` sets another gap.
_TIME_TAPS = """{
  let now = 0;
  addEventListener("click", (tap) => {
    now += window.tapGap ?? (tap.detail === 1 ? 1000 : 0);
    Object.defineProperty(tap, "timeStamp", { value: now });
  }, true);
}"""
# A toast leaves by the clock, so each is noted as it comes, for `checks.told`.
_NOTE_TOASTS = """{
  window.toasts = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.className === "toast") toasts.push(node.textContent);
    }
  }).observe(document, { childList: true, subtree: true });
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    limits = {"away_seconds": 1, "patience_seconds": 3600, "requests_per_second": 100_000}
    with Server(tmp_path_factory.mktemp("browser") / "tables.db", **limits) as running:
        yield running


# Playwright holds its thread's event loop, so no other suite may follow these tests in a process.
@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    # The shell opens a page for a quarter less, but has no back/forward cache.
    with _launch(playwright, ["chromium-headless-shell", *_CHROMIUM]) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def bfcache_browser(playwright):
    """With the back/forward cache, which phones have and Playwright switches off."""
    switch = ["--disable-back-forward-cache"]
    with _launch(playwright, _CHROMIUM, channel="chromium", ignore_default_args=switch) as chromium:
        yield chromium


@pytest.fixture
def visit(request, browser, server):
    """`visit(path)` opens a page on a new device, which shares nothing with any other.

    A console error or a request to another host fails the test. A test that causes refusals or
    outages on purpose passes `failures=True`, to allow the browser's own reports of those.
    `bfcache=True` turns the back/forward cache on; go back with `checks.back_from_cache`.
    """
    contexts, faults = [], []

    def open_device(
        path="/",
        width=390,
        dark=False,
        motion=False,
        failures=False,
        port=None,
        bfcache=False,
        locale="en-GB",
    ):
        chromium = request.getfixturevalue("bfcache_browser") if bfcache else browser
        context = chromium.new_context(
            base_url=f"http://{HOST}:{port or server.port}",
            viewport={"width": width, "height": HEIGHTS.get(width, 800)},
            locale=locale,
            has_touch=width < 800,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", lambda page: _watch(page, faults, failures))
        context.add_init_script(_TIME_TAPS + _NOTE_TOASTS)
        if bfcache:
            context.add_init_script(_NOTE_RESTORES)
        contexts.append(context)
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    yield open_device
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def group(server):
    """`group(game, seats, …)` lays a table over HTTP; see `Group`."""
    return lambda *arguments, **more: Group(server, *arguments, **more)


@pytest.fixture
def served(group):
    """Ada has served a poisoned goblet to Bo, at a table of three."""
    table = group("wine", 3, first=0)
    table.act(0, "serve poisoned 1")
    return table


@pytest.fixture
def relay(server):
    """A link to the server that can be slowed or cut: `visit(path, port=relay.port)`."""
    with Relay(server.port) as link:
        yield link


def _launch(playwright, programs, **options):
    path = next(filter(None, map(shutil.which, programs)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        pytest.skip("no Chromium on PATH, and `playwright install chromium` has not been run")
    return closing(playwright.chromium.launch(executable_path=path, args=_FLAGS, **options))


def _watch(page, faults, failures):
    def on_console(message):
        by_network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not (failures and by_network):
            faults.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data") and url.hostname not in (HOST, "127.0.0.1"):
            faults.append(f"another host: {request.url}")

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"uncaught: {error.stack or error}"))
    # No other name resolves, so these include every request to one, and cost far less to hear.
    page.on("requestfailed", on_request)
    page.on("websocket", on_request)
