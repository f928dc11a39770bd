"""One colour and one marker for each platform, the same in every figure and every report."""

from collections.abc import Iterable
from typing import Any, NamedTuple

# Paul Tol's "muted" scheme, made for colour-blind readers, and grey for the baseline.
_COLOURS = {
    "native": "#555555",
    "docker": "#88CCEE",
    "podman": "#332288",
    "lxc": "#44AA99",
    "gvisor": "#CC6677",
    "kata": "#AA4499",
    "qemu": "#117733",
    "firecracker": "#999933",
    "cloud_hypervisor": "#882255",
    "osv": "#DDCC77",
}
_SPARE_FIRST = ("podman", "gvisor", "qemu", "docker", "cloud_hypervisor", "firecracker", "lxc", "kata", "osv")
_MARKERS = "os^DvPX<>*h"


class Style(NamedTuple):
    colour: str
    marker: str


def part_style(index: int) -> dict[str, Any]:
    """For a part of a stacked bar. Once the colours are used up, they come again with hatching."""
    lap, slot = divmod(index, len(_COLOURS))
    return {"color": [*_COLOURS.values()][(slot + 1) % len(_COLOURS)], "hatch": "//" * lap}


def platform_styles(platforms: Iterable[str]) -> dict[str, Style]:
    """Other platforms take the colours left over. Past ten, colours repeat and the markers tell them apart."""
    present = set(platforms)
    markers = dict(zip(_COLOURS, _MARKERS, strict=False))
    styles = {name: Style(colour, markers[name]) for name, colour in _COLOURS.items() if name in present}
    spare = [name for name in _SPARE_FIRST if name not in present]
    for index, platform in enumerate(sorted(present - set(_COLOURS))):
        if index < len(spare):
            styles[platform] = Style(_COLOURS[spare[index]], markers[spare[index]])
        else:
            lap, slot = divmod(index - len(spare), len(_SPARE_FIRST))
            name = _SPARE_FIRST[slot]
            marker = _MARKERS[(_MARKERS.index(markers[name]) + lap + 1) % len(_MARKERS)]
            styles[platform] = Style(_COLOURS[name], marker)
    return styles
