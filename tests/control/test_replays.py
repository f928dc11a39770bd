"""A stored campaign, planned again for another node."""

import hashlib
import json
import shutil
from dataclasses import replace

import pytest
import yaml
from support.playbooks import ROOT

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.planning import experiments
from isobench_control.planning.plans import make_plan
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.replays import Replay
from isobench_control.planning.request import Request
from isobench_control.workloads.drafts import declare

IDENTITY = {"name": "first", "id": "1", "seed": 1}


def installed(request, node):
    """The state once the node has all that it wants."""
    for want in resolve(request, node).all_wanted:
        if want.kind == "package":
            node["packages"][want.name] = "1"
            continue
        digest = hashlib.sha256(want.name.encode()).hexdigest()
        entry = {"name": want.name, "sha256": digest, "path": f"/store/{want.name}-{digest[:12]}", "built": "2031"}
        node["store"].append(
            entry | {"recipe": want.recipe_id, "packages": {"runsc": "1"}, "programs": {"runsc": "runsc"}}
        )
    return resolve(request, node)


@pytest.fixture
def store(variables, declaration, node, tmp_path):
    def store(benchmark, limit="native,gvisor", **settings):
        drafts = declare(declaration(benchmark), variables(**settings))
        request = Request(variables(limit, workload_cases=drafts, **settings))
        state = installed(request, node)
        plan = make_plan(IDENTITY, "node", request.settings, state, state.cases)
        (folder := tmp_path / "first/nodes/node").mkdir(parents=True)
        (folder / "plan.json").write_text(json.dumps(plan.to_json()))
        (folder / "lock.yml").write_text(yaml.safe_dump(state.lock.to_json()))
        (folder / "provenance.json").write_text("{}")
        (folder / "experiment.json").write_text(
            json.dumps(experiments.recorded(request, list(state.platforms)).to_json())
        )
        return folder

    return store


@pytest.fixture
def replay(variables):
    def replay(folder, node, limit=None):
        given = variables(
            **Replay.read(folder).settings() | {"campaign_platforms": limit}, isobench_replay={"folder": str(folder)}
        )
        state = resolve(Request(given), node)
        return state, make_plan(IDENTITY, "node", Settings.read(given), state, state.cases)

    return replay


@pytest.mark.parametrize("benchmark", ["fio", "http", "memcached", "stream", "startup", "density", "snapshot"])
def test_on_the_same_node_it_is_the_same_plan(store, replay, node, benchmark):
    folder = store(
        benchmark, "gvisor" if benchmark == "snapshot" else "native,gvisor", campaign_profile="smoke", campaign_warmup=2
    )
    state, plan = replay(folder, node)
    # A version is learnt from the lock, which the first plan was made without.
    platforms = {word: replace(platform, versions={}) for word, platform in plan.platforms.items()}
    assert replace(plan, platforms=platforms) == Replay.read(folder).plan
    assert (state.all_wanted, state.to_hold) == ([], None)


@pytest.mark.parametrize("kernels", ["minimal", "minimal,general"])
def test_each_case_boots_the_kernel_that_it_had(store, replay, node, kernels):
    node["programs"]["packaged"]["qemu-system-x86_64"] = {"path": "/usr/bin/qemu", "sha256": "0" * 64}
    folder = store("startup", "qemu", startup_kernel=kernels)
    (state, plan), stored = replay(folder, node), Replay.read(folder).plan
    assert (plan.images, state.all_wanted) == (stored.images, [])
    assert list(map(plan.platforms["qemu"].kernel_for, plan.cases)) == list(
        map(stored.platforms["qemu"].kernel_for, stored.cases)
    )


def test_on_a_larger_node_it_keeps_its_commands_and_is_placed_anew(store, replay, server):
    folder = store("redis", redis_clients=10)
    state, plan = replay(folder, server("epyc"))
    (before,), (now,) = Replay.read(folder).plan.cases, plan.cases
    assert replace(now, client=replace(now.client, cpus=before.client.cpus), sandbox=before.sandbox) == before
    assert len(now.client.cpus) > len(before.client.cpus)
    assert any("redis.lua" in want.recipe["files"] for want in state.all_wanted if "redis" in want.name)


def test_a_variant_needs_no_definition_here_and_can_be_left_out(store, replay, node):
    variant = {"flags": ["--debug"], "options": {"platform": "ptrace"}}
    folder = store("fio", "native,gvisor_mine", platform_gvisor_mine=variant)
    for _ in range(2):  # the second time, as an earlier release would have stored it
        platform = replay(folder, node)[1].platforms["gvisor_mine"]
        assert (platform.flags, platform.options["platform"]) == (["--debug"], "ptrace")
        (folder / "experiment.json").unlink(missing_ok=True)
    assert list(replay(folder, node, "native")[1].platforms) == ["native"]
    with pytest.raises(Refusal, match="did not run on docker"):
        replay(folder, node, "docker")


def test_an_image_whose_recipe_is_lost_is_refused_by_name(store, replay, node):
    (folder := store("redis")).joinpath("experiment.json").unlink()
    with pytest.raises(Refusal, match=r"userland_with_redis.* not in the cache"):
        replay(folder, node | {"store": []})


def test_a_campaign_of_the_first_release_is_planned_with_its_locked_packages(replay, node, tmp_path):
    folder = shutil.copytree(ROOT / "tests/analysis/formats/1", tmp_path / "released") / "nodes/localhost"
    state, plan = replay(folder, node, "native")
    assert [case.command for case in plan.cases] == [case.command for case in Replay.read(folder).plan.cases]
    agent, userland = state.all_wanted
    assert (agent.locked, userland.locked) == (None, Replay.read(folder).lock.images[userland.name])
