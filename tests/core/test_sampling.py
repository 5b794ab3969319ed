"""A sample honours all that a seat has seen: `Observation.sample`, and the search's faster one."""

import gc

import pytest

import tavolino
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.rules.cards import top_down
from tavolino.specs import spec_of
from tests.support.script import COLOURS, IDLE, Script, fetch, sicilianos, walk

HANDS = (
    "black 2, white 2, red 2, blue 2",
    "black 3, white 3, red 3, green 3",
    "black 4, white 4, blue 4, green 4",
)


@pytest.fixture(params=["histories", "positions"])
def guesses(request):
    """Many tables that fit what a seat has seen, each as {colour: (deck, hands…)}."""

    def draw(state, seat, many=150):
        seen, rng, game = state.observe(seat), Rng(1), state.game
        sampler, tables = spec_of(seen.game.name).sampler(seen), []
        for seed in range(many):
            fast = request.param == "positions"
            position = sampler.draw(rng) if fast else seen.sample(seed).position
            assert game.view(position, seat).items() <= seen.view.items()
            tables.append(spread(game, position))
        return tables

    return draw


def spread(game, position):
    views = [game.view(position, seat) for seat in range(game.players)]
    table = {}
    for at, colour in enumerate(COLOURS):
        hands = [view["seats"][seat]["hand"][colour] for seat, view in enumerate(views)]
        table[colour] = (top_down(position.decks[at]), *hands)
        at_war = [
            card["value"]
            for seat, view in enumerate(views)
            if view["war"] and view["war"]["winner"] is None
            for family in view["war"]["families"]
            if (family["seat"], family["colour"]) == (seat, colour)
            for card in family["cards"]
        ]
        everywhere = [value for cards in table[colour] for value in cards] + at_war
        assert sorted(everywhere) == list(range(1, 12))
    return table


def test_an_unseen_card_can_be_anything_that_you_do_not_hold(guesses):
    tables = guesses(sicilianos(*HANDS).state, 0)
    assert {table["red"][2][0] for table in tables} == set(range(1, 12)) - {2}


def test_a_search_fixes_the_deck_and_so_the_cards_drawn_from_it_later(guesses):
    table = sicilianos(*HANDS).do(f"{fetch('red 6')}, roll, dice two red red")
    for guess in guesses(table.state, 0, 20):
        assert guess["red"] == ([5, 7, 8, 9, 10, 11], [2, 6], [1, 3, 4], [])


def test_a_rivals_search_may_have_taken_any_card_and_leaves_the_rest_in_order(guesses):
    table = sicilianos(*HANDS).do(f"{fetch('red 6')}, {fetch('red 11')}")
    decks = {tuple(guess["red"][0]) for guess in guesses(table.state, 0)}
    searched = [1, 4, 5, 7, 8, 9, 10, 11]
    assert decks == {tuple(card for card in searched if card != taken) for taken in searched}


def test_a_card_shown_later_settles_what_a_search_took(guesses):
    table = sicilianos(*HANDS).do(f"{fetch('red 6')}, {fetch('red 9')}, {IDLE}, {IDLE}")
    table.do("play red 9, stake 5000, pass, pass, pass, open laundry")
    for guess in guesses(table.state, 0, 20):
        assert guess["red"][0] == [1, 4, 5, 7, 8, 10, 11, 9]


def test_a_card_stolen_from_you_is_with_the_thief_until_someone_robs_the_thief(guesses):
    table = sicilianos(*HANDS).do(f"{IDLE}, roll, dice steal red red, steal red 0, stolen red 2")
    assert all(2 in guess["red"][2] for guess in guesses(table.state, 0, 20))
    table.do("roll, dice steal red red, steal red 1, stolen red 3")
    holders = {
        seat for g in guesses(table.state, 0, 40) for seat in range(4) if 2 in g["red"][seat]
    }
    assert holders == {2, 3}


def test_businesses_fit_what_was_on_offer():
    table = sicilianos(*HANDS).do("play red 2, stake 5000, pass, pass, open laundry")
    table.do("play red 3, stake 5000, pass, pass")

    def first_kind(seat):
        seen = table.state.observe(seat)
        sampler, rng = spec_of(seen.game.name).sampler(seen), Rng(0)
        views = [seen.sample(seed).observe(0).view for seed in range(30)]
        views += [table.game.view(sampler.draw(rng), 0) for _ in range(30)]
        return {view["seats"][0]["businesses"][0]["kind"] for view in views}

    assert first_kind(1) == {"laundry"}
    assert first_kind(2) == {"restaurant", "antiques", "laundry"}


@pytest.mark.parametrize("players", [3, 6])
def test_samples_of_long_games_vary_and_never_double_a_card(guesses, players):
    game = tavolino.load("sicilianos", players=players, notes=list(range(1, 9)))
    for state in walk(game, seed=players, patience=0.6):
        if state.steps % 90 == 89 and not state.is_over():
            assert len({str(table) for table in guesses(state, 1, 6)}) > 1


def test_a_sealed_bid_and_an_unseen_goblet_can_be_anything():
    battle = Script("sumo", board="o o o o .\n. o . . .\n. x . . .\nx x x x .").do("c2-c3")
    battle.state.apply(1, battle.game.parse_action("bid 1"))
    served = Script("wine").do("first 0, serve safe 1")
    for table, seat, texts in (
        (battle, 0, {"bid 0", "bid 1"}),
        (served, 1, {"serve safe 1", "serve poisoned 1"}),
    ):
        seen = table.state.observe(seat)
        last = {seen.sample(seed).history()[-1][1] for seed in range(20)}
        assert {table.game.action_text(action) for action in last} == texts


def test_an_observation_holds_no_path_to_the_state_or_to_a_rivals_secret():
    state = sicilianos(*HANDS).state
    seen, reached = state.observe(0), {}
    frontier = [seen]
    while frontier:
        thing = frontier.pop()
        if id(thing) not in reached and not isinstance(thing, type):
            reached[id(thing)] = thing
            frontier += gc.get_referents(thing)
    assert not {id(state), id(state.position), id(state._trailing)} & set(reached)
    draws = [t for t in reached.values() if isinstance(t, dict) and t.get("type") == "drew"]
    assert {draw["seat"] for draw in draws if draw["value"]} == {0}
