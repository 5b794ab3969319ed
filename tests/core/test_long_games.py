"""A search starts from the right position without reading a whole long game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tavolino
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.knowledge import abridging, sampling
from tavolino.games.sumo.rules.sampling import position_before_bids
from tests.support.script import walk
from tests.support.strategies import GAMES


@settings(max_examples=8)
@given(GAMES["sumo"], st.integers(0, 999))
def test_a_penny_sumo_view_is_enough_to_rebuild_the_position(game, seed):
    for state in walk(game, seed):
        seen = state.observe(0)
        if not state.is_over() and not any((seen.view["battle"] or {}).get("has_bid", [])):
            position = position_before_bids(seen)
            assert game.view(position, 0).items() <= seen.view.items()
            assert position.actors() == state.actors()
            assert position.legal(position.actor) == state.legal_actions(position.actor)


def marathon():
    """Seats that would rather roll, and dice that mostly rob."""
    game = tavolino.load("sicilianos", players=5, notes=[1, 2, 3, 4, 5, 6, 7, 8], turn_limit=5000)
    state, rng = game.new_state(), Rng(3)
    while not state.is_over():
        seat = state.actors()[0]
        legal = state.legal_actions(seat)
        slow = [a for a in legal if game.action_text(a).startswith(("roll", "dice steal"))]
        state.apply(seat, rng.pick(slow if slow and rng.below(30) else legal))
        yield state


@pytest.fixture(scope="module")
def late_observations():
    found = []
    for state in marathon():
        if state.steps % 23 == 0 and not state.is_over():
            seen = state.observe(state.steps % 5)
            found += [seen] if seen.event_count > abridging.RECALLED else []
        if len(found) == 60:
            return found
    raise AssertionError("the game ended too soon")


def test_an_abridged_sicilianos_game_gives_tables_that_look_the_same(late_observations):
    assert any(seen.view["war"] for seen in late_observations)
    for seen in late_observations:
        sampler, rng = sampling.SicilianosSampler(seen), Rng(0)
        for _ in range(2):
            table = sampler.draw(rng)
            assert seen.game.view(table, seen.seat).items() <= seen.view.items()
            assert list(table.actors()) == seen.view["actors"]


def test_what_a_search_reads_of_sicilianos_is_bounded(late_observations):
    seen = late_observations[-1]
    assert seen.event_count > 1.5 * abridging.RECALLED
    assert len(sampling.SicilianosSampler(seen).events) <= abridging.RECALLED + 66 + 18
