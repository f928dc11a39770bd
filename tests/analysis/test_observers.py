"""Observers' raw output, written here so that the answers are known, through `isobench report`."""

import gzip
import json

import pytest

from isobench import load_study
from isobench.errors import InputError
from isobench.reading.observers.epss import read_epss

KERNEL = 0xFFFFFFFF81000000
OBSERVING = {
    "profile_rules": [{"category": "memory", "within": ["*_fault"]}, {"category": "application", "files": ["*"]}],
    "subsystems": {"network": ["tcp_*"], "filesystem": ["module:ext4"]},
    "functions": ["do_mmap", "do_nothing"],
}


@pytest.fixture
def watch(campaign):
    def watch(observer, files, seen=None, platform="native", case="sleep", **observing):
        cases = campaign.plan()["cases"]
        cases[:] = [each for each in cases if each["name"] != case]
        campaign.trial(platform, case=case, observed={observer: seen or {}})
        cases[-1]["observers"] = [observer]
        campaign.plan(observing=OBSERVING | observing)
        folder = campaign.path / f"nodes/node1/trials/{campaign.positions['node1']:06d}"
        folder.mkdir(parents=True)
        for name, text in files.items():
            content = text.encode()
            (folder / f"observer-{name}").write_bytes(gzip.compress(content) if name.endswith(".gz") else content)

    return watch


@pytest.fixture
def report(campaign, isobench, read_rows):
    """The first trial's values by metric, and the page with its spacing made plain."""

    def report():
        isobench("report", campaign.path, "--out", campaign.path)
        rows = [row for row in read_rows(campaign.path / "measurements.csv") if row["position"] == "1"]
        page = " ".join((campaign.path / "report.html").read_text().split())
        return {row["metric"]: float(row["value"]) for row in rows if row["metric"] != "elapsed"}, page

    return report


def test_guest_time_is_not_counted_twice(watch, report):
    host = dict.fromkeys(("nice", "irq", "iowait", "steal", "guest_nice"), 0) | {"user": 3, "guest": 2, "idle": 13.5}
    seen = {f"host_{name}": seconds for name, seconds in (host | {"system": 1, "softirq": 0.5}).items()}
    seen |= {"seconds": 4, "sandbox_usage": 4, "sandbox_user": 3, "sandbox_system": 1, "sandbox_guest": 2}
    watch("cpu", {}, seen)
    values, _ = report()
    assert [values[f"host_cpu_{part}"] for part in ("user", "system", "guest", "softirq")] == [25, 25, 50, 12.5]
    assert [values[f"sandbox_cpu{part}"] for part in ("_user", "_system", "_guest", "")] == [25, 25, 50, 100]
    assert values["host_utilization"] == 25


def sample(*frames, period=10):
    lines = (f"\t{KERNEL if file == '[kernel.kallsyms]' else 4096:x} {name} ({file})\n" for name, file in frames)
    return f"my worker {period} \n{''.join(lines)}\n"


PROFILE = (
    100 * sample(("<b>main", "/usr/bin/work"))
    + 50 * sample(("clear_page", "[kernel.kallsyms]"), ("do_fault", "[kernel.kallsyms]"), period=12)
    + 40 * sample(("mystery", "[kernel.kallsyms]"))
)


def test_a_profiles_shares_are_by_period_and_show_the_unmatched(watch, report):
    exits = [4096, KERNEL + 1, KERNEL + 2, KERNEL + 300]
    guest = {
        "guest.txt.gz": "".join(f"reason intr rip {address:#x} info 0 0\n" for address in exits),
        "guest-symbols.txt.gz": f"{KERNEL + 256:x} t second\t[ext4]\n{KERNEL:x} T first\n",
    }
    watch("profile", {"profile.txt.gz": PROFILE} | guest, {"event": "cpu-clock"})
    values, page = report()
    assert values == {"profile_application": 50, "profile_memory": 30, "profile_unmatched": 20, "profile_samples": 190}
    assert "cpu-clock, as the node has no cycle counter" in page
    assert "<title>&lt;b&gt;main: 50.0%</title>" in page
    assert "<th>first<td>50.0 <tr><th>[user space]<td>25.0 <tr><th>second<td>25.0" in page


def test_only_a_slowed_workloads_own_rows_are_flagged(watch, report, campaign, read_rows):
    watch("profile", {"profile.txt.gz": PROFILE}, {"event": "cycles"})
    report()
    rows = read_rows(campaign.path / "measurements.csv")
    assert [row["metric"] for row in rows if row["flags"] == "observed"] == ["elapsed"]


STRIPPED = f"exe 1\n\t{KERNEL:x} do_syscall_64 ([kernel.kallsyms])\n" + "\t4813a0 [unknown] (/store/runsc)\n" * 3 + "\n"
SMALL = "name: small\nplatforms: {gvisor: }\nexperiments: {sleep: }\nclaims:\n"
SMALL += "  none: {says: None., experiment: sleep, metric: profile_memory, of: gvisor, is: below 1}\n"


