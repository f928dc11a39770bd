"""What it takes to install one role's runtime by itself, outside any campaign."""

from dataclasses import dataclass

from isobench_control.artifacts.components import DECOMPRESSORS, Components, Resolver, decompressors
from isobench_control.artifacts.pins import PinSet
from isobench_control.artifacts.wanted import Wanted, WantedImage, merged
from isobench_control.config import catalogue
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal, Unavailable
from isobench_control.node import Node
from isobench_control.planning import storage
from isobench_control.planning.request import component_questions
from isobench_model.codec import Record
from isobench_model.lock import Component, Lock


@dataclass(frozen=True)
class Runtime(Record):
    wants: list[Wanted]
    """What is yet to be installed. The rest is complete only when this is empty."""
    programs: dict[str, str]
    components: dict[str, Component]
    """As a campaign's lock would have them."""
    to_hold: Lock | None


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

    def resolve(self, node: Node, only_looking: bool) -> Runtime:
        archive, started = self._variables.raw("image_archive"), self._variables.invocation.started
        resolver = Resolver(self._settings, self._pins, node, archive, started)
        components = self._components(resolver)
        if wants := merged([*decompressors(components.wanted, node), *components.wanted]):
            if node.holder and not only_looking:
                raise Refusal(node.holder.busy_message(self._variables.playbook("stop")))
            storage.check(self._settings, node, 0, sum(isinstance(each, WantedImage) for each in wants))
        to_hold = None if wants else resolver.to_hold(Lock(components=components.locked, images={}))
        return Runtime(wants, components.programs, components.locked, to_hold)

    def _components(self, resolver: Resolver) -> Components:
        found = Components({}, [])
        for entry in self._entries:
            try:
                own = resolver.components(entry, resolver.pins_of(entry))
            except Unavailable as unavailable:
                raise Refusal(f"{entry.name} cannot be installed. {' '.join(unavailable.args)}") from None
            found = Components(found.installed | own.installed, found.wanted + own.wanted)
        return found
