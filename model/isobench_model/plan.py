"""The plan: all that one node is asked to run. The controller stores it as plan.json, and sends it to the runner."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from .codec import ALWAYS_WRITTEN, Record
from .codec import Json as Json
from .schedule import Schedule
from .topology import Core, whole_cores

USUAL_MTU = 1500
TOOLS_IMAGE, GCOV_IMAGE, NODE_TOOLS_IMAGE = "observers", "gcov_kernel", "node_tools"
AGENT_IMAGE, GUEST_KERNEL, MINIMAL_KERNEL = "agent", "guest_kernel", "minimal_kernel"
SETTLING = 0.4  # of each of the tenants' steps, in which its load starts and nothing is measured
GUESSED_REBOOT = 180  # seconds, until one has been timed
MOST_IDLE_SANDBOXES, MOST_RUNS = 1000, 10_000

KernelKind = Literal["general", "minimal"]


@dataclass(frozen=True)
class Size(Record):
    """A sandbox's CPUs and memory."""

    vcpus: int
    cpus: list[int]
    memory: int | None  # None is unlimited
    guest_memory: int  # a VM needs a size even when memory is unlimited
    more_instances: list[list[int]] = field(default_factory=list)  # the CPUs of each but the first
    numa: Literal["inherit", "local", "interleave"] = "inherit"
    memory_nodes: list[int] = field(default_factory=list)
    huge_pages: Literal["inherit", "always", "never"] = "inherit"
    spare_cpus: list[int] = field(default_factory=list)  # for the threads of all instances' VMMs that are no vCPU

    def instances(self) -> list[Size]:
        return [replace(self, cpus=cpus, more_instances=[]) for cpus in (self.cpus, *self.more_instances)]

    def all_cpus(self) -> set[int]:
        """Those of all its instances, and the spare ones."""
        return set(self.cpus).union(self.spare_cpus, *self.more_instances)


@dataclass(frozen=True, kw_only=True)
class Platform(Record):
    driver: str
    options: dict[str, Any]  # each driver has its own
    programs: dict[str, str]  # paths on the node, by name
    versions: dict[str, str]  # by component, where known
    unsupported: dict[str, str]  # by `case_key`, why it does not run that case; empty where a study does not ask it to
    emulated: bool
    tree: str = ""  # the store's entry in whose Debian tree its programs run; without one, they run on the node itself
    # What the user adds. Each driver says where it goes.
    flags: list[str] = field(default_factory=list)
    config: dict[str, Any] = field(default_factory=dict)
    kernel: str = GUEST_KERNEL  # of a guest: a key of the plan's `images`
    kernel_arguments: list[str] = field(default_factory=list)
    minimal_kernel: str = ""  # the same, for the cases that ask for one; empty if it boots none of them

    def kernel_for(self, case: Case) -> str:
        return (case.guest_kernel == "minimal" and self.minimal_kernel) or self.kernel


@dataclass(frozen=True, kw_only=True)
class RuntimeRelease(Record):
    component: str  # its key in the lock
    version: str  # as its makers spell it
    released: str = ""  # the date, where it is known
    newer: str = ""  # the setting that gives a newer one

    def __str__(self) -> str:
        released = f"released {self.released}" if self.released else "release date unknown"
        return f"{self.component} {self.version}, {released}" + (f"; {self.newer}" if self.newer else "")


@dataclass(frozen=True, kw_only=True)
class LeftOut(Record):
    """Why a platform that was selected does not run."""

    cause: str
    remedy: str = field(default="", metadata=ALWAYS_WRITTEN)


@dataclass(frozen=True, kw_only=True)
class Client(Record):
    command: list[str]
    load: list[str]  # fills the server with data, ahead of `command`
    load_warmup: float = 0  # the seconds at the end of `load` that are a warm-up
    ports: list[int]  # the server is up once it listens on the first
    cpus: list[int]  # where it runs when there is no peer
    threads: int  # the most CPUs that it can keep busy
    image: str = ""  # a key of the plan's `images`, if it is not the server's


@dataclass(frozen=True, kw_only=True)
class Warmup(Record):
    """Untimed work ahead of the command. It runs so often, and then until so many seconds have passed."""

    command: list[str] = field(default_factory=list)  # the measured one, if empty
    runs: int = 1
    seconds: float = 0


@dataclass(frozen=True, kw_only=True)
class Tenants(Record):
    """A steady and a disruptive one, in that order, which contend for a resource."""

    resource: Literal["cpu", "memory", "disk", "network"]
    scenario: str
    step: int  # seconds for which the disruptive one holds each load
    threshold: float  # the share of its performance that the steady one may lose and still count as undisturbed
    capacity: float  # CPUs, bytes, IOPS or bit/s; 0 for a disk whose IOPS each trial measures
    limits: list[float]  # of each, in the same unit, or else as shares; none in a control, and for the network
    memory: list[int | None]
    arguments: list[list[str]]  # which each adds to the case's command
    steady: float  # the steady one's load, as a share of the capacity
    ramp: list[float]  # the disruptive one's at each step
    warmup_steps: int = 1  # ahead of the baseline's


