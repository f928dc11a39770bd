"""Platforms' names and the order in which they are shown."""

from collections.abc import Collection

# By family, from the thinnest isolation to the thickest.
ORDER = ("native", "docker", "podman", "lxc", "gvisor", "kata", "qemu", "firecracker", "cloud_hypervisor", "osv")


def rank(platform: str, baseline: str | None) -> tuple[bool, int, str]:
    """A sort key. The baseline comes first, a variant follows its platform, and unknown names come last."""
    parents = (index for index, name in enumerate(ORDER) if f"{platform}_".startswith(f"{name}_"))
    return platform != baseline, next(parents, len(ORDER)), platform


def spelled_as_in(known: Collection[str], typed: str) -> str:
    """A CSV's `Native` is read as `native`, and an option must still find it under either spelling."""
    return typed if typed in known else next((name for name in known if name.casefold() == typed.casefold()), typed)
