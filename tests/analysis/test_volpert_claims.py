"""From the samples that eBPF prints on the host to the verdicts, in a world like the paper's and in its opposite."""

import json

import numpy as np
import pytest

from analysis import records
from isobench import load, load_study
from isobench.claims.reading import SHIPPED, read_study
from isobench_control.workloads.scenarios import SCENARIOS

STUDY = read_study(SHIPPED / "volpert2024.yml")
VARIANTS = {"podman": "podman", "gvisor": "gvisor_cached", "kata": "kata"}
CAPACITIES = {"cpu": 32, "disk": 15000, "memory": 2**36, "network": 1e9}
STEPS, SAMPLES_A_STEP = 6, 5
NEVER_FIRM = {"an_overcommitted_network_degrades": "inconclusive"}  # the paper does not state its flows
KEPT_IN_TABLE_4 = {
    ("cpu", "escape"): {"gvisor": 0.85, "kata": 0.99, "podman": 0.84},
    ("cpu", "overcommit"): {"gvisor": 0.89, "kata": 0.80, "podman": 0.90},
    ("network", "overcommit"): {"gvisor": 0.87, "kata": 0.94, "podman": 0.86},
}


def like_the_paper(resource, scenario, platform, load):
    """The share of its baseline that the steady tenant keeps, and the disruptive one's use."""
    taken = min(load, SCENARIOS[scenario].disruptive_limit)
    if resource == "disk" and load:  # it falls at once, and Kata's has recovered by the end
        recovered = (platform == "kata" or scenario == "steal") and load >= SCENARIOS[scenario].disruptive_limit
        return 0.97 if recovered else 0.2, taken
    return np.interp(load, [0.5, 0.75], [1, KEPT_IN_TABLE_4.get((resource, scenario), {}).get(platform, 1)]), taken


def its_opposite(resource, scenario, platform, load):
    """The disk is shared well, no unused share is given away, and a tenant is killed once memory runs out."""
    if resource == "memory":
        return (1 if load < 0.6 or scenario == "steal" else 0), min(load, 0.5) if scenario == "steal" else load
    loses = {"cpu": 0.5 if platform == "kata" else 0.3, "disk": 0, "network": 0.2 if scenario == "harmony" else 0}
    return 1 - loses[resource] * (load > 0.2), min(load, 0.5)


