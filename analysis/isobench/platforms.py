"""The order in which platforms are shown: by family, from the thinnest isolation to the thickest."""

ORDER = ("native", "docker", "podman", "lxc", "gvisor", "kata", "qemu", "firecracker", "cloud_hypervisor", "osv")


def rank(platform: str, baseline: str | None) -> tuple[bool, int, str]:
    """A sort key. The baseline comes first, a variant follows its platform, and unknown names come last."""
    parents = (index for index, name in enumerate(ORDER) if f"{platform}_".startswith(f"{name}_"))
    return platform != baseline, next(parents, len(ORDER)), platform