@pytest.mark.parametrize(
    ("symbols", "verdict"),
    [({}, "inconclusive"), ({"profile-symbols.txt.gz": "4813a0\trunsc\tmain.run\n"}, "reproduced")],
)
def test_a_profile_that_is_mostly_unknown_supports_no_claim(watch, report, campaign, read_rows, symbols, verdict):
    for _ in range(6):
        watch("profile", {"profile.txt.gz": STRIPPED * 100} | symbols, {"event": "cycles"}, "gvisor", "sleep a")
    campaign.plan(study={"name": "small", "left_out": {}})
    campaign.write("study.yml", SMALL)
    _, page = report()
    assert [row["verdict"] for row in read_rows(campaign.path / "claims.csv")] == [verdict]
    flags = {row["flags"] for row in read_rows(campaign.path / "measurements.csv") if row["metric"] == "profile_memory"}
    assert (flags, "main.run" in page) == (({""}, True) if symbols else ({"unresolved"}, False))


def traced(*names, statistics="overrun: 0"):
    lines = (f"function: 1 {KERNEL + 16 * place:x} t {name}\n" for place, name in enumerate(names))
    return {"hap.txt": f"CPU: 0\n{statistics}\n{''.join(lines)}end\n"}


def test_the_attack_profile_by_subsystem_with_overlaps_and_epss(watch, report):
    epss = {"tcp_poll": 0.25, "stray": 0.5, "unreached": 1}
    functions = traced("__tcp_send", "between", "tcp_poll", "tcp_poll.part.0", "stray", "map\t[ext4]")
    watch("hap", functions, epss=epss)
    watch("hap", traced("tcp_poll", "own"), platform="gvisor", epss=epss)
    values, page = report()
    counts = {"hap_functions": 5, "hap_in_network": 3, "hap_in_filesystem": 1, "hap_in_other": 1}
    assert values == counts | {"hap_epss": 0.75, "hap_epss_functions": 2}
    assert "native<td>5<td>4<td>1" in page
    assert "gvisor<td>2<td>1<td>1" in page


REACH = """
name: reach
platforms: {native: , gvisor: }
experiments: {hap: }
claims:
  union: {says: More., experiment: hap, metric: hap_functions, over: union, of: gvisor, to: native, is: above 1}
  overlap: {says: Alike., experiment: hap, metric: hap_functions, over: overlap, of: gvisor, to: native, is: above 0.8}
"""


def test_a_claim_unites_functions_by_name_over_the_cases_that_both_platforms_have(watch, campaign):
    reached = {"native": {"one": "ab", "two": "bcd", "lone": "uvwxyz"}, "gvisor": {"one": "aefg", "two": "efgh"}}
    for platform, cases in reached.items():
        for case, names in cases.items():
            watch("hap", traced(*names), platform=platform, case=f"hap {case}")
    campaign.write("study.yml", REACH)
    union, overlap = load_study(campaign.path / "study.yml", campaign.path).claims.itertuples()
    assert (union.verdict, overlap.verdict) == ("reproduced", "contradicted")
    assert "is 1.250," in union.reason
    assert "is 0.2500," in overlap.reason


def tracefile(*records):
    return "".join(f"TN:\nSF:/linux/{file}\n{body.replace(' ', chr(10))}\nend_of_record\n" for file, body in records)


def test_coverage_is_what_ran_more_than_when_idle(watch, report):
    header = ("include/list.h", "DA:1,2")
    work = tracefile(("mm/mmap.c", "FNA:0,9,do_mmap DA:1,9 DA:2,4 DA:3,0 BRDA:1,0,0,5 BRDA:1,0,1,-"), header, header)
    idle = tracefile(("mm/mmap.c", "FNA:0,2,do_mmap DA:1,2 DA:2,4 DA:3,1"), ("include/list.h", "DA:1,3"))
    other = tracefile(("mm/mmap.c", "DA:1,3 DA:7,1 DA:8,1"))
    watch("coverage", {"coverage.info.gz": work, "idle.info.gz": idle}, {"seconds": 2})
    watch("coverage", {"coverage.info.gz": other, "idle.info.gz": idle}, {"seconds": 2}, platform="gvisor")
    values, page = report()
    by_directory = {"coverage_in_mm": 1, "coverage_in_include": 1}
    assert values == by_directory | {"coverage_lines": 2, "coverage_branches": 1, "coverage_calls_do_mmap": 7}
    assert "gvisor<td>3<td>2<td>1" in page.partition("in mm/")[2]
    assert "<th>mm/mmap.c:1<td>7.0" in page
    assert "not in the code that was counted: do_nothing" in page