def samples(resource, uses):
    """`uses` has both tenants' shares at each step. One more step comes first, to warm up."""
    levels = np.repeat([uses[0], *uses], SAMPLES_A_STEP, axis=0) * CAPACITIES[resource]
    if resource == "memory":
        rows = levels
    else:
        sums = np.cumsum(levels, axis=0) / SAMPLES_A_STEP * (1e9 if resource == "cpu" else 1)
        rows = np.hstack([sums, np.zeros_like(sums)])
    timed = ([(at + 1) * 10**9 // SAMPLES_A_STEP, *map(round, row)] for at, row in enumerate(rows))
    return "".join(json.dumps({"type": "value", "data": row}) + "\n" for row in timed)


def planned(resource, scenario, revision):
    shares = SCENARIOS[scenario]
    tenants = {"resource": resource, "scenario": scenario, "step": 1, "threshold": 0.05, "limits": []}
    tenants |= {"capacity": CAPACITIES[resource], "memory": [None, None], "arguments": [[], []]}
    tenants["steady"] = shares.steady_load * shares.steady_limit
    tenants["ramp"] = list(np.linspace(0, shares.disruptive_load * shares.disruptive_limit, STEPS + 1))
    case = {"benchmark": "isolation", "name": f"{resource} {resource}-{scenario}", "observers": ["tenants"]}
    revised = {"settings": {"revision": 2, "cpus": "all", "kata_vcpus": "limit"}, "revised": ["revision"]}
    return case | {"tenants": tenants} | (revised if revision == 2 else {})


def write(campaign, world, resources=tuple(CAPACITIES), revision=2):
    experiments = {name: STUDY.experiments[name] for name in resources}
    cases = [planned(name, each, revision) for name, own in experiments.items() for each in own.settings["scenario"]]
    campaign.plan(platforms={name: {} for name in VARIANTS.values()}, cases=cases, sandbox={"vcpus": 32})
    trials = [(case, name) for case in cases for name in experiments[case["tenants"]["resource"]].platforms]
    lines = []
    for position, (case, platform) in enumerate(trials * 6, 1):
        tenants, folder = case["tenants"], f"trials/{position:06d}"
        shares = [world(tenants["resource"], tenants["scenario"], platform, load) for load in tenants["ramp"]]
        uses = [(kept * tenants["steady"], taken) for kept, taken in shares]
        campaign.write(f"nodes/node1/{folder}/observer-tenants.json", samples(tenants["resource"], uses))
        line = {"position": position, "repetition": (position - 1) // len(trials) + 1, "folder": folder}
        line |= {"platform": VARIANTS[platform], "benchmark": "isolation", "case": case["name"]}
        line |= {"observed": {"tenants": {"began": 0}}, "evidence": records.evidence({"cpus": 32})}
        lines.append(json.dumps(records.line(**line)) + "\n")
    campaign.write("nodes/node1/journal.jsonl", "".join(lines))


def verdicts(study):
    return dict(zip(study.claims["claim"], study.claims["verdict"], strict=True))


def test_a_world_like_the_papers_reproduces_every_claim_and_its_figures(campaign):
    write(campaign, like_the_paper)
    study = load_study("volpert2024", campaign.path)
    assert verdicts(study) == {claim.name: "reproduced" for claim in STUDY.claims} | NEVER_FIRM
    [figure] = (figure for name, figure in study.figures.items() if name.startswith("figure-8-"))
    assert figure.data[["resource", "scenario"]].drop_duplicates().to_numpy().tolist() == [["cpu", "escape"]]
    isolation, timeline = figure.axes
    area, change = isolation.collections
    assert change.get_offsets().tolist() == [[50, pytest.approx(50)]]
    assert area.get_datalim(isolation.transData).intervalx.tolist() == [50, 75]
    steady, disruptive = timeline.lines
    assert steady.get_xydata()[-1].tolist() == pytest.approx([STEPS + 1, 0.85 * 50])
    assert max(disruptive.get_ydata()) == pytest.approx(50)


def test_its_opposite_contradicts_every_claim(campaign):
    write(campaign, its_opposite)
    expected = {claim.name: "contradicted" for claim in STUDY.claims} | NEVER_FIRM
    assert verdicts(load_study("volpert2024", campaign.path)) == expected


def test_the_first_revision_keeps_its_scores_and_gives_no_verdict(new_campaign):
    first, second = new_campaign("first", name="first"), new_campaign("second", name="second")
    write(first, like_the_paper, ["cpu"], revision=1)
    write(second, like_the_paper, ["cpu"])
    assert set(verdicts(load_study("volpert2024", first.path)).values()) == {"inconclusive", "not measured"}
    rows = load(first.path, second.path).query("metric == 'I_intFree' and platform == 'podman'")
    escape = rows[rows["case"] == "cpu cpu-escape"].groupby("setup")["value"].median().to_dict()
    # The use falls evenly from 0.5 to 0.42 over the last 0.25. Equation 6 takes a triangle of 0.09375 from both areas.
    assert escape == pytest.approx({"": (0.115 - 0.09375) / (0.125 - 0.09375), "revision=2": 0.115 / 0.125})


@pytest.mark.parametrize(("taken", "failed"), [(0.5, False), (0.75, True)])
def test_a_measured_capacity_that_the_tenants_exceed_gives_no_score(campaign, isobench, taken, failed):
    case = planned("disk", "overcommit", 2)
    uses = [(0.5, min(load, taken)) for load in case["tenants"]["ramp"]]
    case["tenants"]["capacity"] = 0
    campaign.plan(platforms={"podman": {}}, cases=[case])
    campaign.write("nodes/node1/trials/000001/observer-tenants.json", samples("disk", uses))
    seen = {"tenants": {"began": 0, "capacity": CAPACITIES["disk"], "write_size": 4096}}
    line = records.line(platform="podman", benchmark="isolation", case=case["name"], observed=seen)
    campaign.write("nodes/node1/journal.jsonl", json.dumps(line) + "\n")
    output = isobench("report", campaign.path, "--out", campaign.path).output
    assert ("125% of the disk's" in output, "I_plr" in output) == (failed, not failed)
