"""From the raw files of Agache and others, isobench must arrive at the values in their processed ones.

Their files are not part of the project. NSDI2020_DATA names a clone of firecracker-microvm/nsdi2020-data.
"""

import functools
import os
import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from isobench import load_study
from isobench.errors import InputError
from isobench.parsers import parse_file
from isobench_model.sizes import size_label

DATA = Path(os.environ.get("NSDI2020_DATA", "")) / "data"
pytestmark = pytest.mark.skipif(
    not (DATA / "m5d.metal").is_dir(), reason="NSDI2020_DATA names no clone of the authors' data"
)
MACHINES = ("m5d.metal", "rn.haswell", "rn.nehalem")
PLATFORMS = {"fc": "firecracker", "chv": "cloud_hypervisor", "qemu": "qemu", "metal": "native", "localhost": "native"}
BOOTS = {
    "serial-fc-file": ("firecracker", "serial warm-c1"),
    "serial-chv": ("cloud_hypervisor", "serial warm-c1"),
    "serial-qboot": ("qemu", "serial warm-c1"),
    "serial-qemu": ("qemu_bios", "serial warm-c1"),
    "serial-qemu-uvm": ("qemu_microvm", "serial warm-c1"),
    "serial-fc-net-api": ("firecracker", "networked warm-c1-network=on"),
    "serial-chv-net": ("cloud_hypervisor", "networked warm-c1-network=on"),
    "serial-qboot-net": ("qemu", "networked warm-c1-network=on"),
} | {
    f"parallel-{count}-{name}": (PLATFORMS[name.removesuffix("-file")], f"parallel warm-c{count}")
    for count in (10, 50, 100)
    for name in ("fc-file", "chv", "qemu")
}


def boots(raw):
    """A line has a start's microseconds, and for Firecracker its guest's milliseconds. Ten trials share them."""
    for name, (platform, case) in BOOTS.items():
        for number, line in enumerate((raw / f"boot-{name}.dat").read_text().splitlines()):
            whole, *in_the_guest = map(int, line.split())
            yield platform, case, "time_to_exit", whole / 1e6, "s", 1 + number % 10
            for each in in_the_guest:
                yield platform, case, "vmm_time + kernel_time", each / 1e3, "s", 1 + number % 10


def outputs(raw):
    for path in sorted(raw.glob("*")):
        if name := re.fullmatch(r"fio-(\w+)-rand-(\w+)-(\w+k)(-qd1)?\.json", path.name):
            tool, case = "fio", f"disk rand{name[2]}-{name[3]}{name[4] or '-qd32'}-j1-direct-disk"
        elif name := re.fullmatch(r"net-(\w+)-(rx|tx)-0?(\d+)\.json", path.name):
            flow = (
                "loopback loopback" if name[1] == "localhost" else f"network tcp-{'in' if name[2] == 'rx' else 'out'}"
            )
            tool, case = "iperf3", f"{flow}-s{name[3]}"
        elif name := re.fullmatch(r"mem-(fc|chv|qemu)-(\d+)-pmap\.txt", path.name):
            guest = int(name[2]) << 20
            tool, case = "pmap", f"memory warm-c1-network=on-memory={size_label(guest)}"
        else:
            continue
        try:
            readings = parse_file(tool, path)
        except InputError:
            assert path.name == "net-chv-tx-10.json"  # their own table has a gap for it
            continue
        for each in readings:
            yield PLATFORMS[name[1]], case, each.metric, each.value, each.unit, 1
            if each.metric == "writable_mapped":
                yield PLATFORMS[name[1]], case, "vmm_mapped", each.value - guest, "B", 1


@functools.cache
def table(machine):
    raw = DATA / machine / "raw"
    rows = pd.DataFrame(
        [*boots(raw), *outputs(raw)], columns=["platform", "case", "metric", "value", "unit", "repetition"]
    )
    return rows.assign(benchmark=rows["case"].str.split().str[0])


def value(machine, platform, case, metric):
    rows = table(machine)
    return rows[(rows["platform"] == platform) & (rows["case"] == case) & (rows["metric"] == metric)]["value"].median()


