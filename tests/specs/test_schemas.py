"""Every view and event is exactly of its declared type, with no field more or less."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

import tavolino
from tavolino.specs.models import models_of
from tests.support.script import walk
from tests.support.strategies import GAMES


def check(model, value):
    model.validate_json(model.dump_json(value, warnings=False, serialize_as_any=True), strict=True)
    model.validate_python(value, extra="forbid")


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_views_and_events_are_as_declared(name):
    views, events = map(TypeAdapter, models_of(name))

    @settings(max_examples=6)
    @given(GAMES[name], st.integers(0, 999))
    def play(game, seed):
        for state in walk(game, seed):
            check(views, state.observe(state.steps % game.players).view)
        for event in state.observe(0).events:
            check(events, event)

    play()


def test_a_field_that_was_never_declared_is_noticed():
    view = tavolino.load("wine").new_state().observe(0).view
    with pytest.raises(ValidationError):
        check(TypeAdapter(models_of("wine").view), view | {"secret": 1})
