"""What it takes to install one role's runtime by itself, outside any campaign."""

from dataclasses import dataclass

from isobench_control.artifacts.components import Component, Resolver
from isobench_control.artifacts.pins import PinSet
from isobench_control.config import catalogue
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal, Unavailable
from isobench_control.planning import provisioning, storage
from isobench_control.planning.request import DECOMPRESSORS, component_questions
from isobench_runner.host.nodelock import busy_message


@dataclass(frozen=True)
class Runtime:
    wants: list[Json]
    """What is yet to be installed. The rest is complete only when this is empty."""
    programs: dict[str, str]
    components: dict[str, Json]
    """As a campaign's lock would have them."""
    to_hold: Json | None


class RuntimeRequest:
    def __init__(self, role: str, variables: Variables) -> None:
        self._role, self._variables, self._settings = role, variables, Settings.read(variables)
        self._pins = PinSet.read(self._settings, variables)
        names = [name for name, its_role in catalogue.base_platforms().items() if its_role == role]
        if not names:
            raise Refusal(f"The role {role} holds no platform in its meta/catalogue.yml.")
        self._entries = [catalogue.entry(name, variables) for name in names]

    def questions(self) -> Json:
        """It need not be able to run here, so an image can be prepared on a machine without KVM."""
        places = {"prefix": self._settings.testbed_prefix, "disk_dir": self._settings.testbed_disk_dir}
        return places | component_questions(self._entries, self._pins, list(DECOMPRESSORS.values()))

    def resolve(self, node: Json, only_looking: bool) -> Runtime:
        components = self._components(node)
        state = provisioning.State({}, {})
        for component in [*provisioning.decompressors(components, node), *components.values()]:
            state.want(self._role, component)
        if wants := state.wants.get(self._role, []):
            if node["holder"] is not None and not only_looking:
                raise Refusal(busy_message(node["holder"]))
            storage.check(self._settings, node, 0, sum(want["kind"] == "image" for want in wants))
        locked = {key: component.lock for key, component in components.items()}
        return Runtime(
            wants,
            {name: path for component in components.values() for name, path in component.programs.items()},
            locked,
            None if wants else provisioning.to_hold(self._pins, {"components": locked, "images": {}}, node),
        )

    def _components(self, node: Json) -> dict[str, Component]:
        archive, started = self._variables.raw("image_archive"), self._variables.invocation.started
        resolver, components = Resolver(self._settings, self._pins, node, archive, started), {}
        for entry in self._entries:
            try:
                components |= resolver.components(entry, resolver.pins_of(entry))
            except Unavailable as unavailable:
                raise Refusal(f"{entry.name} cannot be installed. {' '.join(unavailable.args)}") from None
        return components
