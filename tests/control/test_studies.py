"""Each study's playbook is declared by Ansible, and then planned for a node that is only described."""

import json
import re
from dataclasses import replace

import pytest
import study_tables
import yaml
from support import layouts
from support.layouts import Shape
from support.playbooks import ROOT, play

from isobench.claims.absence import matches
from isobench.claims.outlook import outlooks
from isobench.claims.reading import SHIPPED, read_study
from isobench.claims.study import split_case
from isobench_control.config.catalogue import shipped_variables
from isobench_control.config.repetitions import Repetitions
from isobench_control.config.selection import base_platform
from isobench_control.errors import AbsentPlatforms, Refusal
from isobench_control.execution.folder import NodeFolder
from isobench_control.planning import forecast, judgeable
from isobench_control.planning.campaign_files import Setup
from isobench_control.planning.plans import make_plan
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.planning.resuming import continued
from isobench_control.workloads import studies
from isobench_model.lock import Lock
from isobench_model.migrations import read_plan
from isobench_model.topology import whole_cores

NAMES = sorted(path.stem for path in SHIPPED.glob("*.yml"))
PROFILES = ("smoke", "default", "paper")
NO_KVM = {"kvm": {"cause": "There is no KVM.", "remedy": "Turn it on."}}


def alone(plan):
    return Setup(plan, Lock(components={}, images={}), {})


@pytest.fixture(scope="module")
def declared(tmp_path_factory):
    """By study and profile. The playbook lies outside the repository, as a user's would."""
    folder, plays = tmp_path_factory.mktemp("studies"), []
    variants = shipped_variables()  # for the templates that this test, and not an action, has Ansible fill in
    for name in NAMES:
        [original] = yaml.safe_load((ROOT / f"playbooks/{name}.yml").read_text())
        kept = ["workload_cases", "campaign_repetitions", *(key for key in original["vars"] if "platform_" in key)]
        content = "{{ dict(" + ", ".join(f"{key}={key}" for key in kept) + ") | to_json }}"
        for profile in PROFILES:
            save = {"copy": {"content": content, "dest": f"{folder}/{name}-{profile}.json"}}
            changes = {
                "vars": variants | original["vars"] | {"campaign_profile": profile},
                "roles": original["roles"][:-1],
            }
            plays.append(original | changes | {"tasks": [save, {"set_fact": {"workload_cases": []}}]})
    (folder / "declare.yml").write_text(yaml.safe_dump(plays))
    assert play(folder / "declare.yml").returncode == 0
    return {tuple(path.stem.split("-")): json.loads(path.read_text()) for path in folder.glob("*.json")}


@pytest.fixture
def plan(declared, variables, node):
    def plan(name, profile, limit="", **settings):
        settings |= declared[name, profile] | {"study_claims": name, "playbook_dir": "", "campaign_profile": profile}
        settings["isobench_study"] = studies.read(variables(limit, **settings)).to_json()
        request = Request(variables(limit, **settings))
        state = resolve(request, node)
        state.settle_stand_ins()
        return make_plan({"name": "", "id": "", "seed": 0}, "", request.settings, state, state.cases)

    return plan


@pytest.fixture
def large(node, server):
    node |= server("xeon") | {"disk_free": 1 << 40}
    node["provenance"]["memory"]["bytes"], node["numa_memory"] = 256 << 30, dict.fromkeys("01", 128 << 30)


@pytest.mark.parametrize("profile", ["default", "paper"])
@pytest.mark.parametrize("name", NAMES)
def test_every_claim_and_figure_has_its_cases(declared, name, profile):
    study, cases = (
        read_study(SHIPPED / f"{name}.yml"),
        [each["name"] for each in declared[name, profile]["workload_cases"]],
    )
    wanted = {side for claim in study.claims for check in claim.checks for side in (check.of, check.to) if side}
    wanted |= {selector for figure in study.figures for selector in figure.selectors}
    wanted |= {each.selector for each in study.published if profile == "paper" or each.selector.case != "warm-c100"}
    assert {each for each in wanted if not any(matches(each, case) for case in cases)} == set()
    assert {split_case(case)[0] for case in cases} == set(study.experiments)


