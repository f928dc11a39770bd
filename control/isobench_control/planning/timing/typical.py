"""Seconds that things take on a node that has shown nothing yet. docs/nodes.md says which were measured."""

from dataclasses import replace

from isobench_model.plan import GUESSED_REBOOT, Case, KernelKind, Plan, Platform

# To start one sandbox and to remove it, by driver.
_LAUNCH = {"native": 0.03, "lxc": 0.06, "bare": 0.1, "oci": 0.1, "podman": 0.23, "gvisor": 0.3, "docker": 0.4}
_LAUNCH |= {"gvisor_under_docker": 0.7, "kata": 2.5, "kata_on_firecracker": 2.5}
# A guest's, by its kernel. Agache's took 0.1 to 0.6 s from launch to exit with a minimal one.
_GUEST_LAUNCH, _EMULATED_GUEST_LAUNCH = {"general": 1.5, "minimal": 0.75}, 4.4
_EMULATED_NODE = 12  # times as long
_RESET = {"none": 0, "caches": 0.05, "reboot": GUESSED_REBOOT}
_NETWORK, _TOOL_START, _EMULATED_TOOL_START = 0.1, 0.3, 1.2
_IMPORT = 3  # of one image, into an engine that keeps none between campaigns
_IMPORTING = ("docker", "gvisor_under_docker")
_WRITING, _MAKING_A_DATASET = 400e6, 100e6  # B/s, on a SATA SSD
_OBSERVERS = {"cpu": 0.1, "mappings": 0.1, "tenants": 1, "profile": 1, "syscalls": 1, "seccomp": 1, "hap": 5}
_LCOV_FOR_A_KERNEL, _LCOV_FOR_A_FOLDER = 600, 40  # CPU-seconds for one capture


def launches(case: Case) -> float:
    """Of one trial, one after another. A bare start is two thirds of a sandbox that runs the agent."""
    idle = case.density.count if case.density else 0
    return 1 + case.fresh + (case.snapshot is not None) + 2 / 3 * (case.starts + idle)


def launch(platform: Platform, kernel: KernelKind = "general") -> float:
    if platform.options.get("accelerator") == "tcg":
        return _EMULATED_GUEST_LAUNCH
    return _LAUNCH.get(platform.driver, _GUEST_LAUNCH[kernel]) * (_EMULATED_NODE if platform.emulated else 1)


def preparation(plan: Plan, case: Case) -> float:
    """What a trial takes on any platform, ahead of its sandbox."""
    return _RESET[plan.reset] + _NETWORK * case.network


def work(platform: Platform, case: Case) -> float:
    """A trial's loading, warm-up and command."""
    if case.density:  # its duration stands for its launches
        return 0
    command = case.duration + (_EMULATED_TOOL_START if platform.emulated else _TOOL_START) * bool(case.duration)
    warmup = max(case.warmup.seconds, case.warmup.runs * command) if case.warmup else 0
    if platform.options.get("data") == "layered":
        case = replace(case, target="root")
    writing = 0 if keeps_files(case) else sum(case.files.values()) / _WRITING
    making = case.space / _MAKING_A_DATASET if case.dataset and case.target == "root" else 0
    return command + warmup + writing + making


def observing(plan: Plan, case: Case) -> float:
    """What the observers' tools take, ahead of the command and after it."""
    seconds = sum(_OBSERVERS.get(name, 0) for name in case.observers)
    if "coverage" in case.observers:  # one capture of the work, and one of the idle node
        capture = _LCOV_FOR_A_FOLDER * len(plan.observing.directories or ()) or _LCOV_FOR_A_KERNEL
        seconds += 2 * capture / max(len(plan.observing.cpus), 1)
    return seconds


def keeps_files(case: Case) -> bool:
    return bool(case.files) and case.target == "disk" and not case.space


def keeps_data(case: Case) -> bool:
    """Whether a campaign's first trial of it makes something that the later ones find."""
    return keeps_files(case) or (bool(case.dataset) and case.target == "disk")


def first_use(platform: Platform) -> float:
    """What the first trial with each image takes beyond the others."""
    return _IMPORT if platform.driver in _IMPORTING else 0


def once(plan: Plan) -> float:
    """What the first block takes beyond the others."""
    block = [(plan.platforms[name], case) for name, case in plan.block()]
    files = {
        (*case.files.items(), len(plan.sizes(case)), platform.driver not in _LAUNCH): sum(case.files.values())
        * len(plan.sizes(case))
        for platform, case in block
        if keeps_files(case)
    }
    datasets = {case.dataset_key: case.space for _, case in block if case.dataset and case.target == "disk"}
    imports = {
        (name, case.image, instance): first_use(plan.platforms[name])
        for name, case in plan.block()
        for instance in range(len(plan.sizes(case)))
    }
    return sum(files.values()) / _WRITING + sum(datasets.values()) / _MAKING_A_DATASET + sum(imports.values())
