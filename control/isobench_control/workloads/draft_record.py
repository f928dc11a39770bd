"""The draft of a case: all that is known of it without the node. Between Ansible's tasks it travels as JSON."""

from isobench.interface.models import Model
from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.config.variables import Json, Variables
from isobench_control.workloads.copies import Copy
from isobench_control.workloads.declarations import CaseTemplate, Target
from isobench_control.workloads.scenarios import Resource
from isobench_model.plan import KernelKind


class ImageBuild(Model):
    """What goes into the image beyond its packages."""

    names: list[str]
    """The parts of the image's name."""
    files: dict[str, str]
    inputs: dict[str, dict[str, str]]
    """By name, a user's `file` or a `maven` artifact, with its `sha256`."""
    script: str
    network: bool = False
    copies: list[Copy] = []
    """Each is named by its index among `places`."""
    places: list[str] = []
    copies_sha256: str = ""


class Container(Model):
    """Where a container image comes from."""

    transport: str
    """As skopeo names it, or `containerfile`."""
    name: str = ""
    """In a registry, or within an archive that holds several."""
    file: str = ""
    copies: list[Copy] = []
    """A folder that takes the place of `file`."""
    sha256: str = ""
    """Of either."""
    bases: list[str] = []
    """The images in registries that it is, or is built on."""


class Userland(Model):
    """The files of a sandbox, or of a client."""

    name: str
    packages: list[str]
    build: ImageBuild | None
    container: Container | None = None


class Contention(Model):
    """How the two tenants of a noisy-neighbour scenario compete."""

    resource: Resource
    scenario: str
    capacity: int | None
    """In bytes, IOPS or Mbit/s. None leaves it to the node."""
    steps: int
    step: int
    """Seconds."""
    threshold: float


class Growth(Model):
    """Of a size that may grow on a node."""

    enough: str
    """The expression that gives the least that will do there."""
    in_name: bool


class Draft(Model):
    benchmark: str
    name: str
    observers: list[str]
    settings: Json
    """The value of each setting, by its field."""
    auto: dict[str, str]
    """For each setting that is `auto`, the expression that gives its value."""
    growth: dict[str, Growth] = {}
    revised: dict[str, str]
    """For each setting that differs from its `former` value, the expression that says whether that matters."""
    sandbox: SandboxRequest
    packages: list[str]
    build: ImageBuild | None
    container: Container | None = None
    image: str
    client: Userland | None = None
    """The load generator's, if it has its own."""
    client_args: list[str] | None = None
    test_files: dict[str, str] = {}
    """The size of each, by its name."""
    target: Target
    network: bool
    addressed: bool
    """Whether it talks to a client or a peer outside the sandbox."""
    uses: list[str]
    guest_kernel: KernelKind = "general"
    template: CaseTemplate
    repeat_for: int = 0
    """Seconds for which the command is run again and again, to gather coverage."""
    contention: Contention | None = None
    conditions: dict[str, int | float] = {}
    """The limits under which a calibration runs it."""
    calibrates: bool = False
    variables: list[str] = []
    """The names of its benchmark's settings."""
    sources: dict[str, str] = {}
    """The paths of the files in which the user wrote it, by the names under which the campaign keeps them."""
    replayed: Json | None = None
    """The finished case from another campaign's plan, of which only the placement is still open."""

    @property
    def userlands(self) -> list[Userland]:
        own = Userland(name=self.image, packages=self.packages, build=self.build, container=self.container)
        return [own, self.client] if self.client else [own]

    def to_json(self) -> Json:
        """An optional key is there only if it was given."""
        return self.model_dump(exclude_unset=True)


def declared(variables: Variables, name: str) -> list[Draft]:
    """Those that earlier tasks have left in this variable."""
    return [Draft.model_validate(each) for each in variables.raw(name) or []]
