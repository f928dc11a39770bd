"""Network namespaces that last as long as the runner's mount of them, which the workspace removes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import commands, libc, mounts

_CLONE_NEWNET = 0x40000000
_OWN = Path("/proc/self/ns/net")


def make(handle: Path) -> Path:
    with inside(None):
        mounts.bind(_OWN, handle)
        # ping then needs no privilege, which not every container has.
        Path("/proc/sys/net/ipv4/ping_group_range").write_text("0 0")
    ip(handle, "link set lo up")
    return handle


def entering(namespace: Path, command: list[str]) -> list[str]:
    return ["nsenter", f"--net={namespace}", *command]


def addressed(device: str, address: str, prefix: int = 24) -> tuple[str, str]:
    return f"address add {address}/{prefix} dev {device}", f"link set {device} up"


def ip(namespace: Path, *lines: str) -> None:
    failure = "cannot make the network; are the veth, bridge and tun modules there?"
    with inside(namespace):
        commands.run(failure, "ip", "-batch", "-", stdin="\n".join(lines))


@contextmanager
def inside(namespace: Path | None) -> Iterator[None]:
    """None is a new namespace."""
    with _OWN.open("rb") as home:
        if namespace is None:
            libc.call("make a network namespace", "unshare", _CLONE_NEWNET)
        else:
            with namespace.open("rb") as other:
                libc.call("enter a network namespace", "setns", other.fileno(), _CLONE_NEWNET)
        try:
            yield
        finally:
            libc.call("leave a network namespace", "setns", home.fileno(), _CLONE_NEWNET)
