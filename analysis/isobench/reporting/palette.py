"""One look for each platform, which follows from its name, and whose shapes tell it apart without its colour."""

import math
import zlib
from collections.abc import Iterable
from itertools import chain, product
from typing import Any, Literal, NamedTuple

Fill = Literal["full", "none", "left", "top", "right", "bottom"]

# Paul Tol's "muted" scheme, made for colour-blind readers, and grey for the baseline.
_FAMILIES = {
    "native": ("#555555", "o", ""),
    "docker": ("#88CCEE", "s", "docker_host docker_layered runc"),
    "podman": ("#332288", "^", "podman_runc crun"),
    "lxc": ("#44AA99", "D", "lxc_systemd lxc_zfs"),
    "gvisor": (
        "#CC6677",
        "v",
        "gvisor_kvm gvisor_ptrace gvisor_docker gvisor_host gvisor_cached gvisor_nooverlay runsc",
    ),
    "kata": ("#AA4499", "P", "kata_firecracker kata_cloud_hypervisor kata_9p kata_dax"),
    "qemu": (
        "#117733",
        "X",
        "qemu_microvm qemu_qboot qemu_qcow2 qemu_plain qemu_vhost qemu_pinned qemu_hugepages qemu_writeback"
        " qemu_writethrough qemu_directsync qemu_unsafe",
    ),
    "firecracker": (
        "#999933",
        "<",
        "firecracker_jailer firecracker_cached firecracker_async firecracker_mmio firecracker_unsafe"
        " firecracker_cached_unsafe_mmio",
    ),
    "cloud_hypervisor": ("#882255", ">", "cloud_hypervisor_cached cloud_hypervisor_single_queue"),
    "osv": ("#DDCC77", "*", "osv_microvm osv_firecracker osv_plain"),
}
# His "vibrant" scheme, for names of the user's own.
_OTHER_COLOURS = ("#0077BB", "#EE7733", "#009988", "#CC3311", "#33BBEE", "#EE3377")
# By matplotlib's marker: its corners, the angle of the first, and how far in the edge bends between them.
_SHAPES = {
    "o": (16, 0, 1.0),
    "s": (4, 45, 1.0),
    "^": (3, 90, 1.0),
    "v": (3, 270, 1.0),
    "D": (4, 0, 1.0),
    "<": (3, 180, 1.0),
    "p": (5, 90, 1.0),
    ">": (3, 0, 1.0),
    "P": (4, 0, 0.45),
    "h": (6, 90, 1.0),
    "X": (4, 45, 0.45),
    "*": (5, 90, 0.5),
}
_VARIANTS_FILLS: tuple[Fill, ...] = ("none", "left", "top", "bottom")
_HATCHES = ("", "////", "....", "\\\\\\\\", "xxxx", "----", "||||", "++++", "oo", "**")
_INK = "#222222"


class Style(NamedTuple):
    colour: str
    marker: str
    fill: Fill = "full"

    @property
    def points(self) -> dict[str, Any]:
        """For matplotlib's lines. A dark edge keeps the pale colours visible in grey."""
        is_hollow = self.fill == "none"
        return {
            "color": self.colour,
            "marker": self.marker,
            "markersize": 7 if self.marker == "*" else 4.2 if self.marker in "sD" else 5,
            "fillstyle": "full" if is_hollow else self.fill,
            "markerfacecolor": "white" if is_hollow else self.colour,
            "markerfacecoloralt": "white",
            "markeredgecolor": self.colour if is_hollow else _INK,
            "markeredgewidth": 1 if is_hollow else 0.4,
        }

    @property
    def outline(self) -> str:
        """The marker's corners for an SVG polygon, within a radius of 1."""
        corners, first, depth = _SHAPES[self.marker]
        radii = (1, depth * math.cos(math.pi / corners)) * corners
        turns = ((radius, math.radians(first) + step * math.pi / corners) for step, radius in enumerate(radii))
        return " ".join(f"{radius * math.cos(angle):.2f},{-radius * math.sin(angle):.2f}" for radius, angle in turns)


def _shipped() -> dict[str, Style]:
    """A variant has its family's colour, and a marker that no other platform has."""
    styles = {name: Style(colour, marker) for name, (colour, marker, _) in _FAMILIES.items()}
    # A hollow diamond stands for a published value.
    markers = ((marker, fill) for fill, marker in product(_VARIANTS_FILLS, _SHAPES) if (marker, fill) != ("D", "none"))
    for colour, _, variants in _FAMILIES.values():
        styles |= {name: Style(colour, *next(markers)) for name in variants.split()}
    return styles


SHIPPED = _shipped()


def platform_styles(platforms: Iterable[str]) -> dict[str, Style]:
    """Only where two names of the user's own would look alike does the later one give way."""
    present = set(platforms)
    styles = {name: style for name, style in SHIPPED.items() if name in present}
    colours: list[str] = []
    markers: list[str] = []
    used: set[Style] = set()
    for name in sorted(present - set(SHIPPED)):
        drawn = zlib.crc32(name.encode(errors="replace"))
        family = next((colour for each, (colour, *_) in _FAMILIES.items() if name.startswith(f"{each}_")), "")
        colour = family or _take(_OTHER_COLOURS, drawn >> 16, colours)
        style = Style(colour, _take(tuple(_SHAPES), drawn, markers), "right")
        spares = (Style(*each, "right") for each in product(_OTHER_COLOURS, _SHAPES))
        styles[name] = next((each for each in chain([style], spares) if each not in used), style)
        used.add(styles[name])
    return styles


def _take(choices: tuple[str, ...], start: int, taken: list[str]) -> str:
    """The first from `start` on that is free. Once all are taken, all are free again."""
    if len(taken) == len(choices):
        taken.clear()
    in_turn = (choices[(start + step) % len(choices)] for step in range(len(choices)))
    taken.append(next(each for each in in_turn if each not in taken))
    return taken[-1]


def bar_style(index: int, colour: str = "") -> dict[str, Any]:
    """For the bars or parts of one figure, whose hatching tells them apart in grey."""
    colours = [each for each, *_ in _FAMILIES.values()]
    lap, slot = divmod(index, len(colours))
    colour = colour or colours[(slot + 1) % len(colours)]
    is_dark = sum(bytes.fromhex(colour[1:])) < 300
    return {
        "facecolor": colour,
        "hatch": _HATCHES[(slot + lap) % len(_HATCHES)],
        "edgecolor": "white" if is_dark else _INK,
        "linewidth": 0.3,
    }
