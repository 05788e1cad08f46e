"""The 95% intervals."""

from random import Random

import pytest

from crazy8.arena.results import rate_with_interval


def test_a_few_deals_get_the_plain_wilson_interval():
    assert rate_with_interval([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_deals_that_all_agree_still_leave_doubt(share):
    rate, low, high = rate_with_interval([share] * 100)
    assert 0 <= low <= rate == share <= high <= 1
    assert high - low > 0.03


def test_the_interval_holds_the_true_rate_95_times_in_100():
    random = Random(1)
    hits = 0
    for _ in range(1000):
        _, low, high = rate_with_interval(random.choices((0, 0.5, 1), (1, 6, 3), k=200))
        hits += low <= 0.6 <= high
    assert 930 <= hits <= 970