@dataclass(frozen=True, kw_only=True)
class Conditions(Record):
    """The limits under which a calibration measures. Zero is none."""

    cpus: float = 0
    read_iops: int = 0
    link_rate: int = 0  # bit/s, towards the sandbox

    def __bool__(self) -> bool:
        return any((self.cpus, self.read_iops, self.link_rate))


@dataclass(frozen=True, kw_only=True)
class Density(Record):
    """Idle sandboxes that are started one after another, and all stay."""

    count: int
    memory: int  # the most that they may hold together; zero leaves it to the node
    cpus: list[list[int]]  # of each in turn


@dataclass(frozen=True, kw_only=True)
class Metric(Record):
    """A number that a workload's declaration takes from its output."""

    pattern: str = ""
    json: str = ""  # a path in the output, in place of a pattern
    unit: str = ""  # may be left to a pattern that captures it
    headline: bool = field(default=True, metadata=ALWAYS_WRITTEN)
    better: Literal["higher", "lower"] | None = None  # None leaves it to the unit


@dataclass(frozen=True, kw_only=True)
class Case(Record):
    """One benchmark with one value for each setting. docs/extending.md explains the keys that a declaration has too."""

    benchmark: str
    name: str
    packages: list[str] = field(default_factory=list, metadata=ALWAYS_WRITTEN)
    image: str  # a key of the plan's `images`
    target: Literal["root", "disk"]  # where the command runs: on the sandbox's own filesystem, or on the test disk
    network: bool
    uses: list[str] = field(default_factory=list, metadata=ALWAYS_WRITTEN)
    parser: str | None = field(default=None, metadata=ALWAYS_WRITTEN)
    settings: dict[str, Any] = field(default_factory=dict, metadata=ALWAYS_WRITTEN)
    command: list[str]  # an empty one does nothing
    files: dict[str, int]  # sizes by name; the runner writes them on the test disk, `prepare` on the root filesystem
    prepare: list[str]
    duration: float  # seconds that it is expected to take

    # How it runs:
    sandbox: Size | None = None  # None is the plan's; see `Plan.sandbox_for`
    client: Client | None = None  # with one, `command` is a server
    dataset: list[str] = field(default_factory=list)  # fills the working folder; on the test disk, once for all trials
    setup: list[str] = field(default_factory=list)
    runs: int = 1  # how often the command is timed in one sandbox; `duration` and `time_limit` are of all together
    warmup: Warmup | None = None  # the client's, if there is one
    env: dict[str, str] = field(default_factory=dict)
    space: int = 0  # bytes that it writes, on a disk that lasts one trial
    addressed: bool = False  # whether its commands hold <server> or <peer>
    observers: list[str] = field(default_factory=list)
    mtu: int = USUAL_MTU
    socket_buffer: int = 0
    drop: Literal["none", "guest", "host", "both"] = "none"  # whose caches are emptied after `setup`
    starts: int = 0  # how many starts of an empty sandbox are timed
    starts_with_network: bool = False
    guest_kernel: KernelKind = "general"
    density: Density | None = None
    snapshot: int | None = None  # the bytes of data that the sandbox holds when it is saved, if it is
    per_byte: bool = False  # whether the host's CPU cycles are counted
    fresh: bool = False  # whether `setup` runs in a sandbox of its own
    weighed: bool = False  # whether its idle memory is recorded, as it also is where starts are timed
    direct_files: list[str] = field(default_factory=list)  # patterns for those that it opens with O_DIRECT
    conditions: Conditions = Conditions()
    calibrates: bool = False
    tenants: Tenants | None = None

    # What its evidence must show, or else it is flagged:
    working_set: int = 0  # bytes that are meant to exceed the CPU's caches
    llc: int = 0  # bytes of last-level cache that the sandbox reaches; given with `working_set`
    uncached: bool = False  # the device must serve the bytes that it reports
    buffered: bool = False  # it uses the page cache by design
    random_reads: bool = False  # its reads are direct and random, so each must reach the device as a request of its own
    # It uses O_DIRECT and has no `direct_files`, as in method 1, so the host's `resident_bytes` are of all its files.
    # Only `migrations` sets this. It comes without `uncached` for mysql, whose buffered log is among those files.
    unnamed_direct_files: bool = False

    # How its output is read:
    expect: list[str] = field(default_factory=list)
    in_flight: int = 0
    least_in_flight: float = 0
    rate: float = 0  # the requests a second that the client is to send, whatever the server does
    omit: str = ""
    revised: list[str] = field(default_factory=list)  # the settings whose values method 1 did not have
    metrics: dict[str, Metric] = field(default_factory=dict)
    record: dict[str, str] = field(default_factory=dict)
    fails_on: str = ""
    headline: list[str] = field(default_factory=list)

    time_limit: float

    @property
    def key(self) -> str:
        return case_key(self.benchmark, self.name)

    @property
    def client_image(self) -> str:
        return (self.client and self.client.image) or self.image

    @property
    def dataset_key(self) -> tuple[str, ...]:
        """Cases that agree in this share one dataset."""
        return (self.image, repr(sorted(self.env.items())), *self.dataset)

    @property
    def dataset_limit(self) -> float:
        """The seconds that making its dataset may take. Its `duration`, and so its time limit, leaves that out."""
        return 10 * self.time_limit if self.dataset else 0

    @property
    def warmup_limit(self) -> float:
        """The seconds that its warm-up may take."""
        return self.warmup.seconds + self.warmup.runs * self.time_limit if self.warmup else 0

    @property
    def is_timed_by_the_agent(self) -> bool:
        """Whether a result is a time or a size of which the agent's own is a part."""
        return bool(self.starts or self.weighed or not (self.metrics or self.parser or self.tenants))

    @property
    def tenants_revision(self) -> int:
        """Of the way in which its tenants are loaded, limited and scored. The first one stored no number."""
        return int(self.settings.get("revision", 1))

    @property
    def is_direct(self) -> bool:
        """Whether it opens files with O_DIRECT."""
        return bool(self.direct_files) or self.unnamed_direct_files


