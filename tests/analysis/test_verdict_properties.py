"""What must not change a verdict, over seeded random campaigns."""

import csv
import io
import itertools
import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from isobench.gate.comparison import compare_paths
from isobench.reading.dataset import load_dataset
from isobench.reading.tables.measurements import write_csv

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
SEEDS = st.integers(0, 2**32)
LOSSES = st.sampled_from([0, 0, 0.04, 0.07, 0.2, -0.2])
FLAGS = st.sampled_from(["", "", "", "noisy", "cached", "client_bound"])
SERIES = st.tuples(LOSSES, FLAGS, st.sampled_from([0, 0, 3]), st.integers(1, 2))
SEVERITY = ["pass", "inconclusive", "fail"]


def verdicts(*paths):
    comparison = compare_paths(paths[:-1], paths[-1])
    return {tuple(map(str.lower, each.key[1:])): each.verdict for each in comparison.judgements}


def rows(random, name, loss=0, flags="", slow=0, copies=1):
    values = (1 + loss) * (1 + 0.02 * random.normal(size=10))
    values[:slow] *= 30
    return [("gvisor", "boot", f"time_{name}", value, "s", flags) for value in values] * copies


@seeded
@given(seed=SEEDS, series=st.lists(SERIES, min_size=1, max_size=3), baselines=st.integers(1, 3))
def test_row_order_units_and_letter_case_change_no_verdict(tmp_path, seed, series, baselines):
    random = np.random.default_rng(seed)
    sides = [[row for name in range(len(series)) for row in rows(random, name)] for _ in range(baselines)]
    sides.append([row for name, each in enumerate(series) for row in rows(random, name, *each)])

    def written(name, side):
        stream = io.StringIO()
        csv.writer(stream).writerows([("platform", "benchmark", "metric", "value", "unit", "flags"), *side])
        (tmp_path / name).write_text(stream.getvalue())
        return tmp_path / name

    def disguised(side):
        case = random.choice([str.upper, str.title, str.lower])
        changed = [(*map(case, row[:3]), row[3] * 1000, "ms", case(row[5])) for row in side]
        return [changed[index] for index in random.permutation(len(side))]

    plain = [written(f"plain{n}.csv", side) for n, side in enumerate(sides)]
    other = [written(f"other{n}.csv", disguised(side)) for n, side in enumerate(sides)]
    assert verdicts(*plain) == verdicts(*other[-2::-1], other[-1])


@pytest.fixture
def random_campaign(new_campaign):
    """Two platforms, and two cases of which fio's has metrics that are no headline."""
    names = map(str, itertools.count())

    def build(seed, loss=0, failed=(), retried=False, absent=False):
        random, campaign = np.random.default_rng(seed), new_campaign(next(names))
        trials = list(itertools.product(range(8), ("native", "lxc"), ("io", "io/more")))
        slowdowns = (1 + loss) * (1 + 0.01 * random.normal(size=len(trials)))

        def run(position, **record):
            block, platform, case = trials[position]
            output = campaign.fio_output(("job", 1000 / slowdowns[position])) if case == "io" else None
            record |= {"position": position + 1, "repetition": block + 1}
            campaign.trial(platform, slowdowns[position], case=case, stdout=output, **record)

        for position in range(len(trials)):
            run(position, **({"status": "failed", "reason": "it hung"} if position in failed else {}))
        for position in sorted(failed) if retried else ():
            run(position, attempt=2)
        if absent:
            campaign.write("absent.json", json.dumps({"node2": "no answer"}))
        return campaign.path

    return build


FAILED = st.one_of(st.just(set()), st.sets(st.integers(0, 31), max_size=6), st.just(set(range(3, 32, 4))))


@settings(seeded, max_examples=10)
@given(seed=SEEDS, loss=LOSSES, in_base=FAILED, failed=FAILED, retried=st.booleans(), absent=st.booleans())
def test_a_folder_and_its_table_agree(random_campaign, seed, loss, in_base, failed, retried, absent):
    folders = random_campaign(seed, failed=in_base), random_campaign(seed + 1, loss, failed, retried, absent)
    tables = [folder.with_suffix(".csv") for folder in folders]
    for folder, table in zip(folders, tables, strict=True):
        write_csv(load_dataset([folder]).measurements, table)
    assert verdicts(*folders) == verdicts(*tables) == verdicts(folders[0], tables[1])


@settings(seeded, max_examples=10)
@given(seed=SEEDS, loss=LOSSES, failed=FAILED, more=FAILED.filter(bool), retried=st.booleans())
def test_more_failures_never_improve_a_verdict(random_campaign, seed, loss, failed, more, retried):
    base = random_campaign(seed)
    fewer, further = (
        compare_paths([base], random_campaign(seed + 1, loss, each, retried)).outcome
        for each in (failed, failed | more)
    )
    assert SEVERITY.index(further) >= max(SEVERITY.index(fewer), 1)