@pytest.fixture(scope="module", params=MACHINES)
def judged(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("agache") / "raw.csv"
    table(request.param).to_csv(path, index=False)
    return request.param, load_study("agache2020", path)


@pytest.mark.parametrize("machine", MACHINES)
def test_the_redrawn_boot_times_are_their_distributions(machine, tmp_path):
    serial = table(machine).query("benchmark == 'serial'")
    # As in a campaign, where two starts of one trial that took equally long are no copies.
    serial.assign(position=serial["repetition"]).to_csv(tmp_path / "boots.csv", index=False)
    study = load_study("agache2020", tmp_path / "boots.csv")
    [axes] = next(figure for name, figure in study.figures.items() if name.startswith("boot-serial")).axes
    curves = [line for line in axes.lines if line.get_drawstyle() == "steps-post"]
    for line, name in zip(curves, ("fc-file", "fc-file", "chv", "qboot"), strict=True):
        is_the_guests = line is curves[0]
        section = (DATA / machine / f"boot-serial-{name}-cdf.dat").read_text().split("\n\n\n")[is_the_guests]
        times, shares = np.loadtxt(section.splitlines()[1:]).T
        ours = dict(zip(np.round(line.get_xdata() * (1 if is_the_guests else 1000)), line.get_ydata(), strict=True))
        assert (list(ours), list(ours.values())) == (list(times), pytest.approx(100 * shares, abs=1e-3))


def test_disk_rates_and_latencies():
    for name in ("metal", "fc", "chv", "qemu"):
        lines = (DATA / f"m5d.metal/fio-{name}.dat").read_text().splitlines()[1:]
        assert len(lines) == 8
        for title, iops, kibibytes, nanoseconds in map(shlex.split, lines):
            block, operation, *shallow = title.split()
            case = f"disk rand{operation}-{block}-qd{1 if shallow else 32}-j1-direct-disk"
            ours = [
                value("m5d.metal", PLATFORMS[name], case, f"{operation}_{metric}")
                for metric in ("iops", "bandwidth", "completion_p99")
            ]
            assert ours == pytest.approx([float(iops), int(kibibytes) * 1024, int(nanoseconds) / 1e9], rel=1e-4)


@pytest.mark.parametrize("machine", MACHINES)
def test_mapped_memory(machine):
    for name in ("fc", "chv", "qemu"):
        sizes = np.loadtxt(DATA / machine / f"mem-{name}.dat", dtype=int) << 10
        assert len(sizes) == 10
        for guest, *_, executable, writable in sizes:
            case = f"memory warm-c1-network=on-memory={size_label(guest)}"
            ours = [value(machine, PLATFORMS[name], case, each) for each in ("executable_mapped", "writable_mapped")]
            assert ours == [executable, writable]


@pytest.mark.parametrize("machine", MACHINES[:2])
def test_network_rates(machine):
    for name in ("fc", "chv", "qemu"):
        printed = (DATA / machine / f"net-{name}.txt").read_text().splitlines()[2].split()
        cases = [f"network tcp-{flow}" for flow in ("in-s1", "out-s1", "in-s10", "out-s10")][: len(printed)]
        ours = [value(machine, PLATFORMS[name], case, "sent_throughput") for case in cases]
        assert [f"{each // 1e7 / 100:.2f}" for each in ours] == printed  # theirs are cut off, not rounded


def test_no_check_is_contradicted_by_their_raw_data(judged):
    machine, study = judged
    verdicts = study.claims.set_index("claim")["verdict"]
    # A CSV does not say that the two small machines have four cores, and no raw file has resident memory.
    expected = set() if machine == "m5d.metal" else {"fifty_start_nearly_as_fast_as_one"}
    assert set(verdicts[verdicts == "contradicted"].index) == expected
    assert machine != "m5d.metal" or list(verdicts[verdicts != "reproduced"].index) == ["firecracker_holds_under_5_mib"]


def test_the_published_values_were_typed_in_right(judged):
    for row in judged[1].published.itertuples():
        assert value("m5d.metal", row.platform, row.case, row.metric) == pytest.approx(row.value, rel=2e-3), row