@pytest.mark.parametrize("name", NAMES)
def test_a_server_like_the_papers_can_run_the_papers_sizes(plan, large, name):
    left_out = plan(name, "paper").study.left_out
    assert {split_case(case)[0] for case in left_out} <= {"coverage"}


def test_on_256_threads_a_study_keeps_qemu_and_its_cpu_tenants_get_memory(plan, node):
    layouts.described_node(node, Shape(sockets=2, cores=64, caches=8, node_gib=256).machine())
    felter = plan("felter2014", "default")
    assert max(felter.sandbox_for(case).vcpus for case in felter.cases if case.benchmark == "linpack") == 128
    assert not any(reason for each in felter.platforms.values() for reason in each.unsupported.values())
    tenants = next(case for case in plan("volpert2024", "default").cases if case.tenants.resource == "cpu")
    assert tenants.sandbox.vcpus == 128 and min(tenants.tenants.memory) > 6 << 30


# The types that have the least of each kind. The profile's others have more cores, and at least as much memory.
CLOUDLAB = {
    "m510": Shape(cores=8, cache_mib=12, node_gib=62),
    "c6525-25g": layouts.ROME_7302P,
    "c220g5": Shape(sockets=2, cores=10, cache_mib=14, node_gib=93),
    "r6525": layouts.MILAN,
}


@pytest.mark.parametrize("shape", CLOUDLAB.values(), ids=CLOUDLAB)
@pytest.mark.parametrize("name", NAMES)
def test_the_default_size_fits_cloudlabs_types_and_the_profiles_scratch_space(plan, node, name, shape):
    layouts.described_node(node, shape.machine())
    node["disk_free"] = node["storage"]["free"] = 140 << 30  # what a filesystem leaves of 150
    planned = plan(name, "default")
    for case in (each for each in planned.cases if each.client and not each.tenants):
        size = planned.sandbox_for(case)
        if len(size.instances()) < len(planned.cores):
            assert whole_cores(planned.cores, size.all_cpus()).isdisjoint(case.client.cpus), case.key
    reasons = planned.study.left_out.values()
    assert [each for each in reasons if not re.match("Coverage|It belongs|It needs two NUMA nodes", each)] == []


@pytest.mark.parametrize("profile", ["smoke", "default"])
@pytest.mark.parametrize("name", NAMES)
def test_a_study_is_repeated_and_lengthened(plan, large, tmp_path, name, profile):
    folder, gcov = NodeFolder(tmp_path / "campaign", "node"), {"ansible_check_mode": True, "coverage_reboot": True}
    first = folder.begin(alone(plan(name, profile, **gcov)))
    again = plan(name, profile, **gcov)
    assert folder.begin(alone(again)) == first
    assert folder.begin(alone(replace(again, repetitions=99))) == replace(first, repetitions=99)


@pytest.mark.parametrize("name", ["anjali2020", "felter2014", "vanrijn2021"])
def test_a_study_of_method_one_whose_cases_have_changed_is_not_mixed_with_the_new_ones(plan, large, name):
    stored = read_plan(json.loads((ROOT / f"tests/control/method_one/{name}.json").read_text()))
    if any(case.is_timed_by_the_agent for case in stored.cases):
        with pytest.raises(Refusal, match="earlier agent"):
            continued(alone(stored), alone(plan(name, "smoke")))
    with pytest.raises(Refusal, match="must not mix"):
        continued(alone(replace(stored, images=stored.images | {"agent": ""})), alone(plan(name, "smoke")))


