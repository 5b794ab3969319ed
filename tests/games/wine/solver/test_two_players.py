from fractions import Fraction

import pytest

from tavolino.games.wine.solver.duel import duel
from tavolino.games.wine.solver.standings import WineRules

DEFAULT = WineRules(2)


def test_with_no_drinks_yet_the_game_is_even():
    assert duel(DEFAULT.opening).share == Fraction(1, 2)


def test_against_a_guest_with_a_safe_drink_the_sommelier_wins_3_in_10_and_poisons_3_in_5():
    solved = duel(DEFAULT.flipped([(0, 0), (0, 1)]))
    assert (solved.share, solved.poison) == (Fraction(3, 10), Fraction(3, 5))


def chance_to_win(own, other, is_sommelier):
    if own[1] == 0 or other[0] == 0:
        return 1
    if other[1] == 0 or own[0] == 0:
        return 0
    return duel((own, other)).share if is_sommelier else 1 - duel((other, own)).share


@pytest.mark.parametrize("goblet", [(1, 0), (0, 1)], ids=["poisoned", "safe"])
def test_under_every_house_rule_each_goblet_is_worth_exactly_the_value(goblet):
    for host, guest in WineRules(3, 5, 5).standings(2):
        solved = duel((host, guest))
        drunk = chance_to_win(host, (guest[0] - goblet[0], guest[1] - goblet[1]), False)
        returned = chance_to_win((host[0] - goblet[0], host[1] - goblet[1]), guest, True)
        assert 0 < solved.poison < 1
        assert 0 < solved.drink < 1
        assert solved.drink * drunk + (1 - solved.drink) * returned == solved.share
