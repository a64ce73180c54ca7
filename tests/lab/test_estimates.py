"""The intervals cover the truth about as often as they say."""

import random

import pytest

from soldatiki.lab.estimates import Sums, crossing, share


def sums(points):
    total = Sums()
    for y, x in points:
        total.note(y, x)
    return total


def coverage(estimates, truth):
    return sum(it.interval[0] <= truth <= it.interval[1] for it in estimates) / len(estimates)


@pytest.mark.parametrize("are_twins", [False, True])
def test_a_scores_interval_allows_for_games_that_share_a_seed(are_twins):
    chance, estimates = random.Random(1), []
    for _ in range(400):
        firsts = [chance.random() < 0.7 for _ in range(40)]
        pairs = [(first + (first if are_twins else chance.random() < 0.7)) / 2 for first in firsts]
        estimates.append(share(sums((pair, 0) for pair in pairs), 2 * sum(pairs), 80))
    assert 0.92 < coverage(estimates, 0.7) < 0.985


def test_a_clean_sweep_still_has_an_interval():
    assert share(sums([(1, 0)] * 10), 20, 20).interval == pytest.approx((0.722, 1), abs=0.001)


def test_the_crossing_of_a_noisy_line():
    chance = random.Random(2)
    lines = [[(1 - 0.5 * x + chance.gauss(0, 0.5), x) for x in [0, 1, 2, 3] * 10] for _ in range(400)]
    assert 0.92 < coverage([crossing(sums(line)) for line in lines], 2) < 0.98


def test_a_flat_or_rising_line_cannot_tell():
    assert crossing(sums(((-1) ** (n // 4), n % 4) for n in range(40))) is None
    assert crossing(sums((n % 4 - 1.5, n % 4) for n in range(40))) is None
