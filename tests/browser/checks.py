"""What every screen must pass, and what a screen reader would hear."""

from functools import cache
from pathlib import Path

import pytest

WIDTHS = {320: 568, 390: 844, 1280: 800}
FITS = "() => document.documentElement.scrollHeight <= innerHeight + 1"

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_RUN_AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // Preloading copies the style sheets inline, which the pages' security policy refuses.
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""

# A link inside a sentence is exempt from the target size, as in WCAG.
_SMALL_TARGETS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = "a[href], button, input, select, textarea, summary, [role=button]";
  return [...scope.querySelectorAll(controls)].flatMap((control) => {
    const { width, height } = control.getBoundingClientRect();
    const inSentence = control.matches("a") && getComputedStyle(control).display === "inline";
    const small = control.checkVisibility() && !inSentence && Math.min(width, height) < 43.5;
    return small ? [`${width} x ${height} px: ${control.outerHTML.slice(0, 120)}`] : [];
  });
}"""

_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".sheet-body")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => `${box.className || "the page"} scrolls sideways to ${box.scrollWidth} px`)"""

_SETTLE = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

_LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.getElementById("announcer"), { childList: true });
}"""

_TOLD = """(text) => {
  const index = toasts.findIndex((toast) => toast.includes(text));
  return toasts.splice(0, index + 1).length;
}"""


def faults_of(page, axe=True):
    """All that is wrong with the screen as it stands."""
    page.evaluate(_SETTLE)
    found = page.evaluate(_SIDEWAYS) + page.evaluate(_SMALL_TARGETS)
    if not axe:
        return found
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    return found + page.evaluate(_RUN_AXE)


def check_screen(page, widths=WIDTHS, axe=True):
    """No axe violation, sideways scroll or target under 44 px, at each width.

    The middle width is checked in the dark scheme, so that contrast is covered in both.
    """
    size = page.viewport_size
    found = []
    for width in widths:
        page.set_viewport_size({"width": width, "height": WIDTHS.get(width, 1080)})
        page.emulate_media(color_scheme="dark" if width == 390 else "light")
        found += [f"at {width} px, {fault}" for fault in faults_of(page, axe)]
    page.set_viewport_size(size)
    page.emulate_media(color_scheme="light")
    assert not found, "\n".join(found)


def listen(page):
    """From now on, keep what is announced; `heard` returns it."""
    page.evaluate(_LISTEN)


def heard(page):
    return page.evaluate("heard")


def told(page, text):
    """Wait for a toast with this text, since the last one that was waited for."""
    page.wait_for_function(_TOLD, arg=text)


def key(scope, name):
    """The control with this `data-key`."""
    return scope.locator(f'[data-key="{name}"]')


def middle(control):
    """Where a finger would land on a control."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_after(page, seconds, spot):
    """Tap a spot, this long after the last tap by the page's reckoning."""
    page.evaluate("(gap) => (window.tapGap = gap)", 1000 * seconds)
    page.mouse.click(*spot)
    page.evaluate("delete window.tapGap")


def back_from_cache(page):
    """Press Back, and check that the page was thawed from the back/forward cache, not loaded."""
    page.go_back(wait_until="commit")
    page.wait_for_function("() => 'restored' in window")
    assert page.evaluate("restored"), "the page was not kept, or has reloaded itself"


def log_of(page):
    return page.locator(".log li").all_text_contents()


@cache
def _axe_source():
    if not _AXE.exists():
        pytest.skip("axe-core is not installed: run `npm ci`")
    return _AXE.read_text(encoding="utf-8") + ";0"


def unfold(page, name="settings"):
    """Open a part that is folded away, by default a lobby's settings."""
    key(page, name).locator("summary").first.click()


def as_told(words, events, seat, aloud=False):
    """The sentences in which a page tells these events to the player in a seat."""
    for event in events:
        doers = [event.get("seat"), event.get("winner"), *event.get("seats", [])]
        did = seat in doers or event.get("winners") == [seat]
        suffered = seat in [event.get(field) for field in ("to", "victim", "ally")]
        kind = event["type"]
        own = f"you.{kind}" if did else f"to_you.{kind}" if suffered else ""
        keys = [f"aloud.{own}", own] if own in words else [f"aloud.{kind}", f"event.{kind}"]
        chosen = [each for each in keys[0 if aloud else 1 :] if each in words][:1]
        yield from (words.say(each, event) for each in [*chosen, f"more.{kind}"] if each in words)
