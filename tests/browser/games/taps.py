"""Answer any game's prompt the way a player does, with the table's own controls.

A control lists the actions that it leads towards in `data-leads`; `data-sends` marks those that
act rather than choose.
"""

# A pick, a second pick and a confirmation is the longest way to an action.
MOST_TAPS = 3

_OFFERS = """() => [...document.querySelectorAll('.game-area [data-leads]')].map((control) => ({
    key: control.dataset.key,
    leads: control.dataset.leads.split('|'),
    sends: control.hasAttribute('data-sends'),
    chosen: control.getAttribute('aria-pressed') === 'true',
}))"""
_PROMPT = "() => document.querySelector('.game-area')?.dataset.prompt ?? null"


def offered(page):
    """Every action that some control on the table leads towards."""
    return sorted({action for offer in page.evaluate(_OFFERS) for action in offer["leads"]})


def control(page, key):
    return page.locator(f'.game-area [data-key="{key}"]')


def tap(page, key):
    control(page, key).click()


def perform(page, action, press=tap):
    """Press controls until the action is sent. Returns their keys."""
    pressed = []
    while len(pressed) < MOST_TAPS:
        ways = [o for o in page.evaluate(_OFFERS) if action in o["leads"] and not o["chosen"]]
        assert ways, f"no control leads to {action} after {pressed}"
        way = max(ways, key=lambda offer: offer["sends"])
        press(page, way["key"])
        if way["sends"]:
            return [*pressed, way["key"]]
        if control(page, way["key"]).get_attribute("aria-pressed") == "true":
            pressed.append(way["key"])
    raise AssertionError(f"{action} was not sent after {pressed}")


def answer(page, choose, press=tap):
    """Wait for a prompt, and answer it with `choose(offered actions)`. Returns that action."""
    prompt = page.wait_for_function(_PROMPT).json_value()
    action = choose(offered(page))
    perform(page, action, press)
    page.wait_for_function(f"(old) => ({_PROMPT})() !== old", arg=prompt)
    return action


def take_turn(page, rng):
    return answer(page, rng.choice)


def with_its_stake(doc, action):
    """All that a tap sends: a card that enters a war goes with the first note on offer."""
    view = doc["view"]
    if view["phase"] in ("turn", "join") and action.startswith("play"):
        return [action, f"stake {view['seats'][doc['seat']]['dirty'][0]}"]
    return [action]