@pytest.mark.parametrize("name", ["lee2023", "volpert2024"])
def test_a_study_of_method_one_carries_on_with_its_own_plan(plan, large, node, name):
    """The stored plans are what commit 7bca298 made for this server under the smoke profile."""
    node["provenance"]["test_disk"]["device"] = "sda"
    stored = read_plan(json.loads((ROOT / f"tests/control/method_one/{name}.json").read_text()))
    fresh = plan(name, "smoke")
    longer = replace(stored, repetitions=99, images=stored.images | {"agent": ""})
    assert continued(alone(stored), alone(replace(fresh, repetitions=99))) == longer
    del fresh.platforms[max(fresh.platforms)]
    with pytest.raises(Refusal, match=r"plan\.platforms\.\w+: was present, is absent"):
        continued(alone(stored), alone(fresh))


@pytest.mark.parametrize("name", ["felter2014", "anjali2020", "vanrijn2021"])
def test_smoke_has_one_case_for_each_benchmark(plan, large, name):
    benchmarks = [case.benchmark for case in plan(name, "smoke").cases if "loopback" not in case.name]
    assert len(benchmarks) == len(set(benchmarks)) > 5


@pytest.mark.parametrize(
    ("name", "limit", "platforms"),
    [
        ("felter2014", "native,docker", ["docker", "docker_host", "docker_layered", "native"]),
        ("felter2014", "docker_host", ["docker_host"]),
        ("felter2014", "containers,!docker_layered", ["docker", "docker_host"]),
        ("anjali2020", "gvisor", ["gvisor_kvm_gofer", "gvisor_kvm_host"]),
        ("anjali2020", "gvisor_host", ["gvisor_kvm_host"]),
        ("vanrijn2021", "docker", ["docker"]),
        ("vanrijn2021", "!hypervisors,!secure_containers,!osv", ["docker", "lxc_systemd", "native", "runc"]),
    ],
)
def test_a_platforms_word_selects_the_studys_variants(plan, name, limit, platforms):
    assert sorted(plan(name, "smoke", limit).platforms) == platforms


def test_only_a_listed_stand_in_replaces_a_variant(plan, node):
    node["missing"] |= NO_KVM
    planned = plan("lee2023", "smoke")
    assert sorted(planned.platforms) == ["docker", "gvisor_systrap_gofer"]
    assert planned.left_out["gvisor_kvm_gofer"].to_json() == NO_KVM["kvm"]
    with pytest.raises(AbsentPlatforms, match="firecracker cannot run on this node"):
        plan("lee2023", "smoke", "docker,firecracker")
    with pytest.raises(Refusal, match="lee2023 does not run on podman"):
        plan("lee2023", "smoke", "podman")


@pytest.mark.parametrize(
    ("name", "platforms"),
    [("lee2023", {"runc", "gvisor_kvm_gofer", "kata_dax"}), ("anjali2020", {"native", "docker", "gvisor_kvm_gofer"})],
)
def test_the_variants_suit_the_papers_own_versions(plan, node, name, platforms):
    node["provenance"]["system"]["cgroups"] = "v1"
    planned = plan(name, "smoke", pin_set=name, pin_accept_unknown=["gvisor", "kata", "firecracker"])
    assert platforms <= set(planned.platforms)
    assert planned.platforms["gvisor_kvm_gofer"].versions == {
        "gvisor": read_study(SHIPPED / f"{name}.yml").versions["gvisor"]
    }


@pytest.mark.parametrize(
    ("name", "profile", "experiment", "reason"),
    [
        ("felter2014", "default", "stream_two_sockets", "two NUMA nodes"),
        ("felter2014", "paper", "randomaccess_one_socket", "MiB of memory"),
        ("felter2014", "smoke", "sequential", "The smoke profile leaves it out"),
        ("anjali2020", "smoke", "coverage", "coverage_reboot=true"),
        ("vanrijn2021", "default", "hap", "There is no ftrace."),
    ],
)
def test_what_a_small_node_cannot_do_is_left_out_with_its_reason(plan, node, name, profile, experiment, reason):
    node["missing"]["ftrace"] = {"cause": "There is no ftrace.", "remedy": "Build it in."}
    planned = plan(name, profile, "native,docker")
    reasons = [why for case, why in planned.study.left_out.items() if split_case(case)[0] == experiment]
    assert reasons and all(reason in why for why in reasons)
    assert max(planned.sandbox_for(case).vcpus for case in planned.cases) <= 4


