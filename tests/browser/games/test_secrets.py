"""Face-down things give nothing away, and what a seat has seen can be looked up."""

import pytest
from playwright.sync_api import expect

import tavolino
from tests.browser.checks import check_screen, told
from tests.browser.games.positions import acting, busiest, scene, show
from tests.browser.games.taps import tap

# Order, ids, labels and classes are in the markup; sizes and places are in the boxes.
_EVERYTHING = """() => {
    const table = document.querySelector('.tabletop');
    const origin = table.getBoundingClientRect();
    const boxes = [...table.querySelectorAll('*')].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
    });
    return [table.innerHTML, boxes];
}"""


def after(name, steps, **options):
    game = tavolino.load(name, **options)
    state = game.new_state()
    for text in steps:
        state.apply(state.actors()[0], game.parse_action(text))
    return state


def served(goblet):
    return after("wine", ["first 0", f"serve {goblet} 1", "peek", "pass 2"], players=4)


def sealed(stones):
    walk = ["d2-c3", "c3-d4", "d6-e5", "a7-b6", "d4-e5", f"bid {stones}"]
    return after("sumo", walk)


def at_war(values):
    """Seat 0 searches a deck and starts a war with what it took; all decks are in this order."""
    colours = ["black", "white", "red", "blue", "green", "yellow"]
    shuffle = [f"stack {colour} {value}" for colour in colours for value in values]
    deal = [f"draw {colour}" for colour in colours[:4] for _ in range(3)]
    turns = [
        *("roll", "dice one green red", "search green", f"take green {values[4]}"),
        *("roll", "dice steal red red", "steal red 0", f"stolen red {values[0]}"),
        *("roll", "dice two yellow yellow"),
        *(f"play green {values[4]}", "stake 5000"),
    ]
    return after("sicilianos", ["first 0", *shuffle, *deal, *turns], players=3)


@pytest.mark.parametrize(
    ("game", "one", "other", "outsiders"),
    [
        ("wine", served("safe"), served("poisoned"), [2, 3, None]),
        ("sumo", sealed(0), sealed(2), [1, None]),
        ("sicilianos", at_war(range(1, 12)), at_war(range(11, 0, -1)), [None]),
    ],
    ids=["wine", "sumo", "sicilianos"],
)
def test_nothing_about_a_face_down_thing_depends_on_its_value(game, one, other, outsiders, table):
    page = table(game)

    def drawn(state, seat):
        show(page, scene(state, seat, promptId=None))
        return page.evaluate(_EVERYTHING)

    for seat in outsiders:
        assert drawn(one, seat) == drawn(other, seat)
    assert drawn(one, 0) != drawn(other, 0)


def test_a_searched_deck_can_be_looked_up_by_its_searcher_alone(table):
    page = table("sicilianos")
    order = [3, 9, 1, 11, 7, 2, 10, 4, 8, 6, 5]
    searched = page.locator("dialog [data-colour=green] [data-fact=searched] [role=img]")

    show(page, scene(at_war(order), 0))
    tap(page, "look-up")
    labels = searched.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")
    assert [int(label.split()[1]) for label in labels] == order
    expect(page.locator("dialog [data-colour=green]")).to_contain_text("Ada took the green 7")
    expect(page.locator("dialog [data-colour=red]")).to_contain_text("stole the red 3 from Ada")
    check_screen(page, widths=[320, 390])
    page.keyboard.press("Escape")

    show(page, scene(at_war(order), 2))
    tap(page, "look-up")
    expect(page.locator("dialog [data-colour=green]")).to_contain_text("Nothing yet.")
    expect(page.locator("dialog [data-colour=red]")).to_contain_text("Nothing yet.")


def test_the_cards_put_under_a_deck_can_be_looked_up_in_order(table):
    page = table("sicilianos")
    state = busiest("sicilianos", players=6)["turn"]
    now = scene(state, None)
    last = [event for event in now["events"] if event["type"] == "buried"][-1]["cards"]
    colour = last[0]["colour"]
    show(page, now)
    tap(page, "look-up")
    under = page.locator(f"dialog [data-colour={colour}] [data-fact=buried] [role=img]")
    shown = under.evaluate_all(
        "(cards) => cards.map((card) => parseInt(card.ariaLabel.split(' ')[1]))"
    )
    values = [card["value"] for card in last if card["colour"] == colour]
    assert shown[-len(values) :] == values


def test_a_special_card_explains_itself_with_this_tables_own_colours(table):
    page = table("sicilianos")
    state = at_war([5, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11])
    assert acting(state) == 1
    show(page, scene(state, 0))
    tap(page, "card-black-5")
    told(page, "remove one card in red, blue or green")
    show(page, scene(state, 1))
    tap(page, "card-white-1")
    expect(page.locator(".action-bar-prompt")).to_contain_text("Bodyguard: while it counts")
