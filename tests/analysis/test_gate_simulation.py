"""The gate's error rates, over seeded comparisons of 20 metrics with 10 runs a side. `-s` prints them."""

import numpy as np
import pytest

from isobench.gate.rule import fewest_runs, judge
from isobench.gate.tolerances import covering_tolerance

COMPARISONS, METRICS, RUNS = 5000, 20, 10
BETTER = np.resize(["higher", "lower"], COMPARISONS * METRICS)

# Each has mean 0 and standard deviation 1.
NOISES = {
    "normal": lambda random, shape: random.normal(size=shape),
    "skewed": lambda random, shape: (random.gamma(2, size=shape) - 2) / 2**0.5,
    "two-mode": lambda random, shape: 0.95 * random.choice([-1, 1], shape) + 0.0975**0.5 * random.normal(size=shape),
    "lopsided": lambda random, shape: (1.6 - 8 * (random.random(shape) < 0.2) + random.normal(size=shape)) / 11.24**0.5,
}
every_noise = pytest.mark.parametrize("noise", NOISES)
# At 2% variation the lopsided modes lie a whole tolerance apart, so ten runs more often cannot rule out a loss.
LEAST_PASSING = dict.fromkeys(NOISES, 0.95) | {"lopsided": 0.85}


def simulate(noise, variation, loss=0.0):
    random = np.random.default_rng(2024)
    base, new = 100 * (1 + variation * NOISES[noise](random, (2, COMPARISONS, METRICS, RUNS)))
    # The first metric is better higher and the second lower; comparisons take turns at which one changes.
    new[0::2, 0] *= 1 - loss
    new[1::2, 1] *= 1 + loss
    *_, verdicts = judge(base.reshape(-1, RUNS), new.reshape(-1, RUNS), np.full(len(BETTER), 0.05), BETTER, METRICS)
    verdicts = verdicts.reshape(COMPARISONS, METRICS)
    worse, passed = rates(verdicts)
    print(f"\n{noise}, variation {variation:.0%}, loss {loss:.0%}: worse {worse:.2%}, pass {passed:.2%}")
    return worse, passed


def rates(verdicts):
    return (verdicts == "worse").any(axis=1).mean(), np.isin(verdicts, ["same", "better"]).all(axis=1).mean()


@every_noise
def test_identical_quiet_systems_pass(noise):
    worse, passed = simulate(noise, 0.02)
    assert worse <= 0.01
    assert passed >= LEAST_PASSING[noise]


@every_noise
def test_a_loss_in_one_metric_is_caught(noise):
    worse, _ = simulate(noise, 0.02, loss=0.10)
    assert worse >= 0.99


@every_noise
def test_identical_noisy_systems_are_seldom_called_worse(noise):
    worse, _ = simulate(noise, 0.05)
    assert worse <= 0.02


@every_noise
def test_an_improvement_passes(noise):
    worse, passed = simulate(noise, 0.02, loss=-0.10)
    assert worse <= 0.01
    assert passed >= LEAST_PASSING[noise]


def test_the_command_gives_the_verdicts_that_are_simulated(isobench, write_table):
    random = np.random.default_rng(2024)
    base, new = 100 * (1 + 0.03 * random.normal(size=(2, METRICS, RUNS)))
    new *= np.linspace(0.88, 1.12, METRICS)[:, None]
    tables = [
        write_table(name, *[(values, {"metric": f"m{row}", "better": BETTER[row]}) for row, values in enumerate(side)])
        for name, side in (("base.csv", base), ("new.csv", new))
    ]
    *_, verdicts = judge(base, new, np.full(METRICS, 0.05), BETTER[:METRICS], METRICS)
    rows = isobench("compare", *tables, "--format", "csv").stdout.splitlines()[1:]
    assert [row.rpartition(",")[2] for row in rows] == verdicts.tolist()
    assert set(verdicts) == {"same", "better", "worse", "inconclusive"}


def test_derived_tolerances_cover_a_shift_between_campaigns():
    random = np.random.default_rng(2024)
    shape = (3, 1000 * METRICS)
    base, twin, new = 100 * (1 + 0.05 * random.normal(size=(*shape, RUNS)) + 0.015 * random.normal(size=(*shape, 1)))
    better, default = BETTER[: shape[1]], np.full(shape[1], 0.05)
    *figures, _ = judge(base, twin, default, better, METRICS)
    derived = np.maximum([covering_tolerance(*row) for row in zip(*figures, better, strict=True)], default)
    for name, tolerances in (("default", default), ("derived", derived)):
        worse, passed = rates(judge(base, new, tolerances, better, METRICS)[-1].reshape(-1, METRICS))
        print(f"\n{name} tolerances: worse {worse:.2%}, pass {passed:.2%}")
    assert worse <= 0.01
    assert passed >= 0.8


@pytest.mark.parametrize(
    ("metrics", "runs"), [(1, 4), (3, 4), (4, 5), (12, 5), (13, 6), (46, 6), (47, 7), (171, 7), (172, 8)]
)
def test_the_runs_asked_for_are_the_fewest_that_can_fail(metrics, runs):
    def verdict(count):
        base = 100.0 + np.arange(count)[None]
        return judge(base, base / 2, np.array([0.05]), np.array(["higher"]), metrics)[-1].item()

    assert fewest_runs(metrics) == runs
    assert (verdict(runs - 1), verdict(runs)) == ("inconclusive", "worse")
