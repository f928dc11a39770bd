"""What a node can do, decided by trying it. Each attempt runs in a child process and leaves nothing behind."""

from __future__ import annotations

import mmap
import os
import select
import shutil
import signal
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path

from . import cycles, kvm, libc, mounts, pagecache, tracefs
from .cgroups import Hierarchies
from .commands import ENVIRONMENT

_PATIENCE = 5


def _try_mounts() -> None:
    mounts.enter_private_namespace()
    folder = Path("/run")
    mounts.mount("tmpfs", folder, "tmpfs")
    (folder / "tree").mkdir()
    mounts.overlay(folder / "tree", folder)


def _try_cgroups() -> None:
    hierarchies = Hierarchies.mounted()
    for controller in ("cpuset", "memory"):
        root = hierarchies.root(controller)
        if not hierarchies.v1 and controller not in (root / "cgroup.controllers").read_text().split():
            raise OSError(f"the {controller} controller is not available")
        group = root / f"isobench-probe-{os.getpid()}"
        group.mkdir()
        group.rmdir()


def _try_namespaces() -> None:
    uts, ipc, pid, network = 0x4000000, 0x8000000, 0x20000000, 0x40000000
    libc.call("unshare", "unshare", uts | ipc | pid | network)


def _try_shaping() -> None:
    _try_namespaces()
    if tc := shutil.which("tc", path=ENVIRONMENT["PATH"]):  # else provisioning installs it
        shaping = "qdisc add dev lo root tbf rate 1mbit burst 16k latency 1ms"
        if (done := subprocess.run([tc, *shaping.split()], capture_output=True, text=True)).returncode:
            raise OSError(done.stderr.strip().rstrip("."))


def _try_ptrace() -> None:
    trace_me = 0
    libc.call("be traced", "ptrace", trace_me, 0, None, None)


def _try_huge_pages() -> None:
    huge = 0x40000
    mmap.mmap(-1, 2 << 20, mmap.MAP_PRIVATE | huge).close()


def _opening(device: str) -> Callable[[], None]:
    return lambda: os.close(os.open(device, os.O_RDWR))


def _try_cache_drop() -> None:
    pagecache.DROP_CACHES.open("w").close()


def _try_systemd() -> None:
    Path("/run/systemd/system").stat()


def _tracefs() -> Path:
    mounts.enter_private_namespace()
    return tracefs.mounted()


def _try_controller(v1_file: str, v2_name: str) -> Callable[[], None]:
    def attempt() -> None:
        hierarchies = Hierarchies.mounted()
        root = hierarchies.root(v1_file.partition(".")[0])
        if hierarchies.v1:
            (root / v1_file).stat()
        elif v2_name not in (root / "cgroup.controllers").read_text().split():
            raise OSError(f"the {v2_name} controller is not available")

    return attempt


def _try_function_tracing() -> None:
    with (_tracefs() / "available_filter_functions").open() as functions:
        if not functions.readline() or Path("/proc/sys/kernel/ftrace_enabled").read_text().strip() != "1":
            raise OSError("kernel.ftrace_enabled is off, or no function can be traced")
    _try_symbols()


def _try_symbols() -> None:
    with Path("/proc/kallsyms").open() as symbols:
        if not any(int(line.split()[0], 16) for line in symbols):
            raise OSError("the kernel hides its symbols; kernel.kptr_restrict must be below 2")


def _try_sampling() -> None:
    with cycles.counting(cycles.CPU_CLOCK) as counter:
        if not counter:
            raise OSError("perf_event_open is refused")
    _try_symbols()


def _try_bpf() -> None:
    Path("/sys/kernel/btf/vmlinux").stat()
    bpf, array_of_one = 321, struct.pack("4I", 2, 4, 4, 1)
    libc.call("make a BPF map", "syscall", bpf, 0, array_of_one, len(array_of_one))
    (_tracefs() / "events/raw_syscalls/sys_enter/id").read_text()


