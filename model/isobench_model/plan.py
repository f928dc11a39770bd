"""The plan that the controller sends, as the runner reads it. It leaves out what has its default."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar

Json = dict[str, Any]
_Record = TypeVar("_Record", "Size", "Platform", "Case", "Client", "Peer", "Tenants", "Conditions")
USUAL_MTU = 1500
TOOLS_IMAGE, GCOV_IMAGE = "observers", "gcov_kernel"
GUESSED_REBOOT = 180  # seconds, until one has been timed


@dataclass(frozen=True)
class Size:
    vcpus: int
    cpus: list[int]
    memory: int | None
    guest_memory: int  # a VM needs a size even when memory is unlimited
    more_instances: list[list[int]] = field(default_factory=list)  # the CPUs of each but the first
    numa: str = "inherit"
    memory_nodes: list[int] = field(default_factory=list)
    huge_pages: str = "inherit"
    spare_cpus: list[int] = field(default_factory=list)  # for the threads of all instances' VMMs that are no vCPU

    def instances(self) -> list[Size]:
        return [replace(self, cpus=cpus, more_instances=[]) for cpus in (self.cpus, *self.more_instances)]


@dataclass(frozen=True)
class Platform:
    name: str
    driver: str
    options: Json
    programs: dict[str, str]
    versions: dict[str, str]  # by component, where known
    unsupported: dict[str, str]  # reasons, by `case_key`
    emulated: bool


@dataclass(frozen=True)
class Client:
    command: list[str]
    load: list[str]
    ports: list[int]  # the server is up once it listens on the first
    cpus: list[int]  # where it runs when there is no peer


@dataclass(frozen=True)
class Tenants:
    """A steady and a disruptive one, in that order, which contend for a resource."""

    resource: str
    capacity: float  # CPUs, bytes, IOPS or bit/s
    limits: list[float]  # of each, in the same unit; none in a control, and for the network
    memory: list[int | None]
    arguments: list[list[str]]  # which each adds to the case's command


@dataclass(frozen=True)
class Conditions:
    """The limits under which a calibration measures. Zero is none."""

    cpus: float = 0
    read_iops: int = 0
    link_rate: int = 0  # bit/s, towards the sandbox

    def __bool__(self) -> bool:
        return any((self.cpus, self.read_iops, self.link_rate))


@dataclass(frozen=True)
class Case:
    benchmark: str
    name: str
    image: str
    command: list[str]
    prepare: list[str]
    target: str  # where the command runs: "disk" (the test disk) or "root" (the sandbox's own filesystem)
    files: dict[str, int]  # sizes by name; the runner writes them on the test disk, `prepare` on the root filesystem
    network: bool
    duration: float
    time_limit: float
    sandbox: Size
    client: Client | None = None  # with one, `command` is a server
    setup: list[str] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    space: int = 0  # bytes that it writes, on a disk that lasts one trial
    addressed: bool = False  # whether its commands hold <server> or <peer>
    mtu: int = USUAL_MTU
    socket_buffer: int = 0
    per_byte: bool = False
    drop: str = "none"  # whose caches are emptied after `setup`: guest, host or both
    fresh: bool = False  # whether `setup` runs in a sandbox of its own
    starts: int = 0
    observers: list[str] = field(default_factory=list)
    tenants: Tenants | None = None
    direct_files: list[str] = field(default_factory=list)  # patterns for those that it opens with O_DIRECT
    weighed: bool = False  # whether its idle memory is recorded, as it also is where starts are timed
    conditions: Conditions = Conditions()

    def sizes(self) -> list[Size]:
        if not self.tenants:
            return self.sandbox.instances()
        sizes = zip(self.sandbox.instances(), self.tenants.memory, strict=True)
        return [replace(size, memory=memory, guest_memory=memory or size.guest_memory) for size, memory in sizes]


@dataclass(frozen=True)
class Peer:
    interface: str  # this machine's, on the network that node and peer share
    lane: int  # the first that the peer and its nodes use there
    seat: int = 0  # the node's place in the inventory


@dataclass(frozen=True)
class Plan:
    campaign: str
    id: str
    node: str
    seed: int
    repetitions: int
    reset: str
    prefix: str
    disk_dir: str
    images: dict[str, str]
    platforms: list[Platform]
    cases: list[Case]
    peer: Peer | None
    tuning: dict[str, str] = field(default_factory=dict)
    disk_device: str | None = None
    tool_cpus: list[int] = field(default_factory=list)  # where the observers' tools run
    covered: list[str] = field(default_factory=list)  # folders of the kernel's source; none is all
    attempts: dict[int, int] = field(default_factory=dict)  # by position, for trials that are to have more than one

    @classmethod
    def from_json(cls, plan: Json) -> Plan:
        return cls(
            **{key: plan[key] for key in ("campaign", "id", "node", "seed", "repetitions", "reset", "prefix")},
            disk_dir=plan["disk_dir"],
            images=plan["images"],
            platforms=[_record(Platform, {**entry, "name": name}) for name, entry in sorted(plan["platforms"].items())],
            cases=[_case(case, plan["sandbox"]) for case in plan["cases"]],
            peer=_record(Peer, plan["peer"]) if "peer" in plan else None,
            tuning=plan.get("tuning", {}),
            disk_device=plan.get("disk_device"),
            tool_cpus=plan.get("observing", {}).get("cpus", []),
            covered=plan.get("observing", {}).get("directories", []),
            attempts={int(position): count for position, count in plan.get("attempts", {}).items()},
        )

    def block(self) -> list[tuple[Platform, Case]]:
        return [
            (platform, case)
            for platform in self.platforms
            for case in self.cases
            if case_key(case.benchmark, case.name) not in platform.unsupported
        ]

    def sandbox_cpus(self) -> set[int]:
        return {cpu for case in self.cases for size in case.sandbox.instances() for cpu in size.cpus + size.spare_cpus}

    def cpus(self) -> list[int]:
        """All that any trial uses."""
        clients = (case.client.cpus for case in self.cases if case.client)
        return sorted(self.sandbox_cpus().union(self.tool_cpus, *clients))


def campaign_folder(plan: Json) -> Path:
    return Path(plan["prefix"], plan.get("kind", "campaigns"), plan["id"])


def case_key(benchmark: str, name: str) -> str:
    return f"{benchmark} {name}"


def untried_platforms(tryout: Json, passed: Json) -> dict[str, str]:
    """The fingerprint of each that has not `passed` with these programs and options, and with or without a network."""
    fingerprints = {
        name: hashlib.sha256(json.dumps([platform, tryout["cases"][0]["network"]], sort_keys=True).encode()).hexdigest()
        for name, platform in tryout["platforms"].items()
    }
    return {name: fingerprint for name, fingerprint in fingerprints.items() if passed.get(name) != fingerprint}


def _case(case: Json, usual_sandbox: Json) -> Case:
    parts = {
        "sandbox": _record(Size, case.get("sandbox", usual_sandbox)),
        "client": _record(Client, case["client"]) if "client" in case else None,
        "tenants": _record(Tenants, case["tenants"]) if "tenants" in case else None,
        "conditions": _record(Conditions, case.get("conditions", {})),
    }
    return _record(Case, case | parts)


def _record(kind: type[_Record], values: Json) -> _Record:
    return kind(**{each.name: values[each.name] for each in fields(kind) if each.name in values})
