import numpy as np
import pytest
from scipy import stats

from isobench.statistics import ratio
from isobench.statistics.median import median_interval, relative_half_width, runs_needed
from isobench.statistics.ratio import excluded_pairs, ratio_with_bounds
from isobench.statistics.shape import drift, two_modes


@pytest.fixture
def random():
    return np.random.default_rng(1)


@pytest.mark.parametrize("runs", [6, 7, 9, 10, 25, 100, 1001])
def test_median_interval_is_scipys(random, runs):
    sample = random.lognormal(size=runs)
    expected = stats.quantile_test(sample).confidence_interval(0.95)
    assert np.ravel(median_interval(sample[None])).tolist() == [expected.low, expected.high]


@pytest.mark.parametrize("runs", [1, 2, 5])
def test_a_short_series_has_no_interval(runs):
    assert np.isnan(median_interval(np.arange(float(runs))[None])).all()


@pytest.mark.parametrize(("base_runs", "new_runs"), [(4, 4), (6, 6), (10, 10), (3, 17), (25, 30)])
@pytest.mark.parametrize("tail", [0.05, 0.025, 0.0025])
def test_a_bound_is_where_the_mann_whitney_test_turns(random, base_runs, new_runs, tail):
    base, new = random.lognormal(size=base_runs), random.lognormal(size=new_runs)
    _, [[low]], [[high]] = ratio_with_bounds(base[None], new[None], [tail])

    def p_value(factor, alternative):
        return stats.mannwhitneyu(new, base * factor, alternative=alternative, method="exact").pvalue

    if np.isnan(low):
        assert p_value(1e-9, "greater") > tail
    else:
        assert p_value(low * (1 - 1e-9), "greater") <= tail < p_value(low * (1 + 1e-9), "greater")
        assert p_value(high * (1 + 1e-9), "less") <= tail < p_value(high * (1 - 1e-9), "less")


@pytest.mark.parametrize("runs", [(31, 31), (40, 60), (8, 150)])
@pytest.mark.parametrize("tail", [0.05, 0.025, 0.001])
def test_the_normal_approximation_is_close_and_errs_wide(monkeypatch, runs, tail):
    approximate = excluded_pairs(*runs, tail)
    monkeypatch.setattr(ratio, "_EXACT_PAIRS", 10**6)
    exact = excluded_pairs.__wrapped__(*runs, tail)
    assert 0.9 * exact <= approximate <= exact + 1


def test_long_series_give_what_sorting_every_pair_gives(random, monkeypatch):
    base, new = random.lognormal(size=(2, 200)), random.lognormal(0.3, size=(2, 151))
    expected = ratio_with_bounds(base, new, [0.025])
    monkeypatch.setattr(ratio, "_SORTED_PAIRS", 1)
    for found, wanted in zip(ratio_with_bounds(base, new, [0.025]), expected, strict=True):
        np.testing.assert_allclose(found, wanted, rtol=1e-8)


@pytest.mark.parametrize(
    ("base", "new", "expected"), [(0, 0, 1), (0, 3, np.inf), (3, 0, 0), (-1, 2, np.nan), (4, 2, 0.5)]
)
def test_ratios_of_awkward_values(base, new, expected):
    estimate, _, _ = ratio_with_bounds(np.full((1, 6), float(base)), np.full((1, 6), float(new)), [0.025])
    np.testing.assert_allclose(estimate, [expected])


def test_the_forecast_number_of_runs_gives_about_the_precision(random):
    def half_widths(runs):
        samples = random.normal(100, 10, size=(400, runs))
        return relative_half_width(np.median(samples, axis=1), *median_interval(samples))

    forecast = np.median(runs_needed(np.full(400, 20.0), half_widths(20), 0.02))
    assert np.median(half_widths(int(forecast))) == pytest.approx(0.02, rel=0.15)


@pytest.mark.parametrize(
    ("runs", "half_width", "needed"),
    [(123, 0.05, 123), (6, 0, 6), (6, 0.051, 7), (6, 2.9, 21_000), (6, np.inf, np.nan), (3, np.nan, 6)],
)
def test_a_forecast_has_two_digits_and_asks_for_no_run_in_vain(runs, half_width, needed):
    np.testing.assert_equal(runs_needed(np.array([runs]), np.array([half_width]), 0.05), [needed])


@pytest.mark.parametrize("runs", [6, 10, 30, 200])
@pytest.mark.parametrize("noise", ["normal", "uniform", "exponential"])
def test_plain_noise_seldom_draws_a_warning(random, runs, noise):
    samples = 10 + getattr(random, noise)(size=(1000, runs))
    assert np.count_nonzero(drift(samples)) <= 10
    assert two_modes(samples).sum() <= 30


def test_drift_is_found_with_its_size(random):
    samples = random.normal(100, 1, size=(200, 10)) - 2 * np.arange(10)
    assert np.median(drift(samples)) == pytest.approx(-10 / 91, rel=0.1)
    assert np.count_nonzero(drift(samples)) >= 195


def test_two_modes_are_found_but_one_outlier_is_no_mode(random):
    noise = random.normal(100, 1, size=(200, 10))
    assert two_modes(noise + np.resize([0, 0, 15], 10)).sum() >= 195
    assert not two_modes(noise + 50 * (np.arange(10) == 3)).any()
