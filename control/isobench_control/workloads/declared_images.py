"""The keys of a declaration that say which files a sandbox has: the workload's own, and those of its client."""

import re
from pathlib import PurePath
from typing import Annotated, Self

from pydantic import BeforeValidator, WithJsonSchema, field_validator, model_validator

from isobench.interface.models import InvalidValue, Model
from isobench_control.workloads.declared_values import Command, Items, Switch, Text, Verbatim

_SIZE = re.compile(r"[\d.]+ ?([kmgt]i?)?b?|.*\{.+\}.*", re.IGNORECASE)


def _files(given: object) -> dict[str, str]:
    """A list keeps each file's own name."""
    if isinstance(given, dict):
        return given
    listed = [str(each) for each in (given if isinstance(given, list) else [given])]
    by_name = {PurePath(each).name or ".": f"./{each}" if _SIZE.fullmatch(each) else each for each in listed}
    if len(by_name) < len(set(listed)):
        raise ValueError("two of them have the same name. Write a mapping, with a place for each.")
    return by_name


Files = Annotated[
    dict[str, Text],
    BeforeValidator(_files),
    WithJsonSchema(
        {
            "type": ["object", "array", "string"],
            "items": {"type": "string"},
            "additionalProperties": {"type": ["string", "number"]},
        }
    ),
]


class Build(Model):
    """What an image gets beyond its packages, in /usr/local/share/isobench."""

    name: Text | None = None
    """The name of the image. It must hold every setting that the script uses."""
    files: dict[str, Text] = {}
    """The text of each file, by its name."""
    maven: dict[str, Text] = {}
    """The sha256 of each jar, by group:artifact:version."""
    script: Verbatim = ""
    """A shell script that runs there once, when the image is built."""
    network: Switch = False
    """Whether the script may use the build host's network. A lock then holds the image to exactly its result."""
    packages: Items = []
    """Debian packages that only the cases with this build get."""
    when: Verbatim | None = None
    """An expression over the settings. Only the cases for which it is true get the build."""

    @field_validator("maven")
    @classmethod
    def _check_coordinates(cls, jars: dict[str, str]) -> dict[str, str]:
        for name in jars:
            if ":" not in name:
                raise ValueError(f"{name!r} must have the form group:artifact:version.")
        return jars


class Contents(Model):
    packages: Items = []
    """Debian packages for the image."""
    image: Text | None = None
    """A container image, in place of Debian's: docker://NAME, oci-archive:PATH, docker-archive:PATH or oci:PATH."""
    containerfile: Text | None = None
    """A Containerfile or Dockerfile from which that image is built."""
    context: Text | None = None
    """The folder that the Containerfile copies from; by default its own."""
    files: Files | None = None
    """By its place in the sandbox, a file or folder of yours to copy in, or the size of a test file."""
    build: Build | None = None
    """What the image gets beyond its packages."""

    @property
    def is_container(self) -> bool:
        return bool(self.image or self.containerfile)

    @property
    def test_files(self) -> dict[str, str]:
        return {name: size for name, size in (self.files or {}).items() if _SIZE.fullmatch(size.strip())}

    @property
    def copies(self) -> dict[str, str]:
        return {place: source for place, source in (self.files or {}).items() if place not in self.test_files}

    @model_validator(mode="after")
    def _check_origin(self) -> Self:
        if self.image and self.containerfile:
            raise InvalidValue("image and containerfile each give the whole image. Keep one.", "containerfile")
        if self.context and not self.containerfile:
            raise InvalidValue("it needs a containerfile.", "context")
        if self.is_container and (self.packages or (self.build and self.build.packages)):
            raise InvalidValue(
                "Debian's packages cannot be added to a container image. Install them in a Containerfile, or give a"
                " server's client its own with `client: {packages: [...]}`.",
                "packages",
            )
        return self


class Client(Contents):
    """The files of a server's load generator, where they are not the server's."""

    args: Command | None = None
    """Arguments for its image's entrypoint, in place of the image's own and of `command`."""

    @model_validator(mode="after")
    def _check_files(self) -> Self:
        if self.test_files:
            raise InvalidValue("a client has no test files.", "files")
        return self
