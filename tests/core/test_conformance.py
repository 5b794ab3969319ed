"""What every registered game must do, whatever its options."""

import copy
import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tavolino
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.specs import spec_of
from tavolino.wording import THEMES, Words
from tests.support.conservation import CONSERVED
from tests.support.script import finished, walk
from tests.support.strategies import GAMES


def for_any_game(examples):
    def decorate(check):
        @pytest.mark.parametrize("name", tavolino.GAMES)
        @settings(max_examples=examples)
        @given(data=st.data(), seed=st.integers(0, 10**6), patience=st.sampled_from([0.7, 0]))
        def test(name, data, seed, patience):
            check(data.draw(GAMES[name]), seed, patience)

        return test

    return decorate


def watchers(game):
    return [*range(game.players), None]


@for_any_game(30)
def test_components_are_conserved_and_there_is_no_dead_end(game, seed, patience):
    for state in walk(game, seed, patience):
        CONSERVED[game.name](state)
        assert bool(state.actors()) != state.is_over()
        for seat in range(-1, game.players):
            legal = state.legal_actions(seat)
            assert legal == sorted(set(legal))
            assert bool(legal) == (seat in state.actors())
        assert sum(state.returns()) == pytest.approx(1 if state.is_over() else 0)


@for_any_game(20)
def test_a_record_replays_to_the_same_state(game, seed, patience):
    state = finished(game, seed, patience)
    again = tavolino.parse_record(tavolino.Record.of(state).dumps()).replay()
    assert (again.game, again.history()) == (game, state.history())
    assert again.returns() == state.returns()
    for seat in watchers(game):
        assert again.observe(seat).view == state.observe(seat).view


@for_any_game(10)
def test_clones_copies_and_pickles_are_whole_and_independent(game, seed, patience):
    history = finished(game, seed, patience).history()
    for cut in range(seed % 7, len(history), len(history) // 4 + 1):
        state = game.replay(history[:cut])
        before = [state.observe(seat).view for seat in watchers(game)]
        for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            for step in history[cut:]:
                twin.apply(*step)
            assert twin.observe(0).key == game.replay(history).observe(0).key
        assert state.history() == history[:cut]
        assert [state.observe(seat).view for seat in watchers(game)] == before
        assert state.observe(0).key == game.replay(history[:cut]).observe(0).key


@for_any_game(8)
def test_events_only_grow_and_every_step_changes_every_key(game, seed, patience):
    seat, keys, kept = watchers(game)[seed % (game.players + 1)], set(), []
    for state in walk(game, seed, patience):
        seen = state.observe(seat)
        assert seen.key not in keys
        keys.add(seen.key)
        kept += json.loads(json.dumps(seen.events_since(len(kept))))
        assert json.loads(json.dumps(seen.view)) == seen.view
    assert kept == seen.events
    assert [event["type"] for event in kept[-2:]] == ["ended", "revealed"]
    assert kept[-1]["actions"] == tavolino.Record.of(state).to_json()["actions"]


@for_any_game(15)
def test_a_sample_looks_the_same_in_every_way(game, seed, patience):
    every = 3 if game.name == "wine" else 37
    for state in walk(game, seed, patience):
        if state.steps % every == seed % every or state.is_over():
            seat = watchers(game)[state.steps % (game.players + 1)]
            seen = state.observe(seat)
            twin = pickle.loads(pickle.dumps(seen)).sample(seed)
            alike = twin.observe(seat)
            assert (alike.key, alike.view, alike.events) == (seen.key, seen.view, seen.events)
            assert pickle.dumps(alike) == pickle.dumps(seen)
            assert refusals(twin, seat) == refusals(state, seat)
            if not state.is_over():
                guess = spec_of(seen.game.name).sampler(seen).draw(Rng(seed))
                assert (
                    game.view(guess, NOBODY if seat is None else seat).items() <= seen.view.items()
                )


def refusals(state, seat):
    """Every illegal action's reason."""
    reasons = []
    if seat is not None:
        for action in sorted(set(range(state.game.num_actions)) - set(state.legal_actions(seat))):
            with pytest.raises(tavolino.IllegalAction) as caught:
                state.apply(seat, action)
            reasons.append((caught.value.code, str(caught.value)))
    return reasons


@for_any_game(8)
def test_every_action_and_event_has_words(game, seed, patience):
    state = finished(game, seed, patience)
    for theme in THEMES:
        words = Words(game.name, theme)
        story = [words.event(event) for seat in (0, None) for event in state.observe(seat).events]
        assert story[-2]
        assert not [line for line in story if "{" in line or "null" in line]
    texts = [game.action_text(action) for action in range(game.num_actions)]
    assert [game.parse_action(text.upper()) for text in texts] == list(range(game.num_actions))