def test_coverage_repeats_a_short_load_for_the_papers_ten_minutes(declared):
    cases = [each for each in declared["anjali2020", "paper"]["workload_cases"] if "coverage" in each["observers"]]
    assert [each["repeat_for"] for each in cases if each["benchmark"] != "startup"] == [600] * 4


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "metric: host_cpu_system",
            "metric: host_cpu_sytem",
            "has no metric 'host_cpu_sytem'. Did you mean host_cpu_system?",
        ),
        ("metric: host_cpu_system", "metric: profile_memory", "the experiment throughput has no metric"),
        ("variant: kata_dax", "variant: kata_dux", "there is no platform 'kata_dux'. Did you mean kata_dax?"),
        ("is: within 10%", "is: near 10%", "there is no operator 'near'"),
    ],
)
def test_a_wrong_claim_is_refused_with_its_line_before_the_node_is_contacted(tmp_path, old, new, cause):
    text = (SHIPPED / "lee2023.yml").read_text()
    (tmp_path / "claims.yml").write_text(text.replace(old, new))
    settings = {"study_claims": tmp_path / "claims.yml", "ansible_ssh_executable": "/bin/false"}
    done = play("playbooks/lee2023.yml", "-i", "node,", **settings)
    assert done.returncode == 2
    assert f"claims.yml: line {text[: text.index(old)].count(chr(10)) + 1}: " in done.stdout
    assert cause in done.stdout


def test_a_misspelt_tag_is_refused():
    done = play("playbooks/lee2023.yml", "-i", "node,", "-t", "fio,profle", ansible_ssh_executable="/bin/false")
    assert "No experiment has the tag profle. Did you mean profile?" in done.stdout


@pytest.fixture
def papers_server(node):
    """The manual's: two sockets of 24 cores, Ubuntu's huge pages, and a fast link to a peer."""
    layouts.described_node(node, Shape(sockets=2, cores=24, node_gib=128).machine())
    node["disk_free"] = node["storage"]["free"] = 400 << 30
    node["provenance"]["memory"]["transparent_huge_pages"] = "always [madvise] never"
    node["provenance"]["nics"] = {"eth0": {"bits_per_second": 25 * 10**9}}
    node["provenance"]["test_disk"]["device"] = "nvme0n1"
    hosts = {"groups": {"peers": ["peer"], "all": ["node", "peer"]}, "ansible_play_hosts_all": ["node"]}
    return hosts | {"inventory_hostname": "node", "testbed_interface": "eth0", "pin_set": "portable"}


def estimated_hours(name, planned, node, usual):
    """What --check says: if every case stops at once, as expected, and if none stops early."""
    found = outlooks(read_study(SHIPPED / f"{name}.yml"), planned, node["provenance"])
    asked, unread = Repetitions(6, usual, 2 * usual), judgeable.unread_cases(planned, found)
    said = (
        forecast.describe(planned, 0, [], repetitions=each, unread=unread)
        for each in (Repetitions.fixed(6), asked, Repetitions.fixed(usual))
    )
    times = (re.search(r"Estimated time: (\d+):(\d+)", each).groups() for each in said)
    return [int(hours) + int(minutes) / 60 for hours, minutes in times]