def test_a_long_runs_lines_are_compared_by_the_minute(watch, report):
    work, idle = (tracefile(("mm/mmap.c", body)) for body in ("DA:1,20 DA:2,21", "DA:1,11 DA:2,11"))
    watch("coverage", {"coverage.info.gz": work, "idle.info.gz": idle}, {"seconds": 600})
    assert report()[0]["coverage_lines"] == 1


@pytest.mark.parametrize(
    ("observer", "files", "cause"),
    [
        ("hap", traced("tcp_poll", statistics="overrun: 12"), "ftrace lost events"),
        ("hap", traced("tcp_poll", statistics="lost: CPU:0 [EVENTS DROPPED]"), "ftrace lost events"),
        ("hap", traced(), "ftrace recorded no kernel function"),
        ("hap", {"hap.txt": "CPU: 0\n"}, "cut off"),
        ("profile", {"profile.txt.gz": f"work PERF_RECORD_LOST lost 9\n{PROFILE}"}, "perf lost samples"),
        ("profile", {"profile.txt.gz": PROFILE[:-9]}, "cut off"),
        ("coverage", {"coverage.info.gz": tracefile(("mm/mmap.c", "DA:1,0"))}, "no line as run"),
        ("coverage", {"coverage.info.gz": tracefile(("mm/mmap.c", "DA:1,1"))}, "observer-idle.info.gz"),
    ],
)
def test_an_observer_that_missed_something_fails_the_trial(watch, report, campaign, observer, files, cause):
    campaign.trial("docker", node="node2")
    watch(observer, files, {"event": "cycles"})
    values, page = report()
    assert values == {}
    assert cause in page


def test_tenants_use_is_read_step_by_step(watch, report, campaign):
    # A step to warm up, the baseline, and two steps of the ramp: running sums of nanoseconds on one CPU.
    shares = [(0.1, 0), (0.5, 0), (0.5, 0.5), (0.3, 0.7)]
    ticks = [pair for pair in shares for _ in range(10)]
    sums = [[1e8 * n, *(1e8 * sum(pair[who] for pair in ticks[:n]) for who in (0, 1)), 0, 0] for n in range(41)]
    printed = "".join(json.dumps({"type": "value", "data": each}) + "\n" for each in sums)
    watch("tenants", {"tenants.json": printed}, {"began": 0})
    tenants = {"resource": "cpu", "capacity": 1, "step": 1, "threshold": 0.05, "steady": 0.5, "ramp": [0, 0.5, 1]}
    tenants |= {"scenario": "overcommit", "limits": [1, 1], "arguments": [[], []]}
    campaign.plans["node1"]["cases"][0]["tenants"] = tenants | {"memory": [2**30, 2**30]}
    campaign.plan()
    values, page = report()
    expected = {"I_plr": 0.6, "I_intFree": 0.6, "change_point": 0.5, "disruptive_use_at_100": 70}
    assert {name: values[name] for name in expected} == pytest.approx(expected)
    assert "both tenants" in page


@pytest.mark.parametrize(("warmup_steps", "kept"), [(2, 1), (1, None)])
def test_a_baseline_of_memory_that_is_still_being_filled_gives_no_score(watch, report, campaign, warmup_steps, kept):
    levels = [pair for pair in [(20, 0), (40, 0), (50, 0), (50, 25), (50, 50)] for _ in range(10)]
    samples = ({"type": "value", "data": [1e8 * n + 5e7, *pair]} for n, pair in enumerate(levels))
    watch("tenants", {"tenants.json": "".join(json.dumps(each) + "\n" for each in samples)}, {"began": 0})
    tenants = {"resource": "memory", "capacity": 100, "step": 1, "threshold": 0.05, "steady": 0.5}
    tenants |= {"scenario": "harmony", "ramp": [0, 0.25, 0.5], "limits": [50, 50], "arguments": [[], []]}
    campaign.plans["node1"]["cases"][0]["tenants"] = tenants | {"memory": [50, 50], "warmup_steps": warmup_steps}
    campaign.plan()
    campaign.trial("docker", node="node2")
    values, page = report()
    assert (values.get("I_plr"), "grew by 25% after its baseline" in page) == (kept, not kept)


@pytest.mark.parametrize(
    "text",
    [
        "function,cve,epss\ntcp_poll,A,0.5\ntcp_poll,B,0.5\ntcp_poll,B,0.5\n",
        "Scores\n\nFunction;EPSS\nTCP_POLL();0,75\n;\n",
    ],
)
def test_an_epss_file(tmp_path, text):
    (tmp_path / "epss.csv").write_text(text)
    assert read_epss(tmp_path / "epss.csv") == {"tcp_poll": 0.75}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("function,epss\nf,75\n", "line 2: the epss is 75"),
        ("function,epss\nf,0.1\nf,0.2\n", "line 3: f has another score"),
        ("cve,epss\nA,0.1\n", "lacks function"),
    ],
)
def test_a_wrong_epss_file(tmp_path, text, cause):
    (tmp_path / "epss.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_epss(tmp_path / "epss.csv")