_UNCONFINED = "Run as root on the machine itself, not in an unprivileged container."
_VIRTUAL_NODE = "Without such a node, run `make lab-up` and add `-i inventories/lab`."
_ATTEMPTS: dict[str, tuple[Callable[[], None], str, str]] = {
    "mounts": (_try_mounts, "An overlay cannot be mounted in a private namespace", _UNCONFINED),
    "cgroups": (_try_cgroups, "Cgroups cannot be made", f"{_UNCONFINED} The cpuset and memory controllers must be on."),
    "namespaces": (_try_namespaces, "Namespaces cannot be made", _UNCONFINED),
    "ptrace": (_try_ptrace, "ptrace is refused", "Boot with kernel.yama.ptrace_scope below 3."),
    "cache_drop": (_try_cache_drop, "The page cache cannot be dropped", f"{_UNCONFINED} Or set campaign_reset=none."),
    "reboot": (_try_systemd, "Only systemd can resume a campaign after a reboot", "Set campaign_reset=caches."),
    "tun": (_opening("/dev/net/tun"), "A guest's network cannot be made", "Load the tun module."),
    "loop": (_opening("/dev/loop-control"), "A loop device cannot be made", "Load the loop module."),
    "shaping": (_try_shaping, "A link cannot be shaped", "Load the sch_tbf module."),
    "vhost_net": (_opening("/dev/vhost-net"), "vhost does not work", "Load the vhost_net module."),
    "vhost_vsock": (_opening("/dev/vhost-vsock"), "vsock does not work", "Load the vhost_vsock module."),
    "huge_pages": (_try_huge_pages, "No huge page is free", "Set tuning_reserved_huge_pages to sandbox_memory."),
    "perf": (_try_sampling, "perf cannot sample", _UNCONFINED),
    "bpf": (_try_bpf, "eBPF cannot trace", "Boot a kernel with BTF and tracepoints, and without lockdown."),
    "cpu_quota": (
        _try_controller("cpu.cfs_quota_us", "cpu"),
        "CPU time cannot be limited",
        "Boot a kernel with CONFIG_CFS_BANDWIDTH.",
    ),
    "disk_quota": (
        _try_controller("blkio.throttle.write_iops_device", "io"),
        "A disk's use cannot be limited",
        "Boot a kernel with CONFIG_BLK_DEV_THROTTLING.",
    ),
    "ftrace": (
        _try_function_tracing,
        "ftrace cannot trace functions",
        f"Boot a kernel with CONFIG_DYNAMIC_FTRACE, and without lockdown. {_VIRTUAL_NODE}",
    ),
    "kvm": (
        kvm.run_guest,
        "KVM does not work",
        "Turn on VT-x or AMD-V in the firmware (in a VM, nested virtualisation) and load kvm_intel or kvm_amd."
        f" {_VIRTUAL_NODE}",
    ),
}
NAMES = tuple(_ATTEMPTS)


def missing(wanted: list[str]) -> dict[str, dict[str, str]]:
    """The `cause` and `remedy` of each that the node lacks. Only these are tried, as trying may load a module."""
    return {
        name: {"cause": f"{summary}: {failure}.", "remedy": remedy}
        for name, (attempt, summary, remedy) in _ATTEMPTS.items()
        if name in wanted and (failure := failure_of(attempt))
    }


def failure_of(attempt: Callable[[], None], patience: float = _PATIENCE) -> str:
    """Why the attempt failed, or nothing."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            attempt()
            os.write(writer, b"\n")
        except OSError as error:
            words = [error.filename, error.strerror or error]
            os.write(writer, ": ".join(str(word) for word in words if word).encode())
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as answer:
        answered = select.select([answer], [], [], patience)[0]
        failure = answer.read(4096) or b"the attempt crashed" if answered else b"the attempt took over %g s" % patience
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    return failure.decode().strip()
