"""The models of a platform's entry, and of the catalogue file in which a role keeps its entries and pins."""

import shlex
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, WithJsonSchema

from isobench.interface.models import Model

Family = Literal["containers", "secure_containers", "hypervisors", "unikernels"]
_TEXT = {"type": "string"}
# The pins themselves are checked with the pin set, which knows what each key means for its component.
_OwnPin = Annotated[
    dict[str, Any],
    WithJsonSchema(
        {
            "type": "object",
            "additionalProperties": False,
            "properties": dict.fromkeys(("version", "url", "sha256", "sha512"), _TEXT),
        }
    ),
]


def _words(given: object) -> object:
    words = shlex.split(given) if isinstance(given, str) else given
    is_plain = isinstance(words, list) and not any(isinstance(word, dict | list) for word in words)
    return [str(word) for word in words] if isinstance(words, list) and is_plain else words


_Words = Annotated[
    list[str],
    BeforeValidator(_words),
    WithJsonSchema({"type": ["array", "string"], "items": {"type": ["string", "number"]}}),
]
Addition = Literal["flags", "config", "kernel", "kernel_arguments"]


class Binary(Model):
    """A runtime's program, or a tar archive that holds it."""

    url: str = ""
    """Where it is downloaded from. For a file on the controller, write file:///PATH."""
    sha256: str = ""
    sha512: str = ""
    version: str = ""
    """As the report is to show it."""
    program: str = ""
    """With the driver oci, its name within an archive, if that is not the platform's."""


class Kernel(Model):
    """A guest kernel. Its keys are those of the settings image_kernel_*."""

    file: str = ""
    source: Literal["debian", "kernel.org"] | None = None
    fragments: _Words = []
    linux: _OwnPin | None = None
    """With the source kernel.org, its version and digest."""


class KnownLimit(Model):
    """A combination that is known not to work."""

    when: dict[str, str | bool]
    """Conditions that must all hold, on components (`before 1.8`, `from 2.5`), on the platform's options, and on the
    node's `cgroups`, `test_disk`, `host_kernel` and `guest_kernel`. `not VALUE` is any other value."""
    cause: str
    remedy: str


class Declared(Model):
    """A platform, or a variant of one. A variant states only how it differs from its platform."""

    driver: str = ""
    """The runner's driver that starts its sandboxes. With oci, any runtime that takes runc's command line."""
    binary: Binary | None = None
    """The runtime's own file, in place of the pinned one."""
    own_kernel: bool | None = None
    """With the driver oci, whether the runtime gives a sandbox a kernel of its own, as gVisor does."""
    flags: _Words = []
    """Added to the runtime's command line."""
    config: dict[str, Any] = {}
    """Merged into the configuration that the driver writes."""
    kernel: (
        Annotated[
            Kernel, BeforeValidator(lambda given: {"file": given} if isinstance(given, str) else given, Kernel | str)
        ]
        | None
    ) = None
    """Its own guest kernel, or just the path of one."""
    kernel_arguments: _Words = []
    """Added to the guest kernel's command line."""
    takes: list[Addition] = []
    """Which of the last four its driver can use."""
    family: Family | None = None
    """The word that selects it along with others of its kind. A platform without one runs only when it is named."""
    role: str = ""
    """The role that installs it. By default, the role whose catalogue holds its platform."""
    components: dict[str, list[str]] = {}
    """The programs that it takes from each pinned component."""
    pins: dict[str, _OwnPin] = {}
    """By component, a version or a file that only this entry uses."""
    needs: list[str] = []
    """What the node must be able to do, such as `kvm` or `namespaces`."""
    firewall: bool = False
    """Whether it makes its network with iptables."""
    most_vcpus: int | None = None
    """The most that one of its sandboxes can have."""
    guest: bool = False
    """Whether it is a VM that isobench starts itself."""
    image: str | None = None
    """A guest's own image, in place of the guest kernel, from the recipe `image_NAME`."""
    packages: list[str] = []
    """The Debian packages that it needs inside the sandbox."""
    lacks: dict[str, str] = {}
    """Each feature that a benchmark may use and it cannot give, with the reason."""
    snapshot_limits: list[KnownLimit] | None = None
    """The versions and options with which it takes no snapshots. Without this key, its driver takes none at all."""
    shared_memory: bool = False
    """Whether the host sees a sandbox's memory as shared memory, which has a huge-page mode of its own."""
    options: dict[str, Any] = {}
    """The driver's options. A variant may set only those that its platform has."""
    choices: dict[str, list[str]] = {}
    """By option, the values that it may take."""
    system_variant: str | None = None
    """The variant that runs under the platform's name on a system that has only that variant's programs."""


class Entry(Declared):
    """A platform or a variant, with all that it inherits."""

    name: str

    def why_not(self, uses: list[str]) -> str:
        """Empty if it can give all that."""
        return " ".join(self.lacks[feature] for feature in uses if feature in self.lacks)

    def key(self, component: str) -> str:
        """A component's name in the lock."""
        return f"{component}@{self.name}" if component in self.pins else component


class Releases(Model):
    """The files that a component's makers publish."""

    url: str
    """With `{version}` where the version goes."""
    versions: dict[str, dict[str, str]]
    """By version: its `sha256` or `sha512`, the `origin` of that digest, its `url` if that differs, and its `size`
    if it is large."""


class Catalogue(Model):
    """A role's meta/catalogue.yml, or any file of variables that defines variants as `platform_NAME`."""

    model_config = ConfigDict(extra="allow")

    drivers: dict[str, Declared] = {}
    """By driver, the entry from which a user's own platform starts, where that is no shipped platform's."""
    pins: dict[str, dict[str, dict[str, Any]]] = {}
    """By component and then by pin set, where it comes from."""
    releases: dict[str, Releases] = {}
    """By component."""
    released: dict[str, dict[str, str]] = {}
    """By component and then by version, the date on which its makers released it. `X.Y` stands for every `X.Y.Z`."""
    limits: list[KnownLimit] = []

    @classmethod
    def model_json_schema(cls, *arguments: Any, **options: Any) -> dict[str, Any]:
        schema = super().model_json_schema(*arguments, **options)
        return schema | {"patternProperties": {"^platform_": {"$ref": "#/$defs/Declared"}}}
