"""Draw the pictures that phones and chats want as PNG, from the client's own SVG."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "src/tavolino/web"
TILE = (WEB / "icon.svg").read_text(encoding="utf-8")
# The tile keeps within the middle, since a phone may cut an icon to any shape.
ICON = f"""<body style="margin: 0; padding: 14vw; background: #1d4b9e; line-height: 0">{TILE}"""
BORDER = f"""<div style="display: grid; grid: auto / repeat(12, 1fr); background: #1d4b9e">
    {TILE * 12}</div>"""
INVITATION = f"""<body style="margin: 0; height: 100vh; display: grid; grid: auto 1fr auto / 1fr;
    background: #f6ecd9">{BORDER}<div style="place-self: center; color: #1d4b9e;
    font: bold 190px Georgia, serif">Tavolino</div>{BORDER}"""
PICTURES = {
    "icon-192": (ICON, 192, 192),
    "icon-512": (ICON, 512, 512),
    "invitation": (INVITATION, 1200, 630),
}

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for name, (markup, width, height) in PICTURES.items():
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_content(markup)
        page.screenshot(path=WEB / "pictures" / f"{name}.png")
