"""No command replaces a user's file, or a derived one by one that lost trials."""

import shutil

import pytest

from isobench import load

PING = "--- 10.0.0.1 ping statistics ---\n3 packets transmitted, 3 received, 0% packet loss, time 2ms\n"
PING += "rtt min/avg/max/mdev = 0.010/0.020/0.030/0.001 ms\n"


@pytest.fixture
def reported(campaign, runs, isobench):
    for node in ("node1", "node2"):
        for iops in runs(1000):
            campaign.trial("native", node=node, stdout=campaign.fio_output(("job", iops)), emulated=True)
        campaign.trial("native", node=node, stdout="-", status="failed", reason="it hung", emulated=True)
    assert isobench("report", campaign.path, "--out", campaign.path).exit_code == 0
    return campaign.path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "removed", ["nodes/*/trials", "nodes/node1/trials/00000[2-4]", "nodes/node2/journal.jsonl", "nodes/node1", "nodes"]
)
def test_trials_whose_records_are_gone_keep_their_rows(reported, isobench, removed):
    before = contents(reported)
    for path in list(reported.glob(removed)):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    for _ in range(2):
        result = isobench("report", reported, "--out", reported)
        assert (result.exit_code, "are missing" in result.stdout) == (0, True)
        for name in ("measurements.csv", "summary.csv"):
            assert sorted(contents(reported)[name].splitlines()) == sorted(before[name].splitlines())


def test_a_table_that_a_spreadsheet_saved_serves_too_and_is_kept(reported, isobench):
    rows, table = len(load(reported / "measurements.csv")), reported / "measurements.csv"
    table.write_text(saved := table.read_text().replace(",", ";"))
    shutil.rmtree(reported / "nodes/node1/trials")
    assert isobench("report", reported, "--out", reported).exit_code == 0
    assert (len(load(table)), (reported / "earlier/measurements.csv").read_text()) == (rows, saved)


@pytest.mark.parametrize("damage", ["an output is cut", "the table is gone too"])
def test_what_cannot_be_recovered_leaves_the_earlier_files_alone(reported, isobench, damage):
    output = reported / "nodes/node1/trials/000003/stdout"
    if damage == "an output is cut":
        output.write_text(output.read_text()[:100])
    else:
        output.unlink()
        (reported / "measurements.csv").unlink()
    before = contents(reported)
    result = isobench("report", reported, "--out", reported)
    assert (contents(reported), "has results of 1 trial" in " ".join(result.stdout.split())) == (before, True)
    assert len(set(load(reported / "incomplete/measurements.csv").query("node == 'node1'")["position"])) == 9


def test_a_report_elsewhere_keeps_its_trials_too(reported, isobench, tmp_path):
    isobench("report", reported, "--out", out := tmp_path / "out")
    before = contents(out)
    shutil.rmtree(reported / "nodes/node1/trials")
    (reported / "measurements.csv").unlink()
    assert (isobench("report", reported, "--out", out).exit_code, contents(out)) == (0, before)


def test_a_report_does_not_go_into_another_campaigns_folder(reported, new_campaign, runs, isobench):
    before = contents(reported)
    result = isobench("report", new_campaign("other").timed("native", runs(1)).path, "--out", reported)
    assert (result.exit_code, "another campaign" in result.stderr, contents(reported)) == (2, True, before)


@pytest.mark.parametrize("name", ["summary.csv", "report.html", "summary.md", "figures/disk-iops-runs.svg"])
def test_a_report_replaces_no_file_of_the_users(write_table, runs, isobench, tmp_path, name):
    (own := tmp_path / "paper" / name).parent.mkdir(parents=True)
    own.write_text("mine")
    options = "--out", tmp_path / "paper", "--export", "md", "--export", "svg"
    result = isobench("report", write_table("m.csv", (runs(1), {})), *options)
    assert (result.exit_code, name in result.stderr, own.read_text()) == (2, True, "mine")


def test_import_replaces_only_the_file_that_it_is_told_to(isobench, tmp_path, monkeypatch, reported):
    monkeypatch.chdir(tmp_path)
    (raw := tmp_path / "raw/native/1.txt").parent.mkdir(parents=True)
    raw.write_text(PING)
    (table := tmp_path / "measurements.csv").write_text("mine")
    command = "import", "raw", "--tool", "ping", "--pattern", "{platform}/*.txt"
    for out, kept in (([], table), (["--out", raw], raw), (["--out", reported / table.name], reported / table.name)):
        before = kept.read_bytes()
        assert (isobench(*command, *out).exit_code, kept.read_bytes()) == (2, before)
    assert isobench(*command, "--out", table.name).exit_code == 0
    assert set(load(table)["platform"]) == {"native"}


def test_identical_raw_outputs_count_as_one_run(isobench, tmp_path, read_rows):
    for run in range(1, 7):
        (raw := tmp_path / f"raw/native/{run}.txt").parent.mkdir(parents=True, exist_ok=True)
        raw.write_text(PING)
    isobench("import", tmp_path / "raw", "--tool", "ping", "--pattern", "{platform}/*.txt", "--out", tmp_path / "m.csv")
    isobench("report", tmp_path / "m.csv", "--out", tmp_path / "out")
    assert {row["n"] for row in read_rows(tmp_path / "out/summary.csv")} == {"1"}


@pytest.mark.parametrize(("name", "status"), [(".ipynb_checkpoints", 0), ("__MACOSX", 0), ("plots", 2)])
def test_a_stray_folder_among_the_nodes(reported, isobench, tmp_path, name, status):
    (reported / "nodes" / name).mkdir()
    result = isobench("report", reported, "--out", tmp_path / "out")
    assert (result.exit_code, "has no plan.json" in result.stderr) == (status, bool(status))