def test_all_six_studies_are_expected_to_fit_one_lease(plan, declared, node, papers_server):
    rows, counted = {}, set()
    for name in NAMES:
        planned = plan(name, "default", **papers_server)
        assert planned.repetitions >= 6
        counted |= set(map(base_platform, planned.platforms))
        rows[name] = estimated_hours(name, planned, node, int(declared[name, "default"]["campaign_repetitions"]))
    rows["all"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    with_osv = plan("vanrijn2021", "default", **papers_server, pin_accept_unknown=["osv"])
    rows["vanrijn2021 with OSv"] = estimated_hours("vanrijn2021", with_osv, node, 6)
    print(*(f"{name}: {', '.join(f'{hours:.1f}' for hours in row)} h" for name, row in rows.items()), sep="\n")
    assert {"gvisor", "kata", "qemu", "firecracker", "cloud_hypervisor"} <= counted
    assert rows["all"][0] < rows["all"][1] < 16
    assert rows["vanrijn2021 with OSv"][1] - rows["vanrijn2021"][1] < 3


def unjudgeable(name, planned, node):
    found = outlooks(read_study(SHIPPED / f"{name}.yml"), planned, node["provenance"])
    return {each.claim: each.why_not for each in found if each.why_not}


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_counts_as_judgeable_what_a_plan_for_such_a_server_can_judge(plan, node, papers_server, name):
    study = read_study(SHIPPED / f"{name}.yml")
    expected = {each.name for each in study.claims if study_tables.kind(study, each) != study_tables.BY_DEFAULT}
    found = unjudgeable(name, plan(name, "default", **papers_server), node)
    assert {claim: why for claim, why in found.items() if claim not in expected} == {}
    assert set(found) == expected


def test_two_switches_and_the_old_runtimes_make_130_of_the_first_142_claims_judgeable(plan, node, papers_server):
    switches, count = {"ansible_check_mode": True, "coverage_reboot": True, "pin_accept_unknown": ["osv"]}, 0
    for name in sorted(set(NAMES) - {"agache2020"}):
        study = read_study(SHIPPED / f"{name}.yml")
        found = unjudgeable(name, plan(name, "default", **papers_server, **switches), node)
        count += sum(
            each.name not in found or study_tables.kind(study, each) == study_tables.OLD for each in study.claims
        )
    assert count >= 130


@pytest.mark.parametrize(
    ("name", "claim", "change", "why"),
    [
        ("felter2014", "line_rate", {"testbed_peer": "none"}, "second machine"),
        ("felter2014", "linpack_docker", {"campaign_repetitions": 3}, "needs 6 runs"),
        ("lee2023", "kata_is_slowest", {}, "DAX"),
        ("anjali2020", "primes_cost_nothing", {"limit": "native,docker"}, "gvisor was not selected. 1 of its 3 checks"),
    ],
)
def test_why_a_plan_cannot_judge_a_claim(plan, node, papers_server, name, claim, change, why):
    planned = plan(name, "default", **papers_server | change)
    planned = replace(planned, repetitions=change.get("campaign_repetitions", planned.repetitions))
    assert why in unjudgeable(name, planned, node)[claim]


@pytest.mark.parametrize("name", NAMES)
def test_no_claim_can_be_judged_under_smoke(plan, node, papers_server, name):
    planned = replace(plan(name, "smoke", **papers_server), repetitions=10)
    assert len(unjudgeable(name, planned, node)) == len(read_study(SHIPPED / f"{name}.yml").claims)


def test_anjalis_ten_instances_share_ten_cores_and_lees_kata_has_cpus_beside_its_vcpu(plan, node, papers_server):
    anjali, lee = (plan(name, "default", **papers_server) for name in ("anjali2020", "lee2023"))
    [ten] = [anjali.sandbox_for(case) for case in anjali.cases if re.fullmatch("cpu .*=10", case.name)]
    assert (ten.vcpus, len(ten.cpus), ten.more_instances) == (1, 20, [ten.cpus] * 9)
    assert whole_cores(anjali.cores, ten.cpus) == set(ten.cpus)
    assert {len(lee.sandbox_for(case).spare_cpus) for case in lee.cases} == {3}
    assert all({"--invalidate=0", "--end_fsync=0"} <= set(case.command) for case in lee.cases)
