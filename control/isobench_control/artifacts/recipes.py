"""The images that a run may need, from the catalogue's recipes and the user's own files."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from isobench_control.artifacts.cache import digest
from isobench_control.artifacts.pins import DEFAULT_SET, Pin, PinSet, shipped_sets
from isobench_control.artifacts.wanted import EXACT
from isobench_control.config import values
from isobench_control.config.catalogue import Entry
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables, checked
from isobench_control.errors import Refusal
from isobench_control.workloads.containers import CONTAINERFILE, REGISTRY
from isobench_control.workloads.copies import Copy
from isobench_control.workloads.draft_record import Container, Draft, ImageBuild, Userland
from isobench_control.workloads.userlands import image_name
from isobench_model.plan import GCOV_IMAGE, GUEST_KERNEL, MINIMAL_KERNEL

RUNTIMES = "runtimes"
STORED = "stored"  # the kind of a recipe that is not known, so that its image can come only from the cache
_GCOV_SIZES = ("server", "small")
_SETTING = re.compile(r"(CONFIG_\w+)=(.+)|# (CONFIG_\w+) is not set")


@dataclass(frozen=True)
class Image:
    name: str
    recipe: Json
    made_from: str = ""
    """For the lock, where it is more than the catalogue's packages."""
    file: Path | None = None
    """The user's file, or else the release, that goes into the build."""
    release: Pin | None = None
    inputs: dict[str, dict[str, str]] = field(default_factory=dict)
    """Files that go into a userland, by name: each a user's `file` or a `maven` artifact, with its `sha256`."""
    folders: list[Copy] = field(default_factory=list)
    """What takes the place of `file`, once it is made into an archive."""
    copies: list[Copy] = field(default_factory=list)


def userlands(cases: list[Draft], extras: list[str], settings: Settings, variables: Variables) -> dict[str, Image]:
    """By the name that the cases know each by. Each sandbox's Debian userland gets the packages in `extras`."""
    found: dict[str, Image] = {}
    examples: dict[str, Userland] = {}
    for case in cases:
        for userland in case.userlands:
            if examples.setdefault(userland.name, userland) != userland:
                raise Refusal(f"{case.benchmark} builds two images under one name. Put their settings in build.name.")
            if userland.name not in found:
                found[userland.name] = _userland(userland, case.benchmark, extras, settings, variables)
    return found


def _userland(userland: Userland, benchmark: str, extras: list[str], settings: Settings, variables: Variables) -> Image:
    listed, build = sorted({*userland.packages, *extras}), userland.build
    if userland.container:
        image = _container(userland.name, userland.container)
    elif path := settings.image_rootfs_file:
        if build:
            raise Refusal(f"{benchmark} adds files to its image, so it cannot run with image_rootfs_file.")
        return _from_file("userland_own", {"kind": "own_userland", "packages": []}, path)
    else:
        name = image_name([*build.names, *sorted(set(extras))] if build else listed)
        image = Image(name, variables.raw("image_userland") | {"packages": listed})
    return _with_additions(image, build) if build else image


def _container(name: str, container: Container) -> Image:
    transport = container.transport
    recipe: Json = {
        "kind": "container",
        "packages": [],
        "name": name,
        "transport": transport,
        "reference": container.name,
    }
    recipe |= {"input": container.sha256, "bases": container.bases} | (
        {EXACT: True} if transport == CONTAINERFILE else {}
    )
    what = "a Containerfile and its context" if transport == CONTAINERFILE else f"an image in the form {transport}"
    made_from = f"docker://{container.name}" if transport == REGISTRY else f"{what}, with sha256 {container.sha256}"
    return Image(name, recipe, made_from, Path(container.file) if container.file else None, folders=container.copies)


def _with_additions(image: Image, build: ImageBuild) -> Image:
    digests = {name: source["sha256"] for name, source in build.inputs.items()}
    recipe = image.recipe | {"files": build.files, "inputs": digests, "script": build.script}
    parts = [image.made_from, *(f"{name} with sha256 {found}" for name, found in digests.items())]
    if build.network:
        recipe |= {"network": True, EXACT: True}
    if build.copies:
        recipe |= {"copies": build.copies_sha256, "places": build.places}
        parts.append(f"files with sha256 {build.copies_sha256}")
    made_from = ", ".join(filter(None, parts))
    return replace(image, recipe=recipe, made_from=made_from, inputs=build.inputs, copies=build.copies)


