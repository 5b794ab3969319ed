"""The packed forms that make the engine quick, each held to the plain thing that it stands for."""

import pytest

import tavolino
from tavolino.core.bits import Subsets, members, place_in
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.rules.tabletop import Purse


def test_a_number_is_found_in_an_ascending_list_exactly_where_it_is():
    for bits in range(256):
        ascending = members(bits, 3)
        for number in range(13):
            expected = ascending.index(number) if number in ascending else -1
            assert place_in(ascending, number) == expected


def test_a_shared_list_has_its_fixed_actions_and_then_the_sets_members():
    subsets = Subsets(4, 300, (1,))
    for bits in [*range(16), *range(16)]:
        assert subsets.listed(bits) == [1, *members(bits, 300)]


def test_a_purse_offers_each_note_of_which_it_holds_one_or_two():
    rng = Rng(1)
    for _ in range(200):
        held = [rng.below(3) for _ in range(8)]
        purse = Purse(sum(copies << 2 * note for note, copies in enumerate(held)), 0, 0)
        assert members(purse.notes()) == [note for note in range(8) if held[note]]


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_clones_at_every_step_keep_their_own_history_and_legal_actions(name):
    state, rng, taken, clones = tavolino.load(name).new_state(), Rng(1), [], []
    while not state.is_over() and state.steps < 90:
        seat = state.actors()[0]
        legal = state.legal_actions(seat)
        clones.append((state.clone(), seat, legal))
        taken.append((seat, rng.pick(legal)))
        state.apply(*taken[-1])
    for steps, (clone, seat, legal) in enumerate(clones):
        assert clone.legal_actions(seat) == legal
        clone.apply(seat, legal[-1])
        assert clone.history() == [*taken[:steps], (seat, legal[-1])]
        assert state.history(steps) == taken[steps:]
