"""Zero-sum matrix games: both sides choose at once, so the best play is usually a mix."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.rng import Rng

_TINY: Final = 1e-9
_NUDGE: Final = 1e-8  # makes the rows' limits all differ, so that pivoting cannot go in circles


class Solution:
    def __init__(self, value: float, rows: list[float], columns: list[float]) -> None:
        self.value = value
        self.rows = rows
        self.columns = columns


def solve(payoffs: list[float], height: i64, width: i64) -> Solution:
    """An equilibrium. `payoffs` are the row player's, row by row, each from 0 to 1."""
    return _saddle_point(payoffs, height, width) or _simplex(payoffs, height, width)


def draw(mix: list[float], rng: Rng) -> i64:
    left = rng.random()
    last = i64(len(mix)) - 1
    for index in range(last):
        left -= mix[index]
        if left < 0.0:
            return index
    return last


def _saddle_point(payoffs: list[float], height: i64, width: i64) -> Solution | None:
    """The first pair of choices that needs no mixing, if there is one."""
    safest: i64 = 0
    floor = -1.0
    for row in range(height):
        least = 2.0
        for column in range(width):
            least = min(least, payoffs[row * width + column])
        if least > floor:
            safest, floor = row, least
    for column in range(width):
        most = -1.0
        for row in range(height):
            most = max(most, payoffs[row * width + column])
        if most <= floor:
            rows, columns = [0.0] * height, [0.0] * width
            rows[safest] = columns[column] = 1.0
            return Solution(floor, rows, columns)
    return None


def _simplex(payoffs: list[float], height: i64, width: i64) -> Solution:
    """Maximise the columns' total weight, with no row earning over 1; the duals are the rows'."""
    stride = width + 1
    tableau: list[float] = []
    for row in range(height):
        for column in range(width):
            tableau.append(payoffs[row * width + column] + 1.0)
        tableau.append(1.0 + _NUDGE * float(row))
    costs = height * stride
    tableau += [-1.0] * width
    tableau.append(0.0)
    # A column is labelled by its number, and a row by the complement of its number.
    top = list(range(int(width)))
    left = [~each for each in range(int(height))]

    for _ in range(20 * (height + width)):
        column = 0
        for other in range(width):
            if tableau[costs + other] < tableau[costs + column]:
                column = other
        if tableau[costs + column] > -_TINY:
            break
        row = _tightest_row(tableau, height, stride, column)
        _pivot(tableau, height + 1, stride, row, column)
        top[column], left[row] = left[row], top[column]

    rows, columns = [0.0] * height, [0.0] * width
    for column in range(width):
        if top[column] < 0:
            rows[~top[column]] = tableau[costs + column]
    for row in range(height):
        if left[row] >= 0:
            columns[left[row]] = tableau[row * stride + width]
    return Solution(1.0 / tableau[costs + width] - 1.0, _as_mix(rows), _as_mix(columns))


def _tightest_row(tableau: list[float], height: i64, stride: i64, column: i64) -> i64:
    tightest: i64 = 0
    least = 1e300
    for row in range(height):
        rate = tableau[row * stride + column]
        if rate > _TINY:
            room = tableau[row * stride + stride - 1] / rate
            if room < least:
                tightest, least = row, room
    return tightest


def _pivot(tableau: list[float], height: i64, stride: i64, row: i64, column: i64) -> None:
    start = row * stride
    inverse = 1.0 / tableau[start + column]
    tableau[start + column] = 1.0
    for cell in range(start, start + stride):
        tableau[cell] *= inverse
    for other in range(height):
        if other != row:
            at = other * stride
            factor = tableau[at + column]
            tableau[at + column] = 0.0
            for cell in range(stride):
                tableau[at + cell] -= factor * tableau[start + cell]


def _as_mix(weights: list[float]) -> list[float]:
    total = 0.0
    for weight in weights:
        if weight > _TINY:
            total += weight
    return [weight / total if weight > _TINY else 0.0 for weight in weights]