def guest_kernel(settings: Settings, pins: PinSet, variables: Variables, entry: Entry | None = None) -> Image:
    """The one that all guests share, unless this variant has its own."""
    name, prefix, own_pin = GUEST_KERNEL, "image_kernel_", None
    file, source, paths = settings.image_kernel_file, settings.image_kernel_source, settings.image_kernel_fragments
    if entry and (own := entry.kernel):
        name, prefix, own_pin = f"{GUEST_KERNEL}_{entry.name.lower()}", f"platform_{entry.name}'s kernel.", own.linux
        file, source = (checked(f"{prefix}file", own.file, values.local_file) if own.file else None), own.source
        paths = [checked(f"{prefix}fragments", path, values.local_file) for path in own.fragments]
    if paths and not source:
        raise Refusal(f"{prefix}fragments needs a kernel to build. Set {prefix}source=debian.")
    if file:
        if source:
            raise Refusal(f"{prefix}file and {prefix}source each give the guest kernel. Set only one.")
        return _from_file(name, {"kind": "own_kernel", "packages": ["busybox-static"]}, file)
    if not source:
        return Image(name, variables.raw("image_guest_kernel"))
    recipe = dict(variables.raw("image_source_kernel"))
    users: dict[str, str] = {}
    for path in paths:
        users |= kernel_settings(path.read_text("utf-8-sig", errors="replace"), str(path))
    recipe["config"] = kernel_settings(recipe["config"], "image_source_kernel") | users
    lines = "".join(f"{key}={value}\n" for key, value in sorted(users.items()))
    fragments = f", with fragments {hashlib.sha256(lines.encode()).hexdigest()[:12]}" if users else ""
    if source == "debian":
        recipe["packages"] = [*recipe["packages"], "linux-source"]
        return Image(name, recipe, f"Debian's kernel source{fragments}")
    pin = pins.pin("linux", own_pin)
    if not pin or not pin.checksum:
        raise Refusal(f"{prefix}source=kernel.org needs a version and a sha256 for linux in pin_overrides.")
    made_from = f"Linux {pin.version}, {pin.checksum.replace(':', ' ')}{fragments}"
    return Image(name, recipe | {"input": pin.sha256 or pin.sha512}, made_from, release=pin)


def minimal_kernel(variables: Variables) -> Image:
    recipe = dict(variables.raw("image_minimal_kernel"))
    recipe["config"] = kernel_settings(recipe["config"], "image_minimal_kernel")
    return Image(MINIMAL_KERNEL, recipe, "Debian's kernel source")


def runtime_tree(entry: Entry, pins: PinSet, recipe: Json) -> Image:
    """It holds every runtime that has a pin in it, so that no choice of platforms changes what another one runs."""
    stated = shipped_sets()[DEFAULT_SET].values()
    packages = {name: name for name in (*recipe["packages"], *(pin["package"] for pin in stated if "tree" in pin))}
    own: dict[str, Json | None] = {entry.key(component): pin for component, pin in entry.pins.items()}
    name = RUNTIMES
    for key, override in (dict.fromkeys(pins.overrides) | own).items():
        if pins.components.get(key.partition("@")[0], Pin()).tree and (pin := pins.pin(key, override)) and pin.tree:
            packages[pin.package] = f"{pin.package}={pin.version}"
            name = f"{RUNTIMES}_{entry.name}" if override else name
    return Image(name, recipe | {"packages": sorted(packages.values())})


def gcov_kernel(variables: Variables) -> Image:
    recipe = dict(variables.raw("image_gcov_kernel"))
    shipped, size = recipe.pop("configs"), variables.read("coverage_kernel", lambda v: values.choice(v, _GCOV_SIZES))
    config = kernel_settings(shipped["small"], "small.config") | kernel_settings(shipped[size], f"{size}.config")
    for path in variables.read("coverage_kernel_fragments", lambda v: list(map(values.local_file, values.items(v)))):
        config |= kernel_settings(path.read_text("utf-8-sig", errors="replace"), str(path))
    # The running kernel's release then says whether it is this one.
    identity = hashlib.sha256(repr(sorted(config.items())).encode()).hexdigest()[:8]
    config["CONFIG_LOCALVERSION"] = f'"-gcov-{identity}"'
    return Image(GCOV_IMAGE, recipe | {"config": config}, f"Debian's kernel source, with the configuration {identity}")


def kernel_settings(text: str, place: str) -> dict[str, str]:
    found = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if setting := _SETTING.fullmatch(line):
            found[setting[1] or setting[3]] = setting[2] or "n"
        elif line and not line.startswith("#"):
            raise Refusal(f"{place}: line {number} is {line[:80]!r}; it must be a setting such as CONFIG_XFS_FS=y.")
    return found


def _from_file(name: str, recipe: Json, path: Path) -> Image:
    found = digest(path)
    return Image(name, recipe | {"input": found}, f"a file with sha256 {found}", file=path)
