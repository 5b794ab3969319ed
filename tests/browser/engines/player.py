"""Someone who plays on a phone by looking and tapping, and never scrolls."""

import math
import time

from tests.support.serving import PATIENCE

# The page ignores a second tap that comes sooner than this, and nearer.
DOUBLE_TAP_SECONDS, FINGER_PX = 0.5, 40
# A pick, a second pick and a confirmation is the longest way to an action.
MOST_TAPS = 3

_LOOK = """async () => {
  await new Promise(requestAnimationFrame);
  const where = (element) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return { x, y, visible: element.contains(document.elementFromPoint(x, y)) };
  };
  const result = document.querySelector(".result");
  return {
    prompt: document.querySelector(".game-area")?.dataset.prompt ?? null,
    controls: [...document.querySelectorAll(".game-area [data-leads]")].map((control) => ({
      ...where(control),
      key: control.dataset.key,
      leads: control.dataset.leads.split("|"),
      sends: control.hasAttribute("data-sends"),
      chosen: control.getAttribute("aria-pressed") === "true",
    })),
    result: result !== null && where(result).visible,
    heights: [...document.querySelectorAll(".tabletop, .tabletop .place")].map(
      (part) => part.getBoundingClientRect().height,
    ),
    wide: document.documentElement.scrollWidth > innerWidth,
    tall: document.documentElement.scrollHeight > innerHeight + 1,
    errors: window.errors,
  };
}"""

_WATCH = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
}"""


class Player:
    def __init__(self, window, url):
        self._window = window
        self._last_tap = (0, 0), 0
        window.goto(url)
        window.evaluate(_WATCH)

    def see(self, prompt):
        """The screen, once it offers the actions of this prompt, no more and no fewer."""

        def unready(screen):
            offered = {lead for control in screen["controls"] for lead in control["leads"]}
            if screen["prompt"] != prompt["id"]:
                return "the prompt is not shown"
            if screen["tall"]:
                return "the page scrolls"
            return offered != set(prompt["actions"]) and f"the controls offer {offered}"

        return self._look(unready)

    def answer(self, prompt, action):
        self.see(prompt)
        for _ in range(MOST_TAPS):
            controls = self._look(_out_of_reach)["controls"]
            ways = [each for each in controls if action in each["leads"] and not each["chosen"]]
            way = max(ways, key=lambda each: each["sends"])
            self._tap(way["x"], way["y"])
            if way["sends"]:
                return
        raise AssertionError(f"{action} takes over {MOST_TAPS} taps")

    def see_the_result(self):
        self._look(lambda screen: not screen["result"] and "the result is not on screen")

    def _look(self, fault_of):
        """The screen, once it has no fault: a notice may cover a control for a moment."""
        give_up = time.monotonic() + PATIENCE
        while fault := fault_of(screen := self._window.evaluate(_LOOK)):
            assert time.monotonic() < give_up, fault
            time.sleep(0.1)
        assert screen["errors"] == []
        assert not screen["wide"], "the page scrolls sideways"
        return screen

    def _tap(self, x, y):
        place, moment = self._last_tap
        if math.dist(place, (x, y)) < FINGER_PX:
            time.sleep(max(0, moment + DOUBLE_TAP_SECONDS - time.monotonic()))
        self._window.tap(x, y)
        self._last_tap = (x, y), time.monotonic()


def _out_of_reach(screen):
    hidden = [(c["key"], c["x"], c["y"]) for c in screen["controls"] if not c["visible"]]
    return hidden and f"off screen or covered: {hidden}"