@dataclass(frozen=True, kw_only=True)
class Peer(Record):
    """The second machine, which runs the clients."""

    host: str
    interface: str  # this machine's, on the network that node and peer share
    lane: int  # the number of the first subnet that the peer and its nodes use there
    lanes: int  # how many subnets they may use
    seat: int  # the node's place in the inventory


@dataclass(frozen=True, kw_only=True)
class Observing(Record):
    """Where the observers' tools run, and the settings of those observers that the plan uses."""

    profile_rules: list[dict[str, Any]] | None = None  # as the user wrote them
    subsystems: dict[str, list[str]] | None = None  # for hap: patterns of kernel functions
    epss: dict[str, float] | None = None  # for hap: by kernel function
    directories: list[str] | None = None  # for coverage: folders of the kernel's source; an empty list is all
    functions: list[str] | None = None  # for coverage
    cpus: list[int] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Study(Record):
    name: str
    left_out: dict[str, str]  # by the name of a case, why it does not run


@dataclass(frozen=True, kw_only=True)
class Plan(Record):
    campaign: str
    id: str
    seed: int
    node: str
    method: int = 1
    profile: str
    reset: Literal["caches", "none", "reboot"]
    repetitions: int
    prefix: str
    disk_dir: str
    sandbox: Size  # of each case that has none of its own
    cores: list[Core] = field(default_factory=list)  # the node's, as it is tuned
    images: dict[str, str]  # paths on the node, by name
    platforms: dict[str, Platform]
    left_out: dict[str, LeftOut]
    releases: list[RuntimeRelease] = field(default_factory=list)
    peer: Peer | None = None
    tuning: dict[str, str] = field(default_factory=dict)
    disk_device: str | None = None
    observing: Observing = field(default_factory=Observing)
    study: Study | None = None
    cases: list[Case]
    schedule: Schedule | None = None  # without one, every case runs in every block
    attempts: dict[int, int] = field(default_factory=dict)  # by position, for trials that are to have more than one
    ended_by_deadline_after: int | None = None  # so many trials
    kind: Literal["campaigns", "tryouts", "peering"] = "campaigns"  # the folder that it has on a node or a peer

    @property
    def folder(self) -> Path:
        """On the machine that runs it."""
        return Path(self.prefix, self.kind, self.id)

    def block(self) -> list[tuple[str, Case]]:
        """The platform and the case of each trial in one repetition, before they are shuffled."""
        return [
            (name, case)
            for name in sorted(self.platforms)
            for case in self.cases
            if case.key not in self.platforms[name].unsupported
        ]

    def sandbox_for(self, case: Case) -> Size:
        return case.sandbox or self.sandbox

    def sizes(self, case: Case) -> list[Size]:
        """Of each sandbox that runs at once."""
        instances = self.sandbox_for(case).instances()
        if not case.tenants:
            return instances
        sizes = zip(instances, case.tenants.memory, strict=True)
        return [replace(size, memory=memory, guest_memory=memory or size.guest_memory) for size, memory in sizes]

    def sandbox_cpus(self) -> set[int]:
        idle = (cpus for case in self.cases if case.density for cpus in case.density.cpus)
        return {cpu for case in self.cases for cpu in self.sandbox_for(case).all_cpus()}.union(*idle)

    def sandbox_threads(self) -> set[int]:
        """With the other threads of their cores."""
        return whole_cores(self.cores, self.sandbox_cpus())

    def cpus(self) -> list[int]:
        """All that any trial uses."""
        clients = (case.client.cpus for case in self.cases if case.client)
        return sorted(self.sandbox_cpus().union(self.observing.cpus, *clients))

    def untried_platforms(self, passed: dict[str, str]) -> dict[str, str]:
        """The fingerprint of each that has not `passed` with these programs and options, with a network or without."""
        fingerprints = {name: self._fingerprint(platform) for name, platform in self.platforms.items()}
        return {name: each for name, each in fingerprints.items() if passed.get(name) != each}

    def _fingerprint(self, platform: Platform) -> str:
        tried = json.dumps([platform.to_json(), self.cases[0].network], sort_keys=True)
        return hashlib.sha256(tried.encode()).hexdigest()


def case_key(benchmark: str, name: str) -> str:
    return f"{benchmark} {name}"
