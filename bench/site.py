"""What the static site costs in Chromium: compressed bytes, processor seconds, memory and delay."""

import shutil
import tempfile
import time
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.games.taps import answer
from tests.support.file_server import SITE, FileServer, compressed

DECISIONS = 30
# Starts a table of bots. Gives the milliseconds between its changes, and the longest that the page
# took meanwhile to answer a tap by opening a sheet and drawing it.
WATCH = """async ([game, seats, count]) => {
  const { tavolino: host, contentDocument: page } = document.querySelector("iframe");
  const url = (path) => new URL(`api/${path}`, page.baseURI);
  const post = async (path, body) =>
    (await host.fetch(url(path), { method: "POST", body: JSON.stringify(body) })).json();
  const { id } = await post("tables", { game, seats, sit: false });
  const socket = host.connect(url(`tables/${id}/live`)), times = [], taps = [];
  let over = false;
  socket.onopen = () => socket.send("{}");
  socket.onmessage = ({ data }) => {
    const { status } = JSON.parse(data);
    if (status !== "waiting") times.push(performance.now());
    over = status === "over";
  };
  await post(`tables/${id}/start`, {});
  while (!over && times.length <= count) {
    const due = performance.now() + 300;
    await new Promise((go) => setTimeout(go, 300));
    page.querySelector("[data-key=menu]").click();
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    taps.push(performance.now() - due);
    page.querySelector("dialog").close();
  }
  await post(`tables/${id}/pause`, {});
  socket.close();
  return [times.slice(1).map((time, at) => time - times[at]), taps];
}"""


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def processor_seconds():
    return sum(sum(each.cpu_times()[:2]) for each in browser_processes())


def tab_megabytes():
    """Its own memory, without the files of the browser's program."""
    tabs = [each for each in browser_processes() if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_info().rss - each.memory_info().shared for each in tabs) / 2**20


def first_move(browser, host, game, label):
    """From opening the home page until the player's first action is stored and shown."""
    page, spent, began = browser.new_page(), processor_seconds(), time.monotonic()
    host.sent.clear()
    page.goto(host.url)
    app = page.wait_for_selector("iframe").content_frame()
    app.locator(f'[data-game="{game}"] [data-key="bots"]').click()
    app.wait_for_selector('[data-key="ready"], .game-area')
    if app.locator('[data-key="ready"]').count():
        app.locator('[data-key="ready"]').click()
    prompt = app.wait_for_selector(".game-area[data-prompt]").get_attribute("data-prompt")
    answer(app, lambda actions: actions[0])
    app.wait_for_selector(f'.game-area:not([data-prompt="{prompt}"])')
    print(
        f"{game}, {label}: a first move after {sum(size for _, size in host.sent) / 1e6:.1f} MB,"
        f" {processor_seconds() - spent:.1f} processor s and {time.monotonic() - began:.1f} s,"
        f" with {len(page.workers)} workers and {tab_megabytes():.0f} MB"
    )
    return page


def without_python(browser, host):
    host.failing = "/python/"
    page = browser.new_page()
    page.goto(host.url)
    app = page.wait_for_selector("iframe").content_frame()
    app.locator('[data-game="sicilianos"] [data-key="rules"]').click()
    app.wait_for_selector("article svg")
    print(f"the home page and a game's rules: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
    host.failing = None


def think(page):
    for game, players in ("wine", 6), ("sumo", 2), ("sicilianos", 4):
        for level in ("level6", "level7", "level8"):
            gaps, taps = page.evaluate(WATCH, [game, [level] * players, DECISIONS])
            print(
                f"{game} {level}, {len(gaps)} decisions: median {median(gaps) / 1000:.2f} s,"
                f" slowest {max(gaps) / 1000:.2f} s; of {len(taps)} taps, {max(taps):.0f} ms"
            )
        print(f"the tab then holds {tab_megabytes():.0f} MB")


def main():
    files = [file for file in SITE.glob("v-*/**/*") if file.is_file()]
    print(f"everything: {sum(len(compressed(file)) for file in files) / 1e6:.1f} MB")
    with sync_playwright() as playwright, FileServer(like_pages=True) as host:

        def phone(profile):
            program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
            size = {"width": 390, "height": 664}
            return playwright.chromium.launch_persistent_context(
                profile,
                executable_path=program,
                args=["--no-proxy-server"],
                viewport=size,
                reduced_motion="reduce",
            )

        with tempfile.TemporaryDirectory() as profile, phone(profile) as browser:
            without_python(browser, host)
        for game in ("wine", "sicilianos", "sumo"):
            with tempfile.TemporaryDirectory() as profile:
                with phone(profile) as browser:
                    page = first_move(browser, host, game, "first visit")
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                with phone(profile) as browser:
                    page = first_move(browser, host, game, "later visit")
                    if game == "sumo":
                        think(page)


if __name__ == "__main__":
    main()
