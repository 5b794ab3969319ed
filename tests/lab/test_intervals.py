import numpy as np
import pytest
from scipy import stats

from tavolino.lab.stats.intervals import Products, Sums, correlation, difference, gap, mean, share

RUNS = 600


def sums_of(xs, ys):
    sums = Sums()
    for x, y in np.broadcast(xs, ys):
        sums.add(int(x), int(y))
    return sums


def coverage(estimator, truth, draw):
    rng = np.random.default_rng(1)
    estimates = [estimator(sums_of(*draw(rng))) for _ in range(RUNS)]
    return np.mean([low <= truth <= high for _, low, high in estimates])


@pytest.mark.parametrize("wins", [0, 1, 17, 40])
def test_independent_games_get_wilsons_interval(wins):
    expected = stats.binomtest(wins, 40).proportion_ci(method="wilson")
    found = share(sums_of(np.arange(40) < wins, 1))
    assert found == pytest.approx((wins / 40, *expected), abs=1e-6)


def test_a_mean_gets_students_interval():
    lengths = [12, 15, 11, 30, 18]
    expected = stats.ttest_1samp(lengths, 0).confidence_interval()
    assert mean(sums_of(lengths, 1))[1:] == pytest.approx(expected)


def test_games_that_repeat_their_deals_result_count_once():
    wins = np.arange(50) < 20
    assert share(sums_of(4 * wins, 4)) == pytest.approx(share(sums_of(wins, 1)))


def test_deals_that_all_split_evenly_narrow_the_interval_but_never_close_it():
    _, low, high = share(sums_of([1] * 50, 2))
    assert share(sums_of([0, 1] * 50, 1)).low < low < 0.49
    assert gap(sums_of([1] * 50, 2)) == pytest.approx((0, 2 * low - 1, 2 * high - 1))
    assert mean(sums_of([0] * 50, 2)).high > 0


def test_too_little_gives_no_interval():
    assert share(Sums()) == mean(Sums()) == gap(Sums()) == (None, None, None)
    assert mean(sums_of([7], 2)) == (3.5, None, None)


def lucky_deals(rng, deals):
    return rng.binomial(4, rng.beta(0.3, 0.9, deals)), 4


def mirrored_deals(rng, deals):
    return rng.choice(3, deals, p=[0.02, 0.86, 0.12]), 2


def battles(rng, deals):
    fought = rng.poisson(6, deals)
    return rng.binomial(fought, rng.beta(2, 3, deals)), fought


@pytest.mark.parametrize("deals", [10, 100])
@pytest.mark.parametrize(
    ("draw", "truth"), [(lucky_deals, 0.25), (mirrored_deals, 0.55), (battles, 0.4)]
)
def test_intervals_hold_the_truth_95_times_in_100_however_a_deals_games_are_tied(
    draw, truth, deals
):
    covered = coverage(share, truth, lambda rng: draw(rng, deals))
    assert covered > 0.93  # two standard errors of this many runs
    assert deals == 10 or covered < 0.995


def paired_difference(estimator, one, other):
    both = Products()
    for pair in zip(np.broadcast(*one), np.broadcast(*other), strict=True):
        both.add(*[(int(x), int(y)) for x, y in pair])
    sums = sums_of(*one), sums_of(*other)
    return difference(*map(estimator, sums), correlation(*sums, both))


@pytest.mark.parametrize("shared", [0, 0.9])
def test_a_paired_difference_holds_the_truth_95_times_in_100(shared):
    rng, covered, runs, deals = np.random.default_rng(1), 0, 5000, 80
    for luck, fresh, toss in rng.random((runs, 3, deals)):
        one, other = luck < 0.6, np.where(toss < shared, luck, fresh) < 0.5
        a, b, both = (int(wins.sum()) for wins in (one, other, one & other))
        sums = [Sums(deals, wins, deals, wins, wins, deals) for wins in (a, b)]
        correlated = correlation(*sums, Products(both, a, b, deals))
        _, low, high = difference(*map(share, sums), correlated)
        covered += low <= 0.1 <= high
    assert 0.94 < covered / runs < 0.96


def test_pairing_narrows_a_difference_but_never_closes_it():
    wins = np.arange(200) % 2
    _, low, high = paired_difference(share, (wins, 1), (wins, 1))
    assert -0.02 < low < 0 < high < 0.02


def test_a_difference_of_means_is_close_to_the_paired_t_interval():
    rng = np.random.default_rng(1)
    lengths = rng.poisson(20, 500)
    longer = lengths + rng.poisson(9, 500)
    expected = stats.ttest_rel(longer, lengths).confidence_interval()
    found = paired_difference(mean, (longer, 1), (lengths, 1))
    assert found[1:] == pytest.approx(expected, abs=0.01)
