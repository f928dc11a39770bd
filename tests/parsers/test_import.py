"""`isobench import`: a folder of raw outputs becomes a measurements CSV."""

import pytest
from parsers.recorded import text_of

from isobench.errors import InputError
from isobench.reading.tables import importer
from isobench.reading.tables.measurements import read_csv
from isobench.reading.tables.path_pattern import PathPattern

FAILED = text_of("ping/refused/no-reply.txt")


def ping(milliseconds):
    return text_of("ping/iputils.txt").replace("/0.052/", f"/{milliseconds}/")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new" / "measurements.csv"


@pytest.fixture
def import_(isobench, tmp_path, out):
    def run(files, pattern="{platform}/*.txt", options=("--tool", "ping")):
        (tmp_path / "study").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "study" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "study" / name).write_text(text)
        return isobench("import", tmp_path / "study", "--pattern", pattern, "--out", out, *options)

    return run


def latencies(path, *columns):
    return read_csv(path).query("metric == 'latency_mean'")[[*columns, "value"]].to_numpy().tolist()


def test_files_and_the_runs_in_them_are_repetitions_in_natural_order(import_, out):
    result = import_({"native/10.txt": ping(3), "native/9.txt": ping(1) + ping(2), "kata/1.txt": ping(4)})
    assert (result.exit_code, result.stderr) == (0, "")
    assert "16 measurements from 3 files" in result.stdout
    assert latencies(out, "platform", "repetition") == [
        ["kata", 1, 0.004],
        ["native", 1, 0.001],
        ["native", 2, 0.002],
        ["native", 3, 0.003],
    ]
    assert out.read_text().splitlines()[1] == "study,,kata,ping,size=56,1,,latency_mean,0.004,s,lower,"


def test_fields_label_the_rows(import_, out):
    files = {"a/ping/kata-idle-1.txt": ping(1), "b/ping/kata-idle-1.txt": ping(2), "a/ping/kata-busy-1.txt": ping(3)}
    files["a/fio/kata-idle-1.txt"] = text_of("fio/v3-slow.json")
    assert import_(files, "{node}/{tool}/{platform}-{case}-{repetition}.txt", ()).exit_code == 0
    assert latencies(out, "node", "case", "repetition") == [
        ["a", "busy size=56", 1, 0.003],
        ["a", "idle size=56", 1, 0.001],
        ["b", "idle size=56", 1, 0.002],
    ]
    assert set(read_csv(out)["benchmark"]) == {"fio", "ping"}


def test_a_failed_run_stops_the_import(import_, out):
    result = import_({"native/1.txt": ping(1), "native/2.txt": FAILED})
    assert result.exit_code == 2
    assert "native/2.txt: line 4: ping failed: no reply came\n" in result.stderr
    assert "--skip-failed" in result.stderr
    assert not out.exists()


def test_skipped_failures_are_all_listed(import_, out):
    files = {f"kata/{run}.txt": FAILED for run in range(12)} | {"native/1.txt": ping(1)}
    result = import_(files, options=("--tool", "ping", "--skip-failed"))
    assert (result.exit_code, result.stderr.count("no reply came")) == (0, 12)
    assert latencies(out, "platform") == [["native", 0.001]]


@pytest.mark.parametrize(
    ("files", "notice"),
    [
        ({"native/1.txt": ping(1), "notes.md": ""}, "Not matched by the pattern:\n  notes.md\n"),
        ({"native/1.txt": ping(1), "kata/1.txt": ping(1)}, "count as one run:\n  kata/1.txt and native/1.txt\n"),
        ({"kata/busy.txt": ping(1), "kata/idle.txt": ping(2)}, "{case}:\n  kata/busy.txt and kata/idle.txt\n"),
        ({"kata/4k-1.txt": ping(1), "kata/64k-1.txt": ping(2)}, "{case}:\n  kata/4k-1.txt and kata/64k-1.txt\n"),
        ({"native/1.txt": ping(1), "\x1b[2J": ""}, "  \\x1b[2J\n"),
    ],
)
def test_notices(import_, files, notice):
    result = import_(files)
    assert result.exit_code == 0
    assert notice in result.stderr


