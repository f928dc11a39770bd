"""The files of a case's sandbox or client, from its declaration and its settings."""

import functools
import hashlib
import posixpath
import re
from pathlib import Path
from typing import NamedTuple

from isobench_control.config.variables import Json, checked
from isobench_control.errors import Refusal
from isobench_control.workloads import containers, copies
from isobench_control.workloads.copies import Copy
from isobench_control.workloads.declared_images import Build, Contents
from isobench_control.workloads.draft_record import Container, ImageBuild, Userland
from isobench_control.workloads.setting_types import package_names
from isobench_control.workloads.templates import evaluate, fill, fill_words

_MOUNTED_OVER = ("/dev/", "/proc/", "/sys/", "/isobench/")


class Origin(NamedTuple):
    """Of a declaration."""

    folder: Path = Path()
    """Where its relative paths start."""
    left_out: tuple[Path, ...] = ()
    """Folders that are no part of any build's context."""


def image_name(parts: list[str], kind: str = "userland") -> str:
    """Fit for a file and for an OCI image, and different for each list of packages."""
    name = "_".join([kind, *parts])
    if re.fullmatch(r"[a-z0-9]+([_.-][a-z0-9]+)*", name) and len(name) <= 60:
        return name
    return f"{kind}-{hashlib.sha256(name.encode()).hexdigest()[:12]}"


class Userlands:
    """Of one declaration's sandbox, or of its client. Each of the user's files is read once, whatever is swept."""

    def __init__(self, contents: Contents, name: str, origin: Origin) -> None:
        self._contents, self._name, self._origin = contents, name, origin
        self._container = functools.cache(self._read_container)

    def of(self, settings: Json, labels: Json, inputs: Json) -> Userland:
        contents = self._contents
        recipe = _applying(contents.build, settings)
        named = [*fill_words(contents.packages, settings), *(recipe.packages if recipe else [])]
        packages = sorted(set(checked("packages", named, package_names)))
        adds = recipe or inputs or contents.copies
        build = self._build(recipe or Build(), settings, labels, inputs) if adds else None
        if not contents.is_container:
            return Userland(name=image_name(build.names if build else packages), packages=packages, build=build)
        given = (contents.image, contents.containerfile, contents.context)
        swept = [labels[key] for key in re.findall(r"{(\w+)", " ".join(filter(None, given))) if key in labels]
        added = [each for each in (build.names[1:] if build else []) if each != self._name]
        container = self._container(*(text and fill(text, settings) for text in given))
        name = image_name([self._name, *swept, *added], "image")
        return Userland(name=name, packages=[], build=build, container=container)

    def _read_container(self, image: str | None, containerfile: str | None, context: str | None) -> Container:
        folder, left_out = self._origin
        if containerfile:
            return containers.of_a_containerfile(containerfile, context, folder, list(left_out))
        return containers.of_a_reference(str(image), folder)

    def _build(self, build: Build, settings: Json, labels: Json, inputs: Json) -> ImageBuild:
        jars = {f"{name.split(':')[1]}.jar": {"maven": name, "sha256": pin} for name, pin in build.maven.items()}
        return ImageBuild(
            names=["with", fill(self._name if build.name is None else build.name, labels), *map(labels.get, inputs)],
            files=build.files,
            inputs=inputs | jars,
            script=fill(build.script, settings),
            network=build.network,
            **self._copies,
        )

    @functools.cached_property
    def _copies(self) -> Json:
        found, places = [], []
        for index, (place, name) in enumerate(self._contents.copies.items()):
            if not (source := containers.located(name, self._origin.folder)).exists():
                raise Refusal(
                    f"files: {source} does not exist, and {name!r} is no size. Write PLACE_IN_THE_SANDBOX: YOUR_FILE."
                    " A relative path starts at the workload file's folder."
                )
            place = posixpath.normpath(place + source.name if place.endswith("/") and source.is_file() else place)
            if place.split("/")[0] == ".." or f"{place}/".startswith(_MOUNTED_OVER):
                raise Refusal(f"files: nothing can be copied to {place}. Choose another place.")
            found.append(Copy(str(source), str(index)))
            places.append(place)
        return {"copies": found, "places": places, "copies_sha256": copies.digest(found)} if found else {}


def _applying(build: Build | None, settings: Json) -> Build | None:
    """The build, if it is not empty and the case with these settings gets it."""
    return build if build and build.model_fields_set and evaluate(build.when or "true", settings) else None
