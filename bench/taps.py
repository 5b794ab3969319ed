"""Taps and waiting in four-player Sicilianos on a phone, from Play the bots."""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import tavolino
from tests.support.serving import Server

# A person takes at least this long over a tap, and the page takes a quicker one for a double tap.
TAP_SECONDS = 0.5


def tap_out(page, action, then):
    """How many taps send an action, and whether they sent `then` with it."""
    taps = 0
    while True:
        ways = page.locator(".game-area [data-leads]:not([aria-pressed=true])").evaluate_all(
            "(all) => all.map(({ dataset }) => ({ ...dataset }))"
        )
        ways = [way for way in ways if action in way["leads"].split("|")]
        way = max(ways, key=lambda each: ("sends" in each, each.get("then") == then))
        time.sleep(TAP_SECONDS)
        page.locator(f'.game-area [data-key="{way["key"]}"]').click()
        taps += 1
        if "sends" in way:
            return taps, "then" in way


def play(page, server, seed):
    """The taps, the decisions, and for each prompt its phase and the seconds waited for it."""
    page.goto(server.url)
    page.locator('[data-game="sicilianos"] [data-key="bots"]').click()
    page.locator('[data-key="ready"]').click()
    table = page.url.replace("/t/", "/api/tables/")
    taps, decisions, waits, prompt, bot = 0, 0, [], "", None
    while True:
        since = time.monotonic()
        page.wait_for_selector(f'.result, .game-area[data-prompt]:not([data-prompt="{prompt}"])')
        waited = time.monotonic() - since
        doc = page.request.get(table).json()
        if doc["status"] == "over":
            return taps, decisions, waits
        seen, prompt = tavolino.observation_of(doc), doc["prompt"]["id"]
        waits.append((seen.view["phase"], waited))
        bot = bot or tavolino.make_bot("level4", seen.game, seed)
        stake = f"stake {max(seen.view['seats'][seen.seat]['dirty'], default=0)}"
        used, with_stake = tap_out(page, seen.game.action_text(bot.act(seen)), stake)
        taps, decisions = taps + used, decisions + 1 + with_stake


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the player, who is `level4`")
    seed = parser.parse_args().seed
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "tables.db")) as server,
        sync_playwright() as playwright,
    ):
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.set_default_timeout(120_000)
        taps, decisions, waits = play(page, server, seed)
    turns = [seconds for phase, seconds in waits if phase == "turn"]
    print(f"{taps} taps for {decisions} decisions: {taps / decisions:.2f} each")
    print(
        f"{statistics.mean(turns):.1f} s before each of {len(turns)} turns, {max(turns):.1f} most"
    )
    print(f"{sum(seconds for _, seconds in waits):.0f} s of waiting in all, with nothing skipped")


if __name__ == "__main__":
    main()
