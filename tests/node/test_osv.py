"""OSv under QEMU, which needs no KVM."""

import functools

import pytest
from support.playbooks import ROOT
from support.releases import cached_pin

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]


@pytest.fixture
def on_osv(command):
    return functools.partial(command, "osv", pin_overrides=cached_pin("osv"))


def test_a_program_of_the_userland_gets_its_words_its_size_and_its_network(on_osv):
    words = ["a b", "", "--env=X", "; &", "é" * 600]
    campaign = on_osv(["printf", "%s|", *words], command_network=True)
    (trial,) = campaign.trials
    assert campaign.raw(trial, "stdout") == "|".join(words) + "|"
    assert "198.19.0.2" in trial["evidence"]["network"]
    assert campaign.flagged("missized") == set()


@pytest.mark.parametrize(("line", "reason"), [("false", "exited with status 1"), ("absent", "has no absent")])
def test_a_failure_gives_no_number(on_osv, line, reason):
    campaign = on_osv(line)
    assert reason in campaign.failures()[0]["reason"]
    assert campaign.rows() == []


def test_what_it_cannot_run_is_reported_beside_what_it_can(measure, tmp_path):
    (tmp_path / "both.yml").write_text("- hosts: all\n  roles: [fio, command, campaign]\n")
    (tmp_path / "group_vars").symlink_to(ROOT / "group_vars")
    settings = {"command_line": "true", "command_packages": ["fio"], "fio_size": "16M"}
    campaign = measure(tmp_path / "both.yml", "-l", "native,osv", pin_overrides=cached_pin("osv"), **settings)
    assert campaign.status == 0
    ran = {(trial["platform"], trial["benchmark"]) for trial in campaign.trials}
    assert ran == {("native", "fio"), ("native", "command"), ("osv", "command")}
    assert "fio is not supported" in (campaign.folder / "report.html").read_text()


def test_a_server_and_bare_starts(measure):
    settings = {"all_benchmarks": "iperf3,startup,ping", "pin_overrides": cached_pin("osv")}
    campaign = measure("playbooks/all.yml", "-l", "osv", **settings)
    assert campaign.status == 0
    assert {"throughput", "time_to_marker"} <= {row["metric"] for row in campaign.rows() if float(row["value"]) > 0}
    assert "ping is not supported" in (campaign.folder / "report.html").read_text()
