import random
from collections import Counter

import pytest

from tavolino.bots.search.matrix import draw, solve
from tavolino.core.rng import Rng


def solved(*rows):
    return solve([float(payoff) for row in rows for payoff in row], len(rows), len(rows[0]))


def test_rock_paper_scissors_is_mixed_evenly():
    solution = solved([0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5])
    assert solution.value == pytest.approx(0.5)
    assert solution.rows + solution.columns == pytest.approx([1 / 3] * 6)


def test_uneven_stakes_give_an_uneven_mix_and_a_dominated_row_none():
    solution = solved([1, 0], [0, 0.25], [0, 0.2])
    assert solution.value == pytest.approx(0.2)
    assert solution.rows == pytest.approx([0.2, 0.8, 0])
    assert solution.columns == pytest.approx([0.2, 0.8])


def test_a_saddle_point_needs_no_mix():
    solution = solved([0.1, 0.2], [0.9, 0.4])
    assert (solution.value, solution.rows, solution.columns) == (0.4, [0, 1], [0, 1])


def test_when_nothing_matters_both_bid_least():
    solution = solved([1, 1], [1, 1])
    assert (solution.rows, solution.columns) == ([1, 0], [1, 0])


PAYOFFS = {
    "any": lambda rng: rng.random(),
    "full of ties": lambda rng: rng.choice([0, 0.5, 1]),
    "all but ties": lambda rng: rng.choice([0, 0.5, 0.999]) + 0.00005 * rng.randrange(3),
}


@pytest.mark.parametrize("kind", PAYOFFS)
def test_neither_side_gains_by_leaving_its_mix(kind):
    rng = random.Random(kind)
    for _ in range(300):
        height, width = rng.randint(1, 16), rng.randint(1, 16)
        rows = [[PAYOFFS[kind](rng) for _ in range(width)] for _ in range(height)]
        solution = solved(*rows)
        for mix, lines, best in (
            (solution.columns, rows, max),
            (solution.rows, zip(*rows, strict=True), min),
        ):
            assert min(mix) >= 0
            assert sum(mix) == pytest.approx(1)
            answers = [sum(p * x for p, x in zip(mix, line, strict=True)) for line in lines]
            assert best(answers) == pytest.approx(solution.value, abs=1e-6)


def test_a_draw_follows_the_mix():
    rng = Rng(1)
    drawn = Counter(draw([0.25, 0.0, 0.75], rng) for _ in range(2000))
    assert [drawn[index] / 2000 for index in range(3)] == pytest.approx([0.25, 0, 0.75], abs=0.03)
