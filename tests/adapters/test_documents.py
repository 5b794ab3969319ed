"""A seat's document gives back the engine's own observation."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tavolino
from tests.support.script import Script, walk
from tests.support.strategies import GAMES


def document_of(seen):
    told = {"game": seen.game.name, "options": seen.game.options, "rules": 1, "seat": seen.seat}
    return json.loads(json.dumps(told | {"view": seen.view, "events": seen.events}))


@pytest.mark.parametrize("name", tavolino.GAMES)
@settings(max_examples=6)
@given(data=st.data(), seed=st.integers(0, 999))
def test_it_has_the_same_key_view_and_actions(name, data, seed):
    game = data.draw(GAMES[name])
    for state in walk(game, seed):
        if state.steps % {"wine": 1, "sumo": 7, "sicilianos": 61}[name] == 0 or state.is_over():
            seen = state.observe(
                [*range(game.players), None][state.steps // 2 % (game.players + 1)]
            )
            again = tavolino.observation_of(document_of(seen))
            assert (again.key, again.view) == (seen.key, seen.view)
            assert again.legal_actions == seen.legal_actions


SERVED = document_of(Script("wine").do("first 0, serve safe 1, peek").state.observe(1))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ("text", "has no “game”"),
        ({"code": "no_table"}, "has no “game”"),
        (SERVED | {"view": None}, "has not started"),
        (SERVED | {"events_from": 2}, "only the newest events"),
        (SERVED | {"events": SERVED["events"][1:]}, "do not fit"),
        (SERVED | {"events": [5]}, "do not fit"),
        (SERVED | {"seat": 2}, "do not fit"),
        (SERVED | {"rules": 9}, "newer|upgrade"),
    ],
)
def test_a_bad_document_is_refused_with_the_cause(document, cause):
    with pytest.raises(tavolino.TavolinoError, match=f"(?i){cause}"):
        tavolino.observation_of(document)
