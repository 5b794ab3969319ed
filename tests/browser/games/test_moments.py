"""Events are acted out on the table."""

from itertools import pairwise

import pytest

import tavolino
from tests.browser.games.positions import play, scene, show

SHORT = {
    "wine": {"players": 3},
    "sumo": {},
    "sicilianos": {"players": 4, "notes": [5000, 20000], "hand_limit": 6},
}

# By event: what must be seen to move.
STAGED = {
    "wine": {"served": ".served", "drank": ".turning", "out": ".stamp"},
    "sumo": {"battle": ".showdown .palm", "pushed": ".coin"},
    "sicilianos": {
        "dice": ".die",
        "flipped": ".front .down",
        "bombed": ".flash",
        "ended": ".bill *",
    },
}

_WATCH = """() => {
    window.moved = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        const probes = window.probes.filter((selector) => this.matches(selector));
        moved.push(...probes);
        return animation;
    };
}"""

# Stages one scene after another, and returns each view as the moments had left it.
_STAGE_ALL = """async ({ scenes, events }) => {
    const table = document.querySelector('.tabletop');
    const { words, theme } = table.scene;
    const full = scenes.map((given) => ({
        ...given, theme, words: words.withNames(given.names), events: events.slice(0, given.events),
    }));
    const show = table.show.bind(table);
    show(full[0]);
    const staged = [];
    table.show = (scene) => {
        staged.push(table.scene.view);
        show(scene);
    };
    for (let i = 1; i < full.length; i++) {
        await table.stage(full[i].events.slice(scenes[i - 1].events), full[i]);
    }
    delete table.show;
    return staged;
}"""

# Where the pieces are, which must not jump when the true view takes over.
PIECES = {
    "wine": lambda view: [(s["safe"], s["poisoned"], s["out"]) for s in view["seats"]],
    "sumo": lambda view: [
        *(sorted(spaces) for spaces in view["coins"] + view["locked"]),
        *(view["stones"], view["knocked_out"]),
    ],
    "sicilianos": lambda view: [
        (s["backs"], s["dirty"], s["clean"], len(s["businesses"])) for s in view["seats"]
    ],
}


def scenes_of(game, seed, seat):
    rules = tavolino.load(game, **SHORT[game])
    return [scene(s, seat) for s in play(rules, seed) if s.actors() != (tavolino.CHANCE,)]


@pytest.mark.parametrize("game", SHORT)
def test_acting_events_out_leaves_the_pieces_where_the_engine_has_them(game, table):
    page = table(game)
    for seed, seat, stride in [(1, 0, 1), (2, None, 3)]:
        scenes = scenes_of(game, seed, seat)[::-stride][:25][::-1]
        counted = [each | {"events": len(each["events"])} for each in scenes]
        staged = page.evaluate(_STAGE_ALL, {"scenes": counted, "events": scenes[-1]["events"]})
        assert [PIECES[game](v) for v in staged] == [PIECES[game](s["view"]) for s in scenes[1:]]


def moment(game, kind):
    """The scenes before and after an event of this type."""
    for seed in range(100):
        scenes = scenes_of(game, seed, None)
        for before, after in pairwise(scenes):
            fresh = after["events"][len(before["events"]) :]
            # A push counts when it goes over the edge.
            if any(e["type"] == kind and not (kind == "pushed" and e["to"]) for e in fresh):
                return before, after
    raise AssertionError(f"no {kind} in random play")


@pytest.mark.parametrize("game", STAGED)
def test_the_great_moments_are_staged(game, table):
    page = table(game, motion=True)
    page.evaluate(_WATCH)
    page.evaluate("import('/static/shell/motion.js').then(({ setTempo }) => setTempo(20))")
    for kind, mover in STAGED[game].items():
        before, after = moment(game, kind)
        page.evaluate("(mover) => { probes = [mover]; moved = []; }", mover)
        show(page, before)
        show(page, after, since=len(before["events"]))
        assert mover in page.evaluate("moved"), kind


@pytest.mark.parametrize(
    ("game", "kind", "trace"),
    [
        ("wine", "drank", ".served .tag"),
        ("sicilianos", "dice", ".die"),
    ],
)
def test_with_reduced_motion_nothing_moves_and_the_outcome_stays_on_show(game, kind, trace, table):
    page = table(game)
    before, after = moment(game, kind)
    show(page, before)
    # Staging that needs no timer is over before the browser can draw a frame.
    page.evaluate("() => { window.setTimeout = () => { throw new Error('waited'); }; }")
    show(page, after, since=len(before["events"]))
    assert page.evaluate("document.querySelector('.tabletop').getAnimations({subtree: true})") == []
    assert page.locator(trace).first.is_visible()


def test_with_reduced_motion_the_opened_fists_are_held_still_and_large(table):
    page = table("sumo")
    before, after = moment("sumo", "battle")
    show(page, before)
    page.evaluate("""() => {
        window.setTimeout = (done) => {
            const palms = [...document.querySelectorAll('.showdown .palm')];
            window.held = palms.map((palm) => palm.getBoundingClientRect().width);
            done();
        };
    }""")
    show(page, after, since=len(before["events"]))
    assert [width > 120 for width in page.evaluate("held")] == [True, True]
    assert page.locator(".bidder.open").first.is_visible()
