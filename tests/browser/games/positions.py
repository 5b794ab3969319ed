"""Real positions in every phase, found by seeded play, and shown on a real table page."""

import random
from functools import cache

import tavolino

NAMES = ["Ada", "Niccolò", "Bartholomew-Maximilian", "Мария", "<b>Al</b>", "ليلى"]

# The phases in which a seat decides, and the end.
PHASES = {
    "wine": ["serve", "decide", "pass", "forced", "over"],
    "sumo": ["step", "battle", "over"],
    "sicilianos": [
        *("deal", "turn", "pick", "one", "take", "steal", "join", "stake"),
        *("special", "add", "choose", "open", "over"),
    ],
}

FULL = {"wine": {"players": 6}, "sumo": {"board": "hexagon"}, "sicilianos": {"players": 6}}

# Random play seldom does what makes a table crowded or a round long.
_WEIGHTS = {"peek": 4, "roll": 40, "defect": 20}


def play(game, seed):
    """Each state of one game in turn. It is the same object, changed in place."""
    rng = random.Random(seed)
    state = game.new_state()
    while not state.is_over():
        seat = state.actors()[0]
        actions = state.legal_actions(seat)
        weights = [_WEIGHTS.get(game.action_text(action), 1) for action in actions]
        state.apply(seat, rng.choices(actions, weights)[0])
        yield state


@cache
def busiest(name, **options):
    """For each phase, the position with the most on the table in a few games."""
    game = tavolino.load(name, **options)
    found = {}
    for seed in range(200):
        for state in play(game, seed):
            if state.actors() != (tavolino.CHANCE,):
                seen = state.observe(acting(state))
                phase = seen.view["phase"]
                crowd = len(str(seen.view)) + 20 * len(seen.legal_actions)
                if crowd > found.get(phase, (0,))[0]:
                    found[phase] = (crowd, state.clone())
        if seed >= 2 and len(found) == len(PHASES[name]):
            return {phase: found[phase][1] for phase in PHASES[name]}
    raise AssertionError(f"random play reached only {sorted(found)}")


def first(name, wanted, **options):
    """The first position in seeded play whose public view is `wanted`."""
    game = tavolino.load(name, **options)
    for seed in range(200):
        for state in play(game, seed):
            if state.actors() != (tavolino.CHANCE,) and wanted(state.observe(None).view):
                return state
    raise AssertionError("random play never gets there")


def acting(state):
    return 0 if state.is_over() else state.actors()[0]


def scene(state, seat, **changes):
    """What the shell would hand to a table, but for its words and theme."""
    seen = state.observe(seat)
    game = seen.game
    actions = [game.action_text(action) for action in seen.legal_actions]
    return {
        "view": seen.view,
        "seat": seat,
        "names": NAMES[: game.players],
        "actors": list(state.actors()),
        "actions": actions,
        "promptId": f"{seat} {seen.key}" if actions else None,
        "busy": False,
        "options": game.options,
        "events": seen.events,
        "mode": "watch" if seat is None else "play",
        "suggested": [],
    } | changes


def show(page, scene, since=None):
    """Put a scene on the page's table, acting out its events from `since` on if that is given."""
    page.evaluate(
        """async ([given, since]) => {
            const table = document.querySelector('.tabletop');
            const { words, theme } = table.scene;
            const scene = { ...given, theme, words: words.withNames(given.names) };
            if (since === null) table.show(scene);
            else await table.stage(scene.events.slice(since), scene);
        }""",
        [scene, since],
    )


def valued(state, mode="play"):
    """The scene with made-up values: two choices are best, and the last was played."""
    seat = acting(state)
    now = scene(state, seat, mode=mode)
    choices = [
        {"action": action, "value": 0.9 - 0.02 * max(rank - 1, 0), "best": rank < 2}
        for rank, action in enumerate(now["actions"])
    ]
    played = {"played": now["actions"][-1]} if mode == "replay" else {}
    return now | {"valuation": {"seat": seat, "choices": choices, **played}}