def test_hidden_files_and_links_back_up_are_passed_over(import_, tmp_path, out):
    (tmp_path / "study" / "native").mkdir(parents=True)
    (tmp_path / "study" / "native" / "loop").symlink_to(tmp_path / "study")
    result = import_({"native/1.txt": ping(1), "native/._1.txt": "\0"}, "**/{platform}/*.txt")
    assert (result.exit_code, result.stderr) == (0, "")
    assert latencies(out) == [[0.001]]


def test_a_folder_name_stays_text_in_a_spreadsheet(import_, out):
    import_({"=1+1/1.txt": ping(1)})
    assert ",'=1+1," in out.read_text()
    assert latencies(out, "platform") == [["=1+1", 0.001]]


def test_the_result_feeds_compare(import_, isobench, out):
    speeds = {"native": 1, "kata": 2}
    import_({f"{name}/{run}.txt": ping(time + run / 100) for name, time in speeds.items() for run in range(10)})
    result = isobench("compare", out, "--base-platform", "native", "--new-platform", "kata", "--format", "csv")
    assert result.exit_code == 1
    assert next(line for line in result.stdout.splitlines() if "latency_mean" in line).endswith(",worse")


@pytest.mark.parametrize(
    ("files", "pattern", "options", "cause"),
    [
        ({}, "{platform}/*", ("--tool", "ping"), "it is empty"),
        ({"a/1.log": ping(1)}, "{platform}/*.txt", ("--tool", "ping"), "paths such as a/1.log"),
        ({"a/1.txt": ping(1)}, "{platform}/*", (), "name the tool once"),
        ({"a/1.txt": ping(1)}, "{platform}/*", ("--tool", "pong"), "no parser for 'pong'"),
        ({"a/1.txt": ping(1)}, "{platform}/*", ("--tool", "fio", "--skip-failed"), "looks like that of ping"),
        ({"a/1.txt": ping(1)}, "*/*", ("--tool", "ping"), "which part of the path is the platform"),
        ({"a/1.txt": ping(1)}, "{platfrom}/*", ("--tool", "ping"), "no field {platfrom}"),
        ({"a/1.txt": ping(1)}, "{platform/*", ("--tool", "ping"), "a brace has no partner"),
        ({"a/1.txt": ping(1)}, "{platform}/{platform}", ("--tool", "ping"), "appears twice"),
        ({"gvisor-kvm-idle": ping(1)}, "{platform}-{case}", ("--tool", "ping"), "'gvisor' or 'gvisor-kvm'"),
    ],
)
def test_refusals(import_, out, files, pattern, options, cause):
    result = import_(files, pattern, options)
    assert (result.exit_code, out.exists()) == (2, False)
    assert cause in result.stderr


def test_too_many_files(import_, monkeypatch):
    monkeypatch.setattr(importer, "FILE_LIMIT", 2)
    assert "limit of 2 files" in import_({f"a/{run}.txt": "" for run in range(3)}).stderr


def test_no_folder(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        importer.import_folder(tmp_path / "absent", "{platform}", "ping")


@pytest.mark.parametrize(
    ("pattern", "path", "fields"),
    [
        ("./{platform}/*.json", "kata/a.json", {"platform": "kata"}),
        ("{platform}/*.json", "kata/old/a.json", None),
        ("{platform}/*.json", "kata/a_json", None),
        ("**/{platform}.txt", "kata.txt", {"platform": "kata"}),
        ("**/{platform}.txt", "a/b/kata.txt", {"platform": "kata"}),
        ("{platform}{repetition}", "qemu12", {"platform": "qemu", "repetition": "12"}),
        ("{platform:gvisor,gvisor-kvm}-{case}", "gvisor-kvm-4k", {"platform": "gvisor-kvm", "case": "4k"}),
        ("{platform:gvisor, kata}-{case}", "kata-4k", {"platform": "kata", "case": "4k"}),
        ("{tool}-{platform}", "stress-ng-cloud-hypervisor", {"tool": "stress-ng", "platform": "cloud-hypervisor"}),
    ],
)
def test_patterns(pattern, path, fields):
    assert PathPattern(pattern).match(path) == fields
